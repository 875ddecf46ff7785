#include "ui/inspector/inspector-section.h"

#include "ui/compat/widgets.h"

GtkLabel *
gw_inspector_section_add (GtkBox *parent, GtkWidget *card)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label-widget", heading, "child", card,
                                      "expanded", TRUE, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (expander), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  heading, NULL, -1);
  gw_keep_focus_out_while_closed (GTK_EXPANDER (expander));
  if (gtk_widget_get_vexpand (card))
    g_object_bind_property (expander, "expanded", expander, "vexpand", G_BINDING_SYNC_CREATE);
  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (card, "card");
  gtk_widget_set_overflow (card, GTK_OVERFLOW_HIDDEN);
  gtk_box_append (parent, expander);
  return GTK_LABEL (heading);
}

void
gw_set_css_class (gpointer widget, const char *name, gboolean present)
{
  (present ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (widget, name);
}
