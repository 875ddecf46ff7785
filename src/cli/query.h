/* Loads a map together with the options for its start, its end and its rules. */
#pragma once

#include "cli/command.h"
#include "cli/reading-flags.h"
#include "cli/rule-flags.h"
#include "core/lanes/lane-list.h"
#include "core/map/map.h"

typedef struct
{
  GStrv from, to;
  GwReadingFlags reading;
  GwRuleFlags *rules;
} GwQuery;

/* Adds those options after the command's own, if it has any, and parses the command line. Returns
 * the operands, or NULL if the command should return at once. */
char **gw_query_parse (GwQuery *query, GwInvocation *invocation, const GOptionEntry *own_options,
                       GError **error);
GwMap *gw_query_read_map (const GwQuery *query, const char *path, gboolean needs_markers,
                          GError **error);
void gw_query_clear (GwQuery *query);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwQuery, gw_query_clear)

/* Does all of that, for a command that always takes a map. */
GwMap *gw_query_load (GwInvocation *invocation, const GOptionEntry *own_options,
                      gboolean needs_markers, GError **error);

/* Adds the map's first search to @list, which is empty, and runs it to its end. Shows progress if
 * that is slow. After a failure the view has no result. */
GwLaneView gw_query_search (GwLaneList *list, const GwMap *map, GwRunGoal goal, GError **error);
