/* The stepper and its trace against the reference search, on seeded random maps and rules. */
#include "core/search/packed-trace.h"
#include "core/search/search.h"
#include "core/trace/frontier.h"
#include "random-case.h"
#include "reference-search.h"
#include "support/drawn-map.h"
#include "support/paths.h"

static void
check_visit (const GwTrace *trace, const Reference *reference, GwPoint cell, GwSample sample)
{
  const ReferenceCell *want = reference_cell (reference, cell);
  GwVisit visit = gw_trace_cell_at (trace, reference->side, cell, reference->steps);

  g_assert_cmpint (visit.state, ==, want->state);
  g_assert_cmpint (sample.state, ==, want->state);
  if (want->state == GW_CELL_UNSEEN)
    return;

  assert_point (visit.cell, cell.x, cell.y);
  assert_point (visit.parent, want->parent.x, want->parent.y);
  g_assert_cmpuint (visit.g, ==, reference_g (reference, want->g));
  g_assert_cmpuint (visit.h, ==, reference_h (reference, cell));
  g_assert_cmpuint (visit.f, ==, reference_f (reference, cell));
  g_assert_cmpuint (visit.reached_step, ==, want->reached_step);
  g_assert_cmpuint (visit.queued_step, ==, want->queued_step);
  g_assert_cmpuint (visit.expanded_step, ==, want->expanded_step);
  if (want->state == GW_CELL_VISITED && gw_trace_get_owners (trace) != NULL)
  {
    g_autoptr (GArray) way = reference_way_back (reference, cell);
    guint8 owner = gw_trace_get_owners (trace)[gw_grid_index (reference->grid, cell)];

    g_assert_true (gw_point_equal (gw_trace_get_origins (trace, GW_FORWARD)->cells[owner],
                                   g_array_index (way, GwPoint, way->len - 1)));
  }
  if (want->state == GW_CELL_VISITED && gw_move_costs_are_usual (&reference->rules.costs))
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
    gw_trace_sample (trace, reference->side, reference->steps, indices, grid->width, samples);
    for (int x = 0; x < grid->width; x++)
      check_visit (trace, reference, (GwPoint){ x, y }, samples[x]);
  }
}

/* @route should be the last @max_cells cells of the reference's route to @cell. */
static void
check_route (const GwPath *route, const Reference *reference, GwPoint cell, guint max_cells)
{
  g_autoptr (GArray) way = reference_way_back (reference, cell);

  g_assert_nonnull (route);
  g_assert_cmpuint (route->n_cells, ==, MIN (way->len, max_cells));
  for (guint i = 0; i < route->n_cells; i++)
    g_assert_true (gw_point_equal (gw_path_get (route, route->n_cells - 1 - i),
                                   g_array_index (way, GwPoint, i)));
}

static void
check_frontier (const GwTrace *trace, Reference *reference)
{
  g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, reference->side, reference->steps);
  guint length = reference->frontier->len, position;

  reference_sort_frontier (reference);
  g_assert_cmpuint (gw_frontier_get_length (frontier), ==, length);
  if (length > 0)
  {
    /* Before any other question, as a frontier is read only as far as it must be. */
    guint place = reference->steps % length;
    const ReferenceCell *sought = reference->frontier->pdata[place];

    g_assert_false (gw_frontier_find (frontier, sought->cell, place, &position));
    g_assert_true (gw_frontier_find (frontier, sought->cell, place + 1, &position));
    g_assert_cmpuint (position, ==, place);
  }
  for (guint i = 0; i < length; i++)
  {
    const ReferenceCell *want = reference->frontier->pdata[i];
    GwPoint cell = gw_frontier_get (frontier, i);

    assert_point (cell, want->cell.x, want->cell.y);
  }
}

static void
check_step (const GwTrace *trace, guint number, const GwStep *want, const Reference *reference)
{
  const ReferenceCell *taken = reference_cell (reference, want->taken.cell);
  GwPoint expanded = gw_trace_get_expanded (trace, number);
  GwStep step = gw_trace_get_step (trace, number);

  assert_point (expanded, taken->cell.x, taken->cell.y);
  assert_point (step.taken.cell, taken->cell.x, taken->cell.y);
  assert_point (step.taken.parent, taken->parent.x, taken->parent.y);
  g_assert_cmpuint (step.taken.g, ==, reference_g (reference, taken->g));
  g_assert_cmpint (step.side, ==, want->side);
  g_assert_cmpuint (step.n_neighbours, ==, want->n_neighbours);
  for (guint i = 0; i < step.n_neighbours; i++)
  {
    const GwNeighbour *got = &step.neighbours[i], *wanted = &want->neighbours[i];

    g_assert_cmpint (got->direction, ==, wanted->direction);
    g_assert_cmpint (got->fate, ==, wanted->fate);
    assert_point (got->cell, wanted->cell.x, wanted->cell.y);
    if (gw_fate_arrives (got->fate))
      g_assert_cmpuint (got->offered_g, ==, wanted->offered_g);
    if (gw_fate_arrives (got->fate) && got->fate != GW_FATE_JOINS)
      g_assert_cmpuint (got->earlier_g, ==, wanted->earlier_g);
  }
}

static void
check_moment (const GwTrace *trace, Reference *reference)
{
  guint step = reference->steps, max_cells = step % 2 ? G_MAXUINT : 3;
  const GPtrArray *frontier = reference->frontier;

  check_every_cell (trace, reference);
  check_frontier (trace, reference);
  g_assert_cmpuint (gw_trace_count_waiting (trace, reference->side, step), ==, frontier->len);
  if (frontier->len > 0)
  {
    const ReferenceCell *waiting = frontier->pdata[step % frontier->len];
    g_autoptr (GwPath) route =
        gw_trace_route_to (trace, reference->side, waiting->cell, step, max_cells);

    check_route (route, reference, waiting->cell, max_cells);
  }
}

/* Brings @reference up to @trace, comparing every step, and all cells every @stride steps.
 */
static void
catch_up (ReferenceSearch *reference, const GwTrace *trace, guint stride)
{
  for (guint side = 0; side < reference->n_sides && reference->steps == 0; side++)
    check_moment (trace, reference->sides[side]);
  while (reference->steps < gw_trace_get_steps (trace))
  {
    GwStep want;

    g_assert_false (reference->over);
    want = reference_search_step (reference);
    check_step (trace, reference->steps, &want, reference->sides[want.side]);
    if (reference->steps % stride == 0 || reference->over)
      for (guint side = 0; side < reference->n_sides; side++)
        check_moment (trace, reference->sides[side]);
  }
}

static void
check_query (GwSearch *search, const GwMap *map, guint batch, guint stride)
{
  g_autoptr (ReferenceSearch) live = reference_search_new (map);
  g_autoptr (ReferenceSearch) replay = reference_search_new (map);
  const GwTrace *trace = gw_search_get_trace (search);
  GwOutcome outcome = GW_SEARCHING;

  describe_on_failure (map);
  gw_search_begin (search, &map->starts, &map->ends);
  g_assert_cmpuint (gw_trace_get_steps (trace), ==, 0);
  catch_up (live, trace, stride);
  while (outcome == GW_SEARCHING)
  {
    g_assert_false (live->over);
    outcome = gw_search_advance (search, batch);
    g_assert_cmpuint (gw_trace_get_steps (trace), <=, live->steps + batch);
    catch_up (live, trace, stride);
    g_assert_cmpuint (gw_search_get_largest_frontier (search), ==, live->largest_frontier);
    g_assert_cmpuint (gw_search_get_scanned (search), ==, live->sides[GW_FORWARD]->scanned);
  }
  g_assert_true (live->over);
  g_assert_cmpint (outcome, ==, live->found ? GW_FOUND : GW_NO_PATH);

  /* A search that has ended stays as it is, and still knows its whole past. */
  g_assert_cmpint (gw_search_advance (search, batch), ==, outcome);
  catch_up (replay, trace, stride);

  if (outcome == GW_FOUND)
  {
    g_autoptr (GwPath) path = gw_search_build_path (search);
    g_autoptr (GArray) want = reference_search_path (live);

    assert_path_is (path, want);
  }
}

static void
check_map (GRand *random, GwMap *map, int number, guint stride)
{
  static const guint batches[] = { 1, 3, 7, 31, 1001, 100000 };

  add_random_question (random, map);
  describe_on_failure (map);

  g_autoptr (GwMap) searchable = gw_map_new_searchable (map, &map->rules, NULL, NULL);
  g_autoptr (GwSearch) search = gw_search_new (searchable->grid, &searchable->rules, NULL);

  check_query (search, map, batches[number % G_N_ELEMENTS (batches)], stride);
}

static void
test_small_maps (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = count_cases (500); i > 0; i--)
  {
    g_autoptr (GwMap) map = random_map (random, variant, 1, 13);

    check_map (random, map, i, 1);
  }
}

static void
test_strips (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int i = count_cases (100); i > 0; i--)
  {
    g_autoptr (GwMap) map = random_strip (random, variant);

    check_map (random, map, i, 29);
  }
}

/* Thousands of steps: enough for the frontier's storage to grow. */
static void
test_large_maps (gconstpointer variant)
{
  static const int sides[] = { 62, 63, 64, 65, 126, 127, 128, 129, 150 };
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  for (int i = count_cases (G_N_ELEMENTS (sides)); i > 0; i--)
  {
    int height = sides[g_rand_int_range (random, 0, G_N_ELEMENTS (sides))];
    g_autoptr (GwMap) map =
        random_map_of_size (random, variant, sides[i % G_N_ELEMENTS (sides)], height);

    check_map (random, map, i, 997);
  }
}

/* Jumps here cross whole words of the map at once, and a breadth-first front is straight. */
static void
test_open_maps (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (int i = count_cases (4); i > 0; i--)
  {
    int width = g_rand_int_range (random, 100, 200), height = g_rand_int_range (random, 100, 200);
    g_autoptr (GwMap) map = random_map_of_size (random, variant, width, height);

    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++)
        if (g_rand_int_range (random, 0, 2000) > 0)
          gw_grid_set (map->grid, (GwPoint){ x, y }, GW_OPEN);
    check_map (random, map, i, 9973);
  }
}

/* As if a thousand million cells had been searched, so that the stamps are about to be wiped. */
static void
use_up_stamps (GwSearch *search, int n_left)
{
  GwPackedTrace *packed = (GwPackedTrace *) gw_search_get_trace (search);
  GwStamp last = G_MAXINT32 - 2 * (GwStamp) gw_grid_n_indices (packed->trace.grid);

  for (guint side = 0; side < packed->trace.n_sides; side++)
    packed->sides[side].unseen_stamp = MAX (packed->sides[side].unseen_stamp, last - 2 * n_left);
}

static void
test_reuse (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (int i = count_cases (3); i > 0; i--)
  {
    g_autoptr (GwMap) map = random_map (random, variant, 6, 12);
    g_autoptr (GwSearch) search = gw_search_new (map->grid, &map->rules, NULL);

    for (int query = 0; query < 300; query++)
    {
      gboolean has_several = !map->rules.bidirectional && !map->rules.algorithm->jumps;

      map->starts.count = map->ends.count = 0;
      for (int n = has_several ? query % 3 : 0; n >= 0; n--)
      {
        gw_markers_add (&map->starts, GW_MARKER_START, random_open_cell (random, map->grid), NULL);
        gw_markers_add (&map->ends, GW_MARKER_END, random_open_cell (random, map->grid), NULL);
      }
      if (query % 5 == 0)
      {
        /* A query given up half way must leave nothing behind either. */
        gw_search_begin (search, &map->ends, &map->starts);
        gw_search_advance (search, 1 + query % 17);
      }
      if (query % 20 == 0)
        use_up_stamps (search, query);
      check_query (search, map, 5, 7);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_variant ("/search/small-maps", test_small_maps);
  add_test_for_each_variant ("/search/strips", test_strips);
  add_test_for_each_variant ("/search/large-maps", test_large_maps);
  add_test_for_each_variant ("/search/open-maps", test_open_maps);
  add_test_for_each_variant ("/search/reuse", test_reuse);
  return g_test_run ();
}
