#include "formats/picture/lattice-check.h"

#include "formats/sheet/legend.h"

/* Greys this close are alike, even on either side of a threshold. */
#define NOISE 40

typedef struct
{
  const GwLattice *lattice;
  const GwGreyImage *cells, *image;
  GwShades shades;
  int blur;

  /* These count only the cells of seams that lie between rooms of the other colour. */
  guint n_drawn, n_blank, n_drawn_posts;

  /* A broken line is drawn in some places and not in others. An uneven one only changes shade. */
  guint n_lines, n_broken_lines, n_uneven_lines, n_doors;
} SeamCounts;

static gboolean
is_seam (const SeamCounts *counts, int axis, int index)
{
  return gw_lattice_get_band (counts->lattice, axis, index).is_seam;
}

static gboolean
has_seam_colour (const SeamCounts *counts, int grey)
{
  return (grey < counts->shades.threshold) == counts->lattice->has_dark_seams;
}

/* Whether the seam's cell has rooms on both sides, and none of them has the colour of seams. Only
 * then can a drawn seam be told from its surroundings. */
static gboolean
is_between_other_colour (const SeamCounts *counts, int x, int y)
{
  int across = is_seam (counts, GW_X_AXIS, x), down = is_seam (counts, GW_Y_AXIS, y);

  if (x < across || y < down || x + across >= counts->cells->width
      || y + down >= counts->cells->height)
    return FALSE;
  for (int row = y - down; row <= y + down; row += 2)
    for (int column = x - across; column <= x + across; column += 2)
      if (has_seam_colour (counts, gw_grey_image_row (counts->cells, row)[column]))
        return FALSE;
  return TRUE;
}

/* Whether a dark seam changes between one post and the next, as at a narrow door. */
static gboolean
has_door (const SeamCounts *counts, int axis, GwBand seam, GwBand room, int grey)
{
  const GwGreyImage *image = counts->image;
  int last = MIN (seam.end, (axis == GW_X_AXIS ? image->width : image->height) - 1);
  int n_changed = 0;

  for (int along = room.start + counts->blur; along < room.end - counts->blur; along++)
  {
    int darkest = GW_WHITE;

    for (int across = MAX (seam.start - 1, 0); across <= last; across++)
    {
      guint16 pixel = axis == GW_X_AXIS ? gw_grey_image_row (image, along)[across]
                                        : gw_grey_image_row (image, across)[along];

      if (pixel == GW_PIXEL_SPOT)
        return FALSE;
      darkest = MIN (darkest, gw_pixel_get_grey (pixel));
    }
    n_changed += ABS (darkest - grey) > (counts->shades.light - counts->shades.dark) * 2 / 3;
  }
  return n_changed > image->is_lossy;
}

/* Each seam is judged by itself, because scaling can make one grid line fainter than the next, but
 * leaves each the same all along. */
static void
count_seam (SeamCounts *counts, int axis, int index)
{
  int other = axis == GW_X_AXIS ? GW_Y_AXIS : GW_X_AXIS;
  int darkest = GW_WHITE, lightest = 0;

  for (int along = 0; along < (int) counts->lattice->bands[other]->len; along++)
  {
    int x = axis == GW_X_AXIS ? index : along, y = axis == GW_X_AXIS ? along : index;
    int grey = gw_grey_image_row (counts->cells, y)[x];

    if (grey == GW_PIXEL_SPOT || !is_between_other_colour (counts, x, y))
      continue;
    if (is_seam (counts, other, along))
    {
      counts->n_drawn_posts += has_seam_colour (counts, grey);
      continue;
    }
    ++*(has_seam_colour (counts, grey) ? &counts->n_drawn : &counts->n_blank);
    darkest = MIN (darkest, grey);
    lightest = MAX (lightest, grey);
    counts->n_doors +=
        counts->lattice->has_dark_seams
        && has_door (counts, axis, gw_lattice_get_band (counts->lattice, axis, index),
                     gw_lattice_get_band (counts->lattice, other, along), grey);
  }
  counts->n_lines += darkest <= lightest;
  if (lightest - darkest > (counts->shades.light - counts->shades.dark) / 3)
    ++*(has_seam_colour (counts, darkest) != has_seam_colour (counts, lightest)
            ? &counts->n_broken_lines
            : &counts->n_uneven_lines);
}

static gboolean
has_room_of_seam_colour (const SeamCounts *counts)
{
  for (int y = 0; y < counts->cells->height; y++)
    for (int x = 0; x < counts->cells->width; x++)
      if (!is_seam (counts, GW_X_AXIS, x) && !is_seam (counts, GW_Y_AXIS, y)
          && has_seam_colour (counts, gw_grey_image_row (counts->cells, y)[x]))
        return TRUE;
  return FALSE;
}

GwSeamKind
gw_lattice_judge_seams (const GwLattice *lattice, const GwGreyImage *cells,
                        const GwGreyImage *image, GwShades shades, int blur)
{
  SeamCounts counts = { lattice, cells, image, shades, blur };

  for (int axis = 0; axis < GW_N_AXES; axis++)
    for (int index = 0; index < (int) lattice->bands[axis]->len; index++)
      if (is_seam (&counts, axis, index))
        count_seam (&counts, axis, index);

  if (counts.n_uneven_lines > 0 || counts.n_doors > 0)
    return GW_SEAMS_UNEXPLAINED;
  /* A maze has walls on most of its lines, and a floor plan on few. */
  if (counts.n_broken_lines > 0)
    return 2 * counts.n_broken_lines >= counts.n_lines ? GW_SEAMS_WALLS : GW_SEAMS_UNEXPLAINED;
  /* Posts with nothing between them are pillars, not a grid. A few whole lines on an otherwise bare
   * floor are walls. */
  if (counts.n_drawn == 0)
    return counts.n_drawn_posts == 0 ? GW_SEAMS_UNSEEN : GW_SEAMS_UNEXPLAINED;
  return counts.n_blank == 0
                 || (counts.n_blank <= 2 * counts.n_drawn && has_room_of_seam_colour (&counts))
             ? GW_SEAMS_RULED
             : GW_SEAMS_UNEXPLAINED;
}

static inline gboolean
differs (int grey, int cell_grey, int threshold)
{
  return (grey < threshold) != (cell_grey < threshold) && ABS (grey - cell_grey) > NOISE;
}

/* Whether a cell is all one shade. It is not if it has as many pixels of the opposite shade as half
 * a line across it. Nor is it if a quarter of it is a lighter grey that would still be a wall, such
 * as the grey of a robot map's unknown cells. */
static gboolean
is_plain (const GwGreyImage *image, GwBox box, int cell_grey, int threshold)
{
  int width = box.right - box.left, height = box.bottom - box.top;
  int n_opposite = 0, n_faint = 0;

  if (width <= 0 || height <= 0)
    return TRUE;
  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
    {
      guint16 pixel = gw_grey_image_row (image, y)[x];

      if (pixel == GW_PIXEL_SPOT)
        return TRUE;
      if (pixel == cell_grey)
        continue;
      n_opposite += differs (gw_pixel_get_grey (pixel), cell_grey, threshold);
      n_faint += differs (gw_pixel_get_grey (pixel), cell_grey, GW_DEFAULT_THRESHOLD);
    }
  return n_opposite <= (MAX (width, height) - !image->is_lossy) / 2
         && n_faint <= width * height / 4 + image->is_lossy;
}

gboolean
gw_lattice_has_plain_cells (const GwLattice *lattice, const GwGreyImage *cells,
                            const GwGreyImage *image, GwShades shades, int blur)
{
  for (int y = 0; y < cells->height; y++)
    for (int x = 0; x < cells->width; x++)
    {
      GwBand column = gw_lattice_get_band (lattice, GW_X_AXIS, x);
      GwBand row = gw_lattice_get_band (lattice, GW_Y_AXIS, y);
      GwBox box = { column.start + blur, row.start + blur, column.end - blur, row.end - blur };

      /* Lines may end at either side of a post, or in its middle. */
      if (!(column.is_seam && row.is_seam)
          && !is_plain (image, box, gw_grey_image_row (cells, y)[x], shades.threshold))
        return FALSE;
    }
  return TRUE;
}
