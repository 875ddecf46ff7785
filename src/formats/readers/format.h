/* One constant descriptor for each kind of map file, and the table of them. */
#pragma once

#include "formats/sheet/reading.h"
#include "formats/sheet/sheet.h"

typedef struct
{
  /* Says whether the content is meant to be this format, not whether it is sound, and may be given
   * any bytes. The last format in the table needs none. */
  gboolean (*recognise) (GwText content);
  gboolean is_binary; /* otherwise a reader is given only valid UTF-8 */
  /* One of these. Only our own format has no symbols that the user could overrule. */
  GwSheet *(*read_sheet) (const GwReading *reading, GError **error);
  GwMap *(*read) (const GwReading *reading, GError **error);
} GwFormat;

/* The first that recognises a file reads it, and the last takes everything. */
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
