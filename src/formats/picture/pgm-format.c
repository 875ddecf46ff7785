/* Netpbm's grey pictures, in which robots keep their maps: P2 is text and P5 is binary. */
#include <glib/gi18n.h>

#include "formats/picture/decoders.h"
#include "formats/picture/picture-sheet.h"

#define MAX_WHITE 65535

typedef struct
{
  const guchar *at, *end;
} Cursor;

static void
skip_comment (Cursor *cursor)
{
  if (cursor->at < cursor->end && *cursor->at == '#')
    while (cursor->at < cursor->end && *cursor->at != '\n' && *cursor->at != '\r')
      cursor->at++;
}

/* Returns -1 if what comes next is not a number. A huge one is clamped. */
static inline gint64
take_number (Cursor *cursor)
{
  gint64 number = 0;

  for (skip_comment (cursor); cursor->at < cursor->end && g_ascii_isspace (*cursor->at);
       skip_comment (cursor))
    cursor->at++;
  if (cursor->at == cursor->end || !g_ascii_isdigit (*cursor->at))
    return -1;
  for (; cursor->at < cursor->end && g_ascii_isdigit (*cursor->at); cursor->at++)
    number = MIN (number, G_MAXINT64 / 10 - 1) * 10 + (*cursor->at - '0');
  return number;
}

static Cursor
skip_magic (GwText content)
{
  return (Cursor){ (const guchar *) content.data + 2,
                   (const guchar *) content.data + content.length };
}

/* A maze could have the title "P2", so a number must follow. */
gboolean
gw_pgm_recognise (GwText content)
{
  if (content.length < 2 || g_ascii_toupper (content.data[0]) != 'P'
      || (content.data[1] != '2' && content.data[1] != '5'))
    return FALSE;

  Cursor cursor = skip_magic (gw_text_head (content, GW_SAMPLE_SIZE));

  if (cursor.at < cursor.end && !g_ascii_isspace (*cursor.at) && *cursor.at != '#')
    return FALSE;
  return gw_text_trim (content).length == 2 || take_number (&cursor) >= 0
         || (cursor.at < cursor.end && *cursor.at == '-');
}

static gboolean
fail_cut_off (GError **error)
{
  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("The picture has fewer pixels than its header says."));
}

/* One byte of white space follows the header, or two where Windows has written a line's end. */
static void
skip_to_raster (Cursor *cursor, gsize size)
{
  skip_comment (cursor);
  if ((gsize) (cursor->end - cursor->at) >= size + 2 && cursor->at[0] == '\r'
      && cursor->at[1] == '\n')
    cursor->at++;
  if (cursor->at < cursor->end)
    cursor->at++;
}

/* @sample_size is 0 for text. The caller has checked that binary samples are all there. */
static gboolean
read_pixels (Cursor *cursor, gsize sample_size, guint white, GwGreyImage *image, GError **error)
{
  g_autofree guint8 *greys = g_malloc (white + 1);

  for (guint level = 0; level <= white; level++)
    greys[level] = (guint8) ((level * (GW_N_GREYS - 1) + white / 2) / white);
  for (gsize i = 0, count = (gsize) image->width * (gsize) image->height; i < count; i++)
  {
    gint64 level = sample_size == 0 ? take_number (cursor) : *cursor->at++;

    if (sample_size == 2)
      level = level << 8 | *cursor->at++;
    if (level < 0 && cursor->at == cursor->end)
      return fail_cut_off (error);
    if (level < 0 || level > white)
      return gw_fail (error, GW_ERROR_INVALID,
                      _ ("The pixel at %d,%d is not a grey level from 0 to %u."),
                      (int) i % image->width, (int) i / image->width, white);
    image->pixels[i] = greys[level];
  }
  return TRUE;
}

/* Fails if more pixels follow. Netpbm allows another picture after the first, so a P is not an
 * error. */
static gboolean
check_end (Cursor *cursor, gsize sample_size, GError **error)
{
  gboolean has_more = take_number (cursor) >= 0
                      || (sample_size > 0 && cursor->at < cursor->end && *cursor->at != 'P');

  return !has_more
         || gw_fail (error, GW_ERROR_INVALID,
                     _ ("The picture has more pixels than its header says."));
}

GwGreyImage *
gw_pgm_decode (const GwReading *reading, GError **error)
{
  Cursor cursor = skip_magic (reading->content);
  gint64 width = take_number (&cursor);
  gint64 height = take_number (&cursor);
  gint64 white = take_number (&cursor);
  gsize sample_size = 0;

  if (width < 0 || height < 0 || white < 1 || white > MAX_WHITE)
    return gw_fail_null (
        error, GW_ERROR_INVALID,
        _ ("A PGM header must give the width, the height, and a level for white from 1 to "
           "65535."));

  if (!gw_check_picture_size (width, height, 0, reading->choices, error))
    return NULL;
  if (reading->content.data[1] == '5')
  {
    sample_size = white > G_MAXUINT8 ? 2 : 1;

    gsize size = (gsize) (width * height) * sample_size;

    skip_to_raster (&cursor, size);
    if ((gsize) (cursor.end - cursor.at) < size)
    {
      fail_cut_off (error);
      return NULL;
    }
  }

  g_autoptr (GwGreyImage) image = gw_grey_image_new ((int) width, (int) height, error);

  if (image == NULL || !read_pixels (&cursor, sample_size, (guint) white, image, error)
      || !check_end (&cursor, sample_size, error))
    return NULL;
  return g_steal_pointer (&image);
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  g_autoptr (GwGreyImage) image = gw_pgm_decode (reading, error);

  return image != NULL ? gw_sheet_from_picture_file (image, reading, error) : NULL;
}

const GwFormat gw_pgm_format = { .recognise = gw_pgm_recognise,
                                 .is_binary = TRUE,
                                 .read_sheet = read_sheet };
