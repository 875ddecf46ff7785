/* Loads a map together with the options for its start, its end and its rules. */
#pragma once

#include "cli/command.h"
#include "core/lanes/lane-list.h"
#include "core/map/map.h"

/* Adds those options after the command's own, if it has any, parses the command line and loads the
 * map. NULL means that the command should return at once. */
GwMap *gw_query_load (GwInvocation *invocation, const GOptionEntry *own_options,
                      gboolean needs_markers, GError **error);

/* Adds the map's first search to @list, which is empty, and runs it to its end. Shows progress if
 * that is slow. After a failure the view has no result. */
GwLaneView gw_query_search (GwLaneList *list, const GwMap *map, GwRunGoal goal, GError **error);
