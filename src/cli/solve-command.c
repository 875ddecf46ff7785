#include <glib/gi18n.h>

#include "cli/query.h"
#include "formats/writers/result-writers.h"

/* The largest map that is drawn: about what a terminal shows. */
#define MAX_DRAWN_WIDTH 80
#define MAX_DRAWN_HEIGHT 50

/* A flood from several markers gives each of them a letter, while there are enough. */
static char
choose_symbol (const GwMap *map, const GwLaneView *view, GwPoint cell)
{
  const GwGrid *searched = gw_trace_get_grid (view->trace);
  const guint8 *owners = gw_trace_get_owners (view->trace);
  guint8 value = gw_grid_get (map->grid, cell);

  if (gw_result_is_flood (view->result)
      && gw_trace_cell_at (view->trace, GW_FORWARD, cell, view->step).state == GW_CELL_VISITED)
    return owners != NULL
                   && gw_trace_get_origins (view->trace, GW_FORWARD)->count <= strlen (G_CSET_a_2_z)
               ? G_CSET_a_2_z[owners[gw_grid_index (searched, cell)]]
               : '*';
  if (value != GW_WALL && gw_grid_get (searched, cell) == GW_WALL)
    return ':';
  return value <= GW_MAX_DIGIT_TERRAIN ? GW_CELL_SYMBOLS[value] : '+';
}

static void
write_drawing (GwWriter *writer, const GwMap *map, const GwLaneView *view)
{
  char rows[MAX_DRAWN_HEIGHT][MAX_DRAWN_WIDTH + 1] = { 0 };
  const GwPath *path = gw_result_get_route (view->result);
  const GwGrid *grid = map->grid;

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      rows[y][x] = choose_symbol (map, view, (GwPoint){ x, y });
  for (guint i = 0; path != NULL && i < path->n_cells; i++)
    rows[path->cells[i].y][path->cells[i].x] = '*';
  for (guint i = 0; i < map->ends.count; i++)
    rows[map->ends.cells[i].y][map->ends.cells[i].x] = 'E';
  for (guint i = 0; i < map->starts.count; i++)
    rows[map->starts.cells[i].y][map->starts.cells[i].x] = 'S';

  for (int y = 0; y < grid->height; y++)
    gw_write_printf (writer, "%s\n", rows[y]);
  gw_write_char (writer, '\n');
}

static void
write_verdict (GwWriter *writer, const GwMap *map, const GwLaneView *view)
{
  g_autofree char *verdict = gw_result_describe (view->result);

  if (map->grid->width <= MAX_DRAWN_WIDTH && map->grid->height <= MAX_DRAWN_HEIGHT)
    write_drawing (writer, map, view);
  gw_write_printf (writer, "%s\n", verdict);
}

static void
solve (GwInvocation *invocation, GError **error)
{
  gboolean as_json = FALSE, as_csv = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print the result and the path as JSON") },
    { "csv", 0, 0, G_OPTION_ARG_NONE, &as_csv, N_ ("Print the path as CSV, a row a cell") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GwMap) map = gw_query_load (invocation, entries, TRUE, error);

  if (map == NULL || (as_csv && !gw_check_has_route (&map->rules, error)))
    return;
  if (as_json && as_csv)
  {
    gw_usage_error (error, _ ("Give %s or %s, not both."), "--json", "--csv");
    return;
  }

  g_auto (GwLaneList) lanes = { 0 };
  GwLaneView view =
      gw_query_search (&lanes, map, as_csv ? GW_RUN_TO_PATH : GW_RUN_TO_VERDICT, error);

  if (view.result == NULL)
    return;
  if (as_json)
    gw_write_result_json (invocation->writer, view.result, map->grid);
  else if (as_csv)
    gw_write_route_csv (invocation->writer, view.result, map->grid, &map->rules.costs);
  else
    write_verdict (invocation->writer, map, &view);
  invocation->answer_is_no = view.result->path == NULL && !gw_result_is_flood (view.result);
}

const GwCommand gw_solve_command = {
  .name = "solve",
  .operand = N_ ("MAP"),
  .summary = N_ ("Search a map and say how good the path is"),
  .examples = "  printf 'S.#.\\n...E\\n' | gridwave-cli solve -\n"
              "  gridwave-cli solve city.map --from 3,4 --to 90,70 --algorithm astar --json\n"
              "  gridwave-cli solve depot.yaml --from 2m,7m --to 28m,3m --radius 0.3m --csv\n",
  .run = solve,
};
