#include "formats/picture/jpeg-scan.h"

#define BLOCK_SIZE 64
#define SIXTEEN_ZEROS 0xF0
#define FIRST_RESTART 0xD0

/* Some cameras leave a few bytes after the last block. */
#define MAX_SPARE_BYTES 2

/* A table that is indexed by the next 16 bits. An entry is the code's length times 256 plus its
 * value, or 0 if no code starts with those bits. */
typedef guint16 Lookup[1 << GW_JPEG_MAX_CODE_BITS];

typedef struct
{
  const guchar *at, *end;
  guint64 bits; /* the next bit is the highest */
  int n_bits;   /* negative once more have been taken than there are */
} Bits;

static gboolean
fill_lookup (Lookup lookup, const guchar *table)
{
  const guchar *value = table + GW_JPEG_MAX_CODE_BITS;
  gsize filled = 0;

  for (int length = 1; length <= GW_JPEG_MAX_CODE_BITS; length++)
    for (int i = 0; i < table[length - 1]; i++, value++)
    {
      gsize end = filled + (1U << (GW_JPEG_MAX_CODE_BITS - length));

      if (end > 1 << GW_JPEG_MAX_CODE_BITS)
        return FALSE;
      while (filled < end)
        lookup[filled++] = (guint16) (length << 8 | *value);
    }
  return TRUE;
}

/* Stops at a marker. In the data, a zero follows each 0xFF. */
static inline void
refill (Bits *bits)
{
  while (bits->n_bits >= 0 && bits->n_bits <= 56 && bits->at < bits->end
         && (*bits->at != 0xFF || (bits->at + 1 < bits->end && bits->at[1] == 0)))
  {
    bits->bits |= (guint64) *bits->at << (56 - bits->n_bits);
    bits->n_bits += 8;
    bits->at += *bits->at == 0xFF ? 2 : 1;
  }
}

/* Takes a code and the bits that follow it, whose number is the low half of the code's value.
 * Returns the value, or -1 if there is no valid code. */
static inline int
take_value (Bits *bits, const Lookup lookup)
{
  if (bits->n_bits < 32)
    refill (bits);

  int entry = lookup[bits->bits >> (64 - GW_JPEG_MAX_CODE_BITS)];
  int length = (entry >> 8) + (entry & 0xF);

  bits->bits <<= length;
  bits->n_bits -= length;
  return entry == 0 || bits->n_bits < 0 ? -1 : entry & 0xFF;
}

static gboolean
skip_block (Bits *bits, const Lookup dc, const Lookup ac)
{
  int place = 1;

  if (take_value (bits, dc) < 0)
    return FALSE;
  while (ac != NULL && place < BLOCK_SIZE)
  {
    int value = take_value (bits, ac);

    if ((value & 0xF) == 0 && value != SIXTEEN_ZEROS)
      return TRUE;
    if (value < 0)
      return FALSE;
    place += (value >> 4) + 1;
  }
  return place <= BLOCK_SIZE;
}

static gboolean
is_used_up (Bits *bits)
{
  refill (bits);
  return bits->n_bits / 8 <= MAX_SPARE_BYTES;
}

static gboolean
restart (Bits *bits, gint64 number)
{
  if (!is_used_up (bits))
    return FALSE;
  while (bits->at < bits->end && *bits->at == 0xFF)
    bits->at++;
  bits->bits = 0;
  bits->n_bits = 0;
  return bits->at < bits->end && *bits->at++ == FIRST_RESTART + number % 8;
}

gboolean
gw_jpeg_scan_is_whole (const GwJpegScan *scan, GwText data)
{
  g_autofree Lookup *dc = g_new0 (Lookup, scan->n_components);
  g_autofree Lookup *ac = g_new0 (Lookup, scan->n_components);
  Bits bits = { (const guchar *) data.data, (const guchar *) data.data + data.length, 0, 0 };
  const GwJpegScanComponent *components = scan->components;
  guint interval = scan->restart_interval;

  for (int i = 0; i < scan->n_components; i++)
    if (!fill_lookup (dc[i], components[i].dc_table)
        || (components[i].ac_table != NULL && !fill_lookup (ac[i], components[i].ac_table)))
      return FALSE;
  for (gint64 unit = 0; unit < scan->n_units; unit++)
  {
    if (interval > 0 && unit > 0 && unit % interval == 0 && !restart (&bits, unit / interval - 1))
      return FALSE;
    for (int i = 0; i < scan->n_components; i++)
      for (int block = 0; block < components[i].n_blocks; block++)
        if (!skip_block (&bits, dc[i], components[i].ac_table != NULL ? ac[i] : NULL))
          return FALSE;
  }
  return is_used_up (&bits);
}
