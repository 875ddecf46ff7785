/* Maps for tests, drawn as text. */
#pragma once

#include "core/map/map.h"

/* Rows are split by newlines: # is a wall, . open, 2-9 terrain, S a start and E an end. */
GwMap *drawn_map (const char *rows);

#define assert_point(point, want_x, want_y)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpint ((point).x, ==, (want_x));                                                     \
    g_assert_cmpint ((point).y, ==, (want_y));                                                     \
  }                                                                                                \
  G_STMT_END

#define assert_same_markers(map, wanted)                                                           \
  g_assert_true (gw_markers_equal (&(map)->starts, &(wanted)->starts)                              \
                 && gw_markers_equal (&(map)->ends, &(wanted)->ends))
