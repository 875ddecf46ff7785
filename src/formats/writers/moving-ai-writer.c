#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/writers/losses.h"
#include "formats/writers/map-rows.h"
#include "formats/writers/map-writers.h"

static gboolean
write_map (GOutputStream *stream, gconstpointer data, const GwJob *job, GError **error)
{
  const GwMap *map = data;
  g_autofree char *header = g_strdup_printf ("type octile\nheight %d\nwidth %d\nmap\n",
                                             map->grid->height, map->grid->width);

  return gw_map_write_rows (stream, header, map, &(GwSpelling){ .symbols = "@........." }, job,
                            error);
}

static void
add_losses (const GwMap *map, GPtrArray *losses)
{
  gboolean has_start = gw_point_is_somewhere (map->start);
  gboolean has_end = gw_point_is_somewhere (map->end);

  gw_losses_add_if (losses, map->grid->n_terrain > 0,
                    _ ("Terrain is written as open cells of cost 1."));
  gw_losses_add_if (losses, has_start && has_end, _ ("The start and the end are left out."));
  gw_losses_add_if (losses, has_start && !has_end, _ ("The start is left out."));
  gw_losses_add_if (losses, has_end && !has_start, _ ("The end is left out."));
  gw_losses_add_settings (map, "both-open", losses);
}

const GwMapWriter gw_moving_ai_writer = { ".map", "Moving AI", write_map, add_losses };
