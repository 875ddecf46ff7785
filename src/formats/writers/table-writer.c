#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/writers/losses.h"
#include "formats/writers/map-rows.h"
#include "formats/writers/map-writers.h"

/* Two costs such as 3,2 above three rows would be read back as the table's size. */
static gboolean
starts_like_size (const GwGrid *grid)
{
  const guint8 *row = gw_grid_row (grid, 0);

  return grid->width == 2 && MIN (row[0], row[1]) == 2 && MAX (row[0], row[1]) == grid->height - 1;
}

static gboolean
write_map (GOutputStream *stream, gconstpointer data, const GwJob *job, GError **error)
{
  const GwMap *map = data;
  /* Among costs, a 1 could be a wall or a cost. */
  GwSpelling spelling = { map->grid->n_terrain > 0 ? GW_CELL_SYMBOLS : "10", .has_markers = TRUE,
                          .has_commas = TRUE };
  gboolean needs_sign = starts_like_size (map->grid) && map->start.y != 0 && map->end.y != 0;

  return gw_map_write_rows (stream, needs_sign ? "+" : "", map, &spelling, job, error);
}

static void
add_losses (const GwMap *map, GPtrArray *losses)
{
  const GwGrid *grid = map->grid;
  gboolean has_marker = gw_point_is_somewhere (map->start) || gw_point_is_somewhere (map->end);

  /* Nothing would tell such a table from a level editor's tile numbers. */
  gw_losses_add_if (losses,
                    !has_marker && grid->width > 1
                        && grid->n_terrain == (guint) (grid->width * grid->height),
                    _ ("The table holds only numbers, so it cannot say that they are costs."));
  gw_losses_add_for_symbols (map, losses);
}

const GwMapWriter gw_table_writer = { ".csv", "CSV", write_map, add_losses };
