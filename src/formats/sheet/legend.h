/* The role of each symbol in a sheet: the usual ones, whether they leave a doubt, and the
 * user's. */
#pragma once

#include "formats/sheet/choices.h"
#include "formats/sheet/sheet.h"

/* Robot maps use 254 for free, 205 for unknown and 0 for occupied. */
#define GW_DEFAULT_THRESHOLD 206

/* Fills in @sheet's own legend. Digits are costs in a maze, but in a table they may be tile ids. */
void gw_legend_assign_usual (GwSheet *sheet, gboolean is_table, const GwChoices *choices);

/* The user's roles, laid over @sheet's own. */
void gw_legend_choose (GwLegend *legend, const GwSheet *sheet, const GwChoices *choices);

typedef struct
{
  guint8 role; /* GW_ROLE_UNKNOWN, or that of a mark that several cells have */
  guint line;
} GwDoubt;

/* Fails as ambiguous if @legend leaves a symbol unknown, or gives a second start or end. @doubt may
 * be NULL. */
gboolean gw_legend_check (const GwLegend *legend, const GwSheet *sheet, GwDoubt *doubt,
                          GError **error);

/* Makes the role of the start, or of the end, unknown if several cells have it. */
void gw_legend_forget_repeated_marks (GwLegend *legend, const GwSheet *sheet);

/* For a picture: a pixel is open if its grey level is at least @threshold. */
void gw_legend_set_threshold (GwLegend *legend, int threshold);
int gw_legend_get_threshold (const GwLegend *legend);

/* In quotes, or by its code if it would not show. */
char *gw_symbol_quote (const GwSymbol *symbol);

/* The role that the user gave the symbol, or else the one that it has in most mazes. This is for
 * telling what a text's lines are, before there is a sheet. */
guint8 gw_guess_role (const GwChoices *choices, const char *key);
