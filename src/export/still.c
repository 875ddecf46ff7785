/* Writes the formats that show one step of a search. */
#include <cairo-svg.h>

#include "core/explain/titles.h"
#include "export/composer.h"

#define PAINTED_PERCENT 50

static gboolean
paint (GwComposer *composer, guint step, cairo_surface_t *surface, GwWriter *output)
{
  return gw_check_cairo_status (output, gw_composer_paint (composer, surface, step, 1))
         && gw_writer_report (output, PAINTED_PERCENT, 100);
}

void
gw_write_png (const GwPicture *picture, GwWriter *output)
{
  GwLayout layout = gw_layout_of (picture);
  g_autoptr (GwComposer) composer = gw_composer_new (picture, FALSE);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, layout.width, layout.height);

  if (paint (composer, picture->step, surface, output))
    gw_check_cairo_status (output,
                           cairo_surface_write_to_png_stream (surface, gw_write_for_cairo, output));
  cairo_surface_destroy (surface);
}

void
gw_write_pdf (const GwPicture *picture, GwWriter *output)
{
  g_autoptr (GwComposer) composer = gw_composer_new (picture, TRUE);
  GwPages pages = gw_composer_get_pages (composer);

  gw_write_pages (&pages, output);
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
    return gw_write_for_cairo (filter->output, bytes, length);
  g_string_append_len (filter->head, (const char *) bytes, length);
  tag = strstr (filter->head->str, "<svg");
  end = tag != NULL ? strchr (tag, '>') : NULL;
  if (end == NULL)
    return CAIRO_STATUS_SUCCESS;
  head = g_steal_pointer (&filter->head);
  g_string_insert (head, end + 1 - head->str, filter->addition);
  return gw_write_for_cairo (filter->output, (const unsigned char *) head->str,
                             (unsigned int) head->len);
}

void
gw_write_svg (const GwPicture *picture, GwWriter *output)
{
  GwLayout layout = gw_layout_of (picture);
  g_autoptr (GwComposer) composer = gw_composer_new (picture, TRUE);
  g_autofree char *title = gw_map_dup_plain_title (picture->map);
  g_autofree char *element =
      title != NULL ? g_markup_printf_escaped ("\n<title>%s</title>", title) : g_strdup ("");
  /* If a cell has only a few pixels, a viewer that smoothed them would blur the map. */
  const char *style = layout.viewport.cell_size * gw_composer_get_oversampling (composer) < 16
                          ? "\n<style>image { image-rendering: pixelated }</style>"
                          : "";
  g_autofree char *addition = g_strconcat (element, style, NULL);
  SvgFilter filter = { output, g_string_new (NULL), addition };
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (filter_svg, &filter, layout.width, layout.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  paint (composer, picture->step, surface, output);
  cairo_surface_finish (surface);
  gw_check_cairo_status (output, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
  if (filter.head != NULL)
    g_string_free (filter.head, TRUE);
}
