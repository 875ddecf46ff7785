#include "render/page/text.h"

#include <math.h>

#include "render/palette.h"

#define CELL_PATTERN "\\(\\d+, \\d+\\)|\\b[A-Z]{1,3}\\d+\\b"
#define SUM_PATTERN "[\\d.]+ = g [\\d.]+ \\+ (h [\\d.]+|[\\d.]+ \\([\\d.]+ × h\\))"
#define SMALLEST_SHARE 0.55
#define SHRINKING 0.94

static void
mark_matches (PangoAttrList *attributes, const char *text, GRegex **regex, const char *pattern,
              PangoAttribute *mark)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter (regex))
    g_once_init_leave (regex, g_regex_new (pattern, 0, 0, NULL));
  for (g_regex_match (*regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
  {
    PangoAttribute *copy = pango_attribute_copy (mark);
    int start, end;

    g_match_info_fetch_pos (match, 0, &start, &end);
    copy->start_index = start;
    copy->end_index = end;
    pango_attr_list_insert (attributes, copy);
  }
  pango_attribute_destroy (mark);
}

PangoAttrList *
gw_text_keep_units_whole (const char *text)
{
  static GRegex *units;
  PangoAttrList *attributes = pango_attr_list_new ();

  mark_matches (attributes, text, &units,
                "(" CELL_PATTERN ")(: [\\d.]+)?|" SUM_PATTERN
                "|\\b[fgh] (= )?[\\d.]+|[a-z-]+=[a-z0-9,.-]+",
                pango_attr_allow_breaks_new (FALSE));
  return attributes;
}

static PangoLayout *
lay_out (const char *text, GwTextStyle style)
{
  static GRegex *cells;
  PangoLayout *layout = gw_font_layout_new (style.size, style.weight);
  g_autoptr (PangoAttrList) attributes = gw_text_keep_units_whole (text);

  if (style.has_bold_cells)
    mark_matches (attributes, text, &cells, CELL_PATTERN,
                  pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, style.alignment);
  return layout;
}

static double
get_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

static double
get_height (PangoLayout *layout)
{
  int height;

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

double
gw_text_measure_width (const char *text, GwTextStyle style)
{
  g_autoptr (PangoLayout) layout = lay_out (text, style);

  return get_width (layout);
}

double
gw_text_measure_height (const char *text, GwTextStyle style, double width)
{
  g_autoptr (PangoLayout) layout = lay_out (text, style);

  pango_layout_set_width (layout, pango_units_from_double (MAX (width, 1)));
  return get_height (layout);
}

/* Sizes go down by the same steps each time, so that Pango loads few fonts. */
static double
shrink_to_fit (PangoLayout *layout, GwTextStyle style, double (*measure) (PangoLayout *),
               double room)
{
  double size = style.size;

  while (measure (layout) > room && size * SHRINKING >= style.size * SMALLEST_SHARE)
    gw_set_font (layout, size *= SHRINKING, style.weight);
  return size;
}

static void
show (cairo_t *cr, PangoLayout *layout, guint32 colour, double x, double y)
{
  gw_set_source_colour (cr, colour, 1);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

double
gw_text_show (cairo_t *cr, const char *text, GwTextStyle style, GwRect box)
{
  g_autoptr (PangoLayout) layout = lay_out (text, style);

  pango_layout_set_width (layout, pango_units_from_double (MAX (box.width, 1)));
  shrink_to_fit (layout, style, get_height, box.height);
  if (get_height (layout) > box.height)
  {
    pango_layout_set_height (layout, pango_units_from_double (MAX (box.height, 0)));
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  }
  /* Pango shows a line of every paragraph, however little room there is. */
  cairo_save (cr);
  if (get_height (layout) > box.height)
  {
    cairo_rectangle (cr, box.x, box.y, box.width, MAX (box.height, 0));
    cairo_clip (cr);
  }
  show (cr, layout, style.colour, box.x, box.y);
  cairo_restore (cr);
  return MIN (get_height (layout), box.height);
}

double
gw_text_show_line (cairo_t *cr, const char *text, GwTextStyle style, GwRect box)
{
  g_autoptr (PangoLayout) layout = lay_out (text, style);
  double size;

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  size = shrink_to_fit (layout, style, get_width, box.width);
  pango_layout_set_width (layout, pango_units_from_double (MAX (box.width, 1)));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  /* The line is placed by its baseline, because fonts for other scripts would push that down. */
  show (cr, layout, style.colour, box.x,
        box.y + box.height / 2 + size * 0.35
            - pango_units_to_double (pango_layout_get_baseline (layout)));
  return get_width (layout);
}
