/* A JPEG file is a series of segments, each with a marker, a length and a body. The coded pixels
 * follow the body of each scan segment. */
#include "formats/picture/container.h"
#include "formats/picture/jpeg-scan.h"

enum
{
  BASELINE_FRAME = 0xC0,
  PROGRESSIVE_FRAME = 0xC2,
  HUFFMAN_TABLES = 0xC4,
  ARITHMETIC_TABLES = 0xCC,
  LAST_FRAME = 0xCF,
  FIRST_RESTART = 0xD0,
  LAST_RESTART = 0xD7,
  END = 0xD9,
  SCAN = 0xDA,
  RESTART_INTERVAL = 0xDD,
};

/* Offsets in a frame's body. Each component then has three bytes: its id, its sampling factors and
 * its table. */
#define FRAME_HEIGHT 1
#define FRAME_WIDTH 3
#define FRAME_N_COMPONENTS 5
#define FRAME_COMPONENTS 6

/* The decoder's time grows with the whole picture for each scan, and with the square of the number
 * of segments. Encoders write about ten of each. */
#define MAX_SCANS 32
#define MAX_SEGMENTS 4096

typedef struct
{
  const guchar *at, *end;
  guint n_segments;

  guchar marker;
  const guchar *body;
  gsize length;

  /* What the segments so far have said. */
  guchar frame_marker;
  const guchar *frame;
  const guchar *tables[2][4];
  guint restart_interval;
} Segments;

static gboolean
recognise (GwText content)
{
  return gw_text_has_prefix (content, "\xFF\xD8\xFF");
}

static Segments
begin_segments (GwText content)
{
  return (Segments){ .at = (const guchar *) content.data + 2,
                     .end = (const guchar *) content.data + content.length };
}

/* Goes to the next marker that starts a segment or ends the picture. */
static gboolean
skip_data (Segments *segments)
{
  for (const guchar *at = segments->at; at + 1 < segments->end; at++)
    if (at[0] == 0xFF && at[1] != 0 && at[1] != 0xFF
        && (at[1] < FIRST_RESTART || at[1] > LAST_RESTART))
    {
      segments->at = at;
      return TRUE;
    }
  return FALSE;
}

static gboolean
next_segment (Segments *segments)
{
  if (++segments->n_segments > MAX_SEGMENTS || !skip_data (segments))
    return FALSE;
  segments->marker = segments->at[1];
  segments->at += 2;
  if (segments->marker == END || segments->end - segments->at < 2)
    return FALSE;

  gssize length = gw_get_big_endian (segments->at, 2);

  if (length < 2 || length > segments->end - segments->at)
    return FALSE;
  segments->body = segments->at + 2;
  segments->length = (gsize) length - 2;
  segments->at += length;
  return TRUE;
}

static gboolean
is_frame (guchar marker)
{
  return marker >= BASELINE_FRAME && marker <= LAST_FRAME && marker != HUFFMAN_TABLES
         && marker != ARITHMETIC_TABLES;
}

static gboolean
measure (GwText content, GwContainerInfo *info)
{
  Segments segments = begin_segments (content);

  do
    if (!next_segment (&segments))
      return FALSE;
  while (!is_frame (segments.marker));

  int n_components = segments.length > FRAME_N_COMPONENTS ? segments.body[FRAME_N_COMPONENTS] : 0;

  if (n_components < 1 || n_components > GW_JPEG_MAX_COMPONENTS
      || segments.length != FRAME_COMPONENTS + 3 * (gsize) n_components)
    return FALSE;
  info->width = gw_get_big_endian (segments.body + FRAME_WIDTH, 2);
  info->height = gw_get_big_endian (segments.body + FRAME_HEIGHT, 2);
  /* With several scans, the decoder keeps 16 bits for each sample. */
  info->decoder_bytes =
      MAX (n_components, 3) + (segments.marker >= PROGRESSIVE_FRAME ? 2 * n_components : 0);
  return TRUE;
}

static gboolean
note_tables (Segments *segments)
{
  for (gsize at = 0, size; at < segments->length; at += size)
  {
    const guchar *table = segments->body + at;

    size = 1 + GW_JPEG_MAX_CODE_BITS;
    for (int i = 1; i <= GW_JPEG_MAX_CODE_BITS && at + size <= segments->length; i++)
      size += table[i];
    if (at + size > segments->length)
      return FALSE;
    segments->tables[*table >> 4 & 1][*table & 3] = table + 1;
  }
  return TRUE;
}

/* Returns FALSE for a scan that cannot be followed: one that refines a progressive picture, has
 * arithmetic codes, or relies on the standard tables, as a webcam's does. */
static gboolean
describe_scan (const Segments *segments, const GwContainerInfo *info, GwJpegScan *scan)
{
  const guchar *body = segments->body, *selection = body + 1 + 2 * *body;
  const guchar *components = segments->frame + FRAME_COMPONENTS;
  gboolean is_progressive = segments->frame_marker == PROGRESSIVE_FRAME;
  int n_components = segments->frame[FRAME_N_COMPONENTS];
  int unit_width = 8, unit_height = 8, across = 1, down = 1;

  if (segments->frame_marker > PROGRESSIVE_FRAME
      || (is_progressive && (selection[0] != 0 || selection[2] >> 4 != 0)))
    return FALSE;
  for (int i = 0; i < n_components; i++)
  {
    unit_width = MAX (unit_width, 8 * (components[3 * i + 1] >> 4));
    unit_height = MAX (unit_height, 8 * (components[3 * i + 1] & 0xF));
  }
  *scan = (GwJpegScan){ .n_components = *body, .restart_interval = segments->restart_interval };
  /* A scan lists its components in the frame's order. */
  for (int i = 0, found = 0; i < *body; i++, found++)
  {
    GwJpegScanComponent *component = &scan->components[i];
    guchar tables = body[2 + 2 * i];

    while (found < n_components && components[3 * found] != body[1 + 2 * i])
      found++;
    component->dc_table = segments->tables[0][tables >> 4 & 3];
    component->ac_table = is_progressive ? NULL : segments->tables[1][tables & 3];
    if (found == n_components || component->dc_table == NULL)
      return FALSE;
    across = components[3 * found + 1] >> 4;
    down = components[3 * found + 1] & 0xF;
    component->n_blocks = *body > 1 ? across * down : 1;
  }
  /* A component that is alone in a scan has a unit for each of its blocks. */
  scan->n_units = (info->width * (*body > 1 ? 1 : across) + unit_width - 1) / unit_width
                  * ((info->height * (*body > 1 ? 1 : down) + unit_height - 1) / unit_height);
  return TRUE;
}

static gboolean
check_scan (Segments *segments, const GwContainerInfo *info)
{
  const guchar *data = segments->at;
  GwJpegScan scan;

  if (segments->frame == NULL || segments->length == 0 || *segments->body < 1
      || *segments->body > GW_JPEG_MAX_COMPONENTS
      || segments->length != 4 + 2 * (gsize) *segments->body || !skip_data (segments))
    return FALSE;
  return !describe_scan (segments, info, &scan)
         || gw_jpeg_scan_is_whole (&scan,
                                   (GwText){ (const char *) data, (gsize) (segments->at - data) });
}

static gboolean
check (GwText content, GwContainerInfo *info)
{
  Segments segments = begin_segments (content);
  guint n_scans = 0;

  while (next_segment (&segments))
  {
    if (is_frame (segments.marker))
    {
      if (segments.frame != NULL)
        return FALSE;
      segments.frame = segments.body;
      segments.frame_marker = segments.marker;
    }
    if (segments.marker == RESTART_INTERVAL && segments.length == 2)
      segments.restart_interval = gw_get_big_endian (segments.body, 2);
    if (segments.marker == HUFFMAN_TABLES && !note_tables (&segments))
      return FALSE;
    if (segments.marker == SCAN && (++n_scans > MAX_SCANS || !check_scan (&segments, info)))
      return FALSE;
  }
  /* Phones append previews and videos, so whatever follows the end marker is left out. */
  gw_container_add_piece (info, content.data, (gsize) ((const char *) segments.at - content.data));
  return segments.marker == END && n_scans > 0;
}

const GwContainer gw_jpeg_container = { "JPEG", "jpeg", TRUE, recognise, measure, check };
