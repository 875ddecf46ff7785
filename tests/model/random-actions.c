#include "random-actions.h"

#include "../core/random-case.h"
#include "../core/reference-search.h"
#include "core/rules/rule-edits.h"
#include "support/drawn-map.h"
#include "support/paths.h"

static guint
read_number (const char *variable, guint usual)
{
  const char *text = g_getenv (variable);

  return text != NULL ? (guint) g_ascii_strtoull (text, NULL, 10) : usual;
}

guint
count_actions (guint usual)
{
  return read_number ("GRIDWAVE_ACTIONS", usual);
}

GRand *
new_random (guint32 usual)
{
  return g_rand_new_with_seed (read_number ("GRIDWAVE_SEED", usual));
}

static const GwAlgorithm *
random_algorithm (GRand *random)
{
  return gw_algorithms[(guint) g_rand_int_range (random, 0, (int) gw_n_algorithms)];
}

/* Nearly all wall, since the reference is slow. */
static GwMap *
embed_in_large_map (const GwMap *small)
{
  g_autoptr (GwGrid) grid = gw_grid_new (200, 190, NULL);
  GwMap *map = gw_map_copy (small);
  guint8 row[200];

  for (int y = 0; y < grid->height; y++)
  {
    memset (row, GW_WALL, sizeof row);
    if (y < small->grid->height)
      memcpy (row, gw_grid_row (small->grid, y), (gsize) small->grid->width);
    gw_grid_set_row (grid, y, row);
  }
  gw_grid_unref (map->grid);
  map->grid = g_steal_pointer (&grid);
  return map;
}

GwMap *
random_editable_map (GRand *random)
{
  g_autoptr (GwMap) map = random_map (random, &(Variant){ random_algorithm (random) }, 1, 12);

  add_random_question (random, map);
  return g_rand_int_range (random, 0, 12) == 0 ? embed_in_large_map (map) : g_steal_pointer (&map);
}

GwPoint
random_cell (GRand *random, const GwMap *map)
{
  int x = g_rand_int_range (random, -1, MIN (map->grid->width, 16) + 1);

  return (GwPoint){ x, g_rand_int_range (random, -1, MIN (map->grid->height, 16) + 1) };
}

GwRules
change_random_rule (GRand *random, GwRules rules)
{
  GwRule rule = g_rand_int_range (random, 0, GW_N_RULES);
  g_autofree char *value =
      g_rand_int_range (random, 0, 3) > 0 ? random_rule_value (random, rule) : NULL;

  if (rule == GW_RULE_ALGORITHM)
    g_free (gw_rules_switch_algorithm (&rules, random_algorithm (random)));
  else if (rule == GW_RULE_ORDER)
    gw_rules_move_direction (&rules, 0, (guint) g_rand_int_range (random, 1, 4));
  else
    g_assert_true (gw_rules_set (&rules, rule, value, NULL));
  return rules;
}

static void
assert_cells (const GwLaneView *view, const Reference *side)
{
  for (int y = 0; y < side->grid->height; y++)
    for (int x = 0; x < side->grid->width; x++)
    {
      const ReferenceCell *want = reference_cell (side, (GwPoint){ x, y });
      GwVisit visit = gw_trace_cell_at (view->trace, side->side, (GwPoint){ x, y }, view->step);

      g_assert_cmpint (visit.state, ==, want->state);
      if (want->state == GW_CELL_UNSEEN)
        continue;
      assert_point (visit.parent, want->parent.x, want->parent.y);
      g_assert_cmpuint (visit.g, ==, reference_g (side, want->g));
    }
}

static void
assert_result (const GwResult *result, const ReferenceSearch *reference)
{
  g_autoptr (GArray) path = reference->found ? reference_search_path (reference) : NULL;

  g_assert_true (reference->over);
  g_assert_cmpint (result->path != NULL, ==, reference->found);
  if (path != NULL && result->path != NULL)
    assert_path_is (result->path, path);
}

static void
assert_lane (const GwMap *map, const GwLaneView *view, guint playhead)
{
  g_autoptr (ReferenceSearch) reference = reference_search_new (map);

  while (reference->steps < view->step)
  {
    g_assert_false (reference->over);
    reference_search_step (reference);
  }
  g_assert_true (view->step == playhead || reference->over);
  for (guint side = 0; side < reference->n_sides; side++)
    assert_cells (view, reference->sides[side]);
  if (view->result != NULL)
    assert_result (view->result, reference);
}

static void
assert_halo (const GwMap *map, const GwLaneView *view)
{
  if (map->rules.radius.metres > 0 && map->scale.resolution == 0)
    return;

  g_autoptr (GwGrid) passable = reference_new_passable (map);

  g_assert_true (gw_grid_equal (view->passable != NULL ? view->passable : map->grid, passable));
}

void
assert_shows_fresh_search (GwDocument *document, GwPlayback *playback, GwPractice *practice)
{
  const GwMap *map = gw_document_get_map (document);
  GwPhase phase = gw_playback_get_phase (playback);
  guint n_lanes =
      map->comparing && gw_practice_get_status (practice)->state == GW_PRACTICE_OFF ? 2 : 1;

  g_assert_true (map->starts.count > 0 && map->ends.count > 0);
  for (guint i = 0; i < map->starts.count; i++)
    g_assert_cmpint (gw_grid_get (map->grid, map->starts.cells[i]), !=, GW_WALL);
  for (guint i = 0; i < map->ends.count; i++)
    g_assert_true (gw_grid_contains (map->grid, map->ends.cells[i]));
  g_assert_cmpuint (gw_playback_get_n_lanes (playback), ==, n_lanes);
  for (guint lane = 0; lane < n_lanes; lane++)
  {
    GwLaneView view = gw_playback_get_view (playback, lane);
    GwMap alone = *map;

    alone.rules = lane == 0 ? map->rules : map->second_rules;
    assert_halo (&alone, &view);
    if (phase == GW_PHASE_IDLE)
      g_assert_null (view.trace);
    else if (phase != GW_PHASE_SEARCHING)
    {
      g_assert_false (view.stale);
      g_assert_cmpint (view.trace != NULL, ==, reference_can_search (&alone));
    }
    if (view.trace == NULL)
      continue;

    g_assert_cmpint (gw_trace_get_grid (view.trace)->width, ==, map->grid->width);
    g_assert_cmpint (gw_trace_get_grid (view.trace)->height, ==, map->grid->height);
    /* A practice may have left Gridwave's own way through the ties, but only while it lasts. */
    if (gw_run_is_recording (view.run) && !view.stale)
    {
      g_autoptr (GwGrid) passable = reference_new_passable (map);

      g_assert_cmpint (gw_practice_get_status (practice)->state, !=, GW_PRACTICE_OFF);
      g_assert_true (gw_grid_equal (gw_trace_get_grid (view.trace), passable));
      g_assert_true (gw_rules_equal (gw_trace_get_rules (view.trace), &map->rules));
    }
    else if (!view.stale)
      assert_lane (&alone, &view,
                   phase == GW_PHASE_SEARCHING ? view.step : gw_playback_get_step (playback));
  }
}
