#include "export/gif-writer.h"

#include <gif_lib.h>

#include "core/grid/box.h"
#include "export/colour-table.h"

#define RGB_MASK 0xffffff
#define UNCHANGED G_MAXUINT32

struct GwGifWriter
{
  GwWriter *output;
  GifFileType *gif;
};

typedef struct
{
  const guint32 *pixels, *previous; /* the first frame has no previous pixels */
  int width;
  GwBox changes;
} Frame;

static int
write_bytes (GifFileType *gif, const GifByteType *bytes, int length)
{
  return gw_write_bytes (gif->UserData, bytes, (gsize) length) ? length : 0;
}

static void
fail (GwWriter *output, int code)
{
  const char *message = GifErrorString (code);

  g_set_error_literal (gw_writer_get_error_place (output), G_IO_ERROR, G_IO_ERROR_FAILED,
                       message != NULL ? message : "giflib");
}

static gboolean
put_endless_loop (GifFileType *gif)
{
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType for_ever[] = { 1, 0, 0 };

  return EGifPutExtensionLeader (gif, APPLICATION_EXT_FUNC_CODE)
         && EGifPutExtensionBlock (gif, sizeof application - 1, application)
         && EGifPutExtensionBlock (gif, sizeof for_ever, for_ever) && EGifPutExtensionTrailer (gif);
}

GwGifWriter *
gw_gif_writer_begin (GwWriter *output, int width, int height)
{
  int code;
  GifFileType *gif = EGifOpen (output, write_bytes, &code);
  GwGifWriter *writer;

  if (gif == NULL)
  {
    fail (output, code);
    return NULL;
  }
  EGifSetGifVersion (gif, true);
  if (!EGifPutScreenDesc (gif, width, height, 8, 0, NULL) || !put_endless_loop (gif))
    fail (output, gif->Error);
  writer = g_new (GwGifWriter, 1);
  *writer = (GwGifWriter){ output, gif };
  return writer;
}

static inline guint32
get_new_colour (const Frame *frame, int x, int y)
{
  gsize i = (gsize) y * (gsize) frame->width + (gsize) x;
  guint32 colour = frame->pixels[i] & RGB_MASK;

  return frame->previous != NULL && (frame->previous[i] & RGB_MASK) == colour ? UNCHANGED : colour;
}

static GwBox
find_changes (const Frame *frame, int height)
{
  GwBox box = { frame->width, height, 0, 0 };

  for (int y = 0; y < height; y++)
  {
    int first = 0, end = frame->width;

    while (first < end && get_new_colour (frame, first, y) == UNCHANGED)
      first++;
    if (first == end)
      continue;
    while (get_new_colour (frame, end - 1, y) == UNCHANGED)
      end--;
    box = gw_box_union (box, (GwBox){ first, y, end, y + 1 });
  }
  /* A frame in which nothing happens still takes its time, as one transparent pixel. */
  return box.bottom > 0 ? box : (GwBox){ 0, 0, 1, 1 };
}

/* Counts the pixels from @x on that have the same new colour. */
static int
measure_run (const Frame *frame, int x, int y, guint32 colour)
{
  int end = x + 1;

  while (end < frame->changes.right && get_new_colour (frame, end, y) == colour)
    end++;
  return end - x;
}

static void
count_colours (const Frame *frame, GwColourTable *table)
{
  for (int y = frame->changes.top; y < frame->changes.bottom; y++)
    for (int x = frame->changes.left, run; x < frame->changes.right; x += run)
    {
      guint32 colour = get_new_colour (frame, x, y);

      run = measure_run (frame, x, y, colour);
      if (colour != UNCHANGED)
        gw_colour_table_count (table, colour, (guint) run);
    }
}

/* The index after the last of @colours stands for a transparent pixel. */
static gboolean
put_header (GifFileType *gif, const Frame *frame, const guint32 *colours, int n_colours,
            int centiseconds)
{
  GraphicsControlBlock control = { .DisposalMode = DISPOSE_DO_NOT,
                                   .DelayTime = centiseconds,
                                   .TransparentColor =
                                       frame->previous != NULL ? n_colours : NO_TRANSPARENT_COLOR };
  GwBox box = frame->changes;
  GifByteType extension[4];
  GifColorType entries[GW_MAX_COLOURS + 1] = { 0 };
  int bits = GifBitSize (n_colours + 1);
  ColorMapObject map = { .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = entries };

  for (int i = 0; i < n_colours; i++)
    entries[i] =
        (GifColorType){ colours[i] >> 16 & 0xff, colours[i] >> 8 & 0xff, colours[i] & 0xff };
  return EGifPutExtension (gif, GRAPHICS_EXT_FUNC_CODE,
                           (int) EGifGCBToExtension (&control, extension), extension)
         && EGifPutImageDesc (gif, box.left, box.top, box.right - box.left, box.bottom - box.top,
                              false, &map);
}

static gboolean
put_pixels (GifFileType *gif, const Frame *frame, const GwColourTable *table, int transparent)
{
  g_autofree GifPixelType *line = g_malloc ((gsize) frame->width);
  GwBox box = frame->changes;

  for (int y = box.top; y < box.bottom; y++)
  {
    for (int x = box.left, run; x < box.right; x += run)
    {
      guint32 colour = get_new_colour (frame, x, y);

      run = measure_run (frame, x, y, colour);
      memset (line + x, colour == UNCHANGED ? transparent : gw_colour_table_look_up (table, colour),
              (gsize) run);
    }
    if (!EGifPutLine (gif, line + box.left, box.right - box.left))
      return FALSE;
  }
  return TRUE;
}

static const guint32 *
get_pixels (cairo_surface_t *image)
{
  return (const guint32 *) cairo_image_surface_get_data (image);
}

void
gw_gif_writer_add (GwGifWriter *writer, cairo_surface_t *image, cairo_surface_t *previous,
                   int centiseconds)
{
  Frame frame = { get_pixels (image), previous != NULL ? get_pixels (previous) : NULL,
                  cairo_image_surface_get_width (image) };
  g_autoptr (GwColourTable) table = gw_colour_table_new ();
  guint32 colours[GW_MAX_COLOURS];
  int n_colours;

  frame.changes = find_changes (&frame, cairo_image_surface_get_height (image));
  count_colours (&frame, table);
  n_colours = (int) gw_colour_table_choose (table, colours);
  if (!put_header (writer->gif, &frame, colours, n_colours, centiseconds)
      || !put_pixels (writer->gif, &frame, table, n_colours))
    fail (writer->output, writer->gif->Error);
}

void
gw_gif_writer_end (GwGifWriter *writer)
{
  int code;

  if (!EGifCloseFile (writer->gif, &code))
    fail (writer->output, code);
  g_free (writer);
}
