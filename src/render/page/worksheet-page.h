/* Lays out and paints an exercise on paper: a map, its rules in words, and a table to fill in. The
 * key is the same pages with the table filled. Lengths are in points. */
#pragma once

#include "core/map/map.h"
#include "render/page/text.h"

/* A row lists no more of the frontier than this. */
#define GW_MAX_LISTED_CELLS 30

typedef struct
{
  /* These are given. The arrays hold the answers, a string for each step. */
  GwMap *map;
  GPtrArray *cells, *frontiers;
  gboolean is_whole_search, has_long_frontier, hides_note;
  guint variant; /* from 1; or 0. A variant always has one page */
  char *footer;  /* may be NULL */
  double width, height;

  /* These are worked out. */
  GwRect note, map_box, rules, task;
  double table_top, row_height;
  guint first_rows, later_rows, n_pages;
} GwExercise;

void gw_exercise_lay_out (GwExercise *exercise);
void gw_paint_exercise (cairo_t *cr, const GwExercise *exercise, guint page, gboolean is_key);
