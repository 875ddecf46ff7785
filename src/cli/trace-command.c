#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/query.h"
#include "formats/writers/trace-csv.h"

static void
trace (GwInvocation *invocation, GError **error)
{
  gboolean with_frontier = FALSE;
  const GOptionEntry entries[] = {
    { "frontier", 0, 0, G_OPTION_ARG_NONE, &with_frontier,
      N_ ("List the waiting cells after each step, first to leave first") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwMap) map = gw_query_load (invocation, entries, TRUE, error);

  if (map == NULL)
    return;

  g_auto (GwLaneList) lanes = { 0 };
  GwLaneView view = gw_query_search (&lanes, map, GW_RUN_TO_PATH, error);

  if (view.result == NULL)
    return;

  g_auto (GwProgress) progress = gw_progress_begin (_ ("Writing…"));
  /* On a terminal the rows themselves show progress, and the line would land among them. */
  GwJob job = { NULL, isatty (STDOUT_FILENO) ? NULL : gw_progress_update, &progress };

  if (!gw_trace_write_csv (view.trace, with_frontier, invocation->output, &job, error))
    gw_blame_output (error);
  invocation->answer_is_no = view.result->path == NULL && !gw_result_is_flood (view.result);
}

const GwCommand gw_trace_command = {
  .name = "trace",
  .operand = N_ ("MAP"),
  .summary = N_ ("Print a search as CSV, a row a step"),
  .examples = "  gridwave-cli trace maze.txt --order up,right,down,left > steps.csv\n"
              "  gridwave-cli trace maze.txt --algorithm dijkstra --bidirectional --frontier\n"
              "  gridwave-cli trace level.txt --flood from-end --to 0,4 --to 30,9 > field.csv\n",
  .run = trace,
};
