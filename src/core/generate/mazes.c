/* Two mazes with exactly one way between any two cells. Both join the junctions of a lattice. */
#include <glib/gi18n.h>

#include "base/memory.h"
#include "core/generate/generator.h"

/* Junctions lie on every other cell. An even side has a cell to spare, which thickens the border at
 * the right or the bottom. */
typedef struct
{
  GwMapBuilder *builder;
  GwPoint border;
  int columns, rows;
} Lattice;

static inline GwPoint
cell_of_junction (const Lattice *lattice, GwPoint junction)
{
  return (GwPoint){ lattice->border.x + 2 * junction.x, lattice->border.y + 2 * junction.y };
}

static Lattice
set_up_lattice (GwMapBuilder *builder)
{
  GwPoint border = gw_map_builder_get_border (builder);
  Lattice lattice = { builder, border, (builder->width + 1) / 2 - border.x,
                      (builder->height + 1) / 2 - border.y };

  builder->start = cell_of_junction (&lattice, (GwPoint){ 0, 0 });
  builder->end = cell_of_junction (&lattice, (GwPoint){ lattice.columns - 1, lattice.rows - 1 });
  return lattice;
}

static inline void
join (const Lattice *lattice, GwPoint from, GwPoint to)
{
  gw_map_builder_dig (lattice->builder, cell_of_junction (lattice, from),
                      cell_of_junction (lattice, to));
}

static inline gboolean
is_untouched (const Lattice *lattice, GwPoint junction)
{
  return junction.x >= 0 && junction.y >= 0 && junction.x < lattice->columns
         && junction.y < lattice->rows
         && *gw_map_builder_at (lattice->builder, cell_of_junction (lattice, junction)) == GW_WALL;
}

/* Walks at random to untouched junctions, and backs up from each dead end. */
static gboolean
draw_maze (GwMapBuilder *builder)
{
  Lattice lattice = set_up_lattice (builder);
  g_autofree guint8 *moves = gw_try_alloc_cells ((gsize) lattice.columns * (gsize) lattice.rows, 1);
  gsize depth = 0;
  GwPoint at;

  if (moves == NULL)
    return FALSE;

  at.x = gw_random_below (&builder->random, lattice.columns);
  at.y = gw_random_below (&builder->random, lattice.rows);
  for (;;)
  {
    guint8 choices[GW_N_STRAIGHT_DIRECTIONS];
    int n_choices = 0;

    for (guint8 direction = 0; direction < GW_N_STRAIGHT_DIRECTIONS; direction++)
      if (is_untouched (&lattice, gw_point_moved (at, direction, 1)))
        choices[n_choices++] = direction;

    if (n_choices > 0)
    {
      GwPoint from = at;

      moves[depth] = choices[gw_random_below (&builder->random, n_choices)];
      at = gw_point_moved (from, moves[depth++], 1);
      join (&lattice, from, at);
    }
    else if (depth > 0)
      at = gw_point_moved (at, moves[--depth], -1);
    else
      return TRUE;
  }
}

/* A rectangle of junctions, with both corners included. */
typedef struct
{
  GwPoint first, last;
} Chamber;

/* Leaves one half in @chamber and returns the other, with one door between them. */
static Chamber
divide (const Lattice *lattice, Chamber *chamber)
{
  GwRandom *random = &lattice->builder->random;
  int wider_by = (chamber->last.x - chamber->first.x) - (chamber->last.y - chamber->first.y);
  gboolean side_by_side = wider_by != 0 ? wider_by > 0 : gw_random_below (random, 2);
  Chamber other = *chamber;
  GwPoint door;

  door.x = gw_random_between (random, chamber->first.x, chamber->last.x - side_by_side);
  door.y = gw_random_between (random, chamber->first.y, chamber->last.y - !side_by_side);
  join (lattice, door, gw_point_moved (door, side_by_side ? GW_RIGHT : GW_DOWN, 1));
  if (side_by_side)
  {
    chamber->last.x = door.x;
    other.first.x = door.x + 1;
  }
  else
  {
    chamber->last.y = door.y;
    other.first.y = door.y + 1;
  }
  return other;
}

static gboolean
draw_division (GwMapBuilder *builder)
{
  Lattice lattice = set_up_lattice (builder);
  /* Each division takes at least one row or column from the chamber on top. */
  g_autofree Chamber *stack = g_new (Chamber, lattice.columns + lattice.rows);
  int top = 0;

  stack[0] = (Chamber){ { 0, 0 }, { lattice.columns - 1, lattice.rows - 1 } };
  while (top >= 0)
  {
    Chamber *chamber = &stack[top];

    if (chamber->first.x == chamber->last.x || chamber->first.y == chamber->last.y)
    {
      join (&lattice, chamber->first, chamber->last);
      top--;
    }
    else
      stack[++top] = divide (&lattice, chamber);
  }
  return TRUE;
}

const GwGenerator gw_maze_generator = {
  .id = "maze",
  .name = N_ ("Maze"),
  .summary = N_ ("Winding passages, with one way through."),
  .draw = draw_maze,
};

const GwGenerator gw_division_generator = {
  .id = "division",
  .name = N_ ("Division"),
  .summary = N_ ("Long straight walls, each with one gap."),
  .draw = draw_division,
};
