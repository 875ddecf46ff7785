/* Tells the user what was assumed about symbols that they did not name. */
#pragma once

#include "formats/sheet/legend.h"

/* Adds a sentence for each unusual mark that was used (any but S and E), for several marks, for
 * marks that were ignored, and for each symbol that the user named but no cell has. */
void gw_legend_add_notices (const GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                            GPtrArray *notices);

/* Naming only the walls makes every other number a plain open cell. This returns such a number if
 * it may have been meant as a cost. It returns NULL if there is none, or if every open cell would
 * cost the same anyway. */
const GwSymbol *gw_legend_find_lost_cost (const GwLegend *legend, const GwSheet *sheet,
                                          const GwChoices *choices);
