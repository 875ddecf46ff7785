/* Writes the formats that show one step of a search. */
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "export/captions.h"
#include "export/composer.h"

/* A viewer may enlarge an SVG or a PDF, so the images in one have more pixels than its page has. */
#define MAX_OVERSAMPLING 8
#define MAX_OVERSAMPLED_SIDE 4400

#define PAINTED_PERCENT 50

static cairo_status_t
write_for_cairo (void *output, const unsigned char *bytes, unsigned int length)
{
  return gw_write_bytes (output, bytes, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static double
choose_oversampling (const GwPicture *picture)
{
  GwViewport viewport = gw_layout_of (picture).viewport;
  double oversampling = floor (MAX_OVERSAMPLED_SIDE / MAX (viewport.width, viewport.height));

  return CLAMP (oversampling, 1, MAX_OVERSAMPLING);
}

static gboolean
paint (const GwPicture *picture, cairo_surface_t *surface, double oversampling, GwWriter *output)
{
  g_autoptr (GwComposer) composer = gw_composer_new (picture, oversampling);

  return gw_check_cairo_status (output, gw_composer_paint (composer, surface, picture->step, 1))
         && gw_writer_report (output, PAINTED_PERCENT, 100);
}

void
gw_write_png (const GwPicture *picture, GwWriter *output)
{
  GwLayout layout = gw_layout_of (picture);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, layout.width, layout.height);

  if (paint (picture, surface, 1, output))
    gw_check_cairo_status (output,
                           cairo_surface_write_to_png_stream (surface, write_for_cairo, output));
  cairo_surface_destroy (surface);
}

/* Paints, finishes and destroys a vector surface that writes to @output. */
static void
write_page (const GwPicture *picture, cairo_surface_t *surface, GwWriter *output)
{
  paint (picture, surface, choose_oversampling (picture), output);
  cairo_surface_finish (surface);
  gw_check_cairo_status (output, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}

void
gw_write_pdf (const GwPicture *picture, GwWriter *output)
{
  GwLayout layout = gw_layout_of (picture);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (write_for_cairo, output, layout.width, layout.height);

  write_page (picture, surface, output);
}

/* Cairo cannot give an SVG a title or a style, so they are inserted after its opening tag. */
typedef struct
{
  GwWriter *output;
  GString *head; /* holds the output back until the tag is whole, and is then NULL */
  char *addition;
} SvgFilter;

static cairo_status_t
filter_svg (void *data, const unsigned char *bytes, unsigned int length)
{
  SvgFilter *filter = data;
  const char *tag, *end;
  g_autoptr (GString) head = NULL;

  if (filter->head == NULL)
    return write_for_cairo (filter->output, bytes, length);
  g_string_append_len (filter->head, (const char *) bytes, length);
  tag = strstr (filter->head->str, "<svg");
  end = tag != NULL ? strchr (tag, '>') : NULL;
  if (end == NULL)
    return CAIRO_STATUS_SUCCESS;
  head = g_steal_pointer (&filter->head);
  g_string_insert (head, end + 1 - head->str, filter->addition);
  return write_for_cairo (filter->output, (const unsigned char *) head->str,
                          (unsigned int) head->len);
}

void
gw_write_svg (const GwPicture *picture, GwWriter *output)
{
  GwLayout layout = gw_layout_of (picture);
  g_autofree char *title = gw_caption_title (picture->map);
  g_autofree char *element =
      title != NULL ? g_markup_printf_escaped ("\n<title>%s</title>", title) : g_strdup ("");
  /* If a cell has only a few pixels, a viewer that smoothed them would blur the map. */
  const char *style = picture->cell_size * choose_oversampling (picture) < 16
                          ? "\n<style>image { image-rendering: pixelated }</style>"
                          : "";
  g_autofree char *addition = g_strconcat (element, style, NULL);
  SvgFilter filter = { output, g_string_new (NULL), addition };
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (filter_svg, &filter, layout.width, layout.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  write_page (picture, surface, output);
  if (filter.head != NULL)
    g_string_free (filter.head, TRUE);
}
