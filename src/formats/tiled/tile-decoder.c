#include "formats/tiled/tile-decoder.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define ID_BITS 0x0FFFFFFFu
#define BASE64_STEP 16384

struct GwTileDecoder
{
  GwTileEncoding encoding;
  const char *next, *end;

  GConverter *inflater; /* NULL if the ids are not compressed */
  gboolean is_inflated;

  int base64_state;
  guint base64_bits;
  gsize n_used, n_decoded;
  guint8 decoded[BASE64_STEP];
};

GwTileDecoder *
gw_tile_decoder_new (GwTileEncoding encoding, GwText text)
{
  GwTileDecoder *decoder = g_new0 (GwTileDecoder, 1);

  text = gw_text_trim (text);
  decoder->encoding = encoding;
  decoder->next = text.data;
  decoder->end = text.data + text.length;
  if (encoding == GW_TILES_ZLIB || encoding == GW_TILES_GZIP)
    decoder->inflater = G_CONVERTER (g_zlib_decompressor_new (
        encoding == GW_TILES_ZLIB ? G_ZLIB_COMPRESSOR_FORMAT_ZLIB : G_ZLIB_COMPRESSOR_FORMAT_GZIP));
  return decoder;
}

void
gw_tile_decoder_free (GwTileDecoder *decoder)
{
  g_clear_object (&decoder->inflater);
  g_free (decoder);
}

static gboolean
fail_too_few (GError **error)
{
  return gw_fail (error, GW_ERROR_INVALID, _ ("It has too few tiles for its size."));
}

static gboolean
fail_at_number (const char *start, const char *end, GError **error)
{
  const char *stop = start + 1;

  while (stop < end && *stop != ',' && !g_ascii_isspace (*stop))
    stop++;
  return gw_fail (error, GW_ERROR_INVALID, _ ("“%s” is not a tile ID."),
                  GW_EXCERPT (gw_text_between (start, stop)));
}

static gboolean
read_numbers (GwTileDecoder *decoder, guint32 *ids, gsize count, GError **error)
{
  const char *at = decoder->next, *end = decoder->end;

  for (gsize i = 0; i < count; i++)
  {
    const char *start = at;
    guint64 id = 0;

    if (at == end)
      return fail_too_few (error);
    while (at < end && *at >= '0' && *at <= '9' && id <= G_MAXUINT32)
      id = 10 * id + (guint64) (*at++ - '0');
    if (at == start || id > G_MAXUINT32 || (at < end && *at != ',' && !g_ascii_isspace (*at)))
      return fail_at_number (start, end, error);
    ids[i] = (guint32) id & ID_BITS;
    at = gw_skip_spaces (at, end);
    if (at < end && *at == ',')
      at = gw_skip_spaces (at + 1, end);
  }
  decoder->next = at;
  return TRUE;
}

/* Returns how many decoded bytes are waiting, which is 0 only at the end. GLib passes over what is
 * not Base64, such as line breaks and the backslash that JSON may put before a slash. */
static gsize
decode_base64 (GwTileDecoder *decoder)
{
  while (decoder->n_used == decoder->n_decoded && decoder->next < decoder->end)
  {
    gsize length = MIN ((gsize) (decoder->end - decoder->next), BASE64_STEP);

    decoder->n_used = 0;
    decoder->n_decoded = g_base64_decode_step (decoder->next, length, decoder->decoded,
                                               &decoder->base64_state, &decoder->base64_bits);
    decoder->next += length;
  }
  return decoder->n_decoded - decoder->n_used;
}

/* Returns how many bytes there were, up to @size, or -1. */
static gssize
read_bytes (GwTileDecoder *decoder, guint8 *bytes, gsize size, GError **error)
{
  gsize filled = 0;

  while (filled < size && !decoder->is_inflated)
  {
    gsize waiting = decode_base64 (decoder), taken, given;
    const guint8 *input = decoder->decoded + decoder->n_used;

    if (decoder->inflater != NULL)
    {
      GConverterResult result =
          g_converter_convert (decoder->inflater, input, waiting, bytes + filled, size - filled,
                               G_CONVERTER_NO_FLAGS, &taken, &given, NULL);

      if (result == G_CONVERTER_ERROR)
      {
        gw_fail (error, GW_ERROR_INVALID, _ ("Its compressed tiles are damaged."));
        return -1;
      }
      decoder->is_inflated = result == G_CONVERTER_FINISHED;
    }
    else if (waiting == 0)
      break;
    else
    {
      taken = given = MIN (waiting, size - filled);
      memcpy (bytes + filled, input, given);
    }
    decoder->n_used += taken;
    filled += given;
  }
  return (gssize) filled;
}

gboolean
gw_tile_decoder_read (GwTileDecoder *decoder, guint32 *ids, gsize count, GError **error)
{
  if (decoder->encoding == GW_TILES_NUMBERS)
    return read_numbers (decoder, ids, count, error);

  gssize size = read_bytes (decoder, (guint8 *) ids, count * sizeof *ids, error);

  if (size < 0)
    return FALSE;
  if ((gsize) size < count * sizeof *ids)
    return fail_too_few (error);
  for (gsize i = 0; i < count; i++)
    ids[i] = GUINT32_FROM_LE (ids[i]) & ID_BITS;
  return TRUE;
}

gboolean
gw_tile_decoder_finish (GwTileDecoder *decoder, GError **error)
{
  guint8 byte;
  gssize extra = decoder->encoding == GW_TILES_NUMBERS ? decoder->end - decoder->next
                                                       : read_bytes (decoder, &byte, 1, error);

  if (extra > 0)
    return gw_fail (error, GW_ERROR_INVALID, _ ("It has too many tiles for its size."));
  return extra == 0;
}
