#include "config.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/query.h"
#include "base/error.h"
#include "core/search/search.h"
#include "formats/writers/trace-csv.h"

#define STEPS_PER_REPORT 65536

static GwOutcome
finish (GwSearch *search, const GwMap *map)
{
  g_auto (GwProgress) progress = gw_progress_begin (_ ("Searching…"));
  GwOutcome outcome;

  gw_search_begin (search, map->start, map->end);
  while ((outcome = gw_search_advance (search, STEPS_PER_REPORT)) == GW_SEARCHING)
    gw_progress_update (gw_trace_get_steps (gw_search_get_trace (search)),
                        gw_grid_n_open (map->grid), &progress);
  return outcome;
}

static GwExitStatus
trace (GwInvocation *invocation, GError **error)
{
  gboolean with_frontier = FALSE;
  const GOptionEntry entries[] = {
    { "frontier", 0, 0, G_OPTION_ARG_NONE, &with_frontier,
      N_ ("List the waiting cells after each step, first to leave first") },
    G_OPTION_ENTRY_NULL,
  };
  GwExitStatus status;

  g_option_context_add_main_entries (invocation->options, entries, GETTEXT_PACKAGE);

  g_autoptr (GwMap) map = gw_query_load (invocation, &status, error);

  if (map == NULL)
    return status;

  g_autoptr (GwSearch) search = gw_search_new (map->grid, &map->rules, error);

  if (search == NULL)
    return GW_EXIT_ERROR;

  GwOutcome outcome = finish (search, map);

  if (outcome == GW_OUT_OF_MEMORY)
  {
    gw_set_memory_error (error);
    return GW_EXIT_ERROR;
  }

  g_auto (GwProgress) progress = gw_progress_begin (_ ("Writing…"));
  /* On a terminal the rows themselves show progress, and the line would land among them. */
  GwJob job = { NULL, isatty (STDOUT_FILENO) ? NULL : gw_progress_update, &progress };

  if (!gw_trace_write_csv (gw_search_get_trace (search), with_frontier, invocation->output, &job,
                           error))
    return gw_fail_output (error);
  return outcome == GW_FOUND ? GW_EXIT_SUCCESS : GW_EXIT_NO_PATH;
}

const GwCommand gw_trace_command = {
  .name = "trace",
  .operand = N_ ("MAP"),
  .summary = N_ ("Print a search as CSV, a row a step"),
  .examples = "  gridwave-cli trace maze.txt --order up,right,down,left > steps.csv\n"
              "  gridwave-cli trace maze.txt --algorithm dijkstra --bidirectional --frontier\n",
  .run = trace,
};
