#include "ui/widgets/cell-text.h"

void
gw_label_set_cell_text (GtkLabel *label, const char *text)
{
  static GRegex *units;
  g_autoptr (PangoAttrList) attributes = NULL;
  g_autoptr (GMatchInfo) match = NULL;

  if (g_str_equal (text, gtk_label_get_label (label)))
    return;

  if (units == NULL)
    units = g_regex_new ("\\(\\d+, \\d+\\)|\\b[fgh] [\\d.]+|[a-z-]+=[a-z0-9,.-]+", 0, 0, NULL);
  attributes = pango_attr_list_new ();
  for (g_regex_match (units, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
  {
    PangoAttribute *unbroken = pango_attr_allow_breaks_new (FALSE);
    int start, end;

    g_match_info_fetch_pos (match, 0, &start, &end);
    unbroken->start_index = start;
    unbroken->end_index = end;
    pango_attr_list_insert (attributes, unbroken);
  }
  gtk_label_set_label (label, text);
  gtk_label_set_attributes (label, attributes);
}
