/* Whether a map is the one that a scenario file's queries were made for, and at what size. */
#pragma once

#include "formats/readers/map-file.h"
#include "formats/readers/scenario-file.h"

/* Refuses a map on which some start or end is not an open cell. A map of another size is scaled,
 * with a notice and without its markers, if @map_file has the name that @file gives; otherwise it
 * is refused. The sheet keeps its size, and a failure changes nothing. */
gboolean gw_scenario_file_fit_map (const GwScenarioFile *file, GwLoadedMap *loaded, GFile *map_file,
                                   GError **error);
