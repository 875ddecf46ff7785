#include "formats/picture/picture-sheet.h"

#include <glib/gi18n.h>

#include "formats/picture/colour-spots.h"
#include "formats/picture/lattice-search.h"
#include "formats/picture/robot-description.h"
#include "formats/sheet/legend.h"

/* A spot counts as being in a wall's gap if its middle is within a fifth of the pitch of it. */
#define PITCH_PER_REACH 5

static GwLattice *
cut_squares (const GwGreyImage *image, const GwReading *reading, GError **error)
{
  int side = reading->choices->cell_pixels;
  g_autoptr (GwLattice) lattice = gw_lattice_new_squares (image, side);
  guint width = lattice->bands[GW_X_AXIS]->len, height = lattice->bands[GW_Y_AXIS]->len;

  if (width == 0 || height == 0)
    return gw_fail_null (
        error, GW_ERROR_INVALID,
        _ ("The picture is %d × %d pixels, which is too small for cells %d pixels wide."),
        image->width, image->height, side);
  /* A single spare pixel is the line that closes a grid, and needs no notice. */
  if (image->width % side > 1 || image->height % side > 1)
    gw_add_notice (reading->notices,
                   _ ("%d × %d pixels are not a whole number of cells. What remains at the "
                      "right and the bottom is a cell only if it is over half of one, which "
                      "makes %u × %u cells."),
                   image->width, image->height, width, height);
  return g_steal_pointer (&lattice);
}

static void
describe_lattice (const GwLattice *lattice, const GwReading *reading)
{
  guint width = lattice->bands[GW_X_AXIS]->len, height = lattice->bands[GW_Y_AXIS]->len;

  if (lattice->has_wall_seams)
    gw_add_notice (reading->notices,
                   _ ("The picture was read as %u × %u cells, with a row or a column for each "
                      "line of walls and each passage."),
                   width, height);
  else
    gw_add_notice (reading->notices,
                   _ ("The picture was read as %u × %u cells of %.4g × %.4g pixels."), width,
                   height, lattice->pitch[GW_X_AXIS], lattice->pitch[GW_Y_AXIS]);
  if (lattice->has_margin)
    gw_add_notice (reading->notices, _ ("The picture’s plain margin was left out."));
}

static GwLattice *
find_lattice (const GwGreyImage *image, const GwReading *reading, GError **error)
{
  GwLattice *lattice = gw_lattice_search (image);

  if (lattice != NULL)
    describe_lattice (lattice, reading);
  else
    gw_fail (error, GW_ERROR_AMBIGUOUS,
             _ ("No regular lattice of cells explains the whole picture. Say how many "
                "pixels wide a cell is."));
  return lattice;
}

static gboolean
is_open (const GwGreyImage *cells, GwPoint cell)
{
  return gw_grey_image_row (cells, cell.y)[cell.x] >= GW_DEFAULT_THRESHOLD;
}

/* A spot in the gap of a thin wall marks the gap, even if its middle lies just beside it. A spot in
 * the margin marks the nearest cell. In both cases the cell must be open, so that no hole is made
 * in a wall. */
static GwPoint
find_marked_cell (const GwLattice *lattice, const GwGreyImage *cells, GwPatch patch)
{
  double pitch = MAX (lattice->pitch[GW_X_AXIS], lattice->pitch[GW_Y_AXIS]);
  GwPoint pixel = gw_patch_get_mark (patch, pitch);
  gboolean is_inside;

  if (!gw_point_is_somewhere (pixel))
    return GW_NOWHERE;

  GwPoint gap = gw_lattice_find_cell (lattice, pixel, (int) (pitch / PITCH_PER_REACH), &is_inside);
  GwPoint cell = gw_lattice_find_cell (lattice, pixel, 0, &is_inside);

  if (is_open (cells, gap))
    return gap;
  return is_inside || is_open (cells, cell) ? cell : GW_NOWHERE;
}

/* Takes the pixels of @cells. */
static GwSheet *
make_sheet (GwGreyImage *cells, GwPoint start, GwPoint end, const GwReading *reading)
{
  if (gw_point_is_somewhere (start))
  {
    gw_grey_image_row (cells, start.y)[start.x] = GW_PIXEL_START;
    gw_add_notice (reading->notices, _ ("The green spot at %d,%d is the start."), start.x, start.y);
  }
  if (gw_point_is_somewhere (end) && !gw_point_equal (start, end))
  {
    gw_grey_image_row (cells, end.y)[end.x] = GW_PIXEL_END;
    gw_add_notice (reading->notices, _ ("The red spot at %d,%d is the end."), end.x, end.y);
  }

  GwSheet *sheet = gw_sheet_new ();

  sheet->width = cells->width;
  sheet->height = cells->height;
  sheet->cells = g_steal_pointer (&cells->pixels);
  sheet->is_picture = TRUE;
  sheet->n_symbols = GW_N_PIXEL_SYMBOLS;
  sheet->symbols = g_new0 (GwSymbol, GW_N_PIXEL_SYMBOLS);
  gw_legend_set_threshold (&sheet->legend, GW_DEFAULT_THRESHOLD);
  sheet->legend.roles[GW_PIXEL_START] = GW_ROLE_START;
  sheet->legend.roles[GW_PIXEL_END] = GW_ROLE_END;
  sheet->legend.roles[GW_PIXEL_SPOT] = GW_OPEN;
  sheet->legend.roles[GW_PIXEL_UNKNOWN] = GW_WALL;
  gw_sheet_count_symbols (sheet, NULL);
  return sheet;
}

GwSheet *
gw_sheet_from_image (GwGreyImage *image, const GwReading *reading, GError **error)
{
  int cell_pixels = reading->choices->cell_pixels;
  GwColourPatches patches = gw_extract_colour_patches (image);
  gboolean may_be_pixels =
      cell_pixels == 0 || cell_pixels == 1
      || (cell_pixels == GW_CELL_PIXELS_ANY && MAX (image->width, image->height) <= GW_MAX_SIDE);
  g_autoptr (GwLattice) lattice = NULL;

  if (cell_pixels > 1)
    lattice = cut_squares (image, reading, error);
  else if (cell_pixels < 0)
    lattice = find_lattice (image, reading, may_be_pixels ? NULL : error);
  if (lattice == NULL && may_be_pixels)
    return make_sheet (image, gw_patch_get_mark (patches.green, 1),
                       gw_patch_get_mark (patches.red, 1), reading);
  if (lattice == NULL
      || !gw_grid_check_size (lattice->bands[GW_X_AXIS]->len, lattice->bands[GW_Y_AXIS]->len,
                              error))
    return NULL;

  g_autoptr (GwGreyImage) cells = gw_lattice_sample (lattice, image, error);

  if (cells == NULL)
    return NULL;

  GwSheet *sheet = make_sheet (cells, find_marked_cell (lattice, cells, patches.green),
                               find_marked_cell (lattice, cells, patches.red), reading);

  sheet->has_lattice = TRUE;
  return sheet;
}

GwSheet *
gw_sheet_from_picture_file (GwGreyImage *image, const GwReading *reading, GError **error)
{
  g_autofree char *description =
      reading->file != NULL ? gw_robot_description_find (reading->file, reading->job) : NULL;

  if (description != NULL)
    gw_add_notice (reading->notices,
                   _ ("“%s” describes this picture as a robot map. Open that file to use its "
                      "thresholds."),
                   description);
  return gw_sheet_from_image (image, reading, error);
}
