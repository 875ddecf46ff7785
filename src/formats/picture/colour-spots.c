#include "formats/picture/colour-spots.h"

#include "formats/sheet/legend.h"

/* A spot's box is at most this part of the picture, this many times as long as it is wide, and
 * this many times the coloured area in it. Anything else is a wall or a drawn path. */
#define PICTURE_PER_SPOT 16
#define MAX_ELONGATION 3
#define MAX_SPARSENESS 3

/* A colour that spreads over more than this part of the picture is not in one cell. */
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
exceeds_share (const Colour *colour, const GwPicture *picture, int parts)
{
  gint64 width = colour->box.right - colour->box.left;
  gint64 height = colour->box.bottom - colour->box.top;

  return width * height > 1 && width * height * parts > (gint64) picture->width * picture->height;
}

static void
survey (const GwPicture *picture, Colour *green, Colour *red)
{
  for (int y = 0; y < picture->height; y++)
  {
    const guint16 *row = gw_picture_get_row (picture, y);
    int tints = (exceeds_share (green, picture, PICTURE_PER_CELL) ? 0 : green->tint)
                | (exceeds_share (red, picture, PICTURE_PER_CELL) ? 0 : red->tint);

    for (int x = 0, width = tints != 0 ? picture->width : 0; x < width; x++)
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
has_shape_of_spot (const Colour *colour, const GwPicture *picture)
{
  gint64 width = colour->box.right - colour->box.left;
  gint64 height = colour->box.bottom - colour->box.top;

  return MAX (width, height) <= MAX_ELONGATION * MIN (width, height)
         && width * height <= MAX_SPARSENESS * colour->count
         && !exceeds_share (colour, picture, PICTURE_PER_SPOT);
}

/* The pixel of the colour that is nearest to the middle of its box. */
static GwPoint
find_middle (const Colour *colour, const GwPicture *picture)
{
  GwBox box = colour->box;
  GwPoint middle = GW_NOWHERE;
  int least = G_MAXINT;

  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
    {
      int distance =
          ABS (2 * x + 1 - box.left - box.right) + ABS (2 * y + 1 - box.top - box.bottom);

      if ((gw_picture_get_row (picture, y)[x] & colour->clear) != 0 && distance < least)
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

/* Colour bleeds on to walls, but leaves them darker than this. */
static gint64
get_darkest_grey (const Colour *colour)
{
  return colour->grey_sum / colour->count * 4 / 5;
}

static gboolean
is_bled_wall (const Colour *colour, GwPoint at, guint16 pixel)
{
  GwBox box = colour->box;

  return (pixel & GW_WHITE) < get_darkest_grey (colour)
         && (MIN (at.x - box.left, box.right - 1 - at.x) < 1
             || MIN (at.y - box.top, box.bottom - 1 - at.y) < 1);
}

/* The spot is what joins @middle: pixels that clearly have the colour, and a fringe of tinted ones.
 * If more are tinted than a fringe explains, they are walls. Returns whether the spot is all of the
 * colour. */
static gboolean
fill_spot (const Colour *colour, GwPicture *picture, GwPoint middle)
{
  GwBox box =
      grow_box (colour->box, FRINGE_WIDTH, (GwBox){ 0, 0, picture->width, picture->height });
  gint64 width = box.right - box.left, area = width * (box.bottom - box.top);
  gboolean has_fringe = picture->is_lossy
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

    n_clear += (gw_picture_get_row (picture, at.y)[at.x] & colour->clear) != 0;
    for (GwPoint next = { 0, near.top }; next.y < near.bottom; next.y++)
      for (next.x = near.left; next.x < near.right; next.x++)
      {
        guint16 pixel = gw_picture_get_row (picture, next.y)[next.x];
        guint8 *seen = &is_seen[(next.y - box.top) * width + next.x - box.left];

        if (!*seen
            && (pixel & colour->clear || (pixel & colour->tint && (pixel & GW_WHITE) >= darkest)))
          g_array_append_val (spot, next);
        *seen = TRUE;
      }
  }
  /* Noise can part a few pixels from the rest. */
  if (n_clear < colour->count - (picture->is_lossy ? colour->count / 8 : 0))
    return FALSE;
  for (guint i = 0; i < spot->len; i++)
  {
    GwPoint at = g_array_index (spot, GwPoint, i);
    guint16 *pixel = &gw_picture_get_row (picture, at.y)[at.x];

    if (!picture->is_lossy || !is_bled_wall (colour, at, *pixel))
      *pixel = GW_PIXEL_SPOT;
  }
  return TRUE;
}

static GwPatch
take_patch (const Colour *colour, GwPicture *picture)
{
  GwBox box = colour->box;

  if (colour->count == 0 || exceeds_share (colour, picture, PICTURE_PER_CELL))
    return (GwPatch){ GW_NOWHERE };

  GwPoint middle = find_middle (colour, picture);

  return (GwPatch){ middle, MAX (box.right - box.left, box.bottom - box.top),
                    has_shape_of_spot (colour, picture) && fill_spot (colour, picture, middle) };
}

GwPoint
gw_patch_get_mark (GwPatch patch, double cell_pixels)
{
  return patch.is_spot || patch.length <= MAX_BLURRED_LENGTH * cell_pixels ? patch.middle
                                                                           : GW_NOWHERE;
}

GwMarks
gw_picture_take_marks (GwPicture *picture)
{
  Colour green = { .tint = GW_GREEN_TINT, .clear = GW_CLEAR_GREEN };
  Colour red = { .tint = GW_RED_TINT, .clear = GW_CLEAR_RED };
  GwMarks marks = { { GW_NOWHERE }, { GW_NOWHERE } };

  if (!picture->has_tints)
    return marks;
  survey (picture, &green, &red);
  marks.green = take_patch (&green, picture);
  marks.red = take_patch (&red, picture);
  for (guint16 *pixel = picture->pixels, *end = gw_picture_get_row (picture, picture->height);
       pixel < end; pixel++)
    *pixel &= GW_GREEN_TINT - 1;
  picture->has_tints = FALSE;
  return marks;
}
