#include "formats/writers/result-writers.h"

#include <glib/gi18n.h>

#include "base/error.h"

static const char *const shortfall_json[] = {
  [GW_SHORTFALL_NONE] = "null",
  [GW_SHORTFALL_IGNORES_TERRAIN] = "\"ignores-terrain\"",
  [GW_SHORTFALL_COUNTS_DIAGONAL_AS_ONE] = "\"counts-diagonal-as-one\"",
  [GW_SHORTFALL_IGNORES_BOTH] = "\"ignores-terrain-and-diagonals\"",
  [GW_SHORTFALL_OVERESTIMATES] = "\"overestimates\"",
  [GW_SHORTFALL_STOPS_EARLY] = "\"stops-early\"",
  [GW_SHORTFALL_NO_PROMISE] = "\"no-promise\"",
};

void
gw_write_path_json (GwWriter *writer, const GwPath *path)
{
  gw_write_char (writer, '[');
  for (guint i = 0; path != NULL && i < path->n_cells; i++)
  {
    gw_write_text (writer, i == 0 ? "[" : ", [");
    gw_write_number (writer, (guint) path->cells[i].x);
    gw_write_text (writer, ", ");
    gw_write_number (writer, (guint) path->cells[i].y);
    gw_write_char (writer, ']');
  }
  gw_write_char (writer, ']');
}

static void
write_centre (GwWriter *writer, const GwScale *scale, const GwGrid *grid, GwPoint cell,
              const char *separator)
{
  GwMetres centre = gw_scale_get_centre (scale, grid, cell);

  gw_write_text (writer, gw_measure_for_data (centre.x));
  gw_write_text (writer, separator);
  gw_write_text (writer, gw_measure_for_data (centre.y));
}

static void
write_metres (GwWriter *writer, const GwScale *scale, const GwGrid *grid, const GwPath *path)
{
  if (scale->resolution == 0)
    return;
  gw_write_printf (writer, ", \"metres\": %s, \"path_metres\": ",
                   path != NULL ? gw_measure_for_data (gw_scale_measure_path (scale, path))
                                : "null");
  if (!gw_scale_has_points (scale))
  {
    gw_write_text (writer, "null");
    return;
  }
  gw_write_char (writer, '[');
  for (guint i = 0; path != NULL && i < path->n_cells; i++)
  {
    gw_write_text (writer, i == 0 ? "[" : ", [");
    write_centre (writer, scale, grid, gw_path_get (path, i), ", ");
    gw_write_char (writer, ']');
  }
  gw_write_char (writer, ']');
}

/* Leaves the object open. */
static void
begin_way (GwWriter *writer, const char *key, const GwWay *way, GwCost unit)
{
  gw_write_printf (writer, ", \"%s\": {\"cell\": [%d, %d], \"moves\": %u, \"cost\": %s", key,
                   way->cell.x, way->cell.y, way->path->n_cells - 1,
                   gw_cost_for_data (way->cost, unit));
}

static void
write_flood (GwWriter *writer, const GwResult *result)
{
  gw_write_printf (writer, "{\"reached\": %u", result->expanded);
  begin_way (writer, "farthest", &result->farthest, result->unit);
  gw_write_printf (writer, "}, \"expanded\": %u, \"largest_frontier\": %u}\n", result->expanded,
                   result->largest_frontier);
}

void
gw_write_result_json (GwWriter *writer, const GwResult *result, const GwGrid *grid)
{
  if (gw_result_is_flood (result))
  {
    write_flood (writer, result);
    return;
  }

  if (result->path == NULL)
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
                   "%" G_GUINT64_FORMAT ", \"path\": ",
                   shortfall_json[result->shortfall], result->expanded, result->largest_frontier,
                   result->scanned);
  gw_write_path_json (writer, result->path);
  write_metres (writer, &result->scale, grid, result->path);
  if (result->nearest.path != NULL)
  {
    begin_way (writer, "nearest", &result->nearest, result->unit);
    gw_write_text (writer, ", \"path\": ");
    gw_write_path_json (writer, result->nearest.path);
    write_metres (writer, &result->scale, grid, result->nearest.path);
    gw_write_char (writer, '}');
  }
  gw_write_text (writer, "}\n");
}

void
gw_write_route_csv (GwWriter *writer, const GwResult *result, const GwGrid *grid,
                    const GwMoveCosts *costs)
{
  const GwPath *path = gw_result_get_route (result);
  gboolean has_metres = gw_scale_has_points (&result->scale);
  GwCost cost = 0;

  gw_write_text (writer, has_metres ? "x,y,cost,x_metres,y_metres\n" : "x,y,cost\n");
  for (guint i = 0; path != NULL && i < path->n_cells; i++)
  {
    cost +=
        i > 0 ? gw_move_cost (grid, costs, gw_path_get (path, i - 1), gw_path_get (path, i)) : 0;
    gw_write_number (writer, (guint) path->cells[i].x);
    gw_write_char (writer, ',');
    gw_write_number (writer, (guint) path->cells[i].y);
    gw_write_char (writer, ',');
    gw_write_cost (writer, cost, costs->unit);
    if (has_metres)
    {
      gw_write_char (writer, ',');
      write_centre (writer, &result->scale, grid, gw_path_get (path, i), ",");
    }
    gw_write_char (writer, '\n');
  }
}

gboolean
gw_check_has_route (const GwRules *rules, GError **error)
{
  return !gw_rules_flood (rules)
         || gw_fail (
             error, GW_ERROR_INVALID,
             _ ("A flood has no one path. Its trace has each cell’s distance and next move."));
}
