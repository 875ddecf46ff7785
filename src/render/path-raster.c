#include "render/path-raster.h"

#include <string.h>

/* The path is plotted one pixel thin in a mask, which is then thickened: once for the line, and
 * again for the casing. Thickening spreads right and down, so the plot lies up and to the left. */
typedef struct
{
  guint8 *pixels;
  int width, height;
  gint64 x, y, cell_size; /* of the plot, in fixed point */
} Mask;

#define FIXED_SHIFT 20

static inline GwPoint
locate (const Mask *mask, GwPoint cell)
{
  return (GwPoint){ (int) ((mask->x + cell.x * mask->cell_size) >> FIXED_SHIFT),
                    (int) ((mask->y + cell.y * mask->cell_size) >> FIXED_SHIFT) };
}

static inline void
plot (const Mask *mask, GwPoint at)
{
  if ((guint) at.x < (guint) mask->width && (guint) at.y < (guint) mask->height)
    mask->pixels[at.y * mask->width + at.x] = 0xff;
}

static void
plot_points (Mask mask, const GwPoint *points, guint count)
{
  for (guint i = 0; i < count; i++)
    plot (&mask, locate (&mask, points[i]));
}

static void
plot_moves (Mask mask, const GwPoint *points, guint count)
{
  GwPoint at = locate (&mask, points[0]);

  plot (&mask, at);
  for (guint i = 1; i < count; i++)
  {
    GwPoint to = locate (&mask, points[i]);
    GwPoint step = { (to.x > at.x) - (to.x < at.x), (to.y > at.y) - (to.y < at.y) };

    for (int left = MAX (ABS (to.x - at.x), ABS (to.y - at.y)); left > 1; left--)
    {
      at = (GwPoint){ at.x + step.x, at.y + step.y };
      plot (&mask, at);
    }
    at = to;
    plot (&mask, at);
  }
}

static void
plot_path (const Mask *mask, const GwFrame *frame, GwPathIndex *index, int line_width, GwBox view,
           guint moves)
{
  /* Points that are no further apart than the line is wide join up by themselves. */
  gboolean joined = frame->cell_size <= line_width;
  int shift = joined ? (int) log2 (line_width / frame->cell_size) : 0;
  guint n_drawn;
  const GwPathChunks *chunks = gw_path_index_thin (index, shift, moves, &n_drawn);

  for (guint first = 0; first < n_drawn; first += GW_PATH_CHUNK)
  {
    guint count = MIN (GW_PATH_CHUNK + 1, n_drawn - first);

    if (!gw_box_overlaps (chunks->bounds[first / GW_PATH_CHUNK], view))
      continue;
    if (joined)
      plot_points (*mask, chunks->points + first, count);
    else
      plot_moves (*mask, chunks->points + first, count);
  }
}

static void
combine (guint8 *restrict into, const guint8 *restrict a, const guint8 *restrict b, gsize count)
{
  for (gsize i = 0; i < count; i++)
    into[i] = a[i] | b[i];
}

/* Makes every pixel of *@pixels a square of @side, doubling each time. Rows run into each other,
 * but only in the padding on the left, which is not shown. *@spare is scratch of the same size. */
static void
thicken (const Mask *mask, guint8 **pixels, guint8 **spare, int side)
{
  gsize size = (gsize) mask->width * (gsize) mask->height;
  const gsize units[] = { 1, (gsize) mask->width };

  for (gsize axis = 0; axis < G_N_ELEMENTS (units); axis++)
    for (int done = 1; done < side; done *= 2)
    {
      gsize offset = units[axis] * (gsize) MIN (done, side - done);
      guint8 *from = *pixels;

      memcpy (*spare, from, offset);
      combine (*spare + offset, from + offset, from, size - offset);
      *pixels = *spare;
      *spare = from;
    }
}

static void
colour_row (guint32 *restrict pixels, const guint8 *line, const guint8 *casing, int count,
            GwPathStyle style)
{
  for (int x = 0; x < count; x++)
  {
    guint32 in_line = -(guint32) (line[x] & 1), in_casing = -(guint32) (casing[x] & 1);

    pixels[x] =
        in_casing & (0xff000000 | (in_line & style.colour) | (~in_line & style.casing_colour));
  }
}

void
gw_rasterise_path (const GwFrame *frame, GwPathIndex *index, const GwPathStyle *style, GwBox view,
                   guint moves)
{
  int pad = style->width + 2 * style->casing;
  GwBox box = { MAX (frame->pixels.left - pad, 0), MAX (frame->pixels.top - pad, 0),
                MIN (frame->pixels.right + pad, frame->width),
                MIN (frame->pixels.bottom + pad, frame->height) };
  int width = box.right - box.left, height = box.bottom - box.top;
  double nudge = round ((frame->cell_size - style->width) / 2) - style->casing + pad;
  Mask mask = { .width = width + pad,
                .height = height + pad,
                .x = llround (ldexp (frame->x - box.left + nudge + 0.5, FIXED_SHIFT)),
                .y = llround (ldexp (frame->y - box.top + nudge + 0.5, FIXED_SHIFT)),
                .cell_size = llround (ldexp (frame->cell_size, FIXED_SHIFT)) };
  gsize size = (gsize) mask.width * (gsize) mask.height;
  g_autofree guint8 *line = g_malloc0 (size);
  g_autofree guint8 *spare = g_malloc (size);
  g_autofree guint8 *casing = NULL;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  if (!gw_frame_check_image (frame, image))
    return;
  mask.pixels = line;
  plot_path (&mask, frame, index, style->width, view, moves);
  thicken (&mask, &line, &spare, style->width);
  casing = g_memdup2 (line, size);
  thicken (&mask, &casing, &spare, 2 * style->casing + 1);

  for (int y = 0; y < height; y++)
  {
    gssize start = (gssize) (y + pad) * mask.width + pad;

    colour_row (gw_image_row (image, y), line + start - (gssize) style->casing * (mask.width + 1),
                casing + start, width, *style);
  }
  gw_frame_put_image (frame, image, box);
}
