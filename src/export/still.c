#include "export/still.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>

#include "export/captions.h"
#include "export/composer.h"
#include "export/sink.h"

/* What the painter makes of pixels, such as numbers, is made this fine where it may be enlarged. */
#define MOST_DETAIL 8
#define DETAILED_SIDE 4400

#define PAINTED_PERCENT 50

static double
choose_detail (const GwPicture *picture)
{
  GwViewport viewport = gw_layout_of (picture).viewport;
  double detail = floor (DETAILED_SIDE / MAX (viewport.width, viewport.height));

  return picture->format == GW_PICTURE_PNG ? 1 : CLAMP (detail, 1, MOST_DETAIL);
}

static gboolean
paint (const GwPicture *picture, GwComposer *composer, cairo_surface_t *surface, GwSink *sink)
{
  return gw_sink_advance (sink, GW_SEARCH_PERCENT)
         && gw_sink_check (
             sink, gw_composer_paint (composer, surface, picture->step, 1, choose_detail (picture)))
         && gw_sink_advance (sink, PAINTED_PERCENT);
}

static void
write_png (const GwPicture *picture, GwComposer *composer, GwSink *sink)
{
  GwLayout layout = gw_layout_of (picture);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, layout.width, layout.height);

  if (paint (picture, composer, surface, sink))
    gw_sink_check (sink, cairo_surface_write_to_png_stream (surface, gw_sink_write, sink));
  cairo_surface_destroy (surface);
}

static void
write_page (const GwPicture *picture, GwComposer *composer, cairo_surface_t *surface, GwSink *sink)
{
  paint (picture, composer, surface, sink);
  cairo_surface_finish (surface);
  gw_sink_check (sink, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}

/* Cairo cannot give an SVG a title or a style, so they are slipped in after its opening tag. */
typedef struct
{
  GwSink *sink;
  GString *head; /* NULL once it has been written */
  char *addition;
} SvgFilter;

static cairo_status_t
filter_svg (void *data, const unsigned char *bytes, unsigned int length)
{
  SvgFilter *filter = data;
  const char *tag, *end;
  g_autoptr (GString) head = NULL;

  if (filter->head == NULL)
    return gw_sink_write (filter->sink, bytes, length);
  g_string_append_len (filter->head, (const char *) bytes, length);
  tag = strstr (filter->head->str, "<svg");
  end = tag != NULL ? strchr (tag, '>') : NULL;
  if (end == NULL)
    return CAIRO_STATUS_SUCCESS;
  head = g_steal_pointer (&filter->head);
  g_string_insert (head, end + 1 - head->str, filter->addition);
  return gw_sink_write (filter->sink, (const unsigned char *) head->str, (unsigned int) head->len);
}

static void
write_svg (const GwPicture *picture, GwComposer *composer, GwSink *sink)
{
  GwLayout layout = gw_layout_of (picture);
  g_autofree char *title = gw_caption_title (picture->map);
  g_autofree char *element =
      title != NULL ? g_markup_printf_escaped ("\n<title>%s</title>", title) : g_strdup ("");
  /* Where cells are few pixels each, a viewer that smoothed them would blur the map. */
  const char *style = picture->cell_size * choose_detail (picture) < 16
                          ? "\n<style>image { image-rendering: pixelated }</style>"
                          : "";
  g_autofree char *addition = g_strconcat (element, style, NULL);
  SvgFilter filter = { sink, g_string_new (NULL), addition };
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (filter_svg, &filter, layout.width, layout.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  write_page (picture, composer, surface, sink);
  if (filter.head != NULL)
    g_string_free (filter.head, TRUE);
}

gboolean
gw_write_still (const GwPicture *picture, GOutputStream *stream, const GwJob *job, GError **error)
{
  g_autoptr (GwComposer) composer = gw_composer_new (picture, job, error);
  GwLayout layout = gw_layout_of (picture);
  GwSink sink;

  if (composer == NULL)
    return FALSE;
  sink = gw_sink_open (stream, job);
  if (picture->format == GW_PICTURE_PNG)
    write_png (picture, composer, &sink);
  else if (picture->format == GW_PICTURE_SVG)
    write_svg (picture, composer, &sink);
  else
    write_page (
        picture, composer,
        cairo_pdf_surface_create_for_stream (gw_sink_write, &sink, layout.width, layout.height),
        &sink);
  return gw_sink_close (&sink, error);
}
