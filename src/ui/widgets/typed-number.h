/* A spin button for a whole number that counts as it is typed. Its own value waits for the focus to
 * leave, and a mnemonic never moves that. Listen to its "changed" signal. */
#pragma once

#include <gtk/gtk.h>

static inline void
gw_typed_number_set_up (GtkSpinButton *spin, int least, int most)
{
  gtk_spin_button_set_range (spin, least, most);
  gtk_spin_button_set_increments (spin, 1, 10);
  g_object_set (spin, "numeric", TRUE, "width-chars", 4, "max-width-chars", 4, NULL);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activates-default", TRUE, NULL);
}

static inline int
gw_typed_number_get (GtkSpinButton *spin)
{
  GtkAdjustment *range = gtk_spin_button_get_adjustment (spin);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  double value = *text != '\0' ? g_ascii_strtod (text, NULL) : gtk_adjustment_get_value (range);

  return (int) CLAMP (value, gtk_adjustment_get_lower (range), gtk_adjustment_get_upper (range));
}
