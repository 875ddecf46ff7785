#include "formats/picture/lattice-search.h"

#include <math.h>

#include "formats/picture/edges.h"
#include "formats/picture/lattice-check.h"
#include "formats/sheet/legend.h"

#define LEAST_CONTRAST 40

/* A margin is darker than its first pixel by no more than this. Sharpening can make it lighter by
 * twice as much. */
#define MARGIN_NOISE 12
#define LOSSY_MARGIN_NOISE 18

/* How far inside the drawing's outline a frame is looked for. */
#define FRAME_DEPTH 4

/* The odds against edges falling on a lattice by chance, as a power of two. */
#define LEAST_EVIDENCE 14

/* There are about a thousand times as many pitches to try if they need not be whole. */
#define FRACTION_EVIDENCE 10

/* With a finer pitch, a few edges at round numbers are not enough: most lines must be used. */
#define SMALLEST_SPARSE_PITCH 8

/* A finer lattice is kept only if no threshold shows a coarser one, and never in a JPEG. */
#define SMALLEST_SURE_FRACTION 4
#define SMALLEST_SURE_LOSSY_PITCH 3

/* Falls and rises that are closer than this, in pixels, are on the same line. */
#define LEAST_SEAM 0.75

/* Each check goes through every pixel, so only this many are made for a threshold. */
#define MAX_CHECKS 4

typedef struct
{
  const GwPicture *picture;
  GwShades shades;
  GwBox drawing; /* all but a plain margin */
  GwBox ink;     /* the same without faint lines and blur */
  GwEdges axes[GW_N_AXES];
  GwFit fits[GW_N_AXES];
  int n_checks;

} Search;

/* Counts the pixels that are darker than each grey. The extremes leave out a few stray pixels. */
static GwShades
measure_shades (const GwPicture *picture, gsize n_darker[GW_N_GREYS + 1])
{
  gsize total = (gsize) picture->width * (gsize) picture->height;
  GwShades shades = { 0, GW_WHITE, 0 };

  for (gsize i = 0; i < total; i++)
    n_darker[gw_pixel_get_grey (picture->pixels[i]) + 1]++;
  for (int grey = 1; grey <= GW_N_GREYS; grey++)
    n_darker[grey] += n_darker[grey - 1];
  while (n_darker[shades.dark + 1] <= total / 1000)
    shades.dark++;
  while (total - n_darker[shades.light] <= total / 1000)
    shades.light--;
  return shades;
}

/* A margin has the grey of the first pixel. */
static gboolean
stands_out (const GwPicture *picture, guint16 pixel, int noise)
{
  int darkening = gw_pixel_get_grey (*picture->pixels) - gw_pixel_get_grey (pixel);

  return pixel != GW_PIXEL_SPOT
         && (darkening > noise || -darkening > 2 * MIN (noise, MARGIN_NOISE));
}

static int
get_margin_noise (const GwPicture *picture)
{
  return picture->is_lossy ? LOSSY_MARGIN_NOISE : MARGIN_NOISE;
}

/* Widens @box to each row and column in which more than this @share of the pixels stand out. */
static GwBox
widen_box (GwBox box, const GwPicture *picture, int noise, double share)
{
  g_autofree int *in_columns = g_new0 (int, picture->width);
  guint8 counts[GW_N_PIXEL_SYMBOLS];

  for (int pixel = 0; pixel < GW_N_PIXEL_SYMBOLS; pixel++)
    counts[pixel] = stands_out (picture, (guint16) pixel, noise);
  for (int y = 0; y < picture->height; y++)
  {
    const guint16 *row = gw_picture_get_row (picture, y);
    int in_row = 0;

    for (int x = 0, width = picture->width; x < width; x++)
    {
      in_row += counts[row[x]];
      in_columns[x] += counts[row[x]];
    }
    if (in_row > share * picture->width)
      box = (GwBox){ box.left, MIN (box.top, y), box.right, MAX (box.bottom, y + 1) };
  }
  for (int x = 0; x < picture->width; x++)
    if (in_columns[x] > share * picture->height)
      box = (GwBox){ MIN (box.left, x), box.top, MAX (box.right, x + 1), box.bottom };
  return box;
}

/* A dark margin cannot be told from a wall, and stays. */
static void
find_drawing (Search *search)
{
  const GwPicture *picture = search->picture;
  int third = (search->shades.light - search->shades.dark) / 3;
  GwBox nothing = { picture->width, picture->height, 0, 0 };

  if (*picture->pixels < search->shades.dark + third || *picture->pixels == GW_PIXEL_SPOT)
  {
    search->drawing = search->ink = (GwBox){ 0, 0, picture->width, picture->height };
    return;
  }
  search->ink = widen_box (nothing, picture, third, 0);
  search->drawing =
      widen_box (search->ink, picture, get_margin_noise (picture), picture->is_lossy ? 0.3 : 0);
}

/* From the falls to the rises. It is negative if the seams are light. */
static double
get_seam (const GwFit *fit)
{
  return remainder (fit->phases[GW_RISE] - fit->phases[GW_FALL], fit->pitch);
}

static gboolean
has_seams (const Search *search)
{
  return ABS (get_seam (&search->fits[GW_X_AXIS])) >= LEAST_SEAM
         || ABS (get_seam (&search->fits[GW_Y_AXIS])) >= LEAST_SEAM;
}

static gboolean
is_on_line (const GwFit *fit, int place)
{
  double seam = get_seam (fit);

  return ABS (remainder (place - fit->phases[GW_FALL] - seam / 2, fit->pitch))
         <= ABS (seam) / 2 + (fit->spread > 0 || fit->pitch >= SMALLEST_SPARSE_PITCH ? 1 : 0);
}

static gboolean
fills_axis (const GwFit *fit, int size)
{
  return is_on_line (fit, 0) && is_on_line (fit, size);
}

/* The first edge of each kind only sets its phase, and every other one is a coincidence. */
static double
weigh_evidence (const GwFit *fit, int size)
{
  int count = fit->counts[GW_FALL] + fit->counts[GW_RISE];

  if (fit->pitch < SMALLEST_SPARSE_PITCH && count < size / fit->pitch / 4)
    return -INFINITY;
  count -= ABS (get_seam (fit)) < LEAST_SEAM ? 1 : 2;
  return (count + 2 * fills_axis (fit, size)) * log2 (fit->pitch / (fit->spread + 1));
}

static void
add_band (GArray *bands, GwBand band, int start, int end)
{
  GwBand inside = { MAX (band.start, start), MIN (band.end, end), band.is_seam };

  if (inside.end > inside.start
      && ((band.is_seam && band.end - band.start <= FRAME_DEPTH)
          || 2 * (inside.end - inside.start) > band.end - band.start))
    g_array_append_val (bands, inside);
}

static void
lay_bands (GArray *bands, const GwEdges *edges, const GwFit *fit, int start, int end,
           gboolean with_seams)
{
  double seam = get_seam (fit);
  int opening = seam >= 0 ? GW_FALL : GW_RISE, closing = seam >= 0 ? GW_RISE : GW_FALL;
  double first = fit->phases[opening];

  for (int i = (int) floor ((start - first) / fit->pitch) - 1; first + i * fit->pitch < end + 1;
       i++)
  {
    double line = first + i * fit->pitch;
    int before = gw_edges_snap (edges, opening, fit, line);
    int after = gw_edges_snap (edges, closing, fit, line + ABS (seam));
    int next = gw_edges_snap (edges, opening, fit, line + fit->pitch);

    if (with_seams)
    {
      after = MAX (after, before + 1);
      add_band (bands, (GwBand){ before, after, TRUE }, start, end);
    }
    add_band (bands, (GwBand){ after, MAX (next, after + 1), FALSE }, start, end);
  }
}

/* Returns NULL if it has too few cells to be a map. */
static GwLattice *
lay_lattice (const Search *search, GwBox box, gboolean with_seams)
{
  g_autoptr (GwLattice) lattice = gw_lattice_new ();

  for (int axis = 0; axis < GW_N_AXES; axis++)
  {
    int start = axis == GW_X_AXIS ? box.left : box.top;
    int end = axis == GW_X_AXIS ? box.right : box.bottom;

    lay_bands (lattice->bands[axis], &search->axes[axis], &search->fits[axis], start, end,
               with_seams);
    lattice->pitch[axis] = search->fits[axis].pitch;
    lattice->has_margin |= start > 0 || end < search->axes[axis].size;
    if (lattice->bands[axis]->len < 2)
      return NULL;
  }
  lattice->has_wall_bands = with_seams;
  lattice->has_dark_seams =
      get_seam (&search->fits[GW_X_AXIS]) + get_seam (&search->fits[GW_Y_AXIS]) > 0
      || !has_seams (search);
  return g_steal_pointer (&lattice);
}

/* How many pixels at each side of a cell may belong to the next. */
static int
estimate_blur (const Search *search)
{
  double spread = MAX (search->fits[GW_X_AXIS].spread, search->fits[GW_Y_AXIS].spread);
  double pitch = MIN (search->fits[GW_X_AXIS].pitch, search->fits[GW_Y_AXIS].pitch);

  return (int) CLAMP (ceil (spread / 2), MIN (pitch / 6, 1 + pitch / 24), (pitch - 1) / 2);
}

/* Even where no seams are expected, a thin wall could be hiding between two tiles. */
static GwSeams
judge_seams (const Search *search)
{
  double seam = get_seam (&search->fits[GW_X_AXIS]), other = get_seam (&search->fits[GW_Y_AXIS]);

  if (!has_seams (search) && search->fits[GW_X_AXIS].spread + search->fits[GW_Y_AXIS].spread == 0)
    return GW_SEAMS_UNSEEN;

  g_autoptr (GwLattice) lattice = lay_lattice (search, search->drawing, TRUE);
  g_autoptr (GwPicture) cells =
      lattice != NULL ? gw_lattice_sample (lattice, search->picture, NULL) : NULL;
  GwSeams seams = cells != NULL ? gw_lattice_judge_seams (lattice, cells, search->picture,
                                                          search->shades, estimate_blur (search))
                                : GW_SEAMS_UNEXPLAINED;

  for (const GwFit *fit = search->fits; fit < search->fits + GW_N_AXES; fit++)
    if (seams == GW_SEAMS_WALLS ? ABS (get_seam (fit)) < LEAST_SEAM || seam * other < 0
                                : ABS (get_seam (fit)) > fit->pitch / 3 + 0.5)
      return GW_SEAMS_UNEXPLAINED;
  return seams;
}

static gboolean
meets_frame (const GwPicture *picture, GwPoint from, int across, int down)
{
  for (int i = 0; i < FRAME_DEPTH; i++)
    if (stands_out (picture, gw_picture_get_row (picture, from.y + i * down)[from.x + i * across],
                    get_margin_noise (picture)))
      return TRUE;
  return FALSE;
}

/* Whether a wall or a line runs nearly all round the drawing, with a light margin all round it. */
static gboolean
is_framed (const GwPicture *picture, GwBox box)
{
  int width = box.right - box.left, height = box.bottom - box.top, length = 0;

  if (box.left == 0 || box.top == 0 || box.right == picture->width || box.bottom == picture->height
      || MIN (width, height) < FRAME_DEPTH || *picture->pixels < GW_DEFAULT_THRESHOLD)
    return FALSE;
  for (int x = box.left; x < box.right; x++)
    length += meets_frame (picture, (GwPoint){ x, box.top }, 0, 1)
              + meets_frame (picture, (GwPoint){ x, box.bottom - 1 }, 0, -1);
  for (int y = box.top; y < box.bottom; y++)
    length += meets_frame (picture, (GwPoint){ box.left, y }, 1, 0)
              + meets_frame (picture, (GwPoint){ box.right - 1, y }, -1, 0);
  return length >= 2 * (width + height) * 4 / 5;
}

/* Open tiles at the side of a map look like a margin, but are a whole number of cells. */
static GwBox
choose_extent (const Search *search, GwSeams seams)
{
  const GwPicture *picture = search->picture;

  if (seams == GW_SEAMS_WALLS)
    return search->ink;
  if (fills_axis (&search->fits[GW_X_AXIS], picture->width)
      && fills_axis (&search->fits[GW_Y_AXIS], picture->height)
      && !is_framed (picture, search->drawing) && !is_framed (picture, search->ink))
    return (GwBox){ 0, 0, picture->width, picture->height };
  return search->drawing;
}

/* A box in a room, or two, can look regular without being drawn on any lattice. */
static gboolean
is_plausible (const Search *search)
{
  const GwFit *fits = search->fits;
  double evidence = 0, difference = get_seam (&fits[GW_X_AXIS]) / fits[GW_X_AXIS].pitch
                                    - get_seam (&fits[GW_Y_AXIS]) / fits[GW_Y_AXIS].pitch;
  int most_edges = 0;

  for (int axis = 0; axis < GW_N_AXES; axis++)
  {
    const GwFit *fit = &fits[axis];
    double seam = ABS (get_seam (fit));

    /* Seams as wide as the rooms are tiles at half the pitch. */
    if (seam >= LEAST_SEAM
        && (fit->pitch / 2 - seam < 0.4 || MAX (fit->counts[GW_FALL], fit->counts[GW_RISE]) < 2))
      return FALSE;
    most_edges =
        MAX (most_edges, seam < LEAST_SEAM ? fit->counts[GW_FALL] + fit->counts[GW_RISE]
                                           : MAX (fit->counts[GW_FALL], fit->counts[GW_RISE]));
    evidence += weigh_evidence (fit, search->axes[axis].size);
  }
  if (fits->spread > 0 || fits->pitch != round (fits->pitch))
    evidence -= FRACTION_EVIDENCE;
  return most_edges >= 3 && evidence >= LEAST_EVIDENCE
         && ABS (difference) * MIN (fits[GW_X_AXIS].pitch, fits[GW_Y_AXIS].pitch) <= 1.5;
}

/* With seams of the right width, any fraction of a true pitch fits the same edges. Only a maze of
 * blurred blocks rightly has seams, and like edges on every other line. */
static gboolean
is_fraction_of_pitch (const Search *search)
{
  const GwFit *fits = search->fits;
  int stride = MIN (fits[GW_X_AXIS].stride, fits[GW_Y_AXIS].stride);
  double seam = MAX (ABS (get_seam (&fits[GW_X_AXIS])), ABS (get_seam (&fits[GW_Y_AXIS])));

  return stride > 2 ? seam > LEAST_SEAM / 2
                    : stride == 2 && search->n_checks > 0 && has_seams (search);
}

static GwLattice *
try_fits (Search *search)
{
  const GwPicture *picture = search->picture;

  if (!is_plausible (search) || is_fraction_of_pitch (search) || search->n_checks++ >= MAX_CHECKS)
    return NULL;

  GwSeams seams = judge_seams (search);
  g_autoptr (GwLattice) lattice =
      seams != GW_SEAMS_UNEXPLAINED
          ? lay_lattice (search, choose_extent (search, seams), seams == GW_SEAMS_WALLS)
          : NULL;
  g_autoptr (GwPicture) cells = lattice != NULL ? gw_lattice_sample (lattice, picture, NULL) : NULL;

  if (cells == NULL
      || !gw_lattice_has_plain_cells (lattice, cells, picture, search->shades,
                                      estimate_blur (search)))
    return NULL;
  lattice->faint_grey = search->shades.threshold;
  lattice->floor_grey = search->shades.light;
  return g_steal_pointer (&lattice);
}

static GwLattice *
search_squares (Search *search)
{
  double pitch = MIN (search->picture->width, search->picture->height) / 2.0;
  GwLattice *lattice = NULL;

  while (lattice == NULL && search->n_checks < MAX_CHECKS
         && gw_edges_fit_next (search->axes, GW_N_AXES, &pitch, search->fits))
    lattice = try_fits (search);
  return lattice;
}

/* In a stretched picture, each axis must make its own case. */
static GwLattice *
search_oblongs (Search *search)
{
  for (int axis = 0; axis < GW_N_AXES; axis++)
  {
    const GwEdges *edges = &search->axes[axis];
    double pitch = edges->size / 2.0;

    do
      if (!gw_edges_fit_next (edges, 1, &pitch, &search->fits[axis]))
        return NULL;
    while (weigh_evidence (&search->fits[axis], edges->size) < 2 * LEAST_EVIDENCE);
  }

  double ratio = search->fits[GW_X_AXIS].pitch / search->fits[GW_Y_AXIS].pitch;

  return ratio > 0.5 && ratio < 2 ? try_fits (search) : NULL;
}

/* Very small cells fit almost any blurred edges, such as those of a grid line. */
static gboolean
is_doubtful (const GwLattice *lattice, const GwPicture *picture)
{
  double pitch = lattice->pitch[GW_X_AXIS];

  return pitch != round (pitch) ? pitch < SMALLEST_SURE_FRACTION
                                : picture->is_lossy && pitch < SMALLEST_SURE_LOSSY_PITCH;
}

/* At one threshold, a JPEG's noise can hide the true lattice and leave a fraction of it. */
static gboolean
is_settled (const GwLattice *lattice, const GwPicture *picture)
{
  return lattice != NULL && !picture->is_lossy && !is_doubtful (lattice, picture);
}

/* Takes both. Either may be NULL. */
static GwLattice *
keep_coarser (GwLattice *first, GwLattice *second)
{
  if (first == NULL || second == NULL)
    return first != NULL ? first : second;

  gboolean is_coarser = second->pitch[GW_X_AXIS] > 1.25 * first->pitch[GW_X_AXIS];

  gw_lattice_free (is_coarser ? first : second);
  return is_coarser ? second : first;
}

GwLattice *
gw_lattice_search (const GwPicture *picture)
{
  gsize n_darker[GW_N_GREYS + 1] = { 0 };
  Search search = { .picture = picture, .shades = measure_shades (picture, n_darker) };
  int dark = search.shades.dark, light = search.shades.light;
  /* The lightest threshold keeps faint lines, and the others get past noise and blur. */
  const int thresholds[] = { GW_DEFAULT_THRESHOLD, (dark + 2 * light) / 3, (dark + light) / 2,
                             (2 * dark + light) / 3 };
  GwLattice *lattice = NULL;

  if (light - dark < LEAST_CONTRAST)
    return NULL;
  find_drawing (&search);
  for (gsize i = 0; i < G_N_ELEMENTS (thresholds) && !is_settled (lattice, picture); i++)
  {
    if (i > 0 && n_darker[thresholds[i]] == n_darker[thresholds[i - 1]])
      continue;
    search.shades.threshold = thresholds[i];
    search.n_checks = 0;
    gw_edges_find (search.axes, picture, thresholds[i], search.ink);

    GwLattice *found = search_squares (&search);

    lattice = keep_coarser (lattice, found != NULL ? found : search_oblongs (&search));
    for (int axis = 0; axis < GW_N_AXES; axis++)
      gw_edges_clear (&search.axes[axis]);
  }
  if (lattice != NULL && picture->is_lossy && is_doubtful (lattice, picture))
    g_clear_pointer (&lattice, gw_lattice_free);
  return lattice;
}
