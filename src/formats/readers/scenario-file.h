/* A Moving AI scenario file: queries on one map, each with its published length.
 *
 * An error gives the cause and the line, but not the file's name. */
#pragma once

#include <gio/gio.h>

#include "core/grid/path.h"
#include "core/rules/rules.h"
#include "formats/io/text-span.h"

typedef struct
{
  GwPoint start, end;
  double length;
  guint line;
} GwScenario;

typedef struct
{
  char *map_name;     /* as written, but with / between folders */
  int width, height;  /* both 0 if the file gives no size */
  GArray *scenarios;  /* of GwScenario; never empty */
  GPtrArray *notices; /* translated sentences on what was left out */
} GwScenarioFile;

/* Whether @content, which may be any bytes, is meant to be a scenario file. */
gboolean gw_scenario_file_recognise (GwText content);

GwScenarioFile *gw_scenario_file_read (GBytes *bytes, GError **error);
GwScenarioFile *gw_scenario_file_ref (GwScenarioFile *file);
void gw_scenario_file_unref (GwScenarioFile *file);

/* Looks for the map at the path that the file gives, relative to @folder, and then for its base
 * name in @folder. Returns NULL if neither is there. */
GFile *gw_scenario_file_find_map (const GwScenarioFile *file, GFile *folder);

/* Sets each rule that the user has not chosen to the value that the published lengths assume. */
void gw_scenario_choose_rules (GwRules *rules);

/* Whether a search under @rules must give the published lengths. */
gboolean gw_scenario_lengths_apply (const GwRules *rules);

/* The format says that there is no path by giving length 0 between two different cells. */
gboolean gw_scenario_has_path (const GwScenario *scenario);

/* @cost is ignored unless @found is TRUE. */
gboolean gw_scenario_matches (const GwScenario *scenario, gboolean found, GwCost cost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwScenarioFile, gw_scenario_file_unref)
