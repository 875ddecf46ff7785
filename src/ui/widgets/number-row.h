/* A row of a dialog that asks for a whole number. Its title, which has a mnemonic, names the spin
 * button. Return goes to the dialog's default button.
 *
 * Signal: changed, at each keystroke or step. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_NUMBER_ROW (gw_number_row_get_type ())
G_DECLARE_FINAL_TYPE (GwNumberRow, gw_number_row, GW, NUMBER_ROW, AdwActionRow)

void gw_number_row_set_range (GwNumberRow *self, guint least, guint most);
void gw_number_row_set_value (GwNumberRow *self, guint value);

/* What has been typed so far, brought within the range. */
guint gw_number_row_get_value (GwNumberRow *self);
