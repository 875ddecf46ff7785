#include "formats/picture/lattice-check.h"

#include "formats/sheet/legend.h"

/* Greys this close are alike, even on either side of a threshold. */
#define NOISE 40

typedef struct
{
  const GwLattice *lattice;
  const GwPicture *cells, *picture;
  GwShades shades;
  int blur;

  /* These count only the seams that the rooms beside them cannot explain. */
  guint n_drawn, n_blank, n_drawn_posts;
  guint n_lines, n_broken_lines, n_uneven_lines, n_doors;
} Survey;

static gboolean
is_seam (const Survey *survey, int axis, int index)
{
  return gw_lattice_get_band (survey->lattice, axis, index).is_seam;
}

static gboolean
has_seam_colour (const Survey *survey, int grey)
{
  return (grey < survey->shades.threshold) == survey->lattice->has_dark_seams;
}

/* Whether the seam's cell has rooms all round it, and none of them has the colour of seams. */
static gboolean
stands_out (const Survey *survey, int x, int y)
{
  int across = is_seam (survey, GW_X_AXIS, x), down = is_seam (survey, GW_Y_AXIS, y);

  if (x < across || y < down || x + across >= survey->cells->width
      || y + down >= survey->cells->height)
    return FALSE;
  for (int row = y - down; row <= y + down; row += 2)
    for (int column = x - across; column <= x + across; column += 2)
      if (has_seam_colour (survey, gw_picture_get_row (survey->cells, row)[column]))
        return FALSE;
  return TRUE;
}

/* Whether a dark seam changes between one post and the next, as at a narrow door. */
static gboolean
has_door (const Survey *survey, int axis, GwBand seam, GwBand room, int grey)
{
  const GwPicture *picture = survey->picture;
  int last = MIN (seam.end, (axis == GW_X_AXIS ? picture->width : picture->height) - 1);
  int n_changed = 0;

  for (int along = room.start + survey->blur; along < room.end - survey->blur; along++)
  {
    int darkest = GW_WHITE;

    for (int across = MAX (seam.start - 1, 0); across <= last; across++)
    {
      guint16 pixel = axis == GW_X_AXIS ? gw_picture_get_row (picture, along)[across]
                                        : gw_picture_get_row (picture, across)[along];

      if (pixel == GW_PIXEL_SPOT)
        return FALSE;
      darkest = MIN (darkest, gw_pixel_get_grey (pixel));
    }
    n_changed += ABS (darkest - grey) > (survey->shades.light - survey->shades.dark) * 2 / 3;
  }
  return n_changed > picture->is_lossy;
}

/* A ruled line is the same all along, even where scaling has made it fainter than the next. */
static void
survey_line (Survey *survey, int axis, int index)
{
  int other = axis == GW_X_AXIS ? GW_Y_AXIS : GW_X_AXIS;
  int darkest = GW_WHITE, lightest = 0;

  for (int along = 0; along < (int) survey->lattice->bands[other]->len; along++)
  {
    int x = axis == GW_X_AXIS ? index : along, y = axis == GW_X_AXIS ? along : index;
    int grey = gw_picture_get_row (survey->cells, y)[x];

    if (grey == GW_PIXEL_SPOT || !stands_out (survey, x, y))
      continue;
    if (is_seam (survey, other, along))
    {
      survey->n_drawn_posts += has_seam_colour (survey, grey);
      continue;
    }
    ++*(has_seam_colour (survey, grey) ? &survey->n_drawn : &survey->n_blank);
    darkest = MIN (darkest, grey);
    lightest = MAX (lightest, grey);
    survey->n_doors +=
        survey->lattice->has_dark_seams
        && has_door (survey, axis, gw_lattice_get_band (survey->lattice, axis, index),
                     gw_lattice_get_band (survey->lattice, other, along), grey);
  }
  survey->n_lines += darkest <= lightest;
  if (lightest - darkest > (survey->shades.light - survey->shades.dark) / 3)
    ++*(has_seam_colour (survey, darkest) != has_seam_colour (survey, lightest)
            ? &survey->n_broken_lines
            : &survey->n_uneven_lines);
}

static gboolean
has_room_of_seam_colour (const Survey *survey)
{
  for (int y = 0; y < survey->cells->height; y++)
    for (int x = 0; x < survey->cells->width; x++)
      if (!is_seam (survey, GW_X_AXIS, x) && !is_seam (survey, GW_Y_AXIS, y)
          && has_seam_colour (survey, gw_picture_get_row (survey->cells, y)[x]))
        return TRUE;
  return FALSE;
}

GwSeams
gw_lattice_judge_seams (const GwLattice *lattice, const GwPicture *cells, const GwPicture *picture,
                        GwShades shades, int blur)
{
  Survey survey = { lattice, cells, picture, shades, blur };

  for (int axis = 0; axis < GW_N_AXES; axis++)
    for (int index = 0; index < (int) lattice->bands[axis]->len; index++)
      if (is_seam (&survey, axis, index))
        survey_line (&survey, axis, index);

  if (survey.n_uneven_lines > 0 || survey.n_doors > 0)
    return GW_SEAMS_UNEXPLAINED;
  /* A maze has walls on most of its lines, and a floor plan on few. */
  if (survey.n_broken_lines > 0)
    return 2 * survey.n_broken_lines >= survey.n_lines ? GW_SEAMS_WALLS : GW_SEAMS_UNEXPLAINED;
  /* Posts with nothing between them are pillars, and a few whole lines on a bare floor are walls.
   */
  if (survey.n_drawn == 0)
    return survey.n_drawn_posts == 0 ? GW_SEAMS_UNSEEN : GW_SEAMS_UNEXPLAINED;
  return survey.n_blank == 0
                 || (survey.n_blank <= 2 * survey.n_drawn && has_room_of_seam_colour (&survey))
             ? GW_SEAMS_RULED
             : GW_SEAMS_UNEXPLAINED;
}

static inline gboolean
differs (int grey, int cell_grey, int threshold)
{
  return (grey < threshold) != (cell_grey < threshold) && ABS (grey - cell_grey) > NOISE;
}

/* Half a line across the cell is more than noise. So is a quarter of the cell in a lighter grey
 * that would still be a wall, such as a robot's unknown. */
static gboolean
is_plain (const GwPicture *picture, GwBox box, int cell_grey, int threshold)
{
  int width = box.right - box.left, height = box.bottom - box.top;
  int n_stark = 0, n_faint = 0;

  if (width <= 0 || height <= 0)
    return TRUE;
  for (int y = box.top; y < box.bottom; y++)
    for (int x = box.left; x < box.right; x++)
    {
      guint16 pixel = gw_picture_get_row (picture, y)[x];

      if (pixel == GW_PIXEL_SPOT)
        return TRUE;
      if (pixel == cell_grey)
        continue;
      n_stark += differs (gw_pixel_get_grey (pixel), cell_grey, threshold);
      n_faint += differs (gw_pixel_get_grey (pixel), cell_grey, GW_DEFAULT_THRESHOLD);
    }
  return n_stark <= (MAX (width, height) - !picture->is_lossy) / 2
         && n_faint <= width * height / 4 + picture->is_lossy;
}

gboolean
gw_lattice_has_plain_cells (const GwLattice *lattice, const GwPicture *cells,
                            const GwPicture *picture, GwShades shades, int blur)
{
  for (int y = 0; y < cells->height; y++)
    for (int x = 0; x < cells->width; x++)
    {
      GwBand column = gw_lattice_get_band (lattice, GW_X_AXIS, x);
      GwBand row = gw_lattice_get_band (lattice, GW_Y_AXIS, y);
      GwBox box = { column.start + blur, row.start + blur, column.end - blur, row.end - blur };

      /* Lines may end at either side of a post, or in its middle. */
      if (!(column.is_seam && row.is_seam)
          && !is_plain (picture, box, gw_picture_get_row (cells, y)[x], shades.threshold))
        return FALSE;
    }
  return TRUE;
}
