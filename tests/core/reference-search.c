#include "reference-search.h"

#include <math.h>

static void
block_round (GwGrid *grid, GwPoint wall, double radius)
{
  int reach = (int) MIN (radius + 1, GW_MAX_SIDE);

  for (int y = MAX (wall.y - reach, 0); y <= MIN (wall.y + reach, grid->height - 1); y++)
    for (int x = MAX (wall.x - reach, 0); x <= MIN (wall.x + reach, grid->width - 1); x++)
      if (hypot (x - wall.x, y - wall.y) <= radius + 1e-9)
        gw_grid_set (grid, (GwPoint){ x, y }, GW_WALL);
}

GwGrid *
reference_new_passable (const GwMap *map)
{
  GwRadius given = map->rules.radius;
  double radius = given.metres > 0 ? given.metres / map->scale.resolution : given.cells;
  GwGrid *grid = gw_grid_ref (map->grid);

  if (radius == 0)
    return grid;
  g_assert_true (gw_grid_make_writable (&grid, NULL));
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (gw_grid_get (map->grid, (GwPoint){ x, y }) == GW_WALL)
        block_round (grid, (GwPoint){ x, y }, radius);
  return grid;
}

static gboolean
are_open (const GwGrid *grid, const GwMarkers *markers)
{
  for (guint i = 0; i < markers->count; i++)
    if (gw_grid_get (grid, markers->cells[i]) == GW_WALL)
      return FALSE;
  return TRUE;
}

gboolean
reference_can_search (const GwMap *map)
{
  const GwRules *rules = &map->rules;

  if ((rules->radius.metres > 0 && map->scale.resolution == 0)
      || (map->scale.resolution > 0 && rules->radius.cells > 0 && rules->radius.cells < 1)
      || (map->starts.count + map->ends.count > 2
          && (rules->bidirectional || rules->algorithm->jumps)))
    return FALSE;

  g_autoptr (GwGrid) grid = reference_new_passable (map);

  if (!gw_rules_check (rules, grid, NULL))
    return FALSE;
  if (rules->flood != GW_FLOOD_OFF)
    return are_open (grid, rules->flood == GW_FLOOD_FROM_START ? &map->starts : &map->ends);
  return are_open (grid, &map->starts) && (rules->nearest || are_open (grid, &map->ends));
}

ReferenceSearch *
reference_search_new (const GwMap *map)
{
  ReferenceSearch *self = g_new0 (ReferenceSearch, 1);
  gboolean is_from_end = map->rules.flood == GW_FLOOD_FROM_END;
  const GwMarkers *origins = is_from_end ? &map->ends : &map->starts;

  self->grid = reference_new_passable (map);
  self->n_sides = map->rules.bidirectional && are_open (self->grid, &map->ends) ? 2 : 1;
  self->largest_frontier = self->n_sides * origins->count;
  self->sides[GW_FORWARD] =
      reference_new (self->grid, &map->rules, origins,
                     map->rules.flood == GW_FLOOD_OFF ? &map->ends : &(GwMarkers){ 0 });
  self->sides[GW_FORWARD]->walks_backward = is_from_end;
  self->sides[GW_BACKWARD] = reference_new (self->grid, &map->rules, &map->ends, &map->starts);
  self->sides[GW_BACKWARD]->side = GW_BACKWARD;
  self->sides[GW_BACKWARD]->walks_backward = TRUE;
  self->meeting = GW_NOWHERE;
  self->meeting_g = G_MAXUINT64;
  return self;
}

void
reference_search_free (ReferenceSearch *self)
{
  reference_free (self->sides[GW_FORWARD]);
  reference_free (self->sides[GW_BACKWARD]);
  gw_grid_unref (self->grid);
  g_free (self);
}

static void
consider_meeting (ReferenceSearch *self, GwPoint cell)
{
  const ReferenceCell *forward = reference_cell (self->sides[GW_FORWARD], cell);
  const ReferenceCell *backward = reference_cell (self->sides[GW_BACKWARD], cell);
  GwCost g = reference_g (self->sides[GW_FORWARD], forward->g)
             + reference_g (self->sides[GW_BACKWARD], backward->g);

  if (forward->state != GW_CELL_UNSEEN && backward->state != GW_CELL_UNSEEN && g < self->meeting_g)
  {
    self->meeting = cell;
    self->meeting_g = g;
  }
}

static GwCost
stopping_bound (const ReferenceSearch *self)
{
  const char *id = self->sides[GW_FORWARD]->rules.algorithm->id;

  if (g_str_equal (id, "astar"))
    return MAX (self->last_f[GW_FORWARD], self->last_f[GW_BACKWARD]);
  return self->last_f[GW_FORWARD] + self->last_f[GW_BACKWARD]
         + (g_str_equal (id, "bfs") ? self->sides[GW_FORWARD]->rules.costs.unit : 0);
}

GwStep
reference_search_step (ReferenceSearch *self)
{
  Reference *side = self->sides[self->steps % self->n_sides];
  GwStep step = reference_step (side);
  guint waiting = 0;

  self->steps++;
  for (guint i = 0; i < self->n_sides; i++)
  {
    self->sides[i]->steps = self->steps;
    waiting += self->sides[i]->frontier->len;
  }
  self->largest_frontier = MAX (self->largest_frontier, waiting);
  self->over = reference_is_over (side);
  self->found = side->found;
  if (self->n_sides == 1)
  {
    self->meeting = side->end;
    return step;
  }

  consider_meeting (self, step.taken.cell);
  for (guint i = 0; i < step.n_neighbours; i++)
    if (gw_fate_arrives (step.neighbours[i].fate))
      consider_meeting (self, step.neighbours[i].cell);
  self->last_f[step.side] = reference_f (side, step.taken.cell);
  self->over |= self->meeting_g <= stopping_bound (self);
  self->found = self->over && gw_point_is_somewhere (self->meeting);
  return step;
}

GArray *
reference_search_path (const ReferenceSearch *self)
{
  g_autoptr (GArray) to_start = reference_way_back (self->sides[GW_FORWARD], self->meeting);
  g_autoptr (GArray) to_end = reference_way_back (self->sides[GW_BACKWARD], self->meeting);
  GArray *path = g_array_new (FALSE, FALSE, sizeof (GwPoint));

  for (guint i = to_start->len - 1; i > 0; i--)
    g_array_append_val (path, g_array_index (to_start, GwPoint, i));
  g_array_append_vals (path, to_end->data, to_end->len);

  for (guint later = 1; later < path->len; later++)
    for (guint earlier = 0; earlier < later; earlier++)
      if (gw_point_equal (g_array_index (path, GwPoint, earlier),
                          g_array_index (path, GwPoint, later)))
      {
        g_array_remove_range (path, earlier, later - earlier);
        later = earlier;
      }
  return path;
}
