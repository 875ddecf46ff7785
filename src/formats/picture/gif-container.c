/* A GIF file is a header and a palette, then extensions and frames, whose data comes in blocks of
 * up to 255 bytes. Only the first frame is decoded. */
#include "formats/picture/container.h"

#define HEADER_SIZE 13
#define HEADER_WIDTH 6
#define HEADER_FLAGS 10

#define FRAME ','
#define FRAME_HEADER_SIZE 10
#define FRAME_FLAGS 9

#define EXTENSION '!'
#define TRAILER ";"

/* The start of the extension that gives a frame's transparent colour. Its flags come next. */
#define CONTROL "!\xF9\x04"
#define CONTROL_FLAGS 3
#define CONTROL_SIZE 8

#define MAX_CODE_BITS 12

typedef struct
{
  const guchar *at, *block_end;
  guint32 bits;
  int n_bits;
} Codes;

static gboolean
recognise (GwText content)
{
  return gw_starts_as_binary (content, "GIF87a") || gw_starts_as_binary (content, "GIF89a");
}

static gboolean
measure (GwText content, GwContainerInfo *info)
{
  if (content.length < HEADER_SIZE)
    return FALSE;
  info->width = gw_get_little_endian (content.data + HEADER_WIDTH, 2);
  info->height = gw_get_little_endian (content.data + HEADER_WIDTH + 2, 2);
  info->decoder_bytes = 5;
  return TRUE;
}

static gsize
measure_palette (guchar flags)
{
  return flags & 0x80 ? 6U << (flags & 7) : 0;
}

/* Returns -1 after the last block. */
static inline int
take_code (Codes *codes, int width)
{
  for (; codes->n_bits < width; codes->n_bits += 8)
  {
    if (codes->at == codes->block_end)
    {
      if (*codes->at == 0)
        return -1;
      codes->block_end += 1 + *codes->at++;
    }
    codes->bits |= (guint32) *codes->at++ << codes->n_bits;
  }

  int code = (int) (codes->bits & ((1U << width) - 1));

  codes->bits >>= width;
  codes->n_bits -= width;
  return code;
}

/* Whether the LZW data gives exactly @count pixels. Only the lengths of the strings are needed for
 * that, so nothing is decoded. */
static gboolean
has_pixels (const guchar *data, gint64 count)
{
  if (*data < 1 || *data > 8)
    return FALSE;

  Codes codes = { data + 1, data + 1, 0, 0 };
  guint16 lengths[1 << MAX_CODE_BITS] = { 0 };
  int clear = 1 << *data, next = clear + 2, width = *data + 1, previous_length = 0;

  while (count > 0)
  {
    int code = take_code (&codes, width);

    if (code == clear)
    {
      next = clear + 2;
      width = *data + 1;
      previous_length = 0;
      continue;
    }
    if (previous_length > 0 && next < 1 << MAX_CODE_BITS)
      lengths[next++] = (guint16) (previous_length + 1);
    if (code < 0 || code == clear + 1 || code >= next)
      return FALSE;
    if (next >= 1 << width && width < MAX_CODE_BITS)
      width++;
    previous_length = code < clear ? 1 : lengths[code];
    count -= previous_length;
  }
  return count == 0;
}

/* A first frame that does not fill the picture is treated as damage, because the decoder would
 * leave the rest transparent and it would be read as open cells. */
static gboolean
is_whole_frame (const guchar *frame, const guchar *data, const GwContainerInfo *info)
{
  return gw_get_little_endian (frame + 1, 4) == 0
         && gw_get_little_endian (frame + 5, 2) == info->width
         && gw_get_little_endian (frame + 7, 2) == info->height
         && has_pixels (data, info->width * info->height);
}

/* Passes on only the transparent colour. The other flags could make the decoder keep a second copy
 * of the picture. */
static void
add_transparency (GwContainerInfo *info, const guchar *control)
{
  if (control == NULL || (control[CONTROL_FLAGS] & 1) == 0)
    return;
  gw_container_add_piece (info, CONTROL "\x01", CONTROL_FLAGS + 1);
  gw_container_add_piece (info, control + CONTROL_FLAGS + 1, CONTROL_SIZE - CONTROL_FLAGS - 1);
}

static gboolean
check (GwText content, GwContainerInfo *info)
{
  const guchar *bytes = (const guchar *) content.data, *control = NULL;
  gsize at = HEADER_SIZE + measure_palette (bytes[HEADER_FLAGS]);
  guint n_frames = 0;

  gw_container_add_piece (info, bytes, at);
  while (at < content.length && bytes[at] != *TRAILER)
  {
    gsize start = at, data = at + 1;

    if (bytes[at] == FRAME && at + FRAME_HEADER_SIZE <= content.length)
      data = at + FRAME_HEADER_SIZE + measure_palette (bytes[at + FRAME_FLAGS]);
    else if (bytes[at] != EXTENSION)
      return FALSE;
    for (at = data + 1; at < content.length && bytes[at] != 0;)
      at += 1 + bytes[at];
    if (++at > content.length)
      return FALSE;
    if (at - start == CONTROL_SIZE && memcmp (bytes + start, CONTROL, CONTROL_FLAGS) == 0)
      control = bytes + start;
    if (bytes[start] != FRAME || n_frames++ > 0)
      continue;
    if (!is_whole_frame (bytes + start, bytes + data, info))
      return FALSE;
    add_transparency (info, control);
    gw_container_add_piece (info, bytes + start, at - start);
  }
  info->has_more_frames = n_frames > 1;
  return n_frames > 0 && at < content.length && gw_container_add_piece (info, TRAILER, 1);
}

const GwContainer gw_gif_container = { "GIF", "gif", FALSE, recognise, measure, check };
