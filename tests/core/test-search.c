/* The stepper and its trace against the reference search, on seeded random maps and rules. */
#include "core/search.h"
#include "random-case.h"
#include "reference.h"
#include "support/drawn-map.h"

static void
check_visit (const GwTrace *trace, const Reference *reference, GwPoint cell, GwSample sample)
{
  const ReferenceCell *want = reference_cell (reference, cell);
  GwVisit visit = gw_trace_cell_at (trace, GW_FORWARD, cell, reference->steps);

  g_assert_cmpint (visit.state, ==, want->state);
  g_assert_cmpint (sample.state, ==, want->state);
  if (want->state == GW_CELL_UNSEEN)
    return;

  assert_point (visit.cell, cell.x, cell.y);
  assert_point (visit.parent, want->parent.x, want->parent.y);
  g_assert_cmpuint (visit.g, ==, exact_to_cost (want->g));
  g_assert_cmpuint (visit.h, ==, reference_h (reference, cell));
  g_assert_cmpuint (visit.f, ==, reference_f (reference, cell));
  g_assert_cmpuint (visit.reached_step, ==, want->reached_step);
  g_assert_cmpuint (visit.queued_step, ==, want->queued_step);
  g_assert_cmpuint (visit.expanded_step, ==, want->expanded_step);
  if (want->state == GW_CELL_VISITED)
    g_assert_cmpuint (sample.distance, ==, want->g.whole + (gint64) (want->g.roots * G_SQRT2));
}

static void
check_every_cell (const GwTrace *trace, const Reference *reference)
{
  const GwGrid *grid = reference->grid;
  g_autofree GwIndex *indices = g_new (GwIndex, grid->width);
  g_autofree GwSample *samples = g_new (GwSample, grid->width);

  for (int y = 0; y < grid->height; y++)
  {
    for (int x = 0; x < grid->width; x++)
      indices[x] = gw_grid_index (grid, (GwPoint){ x, y });
    gw_trace_sample (trace, GW_FORWARD, reference->steps, indices, grid->width, samples);
    for (int x = 0; x < grid->width; x++)
      check_visit (trace, reference, (GwPoint){ x, y }, samples[x]);
  }
}

/* @route should be the last @max_cells cells of the reference's route to @cell. */
static void
check_route (const GwPath *route, const Reference *reference, GwPoint cell, guint max_cells)
{
  g_assert_nonnull (route);
  for (guint i = route->n_cells; i-- > 0; cell = reference_cell (reference, cell)->parent)
    assert_point (route->cells[i], cell.x, cell.y);
  g_assert_cmpuint (route->n_cells, <=, max_cells);
  g_assert_true (route->n_cells == max_cells || !gw_point_is_somewhere (cell));
}

static void
check_moment (const GwTrace *trace, const Reference *reference)
{
  guint step = reference->steps, max_cells = step % 2 ? G_MAXUINT : 3;
  const GPtrArray *frontier = reference->frontier;

  check_every_cell (trace, reference);
  g_assert_cmpuint (gw_trace_count_waiting (trace, GW_FORWARD, step), ==, frontier->len);
  if (frontier->len > 0)
  {
    const ReferenceCell *waiting = frontier->pdata[step % frontier->len];
    g_autoptr (GwPath) route =
        gw_trace_route_to (trace, GW_FORWARD, waiting->cell, step, max_cells);

    check_route (route, reference, waiting->cell, max_cells);
  }
}

/* Brings @reference up to @trace, comparing every step's cell, and all cells every @stride steps.
 */
static void
catch_up (Reference *reference, const GwTrace *trace, guint stride)
{
  if (reference->steps == 0)
    check_moment (trace, reference);
  while (reference->steps < gw_trace_get_steps (trace))
  {
    GwPoint want, expanded = gw_trace_get_expanded (trace, reference->steps + 1);

    g_assert_false (reference_is_over (reference));
    want = reference_step (reference);
    assert_point (expanded, want.x, want.y);
    if (reference->steps % stride == 0 || reference_is_over (reference))
      check_moment (trace, reference);
  }
}

static void
check_query (GwSearch *search, const GwMap *map, const GwRules *rules, guint batch, guint stride)
{
  g_autoptr (Reference) live = reference_new (map->grid, rules, map->start, map->end);
  g_autoptr (Reference) replay = reference_new (map->grid, rules, map->start, map->end);
  const GwTrace *trace = gw_search_get_trace (search);
  GwOutcome outcome = GW_SEARCHING;

  describe_on_failure (map, rules);
  gw_search_begin (search, map->start, map->end);
  g_assert_cmpuint (gw_trace_get_steps (trace), ==, 0);
  catch_up (live, trace, stride);
  while (outcome == GW_SEARCHING)
  {
    g_assert_false (reference_is_over (live));
    outcome = gw_search_advance (search, batch);
    g_assert_cmpuint (gw_trace_get_steps (trace), >, live->steps);
    g_assert_cmpuint (gw_trace_get_steps (trace), <=, live->steps + batch);
    catch_up (live, trace, stride);
    g_assert_cmpuint (gw_search_get_largest_frontier (search), ==, live->largest_frontier);
  }
  g_assert_true (reference_is_over (live));
  g_assert_cmpint (outcome, ==, live->found ? GW_FOUND : GW_NO_PATH);

  /* A search that has ended stays as it is, and still knows its whole past. */
  g_assert_cmpint (gw_search_advance (search, batch), ==, outcome);
  catch_up (replay, trace, stride);

  if (outcome == GW_FOUND)
  {
    g_autoptr (GwPath) path = gw_search_build_path (search);

    check_route (path, live, map->end, G_MAXUINT);
  }
}

static void
check_random_maps (const GwAlgorithm *algorithm, int n_maps, int min_side, int max_side,
                   guint stride)
{
  static const guint batches[] = { 1, 3, 7, 31, 1001 };
  g_autoptr (GRand) random = g_rand_new_with_seed (max_side);

  for (int i = 0; i < n_maps; i++)
  {
    g_autoptr (GwMap) map = random_map (random, min_side, max_side);
    GwRules rules = random_rules (random, algorithm);
    g_autoptr (GwSearch) search = gw_search_new (map->grid, &rules, NULL);

    check_query (search, map, &rules, batches[i % G_N_ELEMENTS (batches)], stride);
  }
}

static void
test_small_maps (gconstpointer algorithm)
{
  check_random_maps (algorithm, 2500, 1, 13, 1);
}

/* Large enough for the frontier's storage to grow, and for a route to cross many rows. */
static void
test_large_maps (gconstpointer algorithm)
{
  check_random_maps (algorithm, 16, 65, 140, 499);
}

static void
test_reuse (gconstpointer algorithm)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = 0; i < 6; i++)
  {
    g_autoptr (GwMap) map = random_map (random, 6, 12);
    GwRules rules = random_rules (random, algorithm);
    g_autoptr (GwSearch) search = gw_search_new (map->grid, &rules, NULL);

    for (int query = 0; query < 300; query++)
    {
      map->start = random_open_cell (random, map->grid);
      map->end = random_open_cell (random, map->grid);
      if (query % 5 == 0)
      {
        /* A query given up half way must leave nothing behind either. */
        gw_search_begin (search, map->end, map->start);
        gw_search_advance (search, 1 + query % 17);
      }
      check_query (search, map, &rules, 5, 1);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_algorithm ("/search/small-maps", test_small_maps);
  add_test_for_each_algorithm ("/search/large-maps", test_large_maps);
  add_test_for_each_algorithm ("/search/reuse", test_reuse);
  return g_test_run ();
}
