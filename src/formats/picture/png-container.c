/* A PNG file is a signature and chunks, each a length, a type, the data and a checksum. */
#include <gio/gio.h>

#include "formats/picture/container.h"

#define SIGNATURE "\x89PNG\r\n\x1a\n"
#define SIGNATURE_SIZE 8

#define CHUNK_TYPE 4
#define CHUNK_DATA 8
#define CHUNK_OVERHEAD 12

/* Offsets in the file, whose first chunk is always the header. */
enum
{
  WIDTH = SIGNATURE_SIZE + CHUNK_DATA,
  HEIGHT = WIDTH + 4,
  DEPTH = HEIGHT + 4,
  COLOUR_TYPE,
  INTERLACE = COLOUR_TYPE + 3,
  HEADER_CHECKSUM = INTERLACE + 1,
  HEADER_END = HEADER_CHECKSUM + 4,
};

#define GREY 0
#define GREY_AND_ALPHA 4

static gboolean
recognise (GwText content)
{
  return gw_text_has_prefix (content, "\x89PNG");
}

static gboolean
is_type (const char *chunk, const char *type)
{
  return memcmp (chunk + CHUNK_TYPE, type, 4) == 0;
}

static gboolean
measure (GwText content, GwContainerInfo *info)
{
  if (content.length < HEADER_END || !gw_text_has_prefix (content, SIGNATURE)
      || !is_type (content.data + SIGNATURE_SIZE, "IHDR")
      || gw_get_big_endian (content.data + SIGNATURE_SIZE, 4) != HEADER_CHECKSUM - WIDTH)
    return FALSE;
  info->width = gw_get_big_endian (content.data + WIDTH, 4);
  info->height = gw_get_big_endian (content.data + HEIGHT, 4);
  info->decoder_bytes = 4;
  return TRUE;
}

/* Returns the next chunk, or NULL if the file is cut off. */
static const char *
skip_chunk (const char *chunk, GwText content)
{
  gsize rest = content.length - (gsize) (chunk - content.data);

  if (rest < CHUNK_OVERHEAD || gw_get_big_endian (chunk, 4) > rest - CHUNK_OVERHEAD)
    return NULL;
  return chunk + CHUNK_OVERHEAD + gw_get_big_endian (chunk, 4);
}

/* Each of the seven passes is a smaller picture, with a filter's byte before each row. */
static gint64
count_interlaced_bytes (GwText content, const GwContainerInfo *info)
{
  static const int channels[8] = { 1, 0, 3, 1, 2, 0, 4 };
  static const struct
  {
    int x, y, across, down;
  } passes[] = { { 0, 0, 8, 8 }, { 4, 0, 8, 8 }, { 0, 4, 4, 8 }, { 2, 0, 4, 4 },
                 { 0, 2, 2, 4 }, { 1, 0, 2, 2 }, { 0, 1, 1, 2 } };
  int bits = MIN ((guchar) content.data[DEPTH], 16) * channels[content.data[COLOUR_TYPE] & 7];
  gint64 total = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (passes); i++)
  {
    gint64 width = (info->width - passes[i].x + passes[i].across - 1) / passes[i].across;
    gint64 height = (info->height - passes[i].y + passes[i].down - 1) / passes[i].down;

    total += width > 0 ? height * (1 + (width * bits + 7) / 8) : 0;
  }
  return total;
}

/* A cut-off picture is usually caught by counting the rows that the decoder reports. In an
 * interlaced one an early pass reaches the last row, so the data is inflated and measured
 * instead. */
static gboolean
has_every_pass (GwText content, const GwContainerInfo *info)
{
  g_autoptr (GZlibDecompressor) inflater = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  gint64 missing = count_interlaced_bytes (content, info);
  char scratch[32768];

  for (const char *chunk = content.data + SIGNATURE_SIZE; !is_type (chunk, "IEND");
       chunk = skip_chunk (chunk, content))
  {
    gsize length = is_type (chunk, "IDAT") ? gw_get_big_endian (chunk, 4) : 0;

    for (gsize done = 0, n_read, n_written; done < length && missing > 0; done += n_read)
    {
      GConverterResult result = g_converter_convert (
          G_CONVERTER (inflater), chunk + CHUNK_DATA + done, length - done, scratch, sizeof scratch,
          G_CONVERTER_NO_FLAGS, &n_read, &n_written, NULL);

      if (result == G_CONVERTER_ERROR)
        return FALSE;
      missing -= (gint64) n_written;
      if (result == G_CONVERTER_FINISHED)
        return missing <= 0;
    }
  }
  return missing <= 0;
}

/* Adds the header's CRC-32 to its checksum, modulo 2. Doing so before and after a change leaves the
 * checksum as right or as wrong as it was. */
static void
toggle_checksum (char *header)
{
  guint32 crc = 0;

  for (int i = SIGNATURE_SIZE + CHUNK_TYPE; i < HEADER_CHECKSUM; i++)
  {
    crc ^= (guchar) header[i];
    for (int bit = 0; bit < 8; bit++)
      crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  for (int i = HEADER_END - 1; i >= HEADER_CHECKSUM; i--, crc >>= 8)
    header[i] = (char) ((guchar) header[i] ^ (crc & 0xff));
}

/* Decoders differ in how they cut 16 bits to 8. Glycin makes 206 of a robot map's 205, which opens
 * every unknown cell. The same bytes are also an 8-bit grey and an alpha, which needs no cutting.
 */
static void
keep_high_bytes (GwContainerInfo *info)
{
  toggle_checksum (info->header);
  info->header[DEPTH] = 8;
  info->header[COLOUR_TYPE] = GREY_AND_ALPHA;
  toggle_checksum (info->header);
  info->has_false_alpha = TRUE;
}

static gboolean
check (GwText content, GwContainerInfo *info)
{
  gboolean is_deep_grey = content.data[DEPTH] == 16 && content.data[COLOUR_TYPE] == GREY;

  G_STATIC_ASSERT (HEADER_END <= sizeof info->header);
  memcpy (info->header, content.data, HEADER_END);
  gw_container_add_piece (info, info->header, HEADER_END);
  for (const char *chunk = content.data + HEADER_END, *next;
       (next = skip_chunk (chunk, content)) != NULL; chunk = next)
  {
    /* Compressed comments and colour profiles can unpack to far more than the pixels do. */
    gboolean affects_pixels = g_ascii_isupper (chunk[CHUNK_TYPE]) || is_type (chunk, "tRNS");

    if (affects_pixels && !gw_container_add_piece (info, chunk, (gsize) (next - chunk)))
      return FALSE;
    is_deep_grey = is_deep_grey && !is_type (chunk, "tRNS");
    if (!is_type (chunk, "IEND"))
      continue;
    if (is_deep_grey)
      keep_high_bytes (info);
    return content.data[INTERLACE] == 0 || has_every_pass (content, info);
  }
  return FALSE;
}

const GwContainer gw_png_container = { "PNG", "png", FALSE, recognise, measure, check };
