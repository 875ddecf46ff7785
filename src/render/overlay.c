#include "render/overlay.h"

#define OPAQUE 0xff000000

static void
make_dot (GwOverlay *overlay, double size)
{
  int side = overlay->line_width + 2 * overlay->dot_margin;
  double middle = (side - 1) / 2.0;

  overlay->dot = g_new (guint16, (gsize) side * (gsize) side);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
    {
      double cover = size / 2 + 0.5 - hypot (x - middle, y - middle);

      overlay->dot[y * side + x] = (guint16) (CLAMP (cover, 0, 1) * GW_MIX_ALL);
    }
}

gboolean
gw_overlay_begin (GwOverlay *overlay, const GwFrame *frame, GwBox cells, int line_width,
                  double dot_size)
{
  GwBox pixels = { gw_frame_left (frame, cells.left), gw_frame_top (frame, cells.top),
                   gw_frame_left (frame, cells.right), gw_frame_top (frame, cells.bottom) };
  GwBox box =
      gw_box_clip (gw_box_grow (pixels, (int) ceil (dot_size)), frame->width, frame->height);

  *overlay = (GwOverlay){ .frame = frame,
                          .image = gw_frame_new_image (frame, CAIRO_FORMAT_ARGB32, box),
                          .box = box,
                          .width = box.right - box.left,
                          .height = box.bottom - box.top,
                          .line_width = line_width,
                          .dot_margin = (int) ceil ((dot_size - line_width) / 2) };
  if (overlay->image == NULL)
    return FALSE;
  overlay->pixels = gw_image_row (overlay->image, 0);
  make_dot (overlay, dot_size);
  return TRUE;
}

void
gw_overlay_end (GwOverlay *overlay)
{
  gw_frame_paint_image (overlay->frame, overlay->image, overlay->box);
  g_free (overlay->dot);
}

/* Returns the top left pixel of a line's square end in @cell. */
static GwPoint
pixel_of_cell (const GwOverlay *overlay, GwPoint cell)
{
  const GwFrame *frame = overlay->frame;
  int offset = (int) lround ((frame->cell_size - overlay->line_width) / 2);

  return (GwPoint){ gw_frame_left (frame, cell.x) + offset - overlay->box.left,
                    gw_frame_top (frame, cell.y) + offset - overlay->box.top };
}

static inline void
blend (const GwOverlay *overlay, int x, int y, guint32 colour, guint amount)
{
  guint32 *pixel;

  if ((guint) x >= (guint) overlay->width || (guint) y >= (guint) overlay->height)
    return;
  pixel = overlay->pixels + (gssize) y * overlay->width + x;
  *pixel = gw_pixel_blend (*pixel, colour, amount);
}

static inline void
fill_box (const GwOverlay *overlay, GwBox box, guint32 colour)
{
  int left = MAX (box.left, 0), right = MIN (box.right, overlay->width);
  int bottom = MIN (box.bottom, overlay->height), width = overlay->width;

  for (gssize y = MAX (box.top, 0); y < bottom; y++)
    for (int x = left; x < right; x++)
      overlay->pixels[y * width + x] = OPAQUE | colour;
}

/* Measured along a row, a diagonal line is √2 times its width. The extra is drawn as a partly
 * covered pixel on each side, which also smooths the edges. */
static void
draw_diagonal (const GwOverlay *overlay, GwPoint top, GwPoint bottom, guint32 colour)
{
  int width = overlay->line_width, slope = bottom.x > top.x ? 1 : -1;
  guint edge = (guint) (width * (G_SQRT2 - 1) / 2 * GW_MIX_ALL);
  int first = top.y + width / 2, last = MIN (bottom.y + width / 2, overlay->height - 1);

  edge = MIN (edge, GW_MIX_ALL);
  for (int y = MAX (first, 0); y <= last; y++)
  {
    int x = top.x + slope * (y - first);

    blend (overlay, x - 1, y, colour, edge);
    fill_box (overlay, (GwBox){ x, y, x + width, y + 1 }, colour);
    blend (overlay, x + width, y, colour, edge);
  }
}

void
gw_overlay_line (const GwOverlay *overlay, GwPoint from, GwPoint to, guint32 colour)
{
  GwPoint a = pixel_of_cell (overlay, from), b = pixel_of_cell (overlay, to);
  int width = overlay->line_width;

  if (a.x == b.x || a.y == b.y)
    fill_box (
        overlay,
        (GwBox){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x) + width, MAX (a.y, b.y) + width },
        colour);
  else if (a.y < b.y)
    draw_diagonal (overlay, a, b, colour);
  else
    draw_diagonal (overlay, b, a, colour);
}

void
gw_overlay_dot (const GwOverlay *overlay, GwPoint cell, guint32 colour)
{
  GwPoint at = pixel_of_cell (overlay, cell);
  int margin = overlay->dot_margin, side = overlay->line_width + 2 * margin;

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      blend (overlay, at.x - margin + x, at.y - margin + y, colour, overlay->dot[y * side + x]);
}
