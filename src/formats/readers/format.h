/* The table of the formats that a map can be read from. */
#pragma once

#include "formats/sheet/reading.h"

/* The first format that recognises a file reads it. The last one takes every file that is left. */
#define GW_FORMATS(ROW)                                                                            \
  ROW (gw_pixbuf_format)                                                                           \
  ROW (gw_pgm_format)                                                                              \
  ROW (gw_gridwave_format)                                                                         \
  ROW (gw_moving_ai_format)                                                                        \
  ROW (gw_tmx_format)                                                                              \
  ROW (gw_tiled_json_format)                                                                       \
  ROW (gw_robot_map_format)                                                                        \
  ROW (gw_foreign_format)                                                                          \
  ROW (gw_text_format)

#define GW_DECLARE_FORMAT(name) extern const GwFormat name;
GW_FORMATS (GW_DECLARE_FORMAT)
