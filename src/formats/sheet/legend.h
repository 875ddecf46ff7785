/* Decides the role of each symbol in a sheet. It starts from what the symbols usually mean, applies
 * the user's choices, and finds what is still in doubt. */
#pragma once

#include "formats/sheet/choices.h"
#include "formats/sheet/sheet.h"

/* Robot maps use 254 for free, 205 for unknown and 0 for occupied, so this is the lowest threshold
 * at which an unknown cell is a wall. */
#define GW_DEFAULT_THRESHOLD 206

/* Gives @sheet's own legend the usual roles. @is_table matters because digits are costs in a maze,
 * but may be tile ids in a table. */
void gw_legend_assign_usual (GwSheet *sheet, gboolean is_table, const GwChoices *choices);

/* Fills in @legend with @sheet's own roles, except where @choices says otherwise. */
void gw_legend_choose (GwLegend *legend, const GwSheet *sheet, const GwChoices *choices);

/* Fails as ambiguous if @legend leaves a symbol unknown, and then sets @line to where that is. */
gboolean gw_legend_check (const GwLegend *legend, const GwSheet *sheet, guint *line,
                          GError **error);

/* Makes the role of the start, or of the end, unknown if more cells have it than a map can hold. */
void gw_legend_forget_excess_marks (GwLegend *legend, const GwSheet *sheet);

/* For a picture: a pixel is open if its grey level is at least @threshold. */
void gw_legend_set_threshold (GwLegend *legend, int threshold);
int gw_legend_get_threshold (const GwLegend *legend);

/* Returns the symbol in quotes for a message, or its code point if it would be invisible. */
char *gw_symbol_quote (const GwSymbol *symbol);

/* Returns the role that the user gave the symbol, or else the one that it has in most mazes. The
 * text reader needs this to tell rows from titles, before there is a sheet. */
guint8 gw_guess_role (const GwChoices *choices, const char *key);

/* Whether the costs along a table's top or left edge count up or down past 9, as labels do. The
 * first may be a corner. */
gboolean gw_costs_look_like_labels (const guint8 *costs, int count);
