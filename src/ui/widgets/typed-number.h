/* Reads a whole number from a spin button while it is still being typed. The spin button updates
 * its own value only when the focus leaves it, and pressing a button by its mnemonic does not move
 * the focus. To hear of every keystroke, connect to "changed". */
#pragma once

#include "ui/compat/widgets.h"

/* Return in @spin then presses the dialog's default button. */
static inline void
gw_typed_number_set_up (GtkSpinButton *spin, guint least, guint most, int width_chars)
{
  gtk_spin_button_set_range (spin, least, most);
  gtk_spin_button_set_increments (spin, 1, 10);
  g_object_set (spin, "numeric", TRUE, "width-chars", width_chars, "max-width-chars", width_chars,
                NULL);
  gw_spin_button_set_activates_default (spin);
}

/* Returns what has been typed so far, clamped to the range. */
static inline guint
gw_typed_number_get (GtkSpinButton *spin)
{
  GtkAdjustment *range = gtk_spin_button_get_adjustment (spin);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  double value = *text != '\0' ? g_ascii_strtod (text, NULL) : gtk_adjustment_get_value (range);

  return (guint) CLAMP (value, gtk_adjustment_get_lower (range), gtk_adjustment_get_upper (range));
}
