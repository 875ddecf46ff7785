/* The symbols of a sheet, each with a role to choose. The undecided come first, then the commonest.
 */
#pragma once

#include <adwaita.h>

#include "model/import/preview.h"

#define GW_TYPE_SYMBOL_LIST (gw_symbol_list_get_type ())
G_DECLARE_FINAL_TYPE (GwSymbolList, gw_symbol_list, GW, SYMBOL_LIST, AdwBin)

/* Call it once. @preview must outlive the widget. */
void gw_symbol_list_bind (GwSymbolList *self, GwPreview *preview);
