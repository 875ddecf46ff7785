/* Makes hills from gradient noise. The higher a cell is, the more it costs. The arithmetic is in
 * fixed point, because floating point may round differently on another machine. */
#include <glib/gi18n.h>

#include "core/generate/generator.h"

#define FIXED_ONE 4096
#define N_LEVELS 256
#define MAX_OCTAVES 5
#define SHORTEST_HILL 7
#define SHORTEST_WAVE 4
#define HILLS_PER_SIDE 4
#define LONGEST_WAVE (GW_MAX_SIDE / HILLS_PER_SIDE)

/* The shares of the lowest cells, which cost 1, and of the highest, which are walls. */
#define PLAIN_PERCENT 35
#define PEAK_PERCENT 8

typedef struct
{
  int wavelength;
  guint64 key;
  GwPoint shift; /* so that the octaves' lattices, where the noise is 0, do not line up */
  int fraction[LONGEST_WAVE], eased[LONGEST_WAVE];
} Octave;

/* The noise's height and slope where a row of cells crosses a vertical line of the lattice. */
typedef struct
{
  int height, slope;
} Crossing;

static void
set_up_octave (Octave *octave, int wavelength, GwRandom *random)
{
  octave->wavelength = wavelength;
  octave->key = gw_random_next (random);
  octave->shift.x = gw_random_below (random, wavelength);
  octave->shift.y = gw_random_below (random, wavelength);
  for (int i = 0; i < wavelength; i++)
  {
    int t = i * FIXED_ONE / wavelength;

    octave->fraction[i] = t;
    octave->eased[i] = t * t / FIXED_ONE * (3 * FIXED_ONE - 2 * t) / FIXED_ONE;
  }
}

static inline int
blend (int from, int to, int share)
{
  return from + (to - from) * share / FIXED_ONE;
}

static GwPoint
gradient_at (const Octave *octave, int column, int row)
{
  GwRandom random = { octave->key + ((guint64) row << 32) + (guint64) column };
  GwPoint gradient;

  gradient.x = gw_random_between (&random, -FIXED_ONE, FIXED_ONE);
  gradient.y = gw_random_between (&random, -FIXED_ONE, FIXED_ONE);
  return gradient;
}

static Crossing
crossing_at (const Octave *octave, int column, int y)
{
  int row = y / octave->wavelength, within = y % octave->wavelength;
  int t = octave->fraction[within], eased = octave->eased[within];
  GwPoint above = gradient_at (octave, column, row), below = gradient_at (octave, column, row + 1);

  return (Crossing){ blend (above.y * t / FIXED_ONE, below.y * (t - FIXED_ONE) / FIXED_ONE, eased),
                     blend (above.x, below.x, eased) };
}

/* Doubles what is in @heights first, so that each octave counts for half of the one before. */
static void
add_octave (const Octave *octave, int y, int *heights, int width)
{
  Crossing right = crossing_at (octave, 0, y + octave->shift.y);

  for (int column = 1, x = 0, within = octave->shift.x; x < width; column++, within = 0)
  {
    Crossing left = right;

    right = crossing_at (octave, column, y + octave->shift.y);
    for (int wavelength = octave->wavelength; within < wavelength && x < width; within++, x++)
    {
      int t = octave->fraction[within];

      heights[x] =
          2 * heights[x]
          + blend (left.height + left.slope * t / FIXED_ONE,
                   right.height + right.slope * (t - FIXED_ONE) / FIXED_ONE, octave->eased[within]);
    }
  }
}

/* Stores each cell's height in the cell, as a level, and counts the cells at each level. */
static void
raise_hills (GwMapBuilder *builder, int *counts)
{
  g_autofree Octave *octaves = g_new (Octave, MAX_OCTAVES);
  g_autofree int *heights = g_new (int, builder->width);
  int wavelength = MAX ((builder->width + builder->height) / (2 * HILLS_PER_SIDE), SHORTEST_HILL);
  int n_octaves = 0;

  for (; n_octaves < MAX_OCTAVES && wavelength >= SHORTEST_WAVE; wavelength /= 2)
    set_up_octave (&octaves[n_octaves++], wavelength, &builder->random);

  for (int y = 0; y < builder->height; y++)
  {
    guint8 *row = gw_map_builder_at (builder, (GwPoint){ 0, y });

    memset (heights, 0, (gsize) builder->width * sizeof *heights);
    for (int i = 0; i < n_octaves; i++)
      add_octave (&octaves[i], y, heights, builder->width);
    for (int x = 0, width = builder->width; x < width; x++)
    {
      int level =
          MAX (heights[x] + (FIXED_ONE << n_octaves) / 2, 0) / (FIXED_ONE / N_LEVELS) >> n_octaves;

      row[x] = (guint8) MIN (level, N_LEVELS - 1);
      counts[row[x]]++;
    }
  }
}

static guint8
cost_of_rank (int percent)
{
  if (percent < PLAIN_PERCENT)
    return GW_OPEN;
  if (percent >= 100 - PEAK_PERCENT)
    return GW_WALL;
  return (guint8) (GW_OPEN + 1
                   + (percent - PLAIN_PERCENT) * (GW_MAX_DIGIT_TERRAIN - GW_OPEN)
                         / (100 - PEAK_PERCENT - PLAIN_PERCENT));
}

static gboolean
draw_terrain (GwMapBuilder *builder)
{
  int counts[N_LEVELS] = { 0 }, n_cells = builder->width * builder->height;
  guint8 costs[N_LEVELS], *cells = builder->cells;
  gint64 n_lower = 0;

  raise_hills (builder, counts);

  /* Costs follow rank rather than height, so that every seed gives the same mix of them. */
  for (int level = 0; level < N_LEVELS; level++)
  {
    costs[level] = cost_of_rank ((int) (n_lower * 100 / n_cells));
    n_lower += counts[level];
  }
  for (int i = 0; i < n_cells; i++)
    cells[i] = costs[cells[i]];
  return gw_map_builder_join_corners (builder, GW_MAX_DIGIT_TERRAIN);
}

const GwGenerator gw_terrain_generator = {
  .id = "terrain",
  .name = N_ ("Terrain"),
  .summary = N_ ("Costly hills, with walls at their peaks."),
  .draw = draw_terrain,
};
