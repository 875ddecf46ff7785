/* A row of a dialog that asks for a whole number. Its title, which has a mnemonic, names the spin
 * button. Return presses the dialog's default button.
 *
 * Signal: changed, at each keystroke or step. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_NUMBER_ROW (gw_number_row_get_type ())
G_DECLARE_FINAL_TYPE (GwNumberRow, gw_number_row, GW, NUMBER_ROW, AdwActionRow)

void gw_number_row_set_up (GwNumberRow *self, guint least, guint most, guint value);
void gw_number_row_set_value (GwNumberRow *self, guint value);

/* Returns what has been typed so far, clamped to the range. */
guint gw_number_row_get_value (GwNumberRow *self);
