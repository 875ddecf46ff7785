#include <glib/gi18n.h>

#include "cli/input.h"
#include "cli/progress.h"
#include "cli/query.h"
#include "core/check/report.h"
#include "formats/cells/cell-list-reader.h"

static const char *const verdict_json[] = {
  [GW_VERDICT_WRONG] = "wrong",
  [GW_VERDICT_UNFINISHED] = "unfinished",
  [GW_VERDICT_RIGHT] = "right",
};

static const char *const cause_json[] = {
  [GW_CAUSE_OFF_MAP] = "off-map",         [GW_CAUSE_WALL] = "wall",
  [GW_CAUSE_NOT_REACHED] = "not-reached", [GW_CAUSE_NOT_FIRST] = "not-first",
  [GW_CAUSE_OTHER_TIE] = "other-tie",     [GW_CAUSE_NOT_A_MOVE] = "not-a-move",
  [GW_CAUSE_NOT_LEAST] = "not-least",
};

static void
write_costs (GwWriter *writer, const GwTrial *trial)
{
  GwCost unit = trial->model.rules.costs.unit;

  if (trial->is_measured)
    gw_write_printf (writer, ", \"cost\": %s, \"least_cost\": %s",
                     gw_cost_for_data (trial->cost, unit),
                     gw_cost_for_data (trial->least_cost, unit));
  else
    gw_write_text (writer, ", \"cost\": null, \"least_cost\": null");
}

/* Every string here is one of our own names, so none needs escaping. */
static void
write_json (GwWriter *writer, const GwCheck *check)
{
  const GwTrial *trial = &check->trial;
  const char *separator = "";

  gw_write_printf (writer, "{\"verdict\": \"%s\", ", verdict_json[trial->verdict]);
  if (trial->verdict == GW_VERDICT_WRONG)
    gw_write_printf (writer, "\"first_wrong_step\": %u, \"cell\": [%d, %d], \"cause\": \"%s\"",
                     gw_check_get_wrong_step (check), check->taken.cell.x, check->taken.cell.y,
                     cause_json[trial->cause]);
  else
    gw_write_text (writer, "\"first_wrong_step\": null, \"cell\": null, \"cause\": null");

  gw_write_text (writer, ", \"allowed\": [");
  for (guint i = 0; check->allowed != NULL && i < check->allowed->len; i++)
  {
    GwPoint cell = g_array_index (check->allowed, GwPoint, i);

    gw_write_printf (writer, "%s[%d, %d]", i > 0 ? ", " : "", cell.x, cell.y);
  }
  gw_write_text (writer, "], \"mistakes\": [");
  for (guint i = 0; i < check->n_fits; i++)
    gw_write_printf (writer, "%s\"%s\"", i > 0 ? ", " : "", check->fits[i].mistake->name);

  gw_write_printf (writer, "], \"repeats\": %u, \"follows\": {", trial->repeats);
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if ((check->follows & GW_RULE_BIT (rule)) != 0)
    {
      g_autofree char *value = gw_rules_get (&trial->model.rules, rule);

      gw_write_printf (writer, "%s\"%s\": \"%s\"", separator, gw_rule_get_key (rule), value);
      separator = ", ";
    }
  gw_write_char (writer, '}');
  if (check->is_path)
    write_costs (writer, trial);
  gw_write_text (writer, "}\n");
}

static void
write_report (GwWriter *writer, const GwCheck *check)
{
  g_auto (GwCheckReport) report = gw_check_report (check);

  gw_write_printf (writer, "%s\n%s\n", report.heading, report.account);
  if (report.advice != NULL)
    gw_write_printf (writer, "\n%s\n", report.advice);
}

static GwCheck *
check_file (const GwMap *map, const char *path, gboolean is_path, GError **error)
{
  g_autoptr (GBytes) bytes = gw_input_read (path, error);
  g_autoptr (GwCellList) list =
      bytes != NULL ? gw_cell_list_read (bytes, is_path, NULL, error) : NULL;
  g_auto (GwProgress) progress = gw_progress_begin (_ ("Checking…"));

  if (list != NULL)
    return gw_check_new (map, list, is_path, &(GwJob){ NULL, gw_progress_update, &progress },
                         error);
  gw_blame_file (path, error);
  return NULL;
}

static void
check (GwInvocation *invocation, GError **error)
{
  gboolean is_path = FALSE, as_json = FALSE;
  const GOptionEntry entries[] = {
    { "path", 0, 0, G_OPTION_ARG_NONE, &is_path,
      N_ ("The list is the path, and not the cells that were expanded") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the verdict as JSON") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwMap) map = gw_query_load (invocation, entries, TRUE, error);

  if (map == NULL || !gw_check_accept_map (map, is_path, error))
    return;

  g_autoptr (GwCheck) result = check_file (map, invocation->second_operand, is_path, error);

  if (result == NULL)
    return;
  (as_json ? write_json : write_report) (invocation->writer, result);
  invocation->answer_is_no = result->trial.verdict != GW_VERDICT_RIGHT;
}

const GwCommand gw_check_command = {
  .name = "check",
  .operand = N_ ("MAP CELLS"),
  .has_second_operand = TRUE,
  .summary = N_ ("Check the cells that your own program expands"),
  .examples = "  python3 search.py | gridwave-cli check maze.txt - --algorithm astar\n"
              "  gridwave-cli check maze.txt path.txt --path --json\n",
  .run = check,
};
