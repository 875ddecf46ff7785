/* What must hold of any search's history, whichever cells it chooses. No reference search takes
 * part, so these tests would also catch a mistake in the rules themselves. */
#include "core/search/search.h"
#include "core/trace/frontier.h"
#include "core/trace/trace.h"
#include "random-case.h"
#include "support/drawn-map.h"

/* All that a trace says about one step, as a list of numbers. */
typedef GArray Account;

static void
note (Account *account, guint64 value)
{
  g_array_append_val (account, value);
}

static void
note_point (Account *account, GwPoint point)
{
  note (account, (guint64) (guint32) point.x << 32 | (guint32) point.y);
}

static void
note_visit (Account *account, GwVisit visit)
{
  guint64 values[] = {
    visit.reached_step, visit.queued_step, visit.expanded_step, visit.g, visit.h, visit.f
  };

  note (account, visit.state);
  if (visit.state == GW_CELL_UNSEEN)
    return;
  note_point (account, visit.cell);
  note_point (account, visit.parent);
  g_array_append_vals (account, values, G_N_ELEMENTS (values));
}

static void
note_step (Account *account, GwStep step)
{
  note (account, step.side);
  note_visit (account, step.taken);
  for (const GwNeighbour *each = step.neighbours; each < step.neighbours + step.n_neighbours;
       each++)
  {
    note (account, each->direction);
    note (account, each->fate);
    note_point (account, each->cell);
    note (account, gw_fate_arrives (each->fate) ? each->offered_g : 0);
    note (account,
          gw_fate_arrives (each->fate) && each->fate != GW_FATE_JOINS ? each->earlier_g : 0);
  }
}

static Account *
take_account (const GwTrace *trace, guint step)
{
  const GwGrid *grid = gw_trace_get_grid (trace);
  Account *account = g_array_new (FALSE, FALSE, sizeof (guint64));

  if (step > 0)
    note_step (account, gw_trace_get_step (trace, step));
  for (GwSideId side = 0; side < gw_trace_get_n_sides (trace); side++)
  {
    g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, side, step);

    for (guint i = 0; i < gw_frontier_get_length (frontier); i++)
      note_point (account, gw_frontier_get (frontier, i));
    for (int i = 0; i < grid->width * grid->height; i++)
      note_visit (account, gw_trace_cell_at (trace, side,
                                             (GwPoint){ i % grid->width, i / grid->width }, step));
  }
  return account;
}

/* The backward side walks each move the wrong way, and so pays for the cell that it leaves. */
static void
check_payment (const GwTrace *trace, GwSideId side, GwVisit visit, guint step)
{
  const GwMoveCosts *costs = &gw_trace_get_rules (trace)->costs;
  GwVisit parent = gw_trace_cell_at (trace, side, visit.parent, step);
  guint dx = ABS (visit.cell.x - parent.cell.x), dy = ABS (visit.cell.y - parent.cell.y);
  GwCost terrain =
      gw_grid_get (gw_trace_get_grid (trace), side == GW_FORWARD ? visit.cell : parent.cell);
  GwCost price = terrain * MAX (dx, dy) * (dx == dy ? costs->diagonal : costs->straight);

  if (gw_trace_get_rules (trace)->algorithm->promise == GW_PROMISE_FEWEST_MOVES)
    price = costs->unit;
  g_assert_true (dx == 0 || dy == 0 || dx == dy);
  g_assert_cmpint (parent.state, ==, GW_CELL_VISITED);
  g_assert_cmpuint (parent.expanded_step, ==, visit.queued_step);
  g_assert_cmpuint (visit.g, ==, parent.g + price);
}

static void
check_step (const GwTrace *trace, const GwMap *map, guint number)
{
  GwSideId side = map->rules.bidirectional && number % 2 == 0 ? GW_BACKWARD : GW_FORWARD;
  g_autoptr (GwFrontier) before = gw_frontier_new (trace, side, number - 1);
  GwStep step = gw_trace_get_step (trace, number);
  guint waiting = gw_frontier_get_length (before) - 1;

  g_assert_cmpint (step.side, ==, side);
  g_assert_cmpint (gw_trace_get_side (trace, number), ==, side);
  g_assert_true (gw_point_equal (step.taken.cell, gw_frontier_get (before, 0)));
  g_assert_true (gw_point_equal (step.taken.cell, gw_trace_get_expanded (trace, number)));
  if (number > gw_trace_get_n_sides (trace))
    check_payment (trace, side, step.taken, number);
  else
    g_assert_true (gw_point_equal (step.taken.cell,
                                   side == GW_FORWARD ? map->starts.cells[0] : map->ends.cells[0]));

  for (const GwNeighbour *each = step.neighbours; each < step.neighbours + step.n_neighbours;
       each++)
    if (gw_fate_is_accepted (each->fate))
    {
      GwVisit offered = gw_trace_cell_at (trace, side, each->cell, number);

      assert_point (offered.parent, step.taken.cell.x, step.taken.cell.y);
      g_assert_cmpuint (offered.g, ==, each->offered_g);
      check_payment (trace, side, offered, number);
      waiting += each->fate == GW_FATE_JOINS;
    }
  g_assert_cmpuint (gw_trace_count_waiting (trace, side, number), ==, waiting);
}

/* Takes an account every @stride steps as the search runs, and again once it is over. */
static void
check_history (const GwMap *map, guint stride)
{
  g_autoptr (GwSearch) search = gw_search_new (map->grid, &map->rules, NULL);
  g_autoptr (GPtrArray) accounts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const GwTrace *trace = gw_search_get_trace (search);

  describe_on_failure (map);
  gw_search_begin (search, &map->starts, &map->ends);
  g_assert_cmpuint (gw_trace_get_n_sides (trace), ==, map->rules.bidirectional ? 2 : 1);
  do
    if (gw_trace_get_steps (trace) == accounts->len * stride)
      g_ptr_array_add (accounts, take_account (trace, accounts->len * stride));
  while (gw_search_advance (search, 1) == GW_SEARCHING);

  for (guint i = 0; i < accounts->len; i++)
  {
    const Account *then = accounts->pdata[i];
    g_autoptr (GArray) now = take_account (trace, i * stride);

    g_assert_cmpmem (now->data, now->len * sizeof (guint64), then->data,
                     then->len * sizeof (guint64));
  }
  for (guint step = 1; step <= gw_trace_get_steps (trace); step += stride)
    check_step (trace, map, step);
}

static void
test_small_maps (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int i = count_cases (200); i > 0; i--)
  {
    g_autoptr (GwMap) map = random_map (random, variant, 1, 13);

    check_history (map, 1);
  }
}

static void
test_large_maps (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int i = count_cases (3); i > 0; i--)
  {
    g_autoptr (GwMap) strip = random_strip (random, variant);
    g_autoptr (GwMap) map = random_map (random, variant, 60, 130);

    check_history (strip, 7);
    check_history (map, 397);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_variant ("/history/small-maps", test_small_maps);
  add_test_for_each_variant ("/history/large-maps", test_large_maps);
  return g_test_run ();
}
