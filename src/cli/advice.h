/* Refusals of a map that end with flags that would work. */
#pragma once

#include "formats/readers/map-file.h"
#include "formats/sheet/text.h"

/* For a reader's failure, which no flag can mend unless a picture has no lattice. */
void gw_refuse_file (const GError *cause, const GwChoices *choices, GError **error);

gboolean gw_refuse_with_answers (const GwQuestion *question, GError **error);

/* Refuses only a sheet that @legend leaves in doubt. */
gboolean gw_check_symbols (GwText content, const GwLoadedMap *loaded, const GwLegend *legend,
                           const GwChoices *choices, gboolean weighs_costs, GError **error);

/* For a number that @legend makes a plain open cell. */
gboolean gw_refuse_lost_cost (GwText content, const GwLoadedMap *loaded, const GwLegend *legend,
                              const GwChoices *choices, const GwSymbol *cost, GError **error);
