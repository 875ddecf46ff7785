#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/writers/losses.h"
#include "formats/writers/map-rows.h"
#include "formats/writers/map-writers.h"

static gboolean
write_map (GOutputStream *stream, gconstpointer map, const GwJob *job, GError **error)
{
  return gw_map_write_rows (stream, "", map, &(GwSpelling){ GW_CELL_SYMBOLS, .has_markers = TRUE },
                            job, error);
}

const GwMapWriter gw_maze_writer = { ".txt", N_ ("Text"), write_map, gw_losses_add_for_symbols };
