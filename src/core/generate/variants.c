#include "core/generate/variants.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "core/generate/random.h"
#include "core/lanes/lane-list.h"
#include "core/trace/precedence.h"

#define WALL_PERCENT 24
#define TERRAIN_PERCENT 22
#define HIGHEST_TERRAIN 5

/* So that the key's rows need no more than two lines. */
#define LONGEST_FRONTIER 18

/* The ends are near enough for a short search, whatever the size of the map. */
#define FURTHEST_END 9

#define N_SAMPLES 400

/* After this many maps in a row that will not do, there are taken to be no more. */
#define PATIENCE 8000

typedef struct
{
  const GwVariants *variants;
  const GwRules *rules;
  GwRandom random;
  GError *error;
} Maker;

/* A map, and what its search came to. */
typedef struct
{
  GwMap *map;
  GwLaneList lanes;
  GwLaneView view;
} Candidate;

static void
clear_candidate (Candidate *candidate)
{
  gw_lane_list_clear (&candidate->lanes);
  g_clear_pointer (&candidate->map, gw_map_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Candidate, clear_candidate)

gboolean
gw_variants_check (const GwVariants *variants, guint n_steps, GError **error)
{
  if (variants->count < 1 || variants->count > GW_MAX_VARIANTS)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("There can be from 1 to %d variants."),
                    GW_MAX_VARIANTS);
  if (MAX (variants->width, variants->height) > GW_MAX_VARIANT_SIDE)
    return gw_fail (error, GW_ERROR_LIMIT,
                    _ ("A variant has one page, which fits a map of up to %d × %d."),
                    GW_MAX_VARIANT_SIDE, GW_MAX_VARIANT_SIDE);
  if (n_steps > GW_MAX_VARIANT_STEPS)
    return gw_fail (error, GW_ERROR_LIMIT, _ ("A variant has one page, which fits up to %d steps."),
                    GW_MAX_VARIANT_STEPS);
  return TRUE;
}

/* Without terrain, a search by cost alone would be breadth-first. */
static guint8
draw_cell (Maker *maker)
{
  int chance = gw_random_below (&maker->random, 100);

  if (chance < WALL_PERCENT)
    return GW_WALL;
  if (chance < WALL_PERCENT + TERRAIN_PERCENT
      && gw_rules_get_main_reason (maker->rules) == GW_REASON_LOWER_G)
    return (guint8) gw_random_between (&maker->random, GW_OPEN + 1, HIGHEST_TERRAIN);
  return GW_OPEN;
}

static int
draw_near (Maker *maker, int place, int side)
{
  return gw_random_between (&maker->random, MAX (place - FURTHEST_END, 0),
                            MIN (place + FURTHEST_END, side - 1));
}

static GwMap *
draw_map (Maker *maker)
{
  int width = maker->variants->width, height = maker->variants->height;
  g_autoptr (GwGrid) grid = gw_grid_new (width, height, &maker->error);
  GwPoint start, end;
  GwMap *map;

  if (grid == NULL)
    return NULL;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      gw_grid_set (grid, (GwPoint){ x, y }, draw_cell (maker));
  start.x = gw_random_below (&maker->random, width);
  start.y = gw_random_below (&maker->random, height);
  end.x = draw_near (maker, start.x, width);
  end.y = draw_near (maker, start.y, height);
  gw_grid_set (grid, start, GW_OPEN);
  gw_grid_set (grid, end, GW_OPEN);

  map = gw_map_new (grid);
  gw_map_set_markers (map, start, end);
  map->rules = *maker->rules;
  return map;
}

/* Returns the steps of a new map's search, or 0 if it would make a poor exercise. */
static guint
try_candidate (Maker *maker, Candidate *candidate)
{
  const GwResult *result;

  candidate->map = draw_map (maker);
  gw_lane_list_add_rules (&candidate->lanes, maker->rules);
  if (candidate->map == NULL
      || !gw_lane_list_run (&candidate->lanes, candidate->map, GW_RUN_TO_PATH, GW_MAX_VARIANT_STEPS,
                            NULL, &maker->error))
    return 0;
  candidate->view = gw_lane_get_view (&candidate->lanes.lanes[0], GW_MAX_VARIANT_STEPS);
  result = candidate->view.result;
  return result != NULL && result->moves > 1 && result->largest_frontier <= LONGEST_FRONTIER
             ? candidate->view.step
             : 0;
}

/* The most steps that are still common for this size and these rules. It is the same for every
 * seed, so that next year's sheets are as hard as this year's. */
static guint
find_usual_length (Maker *maker)
{
  guint counts[GW_MAX_VARIANT_STEPS + 1] = { 0 }, length = GW_MAX_VARIANT_STEPS;

  for (guint i = 0; i < N_SAMPLES && maker->error == NULL; i++)
  {
    g_auto (Candidate) candidate = { 0 };

    counts[try_candidate (maker, &candidate)]++;
  }
  for (guint longer = counts[length]; length > 1 && longer * 12 < N_SAMPLES - counts[0];)
    longer += counts[--length];
  return length;
}

static char *
list_visits (const GwLaneView *view, guint n_steps)
{
  GString *visits = g_string_new (NULL);

  for (guint step = 1; step <= (n_steps > 0 ? n_steps : view->step); step++)
    g_string_append (visits,
                     gw_trace_cell_text (view->trace, gw_trace_get_expanded (view->trace, step)));
  return g_string_free (visits, FALSE);
}

static void
refuse (const GwVariants *variants, guint found, guint n_steps, guint usual_length, GError **error)
{
  if (found > 0)
    gw_fail (error, GW_ERROR_LIMIT,
             ngettext (
                 "Only %u variant of %d × %d can be made. Ask for that many, or for a larger map.",
                 "Only %u variants of %d × %d can be made. Ask for that many, or for a larger map.",
                 found),
             found, variants->width, variants->height);
  else if (n_steps > usual_length && usual_length > 1)
    gw_fail (error, GW_ERROR_LIMIT,
             _ ("No search of %d × %d takes so many steps. Ask for up to %u, or for a larger map."),
             variants->width, variants->height, usual_length);
  else
    gw_fail (error, GW_ERROR_LIMIT, _ ("A map of %d × %d is too small to search. Try 7 × 5."),
             variants->width, variants->height);
}

GPtrArray *
gw_variants_make (const GwVariants *variants, const GwRules *rules, guint n_steps, const GwJob *job,
                  GError **error)
{
  Maker maker = { variants, rules };
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_map_free);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (!gw_variants_check (variants, n_steps, error))
    return NULL;

  guint usual_length = find_usual_length (&maker);
  guint most = MAX (usual_length, n_steps), least = MAX (most - most / 7, n_steps);

  maker.random.state = variants->seed;
  for (guint failures = 0; maps->len < variants->count && failures < PATIENCE && maker.error == NULL
                           && gw_job_report (job, maps->len, variants->count, &maker.error);
       failures++)
  {
    g_auto (Candidate) candidate = { 0 };
    guint length = try_candidate (&maker, &candidate);

    if (length >= least && length <= most
        && g_hash_table_add (keys, list_visits (&candidate.view, n_steps)))
    {
      g_ptr_array_add (maps, g_steal_pointer (&candidate.map));
      failures = 0;
    }
  }

  if (maker.error != NULL)
    g_propagate_error (error, maker.error);
  else if (maps->len < variants->count)
    refuse (variants, maps->len, n_steps, usual_length, error);
  else
    return g_steal_pointer (&maps);
  return NULL;
}
