/* Checks that a map is the one that a scenario file's queries were made for. */
#pragma once

#include "formats/readers/map-file.h"
#include "formats/readers/scenario-file.h"

/* Fails if some query's start or end is not an open cell. A map of another size is refused too,
 * unless @map_file has the name that @file gives. In that case the map is scaled, loses its markers
 * and gets a notice, though its sheet keeps the old size. A failure changes nothing. */
gboolean gw_scenario_file_fit_map (const GwScenarioFile *file, GwLoadedMap *loaded, GFile *map_file,
                                   GError **error);
