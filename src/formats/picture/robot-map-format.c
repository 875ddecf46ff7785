/* A ROS map: a description that names a picture. Only its free cells are open. */
#include <glib/gi18n.h>

#include "formats/picture/decoders.h"
#include "formats/picture/picture-sheet.h"
#include "formats/picture/robot-description.h"
#include "formats/sheet/legend.h"

#define MAX_SHOWN_PATH 200

/* The scale mode differs from the trinary one only in cells that are not free. */
static gboolean
is_free (const GwRobotDescription *description, int grey)
{
  double occupancy = (double) (description->is_negated ? grey : GW_WHITE - grey) / GW_WHITE;

  return description->mode == GW_ROBOT_RAW ? grey == 0 : occupancy <= description->free_threshold;
}

/* Inverts the picture if needed, so that free pixels are the light ones as in any other picture.
 * Returns the darkest grey that is free. */
static int
lighten_free_pixels (GwGreyImage *image, const GwRobotDescription *description)
{
  int threshold = GW_N_GREYS;

  for (int grey = 0; grey < GW_N_GREYS; grey++)
    threshold -= is_free (description, grey);
  if (description->is_negated || description->mode == GW_ROBOT_RAW)
    for (guint16 *pixel = image->pixels, *end = gw_grey_image_row (image, image->height);
         pixel < end; pixel++)
      if (*pixel != GW_PIXEL_UNKNOWN)
        *pixel = GW_WHITE - *pixel;
  return threshold;
}

static GwGreyImage *
decode (GBytes *bytes, const GwReading *reading, GError **error)
{
  GwReading inner = *reading;

  inner.content = gw_text_from_bytes (bytes);
  if (gw_pgm_recognise (inner.content))
    return gw_pgm_decode (&inner, error);
  if (gw_pixbuf_recognise (inner.content))
    return gw_pixbuf_decode (&inner, GW_PIXELS_IF_OPAQUE, error);
  return gw_fail_null (error, GW_ERROR_INVALID,
                       _ ("It is not a PGM, PNG, JPEG, BMP or GIF picture."));
}

static GwGreyImage *
load_picture (const GwRobotDescription *description, const GwReading *reading, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = gw_reading_load_companion (reading, description->image, &cause);
  GwGreyImage *image = bytes != NULL ? decode (bytes, reading, &cause) : NULL;

  if (image != NULL || !gw_job_report (reading->job, 0, 0, error))
    return image;

  g_autofree char *name = gw_plain_line (description->image, MAX_SHOWN_PATH);
  g_autofree char *problem =
      g_strdup_printf (_ ("The robot map’s picture “%s” could not be read."), name);
  int code = cause->domain == GW_ERROR ? cause->code : GW_ERROR_INVALID;

  if (bytes == NULL)
  {
    reading->question->kind = GW_ASKS_FILE;
    reading->question->missing_file = g_strdup (description->image);
    code = GW_ERROR_AMBIGUOUS;
  }
  gw_append_sentence (&problem, cause->message);
  return gw_fail_null (error, code, "%s", problem);
}

/* Squares of pixels are cut from the top left, so the bottom edge may have moved. A lattice that
 * was found in the picture need not be even, and so has no scale. */
static void
fit_scale (GwSheet *sheet, GwScale scale, int n_pixel_rows, const GwReading *reading)
{
  int cell_pixels = MAX (reading->choices->cell_pixels, 1);

  if (scale.resolution == 0)
    gw_add_notice (reading->notices,
                   _ ("The resolution or the origin could not be read, so the map has no metres."));
  if (scale.resolution == 0 || (sheet->has_lattice && cell_pixels == 1))
    return;
  gw_scale_add_rows (&scale, sheet->height * cell_pixels - n_pixel_rows);
  scale.resolution *= cell_pixels;
  sheet->scale = scale;
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  g_autoptr (GwRobotDescription) description = gw_robot_description_read (reading->content, error);
  g_autoptr (GwGreyImage) image =
      description != NULL ? load_picture (description, reading, error) : NULL;

  if (image == NULL)
    return NULL;

  int threshold = lighten_free_pixels (image, description);
  GwSheet *sheet = gw_sheet_from_image (image, reading, error);

  if (sheet == NULL)
    return NULL;
  gw_legend_set_threshold (&sheet->legend, threshold);
  sheet->has_own_threshold = TRUE;
  fit_scale (sheet, description->scale, image->height, reading);
  return sheet;
}

const GwFormat gw_robot_map_format = { .recognise = gw_robot_description_recognise,
                                       .read_sheet = read_sheet };
