#include "ui/widgets/cell-text.h"

#include "render/page/text.h"

void
gw_label_set_cell_text (GtkLabel *label, const char *text)
{
  if (g_str_equal (text, gtk_label_get_label (label)))
    return;

  g_autoptr (PangoAttrList) attributes = gw_text_keep_units_whole (text);

  gtk_label_set_label (label, text);
  gtk_label_set_attributes (label, attributes);
}
