/* A grid as bits, by rows and again by columns, so that a jump can scan 64 cells at a time. Private
 * to core. Places and lines count the grid's border of walls, so they are 1 more than x or y. */
#pragma once

#include "core/grid/grid.h"

typedef struct
{
  guint64 open;
  /* Where a jump must stop, going forwards and backwards: at a wall, at the target, or where a wall
   * beside the line has just ended. */
  guint64 stops[2];
} GwLineWord;

/* The words of neighbouring lines lie together, since a diagonal jump scans one line after
 * another. */
typedef struct
{
  GwLineWord *words;
  int n_lines;
} GwLines;

typedef struct
{
  GwLines rows, columns;
  GwPoint target;
  guint64 stops_without_target[2][2];
} GwJumpMap;

typedef struct
{
  int distance;
  gboolean is_open; /* so it is a jump point, not a dead end */
} GwScanStop;

/* Fails when memory is short, and must be cleared either way. */
gboolean gw_jump_map_init (GwJumpMap *map, const GwGrid *grid);
void gw_jump_map_clear (GwJumpMap *map);

void gw_jump_map_set_target (GwJumpMap *map, GwPoint target);

static inline GwLineWord *
gw_lines_word (const GwLines *lines, int line, int place)
{
  return &lines->words[(place >> 6) * lines->n_lines + line];
}

static inline gboolean
gw_lines_is_open (const GwLines *lines, int line, int place)
{
  return (gw_lines_word (lines, line, place)->open >> (place & 63)) & 1;
}

/* The first stop after @place, going by @sign. */
G_ALWAYS_INLINE static inline GwScanStop
gw_lines_scan (const GwLines *lines, int line, int place, int sign)
{
  int at = place + sign;
  const GwLineWord *word = gw_lines_word (lines, line, at);
  guint64 stops = sign > 0 ? word->stops[0] & G_MAXUINT64 << (at & 63)
                           : word->stops[1] & G_MAXUINT64 >> (~at & 63);
  int bit;

  while (stops == 0)
  {
    at += 64 * sign;
    word += lines->n_lines * sign;
    stops = word->stops[sign < 0];
  }
  bit = sign > 0 ? __builtin_ctzll (stops) : 63 - __builtin_clzll (stops);
  return (GwScanStop){ ((at & ~63) + bit - place) * sign, (word->open >> bit) & 1 };
}
