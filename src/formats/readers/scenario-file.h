/* A Moving AI scenario file: queries on one map, each with its published length.
 *
 * An error gives the cause and the line, but not the file's name. */
#pragma once

#include <gio/gio.h>

#include "core/grid/path.h"
#include "core/rules/rules.h"
#include "formats/sheet/text.h"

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

/* Looks for the map as written from @folder, then for its base name there. NULL if it is
 * neither. */
GFile *gw_scenario_file_find_map (const GwScenarioFile *file, GFile *folder);

/* Gives the rules that nobody has chosen values under which the published lengths hold. */
void gw_scenario_choose_rules (GwRules *rules);

/* Whether a search under @rules must give the published lengths. */
gboolean gw_scenario_lengths_apply (const GwRules *rules);

/* Length 0 between different cells is how the format says that there is no path. */
gboolean gw_scenario_has_path (const GwScenario *scenario);

/* @cost means nothing unless @found. */
gboolean gw_scenario_matches (const GwScenario *scenario, gboolean found, GwCost cost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwScenarioFile, gw_scenario_file_unref)
