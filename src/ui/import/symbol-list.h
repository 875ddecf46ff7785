/* The symbols of a sheet, each with a drop-down for its role. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_SYMBOL_LIST (gw_symbol_list_get_type ())
G_DECLARE_FINAL_TYPE (GwSymbolList, gw_symbol_list, GW, SYMBOL_LIST, AdwBin)
