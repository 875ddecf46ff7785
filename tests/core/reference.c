#include "reference.h"

#include <math.h>

typedef struct ReferencePolicy
{
  const char *id;
  int (*compare) (const Reference *, const ReferenceCell *, const ReferenceCell *);
  gboolean (*replaces) (const GwRules *rules, Exact offered, Exact held);
  gboolean counts_moves;
  gboolean has_heuristic;
  gboolean jumps;
  gboolean is_stack;
} ReferencePolicy;

/* Right, left, down, up, down-right, down-left, up-right, up-left. */
static const GwPoint moves[] = { { 1, 0 }, { -1, 0 }, { 0, 1 },  { 0, -1 },
                                 { 1, 1 }, { -1, 1 }, { 1, -1 }, { -1, -1 } };

static int
sign (gint64 value)
{
  return (value > 0) - (value < 0);
}

static Exact
exact_add (Exact a, Exact b)
{
  return (Exact){ a.whole + b.whole, a.roots + b.roots };
}

static Exact
exact_times (Exact a, gint64 factor)
{
  return (Exact){ a.whole * factor, a.roots * factor };
}

static int
exact_compare (const GwRules *rules, Exact a, Exact b)
{
  const GwMoveCosts *costs = &rules->costs;
  gint64 whole = a.whole - b.whole, roots = a.roots - b.roots;

  if (!gw_move_costs_are_usual (costs))
    return sign (whole * (gint64) (100 * costs->straight / costs->unit)
                 + roots * (gint64) (100 * costs->diagonal / costs->unit));
  if (sign (whole) * sign (roots) >= 0)
    return sign (whole + roots);
  /* The two parts pull opposite ways, and the one with the greater square wins. */
  return sign (whole) * sign (whole * whole - 2 * roots * roots);
}

static GwCost
exact_to_cost (const GwRules *rules, Exact value)
{
  return (GwCost) value.whole * rules->costs.straight
         + (GwCost) value.roots * rules->costs.diagonal;
}

GwCost
reference_cost (const Reference *self, Exact g)
{
  return exact_to_cost (&self->rules, g);
}

GwCost
reference_g (const Reference *self, Exact g)
{
  return self->policy->counts_moves ? (GwCost) g.whole * self->rules.costs.unit
                                    : exact_to_cost (&self->rules, g);
}

/* The Euclidean h has no exact form. The rules define it, and so its f, in the core's units. */
static gboolean
is_rounded (const Reference *self)
{
  return self->policy->has_heuristic && self->rules.heuristic == GW_HEURISTIC_EUCLIDEAN;
}

static Exact
estimate_to (const Reference *self, GwPoint cell, GwPoint end)
{
  gint64 dx = ABS (cell.x - end.x), dy = ABS (cell.y - end.y);

  switch (self->rules.heuristic)
  {
  case GW_HEURISTIC_MANHATTAN:
    return (Exact){ dx + dy, 0 };
  case GW_HEURISTIC_OCTILE:
    return (Exact){ ABS (dx - dy), MIN (dx, dy) };
  case GW_HEURISTIC_CHEBYSHEV:
    return (Exact){ MAX (dx, dy), 0 };
  default:
    return (Exact){
      llround ((double) self->rules.costs.straight * sqrt ((double) (dx * dx + dy * dy))), 0
    };
  }
}

static Exact
estimate (const Reference *self, GwPoint cell)
{
  Exact least = { 0, 0 };

  for (guint i = 0; i < self->ends.count && self->policy->has_heuristic; i++)
  {
    Exact h = estimate_to (self, cell, self->ends.cells[i]);

    if (i == 0 || exact_compare (&self->rules, h, least) < 0)
      least = h;
  }
  return least;
}

GwCost
reference_h (const Reference *self, GwPoint cell)
{
  Exact h = estimate (self, cell);

  return is_rounded (self) ? (GwCost) h.whole : exact_to_cost (&self->rules, h);
}

GwCost
reference_f (const Reference *self, GwPoint cell)
{
  return reference_g (self, reference_cell (self, cell)->g)
         + self->rules.weight * reference_h (self, cell) / 100;
}

/* Orders as f does. Where it is exact it is 100 × f, so that nothing is divided. */
static Exact
f_key (const Reference *self, const ReferenceCell *entry)
{
  if (is_rounded (self))
    return (Exact){ (gint64) reference_f (self, entry->cell), 0 };
  return exact_add (exact_times (entry->g, 100),
                    exact_times (estimate (self, entry->cell), self->rules.weight));
}

static int
oldest_first (const Reference *self, const ReferenceCell *a, const ReferenceCell *b)
{
  return sign ((gint64) a->age - b->age);
}

static int
newest_first (const Reference *self, const ReferenceCell *a, const ReferenceCell *b)
{
  return oldest_first (self, b, a);
}

static int
break_tie (const Reference *self, const ReferenceCell *a, const ReferenceCell *b)
{
  int by_h = exact_compare (&self->rules, estimate (self, a->cell), estimate (self, b->cell));
  int by_g = exact_compare (&self->rules, a->g, b->g);
  int by_row = sign (a->cell.y - b->cell.y), by_column = sign (a->cell.x - b->cell.x);

  if (self->rules.ties.value == GW_TIES_LOW_H && by_h != 0)
    return by_h;
  if (self->rules.ties.value == GW_TIES_LOW_G && by_g != 0)
    return by_g;
  if (self->rules.ties.place == GW_TIES_ROW_COLUMN)
    return by_row != 0 ? by_row : by_column;
  if (self->rules.ties.place == GW_TIES_COLUMN_ROW)
    return by_column != 0 ? by_column : by_row;
  return self->rules.ties.place == GW_TIES_NEWEST ? newest_first (self, a, b)
                                                  : oldest_first (self, a, b);
}

static int
least_f_first (const Reference *self, const ReferenceCell *a, const ReferenceCell *b)
{
  int by_f = exact_compare (&self->rules, f_key (self, a), f_key (self, b));

  return by_f != 0 ? by_f : break_tie (self, a, b);
}

static int
least_g_first (const Reference *self, const ReferenceCell *a, const ReferenceCell *b)
{
  int by_g = exact_compare (&self->rules, a->g, b->g);

  return by_g != 0 ? by_g : break_tie (self, a, b);
}

static int
least_h_first (const Reference *self, const ReferenceCell *a, const ReferenceCell *b)
{
  int by_h = exact_compare (&self->rules, estimate (self, a->cell), estimate (self, b->cell));

  return by_h != 0 ? by_h : break_tie (self, a, b);
}

static gboolean
unless_kept (const GwRules *rules, Exact offered, Exact held)
{
  return rules->dfs_waiting != GW_DFS_WAITING_KEEP;
}

static gboolean
never (const GwRules *rules, Exact offered, Exact held)
{
  return FALSE;
}

static gboolean
if_cheaper (const GwRules *rules, Exact offered, Exact held)
{
  return exact_compare (rules, offered, held) < 0;
}

static const ReferencePolicy policies[] = {
  { "bfs", oldest_first, never, .counts_moves = TRUE },
  { "dfs", newest_first, unless_kept, .is_stack = TRUE },
  { "dijkstra", least_g_first, if_cheaper, .has_heuristic = FALSE },
  { "greedy", least_h_first, never, .has_heuristic = TRUE },
  { "jps", least_f_first, if_cheaper, .has_heuristic = TRUE, .jumps = TRUE },
  { "astar", least_f_first, if_cheaper, .has_heuristic = TRUE },
};

static const ReferencePolicy *
find_policy (const GwRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (policies); i++)
    if (g_str_equal (policies[i].id, rules->algorithm->id))
      return &policies[i];
  g_error ("The reference search has no policy for %s", rules->algorithm->id);
}

static GwPoint
moved (GwPoint cell, GwPoint move)
{
  return (GwPoint){ cell.x + move.x, cell.y + move.y };
}

static gboolean
is_diagonal (GwPoint move)
{
  return move.x != 0 && move.y != 0;
}

static gboolean
is_open (const GwGrid *grid, int x, int y)
{
  return gw_grid_get (grid, (GwPoint){ x, y }) != GW_WALL;
}

static gboolean
can_move (const GwGrid *grid, GwDiagonals diagonals, GwPoint from, GwPoint to)
{
  int open_beside = is_open (grid, from.x, to.y) + is_open (grid, to.x, from.y);

  if (!is_open (grid, to.x, to.y))
    return FALSE;
  if (from.x == to.x || from.y == to.y)
    return TRUE;
  return diagonals == GW_DIAGONALS_ALWAYS
         || (diagonals == GW_DIAGONALS_ONE_OPEN && open_beside >= 1)
         || (diagonals == GW_DIAGONALS_BOTH_OPEN && open_beside == 2);
}

static Exact
move_cost (const GwGrid *grid, GwPoint from, GwPoint to)
{
  gint64 entered = gw_grid_get (grid, to);

  return from.x == to.x || from.y == to.y ? (Exact){ entered, 0 } : (Exact){ 0, entered };
}

ReferenceCell *
reference_cell (const Reference *self, GwPoint cell)
{
  return &self->cells[cell.y * self->grid->width + cell.x];
}

static gboolean
is_too_far (const Reference *self, Exact g)
{
  const GwMoveCosts *costs = &self->rules.costs;
  double straight = (double) costs->straight / (double) costs->unit,
         diagonal = (double) costs->diagonal / (double) costs->unit;
  double cost = self->policy->counts_moves
                    ? (double) g.whole
                    : (double) g.whole * straight + (double) g.roots * diagonal;

  return self->rules.flood != GW_FLOOD_OFF && self->rules.within >= 0
         && cost > self->rules.within + 1e-9;
}

static GwFate
offer (Reference *self, GwPoint cell, GwPoint parent, Exact g)
{
  ReferenceCell *entry = reference_cell (self, cell);
  GwFate fate = entry->state == GW_CELL_UNSEEN ? GW_FATE_JOINS : GW_FATE_REQUEUED;

  if (entry->state != GW_CELL_VISITED && is_too_far (self, g))
    return GW_FATE_TOO_FAR;
  if (entry->state == GW_CELL_UNSEEN)
  {
    *entry = (ReferenceCell){ .state = GW_CELL_WAITING, .cell = cell, .reached_step = self->steps };
    g_ptr_array_add (self->frontier, entry);
  }
  else if (entry->state == GW_CELL_VISITED)
    return GW_FATE_VISITED;
  else if (!self->policy->replaces (&self->rules, g, entry->g))
    return GW_FATE_STAYS;

  entry->parent = parent;
  entry->g = g;
  entry->age = self->offers++;
  entry->queued_step = self->steps;
  return fate;
}

Reference *
reference_new (const GwGrid *grid, const GwRules *rules, const GwMarkers *starts,
               const GwMarkers *ends)
{
  Reference *self = g_new0 (Reference, 1);

  self->policy = find_policy (rules);
  self->grid = grid;
  self->rules = *rules;
  self->ends = *ends;
  self->stops_at_offer = rules->end_test == GW_END_TEST_OFFER;
  self->cells = g_new0 (ReferenceCell, grid->width * grid->height);
  self->frontier = g_ptr_array_new ();
  for (guint i = 0; i < starts->count; i++)
  {
    offer (self, starts->cells[i], GW_NOWHERE, (Exact){ 0, 0 });
    self->stops_at_offer &= !gw_markers_hold (ends, starts->cells[i]);
  }
  return self;
}

void
reference_free (Reference *self)
{
  g_ptr_array_unref (self->frontier);
  g_free (self->cells);
  g_free (self);
}

gboolean
reference_is_over (const Reference *self)
{
  return self->found || self->frontier->len == 0;
}

static int
compare_entries (gconstpointer a, gconstpointer b, gpointer data)
{
  const Reference *self = data;

  return self->policy->compare (self, *(ReferenceCell *const *) a, *(ReferenceCell *const *) b);
}

void
reference_sort_frontier (Reference *self)
{
  g_ptr_array_sort_with_data (self->frontier, compare_entries, self);
}

static GwPoint
heading (GwPoint from, GwPoint to)
{
  return (GwPoint){ sign (to.x - from.x), sign (to.y - from.y) };
}

/* Whether going @ahead into @cell has just passed the end of a wall on that @side. */
static gboolean
opens_up (const GwGrid *grid, GwPoint cell, GwPoint ahead, GwPoint side)
{
  GwPoint beside = moved (cell, side);

  return is_open (grid, beside.x, beside.y)
         && !is_open (grid, beside.x - ahead.x, beside.y - ahead.y);
}

static gboolean
is_pruned (const Reference *self, const ReferenceCell *from, GwPoint move)
{
  GwPoint ahead = heading (from->parent, from->cell);
  GwPoint side = { ahead.x == 0 ? move.x : 0, ahead.y == 0 ? move.y : 0 };

  if (!gw_point_is_somewhere (from->parent) || gw_point_equal (move, ahead))
    return FALSE;
  if (move.x * ahead.x < 0 || move.y * ahead.y < 0)
    return TRUE;
  return !is_diagonal (ahead) && !opens_up (self->grid, from->cell, ahead, side);
}

/* The jumps return the moves to where they land, or 0 at a dead end. */
static int
jump_straight (Reference *self, GwPoint cell, GwPoint move)
{
  for (int length = 1; can_move (self->grid, self->rules.diagonals, cell, moved (cell, move));
       length++)
  {
    cell = moved (cell, move);
    self->scanned++;
    if (gw_markers_hold (&self->ends, cell)
        || opens_up (self->grid, cell, move, (GwPoint){ move.y, move.x })
        || opens_up (self->grid, cell, move, (GwPoint){ -move.y, -move.x }))
      return length;
  }
  return 0;
}

static int
jump_diagonally (Reference *self, GwPoint cell, GwPoint move)
{
  for (int length = 1; can_move (self->grid, self->rules.diagonals, cell, moved (cell, move));
       length++)
  {
    cell = moved (cell, move);
    self->scanned++;
    if (gw_markers_hold (&self->ends, cell)
        || jump_straight (self, cell, (GwPoint){ move.x, 0 })
                   + jump_straight (self, cell, (GwPoint){ 0, move.y })
               > 0)
      return length;
  }
  return 0;
}

static void
offer_neighbour (Reference *self, const ReferenceCell *from, GwNeighbour *neighbour, Exact price)
{
  Exact g = exact_add (from->g, price);

  neighbour->offered_g = reference_g (self, g);
  neighbour->earlier_g = reference_g (self, reference_cell (self, neighbour->cell)->g);
  neighbour->fate = offer (self, neighbour->cell, from->cell, g);
}

static void
try_jump (Reference *self, const ReferenceCell *from, GwNeighbour *neighbour)
{
  GwPoint move = moves[neighbour->direction];
  int length;

  neighbour->fate = GW_FATE_PRUNED;
  if (is_pruned (self, from, move))
    return;
  neighbour->fate = GW_FATE_DEAD_END;
  length = (is_diagonal (move) ? jump_diagonally : jump_straight) (self, from->cell, move);
  if (length == 0)
    return;
  neighbour->cell = moved (from->cell, (GwPoint){ move.x * length, move.y * length });
  offer_neighbour (self, from, neighbour,
                   is_diagonal (move) ? (Exact){ 0, length } : (Exact){ length, 0 });
}

static void
try_neighbour (Reference *self, const ReferenceCell *from, GwNeighbour *neighbour)
{
  GwPoint to = moved (from->cell, moves[neighbour->direction]);

  neighbour->cell = to;
  if (!gw_grid_contains (self->grid, to))
    neighbour->fate = GW_FATE_OFF_THE_MAP;
  else if (!is_open (self->grid, to.x, to.y))
    neighbour->fate = GW_FATE_WALL;
  else if (!can_move (self->grid, self->rules.diagonals, from->cell, to))
    neighbour->fate = GW_FATE_CORNER;
  else if (self->policy->jumps)
    try_jump (self, from, neighbour);
  else if (self->policy->counts_moves)
    offer_neighbour (self, from, neighbour, (Exact){ 1, 0 });
  else
    offer_neighbour (self, from, neighbour,
                     !self->walks_backward ? move_cost (self->grid, from->cell, to)
                                           : move_cost (self->grid, to, from->cell));
}

/* Leaves in @step only those that were tried. */
static void
try_neighbours (Reference *self, const ReferenceCell *from, GwStep *step)
{
  gboolean reversed = self->policy->is_stack && self->rules.dfs_push == GW_DFS_PUSH_REVERSED;
  guint n_tried = 0;

  for (; n_tried < step->n_neighbours && !self->found; n_tried++)
  {
    GwNeighbour *neighbour =
        &step->neighbours[reversed ? step->n_neighbours - 1 - n_tried : n_tried];

    try_neighbour (self, from, neighbour);
    self->end = neighbour->cell;
    self->found = self->stops_at_offer && neighbour->fate == GW_FATE_JOINS
                  && gw_markers_hold (&self->ends, self->end);
  }
  for (guint i = 0; reversed && i < n_tried; i++)
    step->neighbours[i] = step->neighbours[step->n_neighbours - n_tried + i];
  step->n_neighbours = n_tried;
}

GwStep
reference_step (Reference *self)
{
  GwStep step = { .side = self->side };
  ReferenceCell *first = self->frontier->pdata[0];

  for (guint i = 1; i < self->frontier->len; i++)
    if (self->policy->compare (self, self->frontier->pdata[i], first) < 0)
      first = self->frontier->pdata[i];

  g_ptr_array_remove (self->frontier, first);
  first->state = GW_CELL_VISITED;
  first->expanded_step = ++self->steps;
  self->end = first->cell;
  self->found = gw_markers_hold (&self->ends, self->end);

  step.taken.cell = first->cell;
  for (gsize i = 0; i < G_N_ELEMENTS (moves) && !self->found; i++)
    if (self->rules.diagonals != GW_DIAGONALS_NEVER || !is_diagonal (moves[self->rules.order[i]]))
      step.neighbours[step.n_neighbours++].direction = self->rules.order[i];
  try_neighbours (self, first, &step);
  return step;
}

GArray *
reference_way_back (const Reference *self, GwPoint cell)
{
  GArray *way = g_array_new (FALSE, FALSE, sizeof (GwPoint));

  for (GwPoint parent = cell; gw_point_is_somewhere (parent);
       parent = reference_cell (self, cell)->parent)
    for (; !gw_point_equal (cell, parent); cell = moved (cell, heading (cell, parent)))
      g_array_append_val (way, cell);
  return g_array_append_val (way, cell);
}

GwCost
reference_check_path (const GwGrid *grid, const GwRules *rules, const GwPath *path,
                      const GwMarkers *starts, const GwMarkers *ends)
{
  Exact total = { 0, 0 };

  g_assert_true (gw_markers_hold (starts, gw_path_get (path, 0)));
  g_assert_true (gw_markers_hold (ends, gw_path_get (path, path->n_cells - 1)));
  for (guint i = 1; i < path->n_cells; i++)
  {
    GwPoint from = gw_path_get (path, i - 1), to = gw_path_get (path, i);

    g_assert_cmpint (MAX (ABS (to.x - from.x), ABS (to.y - from.y)), ==, 1);
    g_assert_true (can_move (grid, rules->diagonals, from, to));
    total = exact_add (total, move_cost (grid, from, to));
  }
  return exact_to_cost (rules, total);
}

static gboolean
relax_neighbours (Reference *self, const ReferenceCell *from)
{
  gboolean improved = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
  {
    GwPoint to = { from->cell.x + moves[i].x, from->cell.y + moves[i].y };
    Exact g = exact_add (from->g, move_cost (self->grid, from->cell, to));

    if (can_move (self->grid, self->rules.diagonals, from->cell, to)
        && (reference_cell (self, to)->state == GW_CELL_UNSEEN
            || if_cheaper (&self->rules, g, reference_cell (self, to)->g)))
    {
      *reference_cell (self, to) = (ReferenceCell){ .state = GW_CELL_WAITING, .cell = to, .g = g };
      improved = TRUE;
    }
  }
  return improved;
}

Reference *
reference_relax (const GwGrid *grid, const GwRules *rules, const GwMarkers *starts)
{
  Reference *self = reference_new (grid, rules, starts, &(GwMarkers){ 0 });

  for (gboolean improved = TRUE; improved;)
  {
    improved = FALSE;
    for (int i = 0; i < grid->width * grid->height; i++)
      if (self->cells[i].state != GW_CELL_UNSEEN)
        improved |= relax_neighbours (self, &self->cells[i]);
  }
  return self;
}

GwCost
reference_least_cost (const GwGrid *grid, const GwRules *rules, const GwMarkers *starts,
                      const GwMarkers *ends)
{
  g_autoptr (Reference) self = reference_relax (grid, rules, starts);
  GwCost least = G_MAXUINT64;

  for (guint i = 0; i < ends->count; i++)
  {
    const ReferenceCell *last = reference_cell (self, ends->cells[i]);

    if (last->state != GW_CELL_UNSEEN)
      least = MIN (least, exact_to_cost (rules, last->g));
  }
  return least;
}

GwShortfall
reference_shortfall (const GwGrid *grid, const GwRules *rules)
{
  const ReferencePolicy *policy = find_policy (rules);
  const Exact straight = { 1, 0 }, diagonal = { 0, 1 };
  double ratio = (double) rules->costs.diagonal / (double) rules->costs.straight;
  gboolean diagonals = rules->diagonals != GW_DIAGONALS_NEVER;
  gboolean dear_diagonals = diagonals && exact_compare (rules, diagonal, straight) > 0;

  if (policy->counts_moves && grid->n_terrain > 0)
    return dear_diagonals ? GW_SHORTFALL_IGNORES_BOTH : GW_SHORTFALL_IGNORES_TERRAIN;
  if (policy->counts_moves)
    return dear_diagonals ? GW_SHORTFALL_COUNTS_DIAGONAL_AS_ONE : GW_SHORTFALL_NONE;
  if (policy->replaces != if_cheaper)
    return GW_SHORTFALL_NO_PROMISE;
  if (rules->end_test == GW_END_TEST_OFFER)
    return GW_SHORTFALL_STOPS_EARLY;
  if (policy->has_heuristic
      && (rules->weight > 100
          || (diagonals && rules->heuristic == GW_HEURISTIC_MANHATTAN && ratio < 2)
          || (diagonals && rules->heuristic == GW_HEURISTIC_EUCLIDEAN && ratio < G_SQRT2 - 1e-12)))
    return GW_SHORTFALL_OVERESTIMATES;
  return GW_SHORTFALL_NONE;
}
