/* Linked toggles, of which at most one is pressed. A drop-down inside a popover would leave the
 * popover unable to close.
 *
 * Signal: changed (text), with the key of the choice that the user has clicked. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rule-table.h"

#define GW_TYPE_CHOICE_ROW (gw_choice_row_get_type ())
G_DECLARE_FINAL_TYPE (GwChoiceRow, gw_choice_row, GW, CHOICE_ROW, GtkBox)

GtkWidget *gw_choice_row_new (const GwRuleChoice *choices);

/* Presses the choice that has @key, and returns it; or presses none, and returns NULL. */
const GwRuleChoice *gw_choice_row_press (GwChoiceRow *self, const char *key);
