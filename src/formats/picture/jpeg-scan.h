/* Checks that the Huffman codes of a JPEG scan give exactly the blocks that the picture needs. A
 * JPEG has no checksum, so this is the only way to notice lost or changed bytes. */
#pragma once

#include "formats/io/text-span.h"

#define GW_JPEG_MAX_COMPONENTS 4
#define GW_JPEG_MAX_CODE_BITS 16

typedef struct
{
  /* A table is the number of codes of each length, and then their values. */
  const guchar *dc_table, *ac_table; /* the second is NULL if only the blocks' means are coded */
  int n_blocks;                      /* in each unit */
} GwJpegScanComponent;

typedef struct
{
  GwJpegScanComponent components[GW_JPEG_MAX_COMPONENTS];
  int n_components;
  gint64 n_units;
  guint restart_interval; /* in units, or 0 */
} GwJpegScan;

gboolean gw_jpeg_scan_is_whole (const GwJpegScan *scan, GwText data);
