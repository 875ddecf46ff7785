#include "model/editing/piece-text.h"

#include "base/error.h"
#include "formats/writers/grid-rows.h"
#include "formats/writers/map-writers.h"
#include "model/import/import.h"

#include <glib/gi18n.h>

GBytes *
gw_piece_format (GwGrid *piece, gboolean exact)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GwMap) map = gw_map_new (piece);

  if (exact)
    gw_gridwave_writer.write (stream, map, NULL, NULL);
  else
    gw_write_rows (stream, "", map, gw_choose_exact_spelling (piece), NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

GwGrid *
gw_piece_parse (GBytes *bytes, const GwJob *job, GError **error)
{
  GwChoices choices = { 0 };
  g_autoptr (GwLoadedMap) loaded = gw_map_file_read (bytes, NULL, &choices, job, error);
  g_autoptr (GwMap) map = NULL;
  GwLegend legend;

  if (loaded == NULL)
    return NULL;
  if (loaded->map != NULL)
    return gw_grid_ref (loaded->map->grid);
  if (loaded->sheet != NULL)
    gw_import_choose_legend (&legend, loaded->sheet, &choices, GW_AUTOMATIC_THRESHOLD);
  if (loaded->sheet == NULL || gw_count_undecided_symbols (&legend, loaded->sheet) > 0)
    return gw_fail_null (error, GW_ERROR_INVALID,
                         _ ("It is not clear which of these are walls. Write # for a wall and . "
                            "for an open cell, or choose Paste Map, which asks."));
  map = gw_sheet_build_map (loaded->sheet, &legend, error);
  return map != NULL ? gw_grid_ref (map->grid) : NULL;
}
