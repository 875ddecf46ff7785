/* The jumps of jump point search, over a GwJumpMap. Private to core.
 *
 * Each adds to *scanned the cells that it would have entered, had it gone one cell at a time. */
#pragma once

#include "core/algorithms/jump-map.h"

/* After a move whose scans found nothing, the further moves that must find the same walls. They
 * stay within the word, and off the target's lines. */
static inline guint
gw_place_count_free_moves (const GwLines *lines, GwPlace place, gboolean goes_back)
{
  guint to_word_end = (62 - place.bit % 64) / 2, to_target = (lines->target_bit - place.bit) / 2;

  return MIN (place.word->n_alike[goes_back], MIN (to_word_end, to_target - 1));
}

/* Stops where either straight jump would find something. Those jumps also show whether both cells
 * beside the next move are open. @from is by straight direction. */
G_ALWAYS_INLINE static inline guint
gw_jump_diagonally (const GwJumpMap *map, const GwPlace *from, GwDirection direction,
                    guint64 *scanned)
{
  const gboolean goes_left = direction == GW_DOWN_LEFT || direction == GW_UP_LEFT;
  const gboolean goes_up = direction >= GW_UP_RIGHT;
  const GwLines *rows = &map->lines[GW_RIGHT + goes_left];
  const GwLines *columns = &map->lines[GW_DOWN + goes_up];
  const int dx = 1 - 2 * goes_left, dy = 1 - 2 * goes_up;
  GwPlace across = from[GW_RIGHT + goes_left], down = from[GW_DOWN + goes_up];
  const guint first_bit = across.bit;
  const gboolean faces_target = rows->target_bit - across.bit == columns->target_bit - down.bit;
  const guint last_bit = faces_target ? rows->target_bit : 0;

  for (;;)
  {
    across = gw_place_move_diagonally (rows, across, dy);
    down = gw_place_move_diagonally (columns, down, dx);
    if (gw_place_is_wall (across))
      return 0;
    if (across.bit == last_bit)
    {
      *scanned += 1;
      return (across.bit - first_bit) / 2;
    }

    guint along_row = gw_place_scan (across), along_column = gw_place_scan (down);
    guint lands = (along_row | along_column) & 1;

    if ((lands | (MIN (along_row, along_column) == 2)) != 0)
    {
      *scanned += (along_row + 1) / 2 + (along_column + 1) / 2 - 1;
      return (across.bit - first_bit) / 2 & -lands;
    }

    guint entered = (along_row + along_column) / 2 - 1;

    *scanned += entered;
    if (G_UNLIKELY (MIN (across.word->n_alike[goes_up], down.word->n_alike[goes_left]) > 1))
    {
      guint count = MIN (gw_place_count_free_moves (rows, across, goes_up),
                         gw_place_count_free_moves (columns, down, goes_left));

      /* Each of those moves enters two cells fewer than the one before. */
      *scanned += (guint64) count * (entered - count - 1);
      across = (GwPlace){ across.word + (gssize) dy * count, across.bit + 2 * count };
      down = (GwPlace){ down.word + (gssize) dx * count, down.bit + 2 * count };
    }
  }
}

/* Jumps in each of @directions, whose first moves must be legal. Returns those that land, and puts
 * their numbers of moves in @lengths. */
G_ALWAYS_INLINE static inline guint
gw_jump (const GwJumpMap *map, GwPoint from, guint directions, guint lengths[GW_N_DIRECTIONS],
         guint64 *scanned)
{
  GwPlace places[GW_N_STRAIGHT_DIRECTIONS];
  guint landed = 0;

  /* Making all four costs less than branching on which are wanted. */
#pragma GCC unroll 4
  for (GwDirection direction = 0; direction < GW_N_STRAIGHT_DIRECTIONS; direction++)
  {
    places[direction] = gw_jump_map_find (map, direction, from);

    guint along = gw_place_scan (places[direction]);

    *scanned += (along - 1) / 2 & -(directions >> direction & 1);
    landed |= (along & 1) << direction;
    lengths[direction] = along / 2;
  }
#pragma GCC unroll 4
  for (GwDirection direction = GW_N_STRAIGHT_DIRECTIONS; direction < GW_N_DIRECTIONS; direction++)
    if ((directions & 1U << direction) != 0)
    {
      lengths[direction] = gw_jump_diagonally (map, places, direction, scanned);
      landed |= (guint) (lengths[direction] > 0) << direction;
    }
  return landed & directions;
}
