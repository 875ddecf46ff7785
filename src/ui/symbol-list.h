/* The symbols of a sheet, each with a role to choose. The undecided come first, then the commonest.
 *
 * Signal: changed, when the legend is different. */
#pragma once

#include <adwaita.h>

#include "formats/sheet.h"

#define GW_TYPE_SYMBOL_LIST (gw_symbol_list_get_type ())
G_DECLARE_FINAL_TYPE (GwSymbolList, gw_symbol_list, GW, SYMBOL_LIST, AdwBin)

/* Call it once. The list edits its own copy of @legend. */
void gw_symbol_list_bind (GwSymbolList *self, GwSheet *sheet, const GwLegend *legend);

const GwLegend *gw_symbol_list_get_legend (GwSymbolList *self);

guint gw_symbol_list_count_undecided (GwSymbolList *self);
void gw_symbol_list_decide_rest (GwSymbolList *self, guint8 role);
