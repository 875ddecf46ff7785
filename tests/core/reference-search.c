#include "reference-search.h"

ReferenceSearch *
reference_search_new (const GwMap *map)
{
  ReferenceSearch *self = g_new0 (ReferenceSearch, 1);

  self->n_sides = self->largest_frontier = map->rules.bidirectional ? 2 : 1;
  self->sides[GW_FORWARD] = reference_new (map->grid, &map->rules, map->start, map->end);
  self->sides[GW_BACKWARD] = reference_new (map->grid, &map->rules, map->end, map->start);
  self->sides[GW_BACKWARD]->side = GW_BACKWARD;
  self->meeting = map->rules.bidirectional ? GW_NOWHERE : map->end;
  self->meeting_g = G_MAXUINT64;
  return self;
}

void
reference_search_free (ReferenceSearch *self)
{
  reference_free (self->sides[GW_FORWARD]);
  reference_free (self->sides[GW_BACKWARD]);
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
    return step;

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
