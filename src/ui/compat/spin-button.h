#pragma once

#include <gtk/gtk.h>

/* Makes Return in @spin press the dialog's default button. Before GTK 4.14 a spin button has no
 * "activates-default" property, so this sets that of the text widget inside it. */
static inline void
gw_spin_button_set_activates_default (GtkSpinButton *spin)
{
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activates-default", TRUE, NULL);
}
