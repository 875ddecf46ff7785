/* What the user should be told of a legend that they did not spell out. */
#pragma once

#include "formats/sheet/legend.h"

/* Adds a sentence for marks other than S and E that were used, for marks that were passed over,
 * and for each symbol that the user named but no cell has. */
void gw_legend_add_notices (const GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                            GPtrArray *notices);

/* A number that could be a cost, but is a plain open cell only because it is not among the walls.
 * NULL if there is none, or if every open cell would cost the same anyway. */
const GwSymbol *gw_legend_find_lost_cost (const GwLegend *legend, const GwSheet *sheet,
                                          const GwChoices *choices);
