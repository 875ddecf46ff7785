/* The structure of each kind of file that gdk-pixbuf decodes. It makes up the pixels that a
 * damaged file lacks and says nothing, so a file is measured and checked before it is decoded. */
#pragma once

#include "formats/sheet/text.h"

#define GW_MAX_PIECES 8

typedef struct
{
  gint64 width, height;
  int decoder_bytes; /* of memory, for each pixel */
  gboolean has_more_frames;

  /* The parts of the file that the decoder is given. */
  GwText pieces[GW_MAX_PIECES];
  guint n_pieces;
} GwOutline;

typedef struct
{
  const char *name;        /* for the user */
  const char *pixbuf_type; /* for gdk-pixbuf */
  gboolean is_lossy;
  gboolean (*recognise) (GwText content);

  /* Both return FALSE for a damaged file. The first finds the size and the decoder's needs. The
   * second, which is asked only about a size within the limits, finds the rest. */
  gboolean (*measure) (GwText content, GwOutline *outline);
  gboolean (*check) (GwText content, GwOutline *outline);
} GwContainer;

extern const GwContainer gw_png_container, gw_jpeg_container, gw_gif_container, gw_bmp_container;

/* Returns FALSE if there are more pieces than a sound file has. */
static inline gboolean
gw_outline_add_piece (GwOutline *outline, const void *data, gsize length)
{
  GwText *last = outline->n_pieces > 0 ? &outline->pieces[outline->n_pieces - 1] : NULL;

  if (last != NULL && last->data + last->length == data)
    last->length += length;
  else if (outline->n_pieces < GW_MAX_PIECES)
    outline->pieces[outline->n_pieces++] = (GwText){ data, length };
  else
    return FALSE;
  return TRUE;
}

/* For signatures that a text maze could start with too. */
static inline gboolean
gw_starts_as_binary (GwText content, const char *signature)
{
  return gw_text_has_prefix (content, signature)
         && memchr (content.data, '\0', MIN (content.length, 1024)) != NULL;
}

static inline guint32
gw_get_big_endian (const void *data, int n_bytes)
{
  guint32 number = 0;

  for (int i = 0; i < n_bytes; i++)
    number = number << 8 | ((const guchar *) data)[i];
  return number;
}

static inline guint32
gw_get_little_endian (const void *data, int n_bytes)
{
  guint32 number = 0;

  for (int i = n_bytes - 1; i >= 0; i--)
    number = number << 8 | ((const guchar *) data)[i];
  return number;
}
