#include "formats/picture/lattice-search.h"

#include <math.h>

#include "formats/picture/edges.h"
#include "formats/picture/lattice-check.h"
#include "formats/sheet/legend.h"

#define LEAST_CONTRAST 40

/* A pixel of the margin may be this much darker than the picture's first pixel. Sharpening can make
 * it lighter by twice as much. */
#define MARGIN_NOISE 12
#define LOSSY_MARGIN_NOISE 18

/* How far inside the drawing's outline a frame is looked for. */
#define FRAME_DEPTH 4

/* A lattice is believed only if the odds against its fitting by chance are at least 2 to this
 * power. */
#define LEAST_EVIDENCE 14

/* A pitch that is not a whole number needs this much more evidence, because there are about a
 * thousand times as many of them to try. */
#define FRACTION_EVIDENCE 10

/* Below this pitch, a few edges that happen to line up are not enough. There must be an edge for at
 * least every fourth line of the lattice. */
#define SMALLEST_SPARSE_PITCH 8

/* Pitches below these fit almost any blurred edges. Such a lattice is kept only if no threshold
 * shows a coarser one, and never in a JPEG. */
#define SMALLEST_SURE_FRACTION 4
#define SMALLEST_SURE_LOSSY_PITCH 3

/* Falls and rises that are closer than this, in pixels, are on the same line. */
#define LEAST_SEAM 0.75

/* Checking a lattice visits every pixel, so only this many are checked at each threshold. */
#define MAX_CHECKS 4

typedef struct
{
  const GwGreyImage *image;
  GwShades shades;
  GwBox drawing; /* the picture without its plain margin */
  GwBox ink;     /* the same without faint lines and blur */
  GwAxisEdges axes[GW_N_AXES];
  GwEdgeFit fits[GW_N_AXES];
  int n_checks;
} Search;

/* Fills in how many pixels are darker than each grey, and returns the darkest and lightest greys,
 * ignoring a few stray pixels. */
static GwShades
measure_shades (const GwGreyImage *image, gsize n_darker[GW_N_GREYS + 1])
{
  gsize total = (gsize) image->width * (gsize) image->height;
  GwShades shades = { 0, GW_WHITE, 0 };

  for (gsize i = 0; i < total; i++)
    n_darker[gw_pixel_get_grey (image->pixels[i]) + 1]++;
  for (int grey = 1; grey <= GW_N_GREYS; grey++)
    n_darker[grey] += n_darker[grey - 1];
  while (n_darker[shades.dark + 1] <= total / 1000)
    shades.dark++;
  while (total - n_darker[shades.light] <= total / 1000)
    shades.light--;
  return shades;
}

/* The margin is taken to have the grey of the picture's first pixel. */
static gboolean
differs_from_margin (const GwGreyImage *image, guint16 pixel, int noise)
{
  int darkening = gw_pixel_get_grey (*image->pixels) - gw_pixel_get_grey (pixel);

  return pixel != GW_PIXEL_SPOT
         && (darkening > noise || -darkening > 2 * MIN (noise, MARGIN_NOISE));
}

static int
get_margin_noise (const GwGreyImage *image)
{
  return image->is_lossy ? LOSSY_MARGIN_NOISE : MARGIN_NOISE;
}

/* Widens @box to include each row and column in which more than @share of the pixels differ from
 * the margin. */
static GwBox
widen_box (GwBox box, const GwGreyImage *image, int noise, double share)
{
  g_autofree int *in_columns = g_new0 (int, image->width);
  guint8 is_drawn[GW_N_PIXEL_SYMBOLS];

  for (int pixel = 0; pixel < GW_N_PIXEL_SYMBOLS; pixel++)
    is_drawn[pixel] = differs_from_margin (image, (guint16) pixel, noise);
  for (int y = 0; y < image->height; y++)
  {
    const guint16 *row = gw_grey_image_row (image, y);
    int in_row = 0;

    for (int x = 0, width = image->width; x < width; x++)
    {
      in_row += is_drawn[row[x]];
      in_columns[x] += is_drawn[row[x]];
    }
    if (in_row > share * image->width)
      box = (GwBox){ box.left, MIN (box.top, y), box.right, MAX (box.bottom, y + 1) };
  }
  for (int x = 0; x < image->width; x++)
    if (in_columns[x] > share * image->height)
      box = (GwBox){ MIN (box.left, x), box.top, MAX (box.right, x + 1), box.bottom };
  return box;
}

/* A dark margin cannot be told from a wall, so it is kept as part of the drawing. */
static void
find_drawing (Search *search)
{
  const GwGreyImage *image = search->image;
  int third = (search->shades.light - search->shades.dark) / 3;
  GwBox nothing = { image->width, image->height, 0, 0 };

  if (*image->pixels < search->shades.dark + third || *image->pixels == GW_PIXEL_SPOT)
  {
    search->drawing = search->ink = (GwBox){ 0, 0, image->width, image->height };
    return;
  }
  search->ink = widen_box (nothing, image, third, 0);
  search->drawing =
      widen_box (search->ink, image, get_margin_noise (image), image->is_lossy ? 0.3 : 0);
}

/* Returns the distance from the falls to the rises, which is negative if the seams are light. */
static double
get_seam_width (const GwEdgeFit *fit)
{
  return remainder (fit->phases[GW_RISE] - fit->phases[GW_FALL], fit->pitch);
}

static gboolean
has_seams (const Search *search)
{
  return ABS (get_seam_width (&search->fits[GW_X_AXIS])) >= LEAST_SEAM
         || ABS (get_seam_width (&search->fits[GW_Y_AXIS])) >= LEAST_SEAM;
}

static gboolean
is_on_line (const GwEdgeFit *fit, int place)
{
  double seam = get_seam_width (fit);

  return ABS (remainder (place - fit->phases[GW_FALL] - seam / 2, fit->pitch))
         <= ABS (seam) / 2 + (fit->spread > 0 || fit->pitch >= SMALLEST_SPARSE_PITCH ? 1 : 0);
}

static gboolean
fills_axis (const GwEdgeFit *fit, int size)
{
  return is_on_line (fit, 0) && is_on_line (fit, size);
}

/* Returns the odds against the edges fitting by chance, as a power of two. The first edge of each
 * kind only fixes where the lattice starts, so it is not evidence. */
static double
weigh_evidence (const GwEdgeFit *fit, int size)
{
  int count = fit->counts[GW_FALL] + fit->counts[GW_RISE];

  if (fit->pitch < SMALLEST_SPARSE_PITCH && count < size / fit->pitch / 4)
    return -INFINITY;
  count -= ABS (get_seam_width (fit)) < LEAST_SEAM ? 1 : 2;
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
lay_bands (GArray *bands, const GwAxisEdges *edges, const GwEdgeFit *fit, int start, int end,
           gboolean with_seams)
{
  double seam = get_seam_width (fit);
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
  lattice->has_wall_seams = with_seams;
  lattice->has_dark_seams =
      get_seam_width (&search->fits[GW_X_AXIS]) + get_seam_width (&search->fits[GW_Y_AXIS]) > 0
      || !has_seams (search);
  return g_steal_pointer (&lattice);
}

/* Returns how many pixels at each side of a cell may belong to its neighbour. */
static int
estimate_blur (const Search *search)
{
  double spread = MAX (search->fits[GW_X_AXIS].spread, search->fits[GW_Y_AXIS].spread);
  double pitch = MIN (search->fits[GW_X_AXIS].pitch, search->fits[GW_Y_AXIS].pitch);

  return (int) CLAMP (ceil (spread / 2), MIN (pitch / 6, 1 + pitch / 24), (pitch - 1) / 2);
}

/* Even where no seams are expected, a thin wall could be hiding between two tiles. */
static GwSeamKind
judge_seams (const Search *search)
{
  double seam = get_seam_width (&search->fits[GW_X_AXIS]),
         other = get_seam_width (&search->fits[GW_Y_AXIS]);

  if (!has_seams (search) && search->fits[GW_X_AXIS].spread + search->fits[GW_Y_AXIS].spread == 0)
    return GW_SEAMS_UNSEEN;

  g_autoptr (GwLattice) lattice = lay_lattice (search, search->drawing, TRUE);
  g_autoptr (GwGreyImage) cells =
      lattice != NULL ? gw_lattice_sample (lattice, search->image, NULL) : NULL;
  GwSeamKind seams = cells != NULL ? gw_lattice_judge_seams (lattice, cells, search->image,
                                                             search->shades, estimate_blur (search))
                                   : GW_SEAMS_UNEXPLAINED;

  for (const GwEdgeFit *fit = search->fits; fit < search->fits + GW_N_AXES; fit++)
    if (seams == GW_SEAMS_WALLS ? ABS (get_seam_width (fit)) < LEAST_SEAM || seam * other < 0
                                : ABS (get_seam_width (fit)) > fit->pitch / 3 + 0.5)
      return GW_SEAMS_UNEXPLAINED;
  return seams;
}

static gboolean
meets_frame (const GwGreyImage *image, GwPoint from, int across, int down)
{
  for (int i = 0; i < FRAME_DEPTH; i++)
    if (differs_from_margin (image,
                             gw_grey_image_row (image, from.y + i * down)[from.x + i * across],
                             get_margin_noise (image)))
      return TRUE;
  return FALSE;
}

/* Whether a wall or a line runs nearly all round the drawing, with a light margin all round it. */
static gboolean
is_framed (const GwGreyImage *image, GwBox box)
{
  int width = box.right - box.left, height = box.bottom - box.top, length = 0;

  if (box.left == 0 || box.top == 0 || box.right == image->width || box.bottom == image->height
      || MIN (width, height) < FRAME_DEPTH || *image->pixels < GW_DEFAULT_THRESHOLD)
    return FALSE;
  for (int x = box.left; x < box.right; x++)
    length += meets_frame (image, (GwPoint){ x, box.top }, 0, 1)
              + meets_frame (image, (GwPoint){ x, box.bottom - 1 }, 0, -1);
  for (int y = box.top; y < box.bottom; y++)
    length += meets_frame (image, (GwPoint){ box.left, y }, 1, 0)
              + meets_frame (image, (GwPoint){ box.right - 1, y }, -1, 0);
  return length >= 2 * (width + height) * 4 / 5;
}

/* Chooses the part of the picture that the lattice covers. Open tiles at the side of a map look
 * like a margin, so a margin is kept if it is a whole number of cells and no frame sets it
 * apart. */
static GwBox
choose_extent (const Search *search, GwSeamKind seams)
{
  const GwGreyImage *image = search->image;

  if (seams == GW_SEAMS_WALLS)
    return search->ink;
  if (fills_axis (&search->fits[GW_X_AXIS], image->width)
      && fills_axis (&search->fits[GW_Y_AXIS], image->height) && !is_framed (image, search->drawing)
      && !is_framed (image, search->ink))
    return (GwBox){ 0, 0, image->width, image->height };
  return search->drawing;
}

/* A box in a room, or two, can look regular without being drawn on any lattice. */
static gboolean
is_plausible (const Search *search)
{
  const GwEdgeFit *fits = search->fits;
  double evidence = 0, difference = get_seam_width (&fits[GW_X_AXIS]) / fits[GW_X_AXIS].pitch
                                    - get_seam_width (&fits[GW_Y_AXIS]) / fits[GW_Y_AXIS].pitch;
  int most_edges = 0;

  for (int axis = 0; axis < GW_N_AXES; axis++)
  {
    const GwEdgeFit *fit = &fits[axis];
    double seam = ABS (get_seam_width (fit));

    /* Seams that are as wide as the rooms are really tiles at half the pitch. */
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

/* With seams of a suitable width, any fraction of the true pitch fits the same edges. The sign of
 * that is that edges of one kind skip lines. Skipping every other line is allowed on the first try,
 * because a maze of blurred blocks really does that. */
static gboolean
is_fraction_of_pitch (const Search *search)
{
  const GwEdgeFit *fits = search->fits;
  int stride = MIN (fits[GW_X_AXIS].stride, fits[GW_Y_AXIS].stride);
  double seam =
      MAX (ABS (get_seam_width (&fits[GW_X_AXIS])), ABS (get_seam_width (&fits[GW_Y_AXIS])));

  return stride > 2 ? seam > LEAST_SEAM / 2
                    : stride == 2 && search->n_checks > 0 && has_seams (search);
}

static GwLattice *
try_fits (Search *search)
{
  const GwGreyImage *image = search->image;

  if (!is_plausible (search) || is_fraction_of_pitch (search) || search->n_checks++ >= MAX_CHECKS)
    return NULL;

  GwSeamKind seams = judge_seams (search);
  g_autoptr (GwLattice) lattice =
      seams != GW_SEAMS_UNEXPLAINED
          ? lay_lattice (search, choose_extent (search, seams), seams == GW_SEAMS_WALLS)
          : NULL;
  g_autoptr (GwGreyImage) cells = lattice != NULL ? gw_lattice_sample (lattice, image, NULL) : NULL;

  if (cells == NULL
      || !gw_lattice_has_plain_cells (lattice, cells, image, search->shades,
                                      estimate_blur (search)))
    return NULL;
  lattice->faint_grey = search->shades.threshold;
  lattice->floor_grey = search->shades.light;
  return g_steal_pointer (&lattice);
}

static GwLattice *
search_squares (Search *search)
{
  double pitch = MIN (search->image->width, search->image->height) / 2.0;
  GwLattice *lattice = NULL;

  while (lattice == NULL && search->n_checks < MAX_CHECKS
         && gw_edges_fit_next (search->axes, GW_N_AXES, &pitch, search->fits))
    lattice = try_fits (search);
  return lattice;
}

/* A stretched picture has a different pitch on each axis, so each needs strong evidence of its
 * own. */
static GwLattice *
search_rectangles (Search *search)
{
  for (int axis = 0; axis < GW_N_AXES; axis++)
  {
    const GwAxisEdges *edges = &search->axes[axis];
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
is_doubtful (const GwLattice *lattice, const GwGreyImage *image)
{
  double pitch = lattice->pitch[GW_X_AXIS];

  return pitch != round (pitch) ? pitch < SMALLEST_SURE_FRACTION
                                : image->is_lossy && pitch < SMALLEST_SURE_LOSSY_PITCH;
}

/* At one threshold, a JPEG's noise can hide the true lattice and leave a fraction of it. */
static gboolean
is_certain (const GwLattice *lattice, const GwGreyImage *image)
{
  return lattice != NULL && !image->is_lossy && !is_doubtful (lattice, image);
}

/* Returns one of the two and frees the other. Either may be NULL. */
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
gw_lattice_search (const GwGreyImage *image)
{
  gsize n_darker[GW_N_GREYS + 1] = { 0 };
  Search search = { .image = image, .shades = measure_shades (image, n_darker) };
  int dark = search.shades.dark, light = search.shades.light;
  /* The lightest threshold keeps faint lines, and the others get past noise and blur. */
  const int thresholds[] = { GW_DEFAULT_THRESHOLD, (dark + 2 * light) / 3, (dark + light) / 2,
                             (2 * dark + light) / 3 };
  GwLattice *lattice = NULL;

  if (light - dark < LEAST_CONTRAST)
    return NULL;
  find_drawing (&search);
  for (gsize i = 0; i < G_N_ELEMENTS (thresholds) && !is_certain (lattice, image); i++)
  {
    if (i > 0 && n_darker[thresholds[i]] == n_darker[thresholds[i - 1]])
      continue;
    search.shades.threshold = thresholds[i];
    search.n_checks = 0;
    gw_edges_find (search.axes, image, thresholds[i], search.ink);

    GwLattice *found = search_squares (&search);

    lattice = keep_coarser (lattice, found != NULL ? found : search_rectangles (&search));
    for (int axis = 0; axis < GW_N_AXES; axis++)
      gw_edges_clear (&search.axes[axis]);
  }
  if (lattice != NULL && image->is_lossy && is_doubtful (lattice, image))
    g_clear_pointer (&lattice, gw_lattice_free);
  return lattice;
}
