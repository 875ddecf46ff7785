/* PNG, JPEG, GIF and BMP pictures, which gdk-pixbuf decodes once they have been checked. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#include "formats/picture/colour-spots.h"
#include "formats/picture/container.h"
#include "formats/picture/decoders.h"
#include "formats/picture/picture-sheet.h"

#define SLICE_SIZE ((gsize) 256 * 1024)
#define OPAQUE 255

static const GwContainer *
find_container (GwText content)
{
  static const GwContainer *const containers[] = { &gw_png_container, &gw_jpeg_container,
                                                   &gw_gif_container, &gw_bmp_container };

  for (gsize i = 0; i < G_N_ELEMENTS (containers); i++)
    if (containers[i]->recognise (content))
      return containers[i];
  return NULL;
}

gboolean
gw_pixbuf_recognise (GwText content)
{
  return find_container (content) != NULL;
}

static gboolean
fail_damaged (const GwContainer *container, GError **error)
{
  /* Translators: %s is a format such as PNG. */
  return gw_fail (error, GW_ERROR_INVALID, _ ("The %s picture is damaged or cut off."),
                  container->name);
}

static gpointer
fail_no_decoder (const GwContainer *container, GError **error)
{
  return gw_fail_null (error, GW_ERROR_INVALID,
                       /* Translators: %s is a format such as GIF. */
                       _ ("This system’s gdk-pixbuf cannot decode %s pictures."), container->name);
}

/* Glycin decodes in a sandbox, and gives the same error for one that cannot start as for a damaged
 * file. A PNG of one pixel tells them apart. */
static gboolean
can_decode_anything (void)
{
  char png[] = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+"
               "kcQAAAABJRU5ErkJggg==";
  gsize size;
  const guchar *bytes = g_base64_decode_inplace (png, &size);
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (bytes, (gssize) size, NULL);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream (stream, NULL, NULL);

  return pixbuf != NULL;
}

/* Some of gdk-pixbuf's allocations abort if they fail, so this first tries to allocate as much. */
static gboolean
check_memory (const GwContainerInfo *info, GError **error)
{
  g_autofree void *trial =
      g_try_malloc ((gsize) (info->width * info->height * info->decoder_bytes) + SLICE_SIZE);

  if (trial == NULL)
    gw_fail_memory (error);
  return trial != NULL;
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, gpointer data)
{
  int *n_rows = data;

  *n_rows = MAX (*n_rows, y + height);
}

static gboolean
feed (GdkPixbufLoader *loader, const GwContainerInfo *info, const GwJob *job, GError **error)
{
  for (const GwText *piece = info->pieces; piece < info->pieces + info->n_pieces; piece++)
    for (gsize done = 0; done < piece->length; done += SLICE_SIZE)
      if (!gw_job_report (job, 0, 0, error)
          || !gdk_pixbuf_loader_write (loader, (const guchar *) piece->data + done,
                                       MIN (piece->length - done, SLICE_SIZE), error))
      {
        gdk_pixbuf_loader_close (loader, NULL);
        return FALSE;
      }
  return gdk_pixbuf_loader_close (loader, error);
}

static GdkPixbuf *
load (const GwContainer *container, const GwContainerInfo *info, const GwJob *job, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type (container->pixbuf_type, NULL);
  g_autoptr (GError) cause = NULL;
  int n_rows = 0;

  if (loader == NULL)
    return fail_no_decoder (container, error);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &n_rows);

  GdkPixbuf *pixbuf =
      feed (loader, info, job, &cause) ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  /* If a PNG's data ends early, the decoder stops without an error, so the rows are counted. */
  if (pixbuf != NULL && n_rows >= gdk_pixbuf_get_height (pixbuf)
      && (gint64) gdk_pixbuf_get_width (pixbuf) * gdk_pixbuf_get_height (pixbuf)
             == info->width * info->height)
    return g_object_ref (pixbuf);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    gw_fail_memory (error);
  else if (can_decode_anything ())
    fail_damaged (container, error);
  else
    fail_no_decoder (container, error);
  return NULL;
}

/* The luma of ITU-R BT.601. */
static inline guint16
to_grey (guint red, guint green, guint blue)
{
  return (guint16) ((299 * red + 587 * green + 114 * blue + 500) / 1000);
}

static inline int
over_white (guint level, guint alpha)
{
  return (int) ((level * alpha + OPAQUE / 2) / OPAQUE + OPAQUE - alpha);
}

static inline guint16
convert_pixel (const guchar *pixel, gboolean has_alpha, GwPixelRule rule)
{
  int red = pixel[0], green = pixel[1], blue = pixel[2];

  if (has_alpha && pixel[3] != OPAQUE)
  {
    if (rule == GW_PIXELS_IF_OPAQUE)
      return GW_PIXEL_UNKNOWN;
    red = over_white (red, pixel[3]);
    green = over_white (green, pixel[3]);
    blue = over_white (blue, pixel[3]);
  }

  return to_grey (red, green, blue)
         | (rule == GW_PIXELS_AS_SEEN ? gw_find_tint (red, green, blue) : 0);
}

/* Most pixels of a map are grey or the same as the one before, and take a short cut. Returns all
 * the row's tint flags combined. */
static guint
convert_row (const guchar *source, gssize step, gboolean has_alpha, GwPixelRule rule, guint16 *row,
             int width)
{
  guint all_bits = row[0] = convert_pixel (source, has_alpha, rule);

  for (int x = 1; x < width; x++)
  {
    const guchar *pixel = source + x * step;

    if (pixel[0] == pixel[1] && pixel[1] == pixel[2] && (!has_alpha || pixel[3] == OPAQUE))
      row[x] = pixel[0];
    else if (memcmp (pixel, pixel - step, 3) == 0 && (!has_alpha || pixel[3] == pixel[3 - step]))
      row[x] = row[x - 1];
    else
      all_bits |= row[x] = convert_pixel (pixel, has_alpha, rule);
  }
  return all_bits;
}

/* Reads the pixels in the order that the Exif orientation gives. Letting gdk-pixbuf turn the
 * picture would make two more copies of it. */
static GwGreyImage *
convert (GdkPixbuf *pixbuf, const GwContainerInfo *info, GwPixelRule rule, GError **error)
{
  const char *option = gdk_pixbuf_get_option (pixbuf, "orientation");
  int orientation = rule == GW_PIXELS_AS_SEEN && option != NULL ? *option : '1';
  gboolean is_transposed = orientation >= '5' && orientation <= '8';
  gboolean has_alpha = gdk_pixbuf_get_has_alpha (pixbuf) && !info->has_false_alpha;
  int width = gdk_pixbuf_get_width (pixbuf), height = gdk_pixbuf_get_height (pixbuf);
  gssize across = gdk_pixbuf_get_n_channels (pixbuf), down = gdk_pixbuf_get_rowstride (pixbuf);
  const guchar *corner = gdk_pixbuf_read_pixels (pixbuf);
  GwGreyImage *image =
      gw_grey_image_new (is_transposed ? height : width, is_transposed ? width : height, error);
  guint all_bits = 0;

  if (image == NULL)
    return NULL;
  if (strchr ("2378", orientation) != NULL)
  {
    corner += (width - 1) * across;
    across = -across;
  }
  if (strchr ("3467", orientation) != NULL)
  {
    corner += (height - 1) * down;
    down = -down;
  }
  for (int y = 0; y < image->height; y++)
  {
    const guchar *source = corner + y * (is_transposed ? across : down);
    gssize step = is_transposed ? down : across;
    guint16 *row = gw_grey_image_row (image, y);

    all_bits |= convert_row (source, step, has_alpha, rule, row, image->width);
  }
  image->has_tints = (all_bits & GW_ANY_TINT) != 0;
  return image;
}

GwGreyImage *
gw_pixbuf_decode (const GwReading *reading, GwPixelRule rule, GError **error)
{
  GwText content = reading->content;
  const GwContainer *container = find_container (content);
  GwContainerInfo info = { 0 };

  if (!(container->measure (content, &info) || fail_damaged (container, error))
      || !gw_check_picture_size (info.width, info.height, info.decoder_bytes, reading->choices,
                                 error)
      || !(container->check (content, &info) || fail_damaged (container, error))
      || !check_memory (&info, error))
    return NULL;

  g_autoptr (GdkPixbuf) pixbuf = load (container, &info, reading->job, error);
  GwGreyImage *image = pixbuf != NULL ? convert (pixbuf, &info, rule, error) : NULL;

  if (image == NULL)
    return NULL;
  image->is_lossy = container->is_lossy;
  if (info.has_more_frames)
    gw_add_notice (reading->notices, _ ("Only the first frame of the animation was read."));
  return image;
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  g_autoptr (GwGreyImage) image = gw_pixbuf_decode (reading, GW_PIXELS_AS_SEEN, error);

  return image != NULL ? gw_sheet_from_picture_file (image, reading, error) : NULL;
}

const GwFormat gw_pixbuf_format = { .recognise = gw_pixbuf_recognise,
                                    .is_binary = TRUE,
                                    .read_sheet = read_sheet };
