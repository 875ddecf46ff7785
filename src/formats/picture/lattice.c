#include "formats/picture/lattice.h"

/* A cell is sampled at up to this many places along each axis. */
#define MAX_SAMPLES 5

/* Scaling can move the darkest part of a seam this narrow to either side. */
#define THIN_SEAM 3

typedef struct
{
  int places[MAX_SAMPLES];
  int count;
} Samples;

GwLattice *
gw_lattice_new (void)
{
  GwLattice *lattice = g_new0 (GwLattice, 1);

  for (int axis = 0; axis < GW_N_AXES; axis++)
    lattice->bands[axis] = g_array_new (FALSE, FALSE, sizeof (GwBand));
  lattice->faint_grey = GW_N_GREYS;

  return lattice;
}

GwLattice *
gw_lattice_new_squares (const GwGreyImage *image, int side)
{
  GwLattice *lattice = gw_lattice_new ();

  for (int axis = 0; axis < GW_N_AXES; axis++)
  {
    gint64 size = axis == GW_X_AXIS ? image->width : image->height;

    lattice->pitch[axis] = side;
    for (gint64 start = 0; start + side / 2 < size; start += side)
    {
      GwBand band = { (int) start, (int) MIN (start + side, size), FALSE };

      g_array_append_val (lattice->bands[axis], band);
    }
  }
  return lattice;
}

void
gw_lattice_free (GwLattice *lattice)
{
  for (int axis = 0; axis < GW_N_AXES; axis++)
    g_array_unref (lattice->bands[axis]);
  g_free (lattice);
}

/* Spreads the samples over the middle half of the band, away from its blurred edges. */
static Samples
place_samples (GwBand band)
{
  int width = band.end - band.start, inset = (width + 2) / 4;
  int middle = MAX (width - 2 * inset, 1);
  Samples samples = { .count = MIN (middle, MAX_SAMPLES) };

  for (int i = 0; i < samples.count; i++)
    samples.places[i] = band.start + inset + (2 * i + 1) * middle / (2 * samples.count);
  return samples;
}

/* A coloured spot sorts as lighter than any grey. */
static int
find_median (const GwGreyImage *image, const Samples *columns, const Samples *rows)
{
  int sorted[MAX_SAMPLES * MAX_SAMPLES] = { 0 }, count = 0;

  for (int y = 0; y < rows->count; y++)
    for (int x = 0; x < columns->count; x++)
    {
      int pixel = gw_grey_image_row (image, rows->places[y])[columns->places[x]];
      int grey = pixel == GW_PIXEL_UNKNOWN ? 0 : pixel;
      int place = count++;

      for (; place > 0 && sorted[place - 1] > grey; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = grey;
    }
  return sorted[(count - 1) / 2];
}

/* Returns the darkest of the lines of pixels in and beside a thin seam. @along holds the samples on
 * the other axis. */
static int
find_darkest_line (const GwGreyImage *image, int axis, GwBand seam, const Samples *along)
{
  int size = axis == GW_X_AXIS ? image->width : image->height, darkest = GW_PIXEL_SPOT;
  gboolean is_by_spot = FALSE;

  for (int place = MAX (seam.start - 1, 0); place <= MIN (seam.end, size - 1); place++)
  {
    Samples line = { { place }, 1 };
    int grey =
        axis == GW_X_AXIS ? find_median (image, &line, along) : find_median (image, along, &line);

    darkest = MIN (darkest, grey);
    is_by_spot |= grey == GW_PIXEL_SPOT;
  }
  return is_by_spot && darkest > GW_WHITE * 3 / 4 ? GW_PIXEL_SPOT : darkest;
}

static int
sample_cell (const GwLattice *lattice, const GwGreyImage *image, GwPoint cell,
             const Samples *columns, const Samples *rows)
{
  GwBand column = gw_lattice_get_band (lattice, GW_X_AXIS, cell.x);
  GwBand row = gw_lattice_get_band (lattice, GW_Y_AXIS, cell.y);
  GwBand seam = column.is_seam ? column : row;

  if (!lattice->has_dark_seams || !seam.is_seam)
    return find_median (image, columns, rows);

  int grey = column.is_seam == row.is_seam || seam.end - seam.start > THIN_SEAM
                 ? find_median (image, columns, rows)
                 : find_darkest_line (image, column.is_seam ? GW_X_AXIS : GW_Y_AXIS, seam,
                                      column.is_seam ? rows : columns);

  return grey >= lattice->faint_grey && grey != GW_PIXEL_SPOT ? lattice->floor_grey : grey;
}

/* A wall that is drawn as a stroke ends in the middle of the post where two seams cross, so the
 * post's own sample may miss it. Each post is made as dark as its darkest neighbour. */
static void
darken_posts (const GwLattice *lattice, GwGreyImage *cells)
{
  for (int y = 0; y < cells->height; y++)
    for (int x = 0; gw_lattice_get_band (lattice, GW_Y_AXIS, y).is_seam && x < cells->width; x++)
    {
      guint16 *post = &gw_grey_image_row (cells, y)[x];

      if (!gw_lattice_get_band (lattice, GW_X_AXIS, x).is_seam)
        continue;

      const guint16 sides[] = { post[x > 0 ? -1 : 0], post[x + 1 < cells->width ? 1 : 0],
                                post[y > 0 ? -cells->width : 0],
                                post[y + 1 < cells->height ? cells->width : 0] };

      for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
        *post = MIN (*post, sides[i]);
    }
}

GwGreyImage *
gw_lattice_sample (const GwLattice *lattice, const GwGreyImage *image, GError **error)
{
  GwGreyImage *cells = gw_grey_image_new ((int) lattice->bands[GW_X_AXIS]->len,
                                          (int) lattice->bands[GW_Y_AXIS]->len, error);

  if (cells == NULL)
    return NULL;

  g_autofree Samples *columns = g_new (Samples, cells->width);

  for (int x = 0; x < cells->width; x++)
    columns[x] = place_samples (gw_lattice_get_band (lattice, GW_X_AXIS, x));
  for (int y = 0; y < cells->height; y++)
  {
    Samples rows = place_samples (gw_lattice_get_band (lattice, GW_Y_AXIS, y));

    for (int x = 0; x < cells->width; x++)
      gw_grey_image_row (cells, y)[x] =
          (guint16) sample_cell (lattice, image, (GwPoint){ x, y }, &columns[x], &rows);
  }
  if (lattice->has_dark_seams)
    darken_posts (lattice, cells);
  return cells;
}

static int
find_band (const GwLattice *lattice, int axis, int place, int reach, gboolean *is_inside)
{
  int index = 0, last = (int) lattice->bands[axis]->len - 1;

  for (; index < last; index++)
  {
    GwBand band = gw_lattice_get_band (lattice, axis, index);

    if (place < band.end + (band.is_seam ? reach : -reach) * lattice->has_wall_seams)
      break;
  }
  *is_inside &= place >= gw_lattice_get_band (lattice, axis, 0).start
                && place < gw_lattice_get_band (lattice, axis, last).end;
  return index;
}

GwPoint
gw_lattice_find_cell (const GwLattice *lattice, GwPoint pixel, int reach, gboolean *is_inside)
{
  *is_inside = TRUE;

  int x = find_band (lattice, GW_X_AXIS, pixel.x, reach, is_inside);

  return (GwPoint){ x, find_band (lattice, GW_Y_AXIS, pixel.y, reach, is_inside) };
}
