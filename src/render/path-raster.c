#include "render/path-raster.h"

/* The path is plotted one pixel thin in a mask, which is then thickened: once for the line, and
 * again for the casing. Thickening spreads right and down, so the path is plotted that much
 * higher and further left. */
typedef struct
{
  guint8 *pixels;
  int width, height;
  gint64 x, y, cell_size; /* the map's corner and a cell's side, in fixed point */
} Plot;

#define FIXED_SHIFT 20

static inline GwPoint
pixel_of_cell (const Plot *plot, GwPathCell cell)
{
  return (GwPoint){ (int) ((plot->x + cell.x * plot->cell_size) >> FIXED_SHIFT),
                    (int) ((plot->y + cell.y * plot->cell_size) >> FIXED_SHIFT) };
}

static inline void
set_pixel (const Plot *plot, GwPoint at)
{
  if ((guint) at.x < (guint) plot->width && (guint) at.y < (guint) plot->height)
    plot->pixels[at.y * plot->width + at.x] = 0xff;
}

static void
plot_points (Plot plot, const GwPathCell *points, guint count)
{
  for (guint i = 0; i < count; i++)
    set_pixel (&plot, pixel_of_cell (&plot, points[i]));
}

static void
plot_moves (Plot plot, const GwPathCell *points, guint count)
{
  GwPoint at = pixel_of_cell (&plot, points[0]);

  set_pixel (&plot, at);
  for (guint i = 1; i < count; i++)
  {
    GwPoint to = pixel_of_cell (&plot, points[i]);
    GwPoint step = { (to.x > at.x) - (to.x < at.x), (to.y > at.y) - (to.y < at.y) };

    for (int left = MAX (ABS (to.x - at.x), ABS (to.y - at.y)); left > 1; left--)
    {
      at = (GwPoint){ at.x + step.x, at.y + step.y };
      set_pixel (&plot, at);
    }
    at = to;
    set_pixel (&plot, at);
  }
}

static void
plot_path (const Plot *plot, const GwFrame *frame, GwPathIndex *index, int line_width, GwBox view,
           guint moves)
{
  /* Points that are no further apart than the line is wide join up by themselves. */
  gboolean joined = frame->cell_size <= line_width;
  int shift = joined ? (int) log2 (line_width / frame->cell_size) : 0;
  guint n_drawn;
  const GwPathChunks *chunks = gw_path_index_simplify (index, shift, moves, &n_drawn);

  for (guint first = 0; first < n_drawn; first += GW_PATH_CHUNK)
  {
    guint count = MIN (GW_PATH_CHUNK + 1, n_drawn - first);

    if (!gw_box_overlaps (chunks->bounds[first / GW_PATH_CHUNK], view))
      continue;
    if (joined)
      plot_points (*plot, chunks->points + first, count);
    else
      plot_moves (*plot, chunks->points + first, count);
  }
}

static void
bitwise_or (guint8 *restrict into, const guint8 *restrict a, const guint8 *restrict b, gsize count)
{
  for (gsize i = 0; i < count; i++)
    into[i] = a[i] | b[i];
}

/* Grows every set pixel into a square of @side, doubling it on each pass. The end of a row spills
 * into the next, but only into the padding on the left, which is not shown. *@spare is a scratch
 * buffer of the same size, and the two may be swapped. */
static void
thicken (const Plot *plot, guint8 **pixels, guint8 **spare, int side)
{
  gsize size = (gsize) plot->width * (gsize) plot->height;
  const gsize units[] = { 1, (gsize) plot->width };

  for (gsize axis = 0; axis < G_N_ELEMENTS (units); axis++)
    for (int done = 1; done < side; done *= 2)
    {
      gsize offset = units[axis] * (gsize) MIN (done, side - done);
      guint8 *from = *pixels;

      memcpy (*spare, from, offset);
      bitwise_or (*spare + offset, from + offset, from, size - offset);
      *pixels = *spare;
      *spare = from;
    }
}

static void
colour_row (guint32 *restrict pixels, const guint8 *line, const guint8 *casing, int count,
            GwLineStyle style)
{
  for (int x = 0; x < count; x++)
  {
    guint32 in_line = -(guint32) (line[x] & 1), in_casing = -(guint32) (casing[x] & 1);

    pixels[x] =
        in_casing & (0xff000000 | (in_line & style.colour) | (~in_line & style.casing_colour));
  }
}

void
gw_rasterise_path (const GwFrame *frame, GwPathIndex *index, const GwLineStyle *style, GwBox view,
                   guint moves)
{
  int pad = style->width + 2 * style->casing;
  GwBox box = gw_box_clip (gw_box_grow (frame->pixels, pad), frame->width, frame->height);
  int width = box.right - box.left, height = box.bottom - box.top;
  double offset = round ((frame->cell_size - style->width) / 2) - style->casing + pad;
  Plot plot = { .width = width + pad,
                .height = height + pad,
                .x = llround (ldexp (frame->x - box.left + offset + 0.5, FIXED_SHIFT)),
                .y = llround (ldexp (frame->y - box.top + offset + 0.5, FIXED_SHIFT)),
                .cell_size = llround (ldexp (frame->cell_size, FIXED_SHIFT)) };
  gsize size = (gsize) plot.width * (gsize) plot.height;
  g_autofree guint8 *line = g_malloc0 (size);
  g_autofree guint8 *spare = g_malloc (size);
  g_autofree guint8 *casing = NULL;
  cairo_surface_t *image = gw_frame_new_image (frame, CAIRO_FORMAT_ARGB32, box);

  if (image == NULL)
    return;
  plot.pixels = line;
  plot_path (&plot, frame, index, style->width, view, moves);
  thicken (&plot, &line, &spare, style->width);
  casing = g_memdup2 (line, size);
  thicken (&plot, &casing, &spare, 2 * style->casing + 1);

  for (int y = 0; y < height; y++)
  {
    gssize start = (gssize) (y + pad) * plot.width + pad;

    colour_row (gw_image_row (image, y), line + start - (gssize) style->casing * (plot.width + 1),
                casing + start, width, *style);
  }
  gw_frame_paint_image (frame, image, box);
}
