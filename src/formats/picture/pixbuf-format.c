/* PNG pictures, which Cairo decodes once their size and their chunks have been checked. */
#include "config.h"

#include <cairo.h>
#include <glib/gi18n-lib.h>

#include "formats/format.h"

#define SIGNATURE "\x89PNG\r\n\x1a\n"
#define SIGNATURE_SIZE 8

/* A chunk is a length, a type, the data and a checksum. */
#define CHUNK_TYPE 4
#define CHUNK_DATA 8
#define CHUNK_OVERHEAD 12
#define HEADER_CHUNK_SIZE (CHUNK_OVERHEAD + 13)

typedef struct
{
  const char *at, *chunk_end, *end;
} Source;

static gboolean
recognise (GwText content)
{
  return gw_text_has_prefix (content, "\x89PNG");
}

static guint32
get_number (const char *at)
{
  guint32 number;

  memcpy (&number, at, sizeof number);
  return GUINT32_FROM_BE (number);
}

static gboolean
is_type (const char *chunk, const char *type)
{
  return memcmp (chunk + CHUNK_TYPE, type, 4) == 0;
}

/* NULL if the file is cut off. */
static const char *
skip_chunk (const char *chunk, const char *end)
{
  if (end - chunk < CHUNK_OVERHEAD || get_number (chunk) > (gsize) (end - chunk - CHUNK_OVERHEAD))
    return NULL;
  return chunk + CHUNK_OVERHEAD + get_number (chunk);
}

static gboolean
is_whole (GwText content)
{
  for (const char *chunk = content.data + SIGNATURE_SIZE, *next;
       (next = skip_chunk (chunk, content.data + content.length)) != NULL; chunk = next)
    if (is_type (chunk, "IEND"))
      return TRUE;
  return FALSE;
}

/* Compressed comments and colour profiles can unpack to far more than the pixels do. */
static gboolean
affects_pixels (const char *chunk)
{
  return g_ascii_isupper (chunk[CHUNK_TYPE]) || is_type (chunk, "tRNS");
}

static cairo_status_t
supply_bytes (void *closure, unsigned char *data, unsigned int length)
{
  Source *source = closure;

  while (length > 0)
  {
    if (source->at == source->chunk_end)
    {
      source->chunk_end = skip_chunk (source->at, source->end);
      if (source->chunk_end == NULL)
        return CAIRO_STATUS_READ_ERROR;
      if (!affects_pixels (source->at))
        source->at = source->chunk_end;
    }

    guint count = (guint) MIN (length, (gsize) (source->chunk_end - source->at));

    memcpy (data, source->at, count);
    source->at += count;
    data += count;
    length -= count;
  }
  return CAIRO_STATUS_SUCCESS;
}

/* The luma of ITU-R BT.601. */
static inline guint16
to_grey (guint32 pixel)
{
  return (guint16) ((299 * (pixel >> 16 & 0xFF) + 587 * (pixel >> 8 & 0xFF) + 114 * (pixel & 0xFF)
                     + 500)
                    / 1000);
}

/* Painting each row over white copes with whichever pixel format Cairo chose. */
static gboolean
copy_greys (cairo_surface_t *picture, GwSheet *sheet)
{
  guint32 pixels[GW_MAX_SIDE];
  cairo_surface_t *strip = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_RGB24, sheet->width, 1, sizeof pixels);
  cairo_t *cr = cairo_create (strip);
  guint16 *cell = sheet->cells;

  for (int y = 0; y < sheet->height; y++)
  {
    memset (pixels, 0xFF, (gsize) sheet->width * sizeof *pixels);
    cairo_surface_mark_dirty (strip);
    cairo_set_source_surface (cr, picture, 0, -y);
    cairo_paint (cr);
    cairo_surface_flush (strip);
    for (int x = 0; x < sheet->width; x++)
      *cell++ = to_grey (pixels[x]);
  }

  gboolean is_painted = cairo_status (cr) == CAIRO_STATUS_SUCCESS;

  cairo_destroy (cr);
  cairo_surface_destroy (strip);
  return is_painted;
}

static GwSheet *
fail_damaged (GError **error)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                       _ ("The PNG picture is damaged or cut off."));
  return NULL;
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  GwText content = reading->content;

  if (content.length < SIGNATURE_SIZE + HEADER_CHUNK_SIZE
      || !gw_text_has_prefix (content, SIGNATURE)
      || !is_type (content.data + SIGNATURE_SIZE, "IHDR"))
    return fail_damaged (error);

  const char *header = content.data + SIGNATURE_SIZE;
  g_autoptr (GwSheet) sheet = gw_sheet_new_picture (get_number (header + CHUNK_DATA),
                                                    get_number (header + CHUNK_DATA + 4), error);

  if (sheet == NULL)
    return NULL;
  if (!is_whole (content))
    return fail_damaged (error);

  Source source = { content.data, header, content.data + content.length };
  cairo_surface_t *picture = cairo_image_surface_create_from_png_stream (supply_bytes, &source);
  cairo_status_t status = cairo_surface_status (picture);
  gboolean is_copied = status == CAIRO_STATUS_SUCCESS && copy_greys (picture, sheet);

  cairo_surface_destroy (picture);
  if (!is_copied && status == CAIRO_STATUS_NO_MEMORY)
  {
    /* Cairo 1.16 gives this status for most of libpng's errors too. */
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID,
                         _ ("The PNG picture is damaged, or there is not enough memory for it."));
    return NULL;
  }
  if (!is_copied)
    return fail_damaged (error);
  gw_sheet_count_symbols (sheet, NULL);
  return g_steal_pointer (&sheet);
}

const GwFormat gw_pixbuf_format = { .recognise = recognise,
                                    .is_binary = TRUE,
                                    .read_sheet = read_sheet };
