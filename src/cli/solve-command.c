#include <glib/gi18n.h>

#include "cli/query.h"

/* The largest map that is drawn: about what a terminal shows. */
#define MAX_DRAWN_WIDTH 80
#define MAX_DRAWN_HEIGHT 50

static const char *const shortfall_json[] = {
  [GW_SHORTFALL_NONE] = "null",
  [GW_SHORTFALL_IGNORES_TERRAIN] = "\"ignores-terrain\"",
  [GW_SHORTFALL_COUNTS_DIAGONAL_AS_ONE] = "\"counts-diagonal-as-one\"",
  [GW_SHORTFALL_IGNORES_BOTH] = "\"ignores-terrain-and-diagonals\"",
  [GW_SHORTFALL_OVERESTIMATES] = "\"overestimates\"",
  [GW_SHORTFALL_STOPS_EARLY] = "\"stops-early\"",
  [GW_SHORTFALL_NO_PROMISE] = "\"no-promise\"",
};

static void
write_drawing (GwWriter *writer, const GwMap *map, const GwPath *path)
{
  char rows[MAX_DRAWN_HEIGHT][MAX_DRAWN_WIDTH + 1] = { 0 };
  const GwGrid *grid = map->grid;

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      rows[y][x] = GW_CELL_SYMBOLS[gw_grid_row (grid, y)[x]];
  for (guint i = 0; path != NULL && i < path->n_cells; i++)
    rows[path->cells[i].y][path->cells[i].x] = '*';
  rows[map->end.y][map->end.x] = 'E';
  rows[map->start.y][map->start.x] = 'S';
  for (int y = 0; y < grid->height; y++)
    gw_write_printf (writer, "%s\n", rows[y]);
  gw_write_char (writer, '\n');
}

static void
write_verdict (GwWriter *writer, const GwMap *map, const GwResult *result)
{
  g_autofree char *verdict = gw_result_describe (result);

  if (map->grid->width <= MAX_DRAWN_WIDTH && map->grid->height <= MAX_DRAWN_HEIGHT)
    write_drawing (writer, map, result->path);
  gw_write_printf (writer, "%s\n", verdict);
}

static void
write_json (GwWriter *writer, const GwResult *result)
{
  const GwPath *path = result->path;

  if (path == NULL)
    gw_write_text (writer, "{\"found\": false, \"moves\": null, \"cost\": null, "
                           "\"least_cost\": null, \"optimal\": null");
  else
    gw_write_printf (
        writer,
        "{\"found\": true, \"moves\": %u, \"cost\": %s, \"least_cost\": %s, \"optimal\": %s",
        result->moves, gw_cost_for_data (result->cost, result->unit),
        gw_cost_for_data (result->least_cost, result->unit),
        result->cost == result->least_cost ? "true" : "false");
  gw_write_printf (writer,
                   ", \"reason\": %s, \"expanded\": %u, \"largest_frontier\": %u, \"scanned\": "
                   "%" G_GUINT64_FORMAT ", \"path\": [",
                   shortfall_json[result->shortfall], result->expanded, result->largest_frontier,
                   result->scanned);
  for (guint i = 0; path != NULL && i < path->n_cells; i++)
  {
    gw_write_text (writer, i == 0 ? "[" : ", [");
    gw_write_number (writer, (guint) path->cells[i].x);
    gw_write_text (writer, ", ");
    gw_write_number (writer, (guint) path->cells[i].y);
    gw_write_char (writer, ']');
  }
  gw_write_text (writer, "]}\n");
}

static void
solve (GwInvocation *invocation, GError **error)
{
  gboolean as_json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the result and the path as JSON") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwMap) map = gw_query_load (invocation, entries, TRUE, error);

  if (map == NULL)
    return;

  g_auto (GwLaneList) lanes = { 0 };
  const GwResult *result = gw_query_search (&lanes, map, GW_RUN_TO_VERDICT, error).result;

  if (result == NULL)
    return;
  if (as_json)
    write_json (invocation->writer, result);
  else
    write_verdict (invocation->writer, map, result);
  invocation->answer_is_no = result->path == NULL;
}

const GwCommand gw_solve_command = {
  .name = "solve",
  .operand = N_ ("MAP"),
  .summary = N_ ("Search a map and say how good the path is"),
  .examples = "  printf 'S.#.\\n...E\\n' | gridwave-cli solve -\n"
              "  gridwave-cli solve city.map --from 3,4 --to 90,70 --algorithm astar --json\n",
  .run = solve,
};
