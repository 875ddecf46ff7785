/* Refusals of a map that end with flags that would work. */
#pragma once

#include "formats/io/text-span.h"
#include "formats/readers/map-file.h"

/* Passes on a reader's failure. If a picture's cells were not found, it also suggests a flag. */
void gw_refuse_file (const GError *cause, const GwChoices *choices, GError **error);

gboolean gw_refuse_with_answers (const GwQuestion *question, GError **error);

/* Fails if @legend leaves the role of some symbol in doubt. */
gboolean gw_check_symbols (GwText content, const GwLoadedMap *loaded, const GwLegend *legend,
                           const GwChoices *choices, gboolean weighs_costs, GError **error);

/* Refuses a map because @legend makes @cost, a number, into a plain open cell. */
gboolean gw_refuse_lost_cost (GwText content, const GwLoadedMap *loaded, const GwLegend *legend,
                              const GwChoices *choices, const GwSymbol *cost, GError **error);
