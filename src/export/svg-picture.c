#include <cairo-svg.h>

#include "export/captions.h"
#include "export/still.h"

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
  const char *style = picture->cell_size * gw_still_choose_detail (picture) < 16
                          ? "\n<style>image { image-rendering: pixelated }</style>"
                          : "";
  g_autofree char *addition = g_strconcat (element, style, NULL);
  SvgFilter filter = { sink, g_string_new (NULL), addition };
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (filter_svg, &filter, layout.width, layout.height);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  gw_still_write_page (picture, composer, surface, sink);
  if (filter.head != NULL)
    g_string_free (filter.head, TRUE);
}

const GwPictureFormat gw_svg_picture = { ".svg", "SVG", .write = write_svg };
