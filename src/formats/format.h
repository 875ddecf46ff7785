/* One constant descriptor for each kind of map file. The table of them is in map-file.c. */
#pragma once

#include "core/map.h"
#include "formats/text.h"

/* One file on its way in. */
typedef struct
{
  GwText content;     /* without a byte order mark */
  GPtrArray *notices; /* a reader adds translated sentences, which the array owns */
} GwReading;

typedef struct
{
  /* Says whether the content is meant to be this format, not whether it is sound, and may be given
   * any bytes. The last format in the table needs none. */
  gboolean (*recognise) (GwText content);
  /* The content is valid UTF-8. */
  GwMap *(*read) (const GwReading *reading, GError **error);
} GwFormat;

extern const GwFormat gw_gridwave_format;
extern const GwFormat gw_moving_ai_format;
extern const GwFormat gw_maze_format;

GBytes *gw_gridwave_format_write (const GwMap *map, GError **error);
