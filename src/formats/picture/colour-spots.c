#include "formats/picture/colour-spots.h"

#include "formats/sheet/legend.h"

/* These limit the box round a spot: how many times it must fit in the picture, how many times
 * longer than wide it may be, and how many times larger than the coloured area in it. Any other
 * shape is a wall or a drawn path. */
#define PICTURE_PER_SPOT 16
#define MAX_ELONGATION 3
#define MAX_SPARSENESS 3

/* A colour that spreads over more than half of the picture cannot be in one cell. */
#define PICTURE_PER_CELL 2

/* Blur can make the colour of one cell this many cells long. */
#define MAX_BLURRED_LENGTH 1.25

/* How many pixels smoothing and JPEG's coarser colours can add round a spot. */
#define FRINGE_WIDTH 3

typedef struct
{
  guint16 tint, clear; /* its flags */
  GwBox box;           /* round the pixels that clearly have it */
  gint64 count, grey_sum;
  gint64 n_tinted_walls;
} Colour;

static gboolean
exceeds_share (const Colour *colour, const GwGreyImage *image, int parts)
{
  gint64 width = colour->box.right - colour->box.left;
  gint64 height = colour->box.bottom - colour->box.top;

  return width * height > 1 && width * height * parts > (gint64) image->width * image->height;
}

static void
measure_colours (const GwGreyImage *image, Colour *green, Colour *red)
{
  for (int y = 0; y < image->height; y++)
  {
    const guint16 *row = gw_grey_image_row (image, y);
    int tints = (exceeds_share (green, image, PICTURE_PER_CELL) ? 0 : green->tint)
                | (exceeds_share (red, image, PICTURE_PER_CELL) ? 0 : red->tint);

    for (int x = 0, width = tints != 0 ? image->width : 0; x < width; x++)
    {
      if ((row[x] & tints) == 0)
        continue;

      Colour *colour = row[x] & GW_GREEN_TINT ? green : red;
      GwBox box = colour->box;

      if ((row[x] & colour->clear) == 0)
      {
        colour->n_tinted_walls += (row[x] & GW_WHITE) < GW_DEFAULT_THRESHOLD;
        continue;
      }
      colour->box = colour->count++ == 0
                        ? (GwBox){ x, y, x + 1, y + 1 }
                        : (GwBox){ MIN (box.left, x), box.top, MAX (box.right, x + 1), y + 1 };
      colour->grey_sum += row[x] & GW_WHITE;
    }
  }
}

static gboolean
has_shape_of_spot (const Colour *colour, const GwGreyImage *image)
{
  gint64 width = colour->box.right - colour->box.left;
  gint64 height = colour->box.bottom - colour->box.top;

  return MAX (width, height) <= MAX_ELONGATION * MIN (width, height)
         && width * height <= MAX_SPARSENESS * colour->count
         && !exceeds_share (colour, image, PICTURE_PER_SPOT);
}

/* The pixel of the colour that is nearest to the middle of its box. */
static GwPoint
find_middle (const Colour *colour, const GwGreyImage *image)
{
  GwBox box = colour->box;
  GwPoint middle = GW_NOWHERE;
  int least = G_MAXINT;

  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
    {
      int distance =
          ABS (2 * x + 1 - box.left - box.right) + ABS (2 * y + 1 - box.top - box.bottom);

      if ((gw_grey_image_row (image, y)[x] & colour->clear) != 0 && distance < least)
      {
        least = distance;
        middle = (GwPoint){ x, y };
      }
    }
  return middle;
}

static GwBox
grow_box (GwBox box, int by, GwBox limit)
{
  return (GwBox){ MAX (box.left - by, limit.left), MAX (box.top - by, limit.top),
                  MIN (box.right + by, limit.right), MIN (box.bottom + by, limit.bottom) };
}

/* A spot's colour bleeds on to the walls beside it, but they stay darker than the grey that this
 * returns. */
static gint64
get_darkest_grey (const Colour *colour)
{
  return colour->grey_sum / colour->count * 4 / 5;
}

static gboolean
is_tinted_wall (const Colour *colour, GwPoint at, guint16 pixel)
{
  GwBox box = colour->box;

  return (pixel & GW_WHITE) < get_darkest_grey (colour)
         && (MIN (at.x - box.left, box.right - 1 - at.x) < 1
             || MIN (at.y - box.top, box.bottom - 1 - at.y) < 1);
}

/* Fills the spot outwards from @middle, over pixels that clearly have the colour and over a fringe
 * of tinted ones. If there are too many tinted pixels for a fringe, they are walls and are left
 * alone. Returns FALSE, and changes nothing, if some of the colour lies outside the spot. */
static gboolean
fill_spot (const Colour *colour, GwGreyImage *image, GwPoint middle)
{
  GwBox box = grow_box (colour->box, FRINGE_WIDTH, (GwBox){ 0, 0, image->width, image->height });
  gint64 width = box.right - box.left, area = width * (box.bottom - box.top);
  gboolean has_fringe = image->is_lossy
                            ? colour->n_tinted_walls <= 4 * area
                            : colour->n_tinted_walls <= 2 * colour->count && colour->count > 1;
  gint64 darkest = has_fringe ? get_darkest_grey (colour) : GW_N_GREYS;
  g_autofree guint8 *is_seen = g_malloc0 ((gsize) area);
  g_autoptr (GArray) spot = g_array_new (FALSE, FALSE, sizeof (GwPoint));
  gint64 n_clear = 0;

  g_array_append_val (spot, middle);
  is_seen[(middle.y - box.top) * width + middle.x - box.left] = TRUE;
  for (guint i = 0; i < spot->len; i++)
  {
    GwPoint at = g_array_index (spot, GwPoint, i);
    GwBox near = grow_box ((GwBox){ at.x, at.y, at.x + 1, at.y + 1 }, 1, box);

    n_clear += (gw_grey_image_row (image, at.y)[at.x] & colour->clear) != 0;
    for (GwPoint next = { 0, near.top }; next.y < near.bottom; next.y++)
      for (next.x = near.left; next.x < near.right; next.x++)
      {
        guint16 pixel = gw_grey_image_row (image, next.y)[next.x];
        guint8 *seen = &is_seen[(next.y - box.top) * width + next.x - box.left];

        if (!*seen
            && (pixel & colour->clear || (pixel & colour->tint && (pixel & GW_WHITE) >= darkest)))
          g_array_append_val (spot, next);
        *seen = TRUE;
      }
  }
  /* A JPEG's noise can separate a few pixels from the rest. */
  if (n_clear < colour->count - (image->is_lossy ? colour->count / 8 : 0))
    return FALSE;
  for (guint i = 0; i < spot->len; i++)
  {
    GwPoint at = g_array_index (spot, GwPoint, i);
    guint16 *pixel = &gw_grey_image_row (image, at.y)[at.x];

    if (!image->is_lossy || !is_tinted_wall (colour, at, *pixel))
      *pixel = GW_PIXEL_SPOT;
  }
  return TRUE;
}

static GwPatch
take_patch (const Colour *colour, GwGreyImage *image)
{
  GwBox box = colour->box;

  if (colour->count == 0 || exceeds_share (colour, image, PICTURE_PER_CELL))
    return (GwPatch){ GW_NOWHERE };

  GwPoint middle = find_middle (colour, image);

  return (GwPatch){ middle, MAX (box.right - box.left, box.bottom - box.top),
                    has_shape_of_spot (colour, image) && fill_spot (colour, image, middle) };
}

GwPoint
gw_patch_get_mark (GwPatch patch, double cell_pixels)
{
  return patch.is_spot || patch.length <= MAX_BLURRED_LENGTH * cell_pixels ? patch.middle
                                                                           : GW_NOWHERE;
}

GwColourPatches
gw_extract_colour_patches (GwGreyImage *image)
{
  Colour green = { .tint = GW_GREEN_TINT, .clear = GW_CLEAR_GREEN };
  Colour red = { .tint = GW_RED_TINT, .clear = GW_CLEAR_RED };
  GwColourPatches patches = { { GW_NOWHERE }, { GW_NOWHERE } };

  if (!image->has_tints)
    return patches;
  measure_colours (image, &green, &red);
  patches.green = take_patch (&green, image);
  patches.red = take_patch (&red, image);
  for (guint16 *pixel = image->pixels, *end = gw_grey_image_row (image, image->height); pixel < end;
       pixel++)
    *pixel &= GW_GREEN_TINT - 1;
  image->has_tints = FALSE;
  return patches;
}
