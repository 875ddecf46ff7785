/* Checks the structure of each kind of file that gdk-pixbuf decodes. Given a damaged file,
 * gdk-pixbuf silently makes up the missing pixels, which would become walls or open cells. So every
 * file is measured and checked before it is decoded. */
#pragma once

#include "formats/io/text-span.h"

#define GW_MAX_PIECES 8
#define GW_MAX_HEADER_SIZE 40

typedef struct
{
  gint64 width, height;
  int decoder_bytes; /* the memory that the decoder needs for each pixel */
  gboolean has_more_frames;
  gboolean has_false_alpha;        /* the decoded alpha channel is to be ignored */
  char header[GW_MAX_HEADER_SIZE]; /* room for a piece that differs from the file's */

  /* The parts of the file that the decoder is given. */
  GwText pieces[GW_MAX_PIECES];
  guint n_pieces;
} GwContainerInfo;

typedef struct
{
  const char *name;        /* for the user */
  const char *pixbuf_type; /* for gdk-pixbuf */
  gboolean is_lossy;
  gboolean (*recognise) (GwText content);

  /* Both return FALSE for a damaged file. measure() fills in the size and the memory needed.
   * check() fills in the rest, and is called only if the size is within the limits. */
  gboolean (*measure) (GwText content, GwContainerInfo *info);
  gboolean (*check) (GwText content, GwContainerInfo *info);
} GwContainer;

extern const GwContainer gw_png_container, gw_jpeg_container, gw_gif_container, gw_bmp_container;

/* Returns FALSE if there are more pieces than a valid file needs. */
static inline gboolean
gw_container_add_piece (GwContainerInfo *info, const void *data, gsize length)
{
  GwText *last = info->n_pieces > 0 ? &info->pieces[info->n_pieces - 1] : NULL;

  if (last != NULL && last->data + last->length == data)
    last->length += length;
  else if (info->n_pieces < GW_MAX_PIECES)
    info->pieces[info->n_pieces++] = (GwText){ data, length };
  else
    return FALSE;
  return TRUE;
}

/* A text maze could start with a signature such as "BM", so this also requires a zero byte. */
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
