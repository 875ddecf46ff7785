/* A grid as bits, once for each straight direction, so that a jump of any length reads one word.
 * Private to core. */
#pragma once

#include "core/grid/grid.h"

/* Each place along a line has two bits. The first is set at a wall. The second is set at a jump
 * point: the target, or where a wall beside the line has just ended. So a count of the bits from
 * one place to the next that is set is twice the distance, and is odd if the jump lands there. */
typedef struct __attribute__ ((packed, aligned (4)))
{
  guint64 stops;
  guint16 beyond; /* the bits from this word's first to the first stop in a later word */
  /* If it has no stops, how many lines after it, and before it, have the same word. The target is
   * left out of this. */
  guint8 n_alike[2];
} GwLineWord;

/* The rows or the columns, with the grid's border. Places rise in the direction of travel, so one
 * piece of code serves every direction. */
typedef struct
{
  /* The words of neighbouring lines lie together, since a diagonal jump scans one line after
   * another. */
  GwLineWord *words;
  int n_lines, n_words;
  guint target_bit;
  guint64 stops_without_target;
} GwLines;

typedef struct
{
  GwLines lines[GW_N_STRAIGHT_DIRECTIONS]; /* by direction */
  GwPoint target;
  int n_slices; /* that have been filled */
} GwJumpMap;

/* Fails when memory is short, and must be cleared either way. */
gboolean gw_jump_map_init (GwJumpMap *map, const GwGrid *grid);
void gw_jump_map_clear (GwJumpMap *map);

/* Fills another slice. Returns FALSE, having done nothing, if the map is complete. */
gboolean gw_jump_map_fill_slice (GwJumpMap *map, const GwGrid *grid);

/* The map must be complete. */
void gw_jump_map_set_target (GwJumpMap *map, GwPoint target);

/* A place on a line. */
typedef struct
{
  GwLineWord *word;
  guint bit; /* from the start of the line */
} GwPlace;

static inline GwLineWord *
gw_lines_get_word (const GwLines *lines, int line, guint bit)
{
  return &lines->words[bit / 64 * (guint) lines->n_lines + (guint) line];
}

static inline GwPlace
gw_jump_map_find (const GwJumpMap *map, GwDirection direction, GwPoint cell)
{
  const GwLines *lines = &map->lines[direction];
  gboolean is_row = direction == GW_RIGHT || direction == GW_LEFT;
  guint bit = 2 * (guint) ((is_row ? cell.x : cell.y) + 1);

  if (direction == GW_LEFT || direction == GW_UP)
    bit = (guint) lines->n_words * 64 - 2 - bit;
  return (GwPlace){ gw_lines_get_word (lines, (is_row ? cell.y : cell.x) + 1, bit), bit };
}

/* The next place along, on the line before or after. */
static inline GwPlace
gw_place_move_diagonally (const GwLines *lines, GwPlace place, int sideways)
{
  place.bit += 2;
  place.word += sideways + (place.bit % 64 == 0 ? lines->n_lines : 0);
  return place;
}

static inline gboolean
gw_place_is_wall (GwPlace place)
{
  return (place.word->stops >> place.bit % 64 & 1) != 0;
}

/* Counts the bits to the next stop. Whether that is in the same word cannot be foreseen, so nothing
 * branches on it. */
static inline guint
gw_place_scan (GwPlace place)
{
  guint64 ahead = place.word->stops >> place.bit % 64 & ~G_GUINT64_CONSTANT (3);
  guint near =
      (guint) __builtin_ctzll (ahead | G_GUINT64_CONSTANT (1) << 63) | -(guint) (ahead == 0);

  return MIN (near, place.word->beyond - place.bit % 64);
}
