/* Decodes the global tile ids of one block, a row at a time. Nothing is unpacked until it is asked
 * for, so a small layer that would inflate to a huge size does no harm. */
#pragma once

#include "formats/tiled/tiled-map.h"

typedef struct GwTileDecoder GwTileDecoder;

GwTileDecoder *gw_tile_decoder_new (GwTileEncoding encoding, GwText text);
void gw_tile_decoder_free (GwTileDecoder *decoder);

/* Reads exactly @count ids, and clears the bits that say how each tile is flipped. */
gboolean gw_tile_decoder_read (GwTileDecoder *decoder, guint32 *ids, gsize count, GError **error);

/* Fails if more ids follow, or if the checksum of compressed ones is wrong. */
gboolean gw_tile_decoder_finish (GwTileDecoder *decoder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTileDecoder, gw_tile_decoder_free)
