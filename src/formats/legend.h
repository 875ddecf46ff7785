/* The role of each symbol in a sheet: the usual ones, whether they leave a doubt, and the
 * user's. */
#pragma once

#include "formats/sheet.h"

/* Robot maps use 254 for free, 205 for unknown and 0 for occupied. */
#define GW_DEFAULT_THRESHOLD 206

/* Fills in @sheet's own legend. Digits are costs in a maze, but in a table they may be tile ids. */
void gw_legend_assign_usual (GwSheet *sheet, gboolean is_table);

/* Fails as ambiguous if @legend leaves a symbol unknown, or gives a second start or end. */
gboolean gw_legend_check (const GwLegend *legend, const GwSheet *sheet, GError **error);

/* @sheet's own legend, with every role that gw_legend_check() doubts made unknown. */
void gw_legend_init_certain (GwLegend *legend, const GwSheet *sheet);

/* The numbers 1 to 9 are terrain of that cost, and any other number is unknown. */
void gw_legend_set_costs (GwLegend *legend, const GwSheet *sheet);

/* The symbols in @walls, which commas split, are walls. The rest are open, but for a start or an
 * end that is in no doubt, and for numbers if the sheet @has_costs. */
void gw_legend_set_walls (GwLegend *legend, const GwSheet *sheet, const char *walls,
                          gboolean has_costs, GPtrArray *notices);

/* For a picture: a pixel is open if its grey level is at least @threshold. */
void gw_legend_set_threshold (GwLegend *legend, int threshold);
int gw_legend_get_threshold (const GwLegend *legend);

/* In quotes, or by its code if it would not show. */
char *gw_symbol_quote (const GwSymbol *symbol);
