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
    gw_write_rows (stream, "", map, (GwSpelling){ GW_CELL_SYMBOLS, piece->n_dear > 0 ? ',' : 0 },
                   NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

/* A piece of a map may be all terrain, so numbers that mean nothing else are costs. */
static gboolean
choose_legend (GwLegend *legend, GwSheet *sheet)
{
  for (GwChoices choices = { 0 }; choices.has_terrain <= TRUE; choices.has_terrain++)
  {
    gw_import_choose_legend (legend, sheet, &choices, GW_AUTOMATIC_THRESHOLD);
    if (gw_count_undecided_symbols (legend, sheet) == 0)
      return TRUE;
  }
  return FALSE;
}

GwGrid *
gw_piece_parse (GBytes *bytes, const GwJob *job, GError **error)
{
  g_autoptr (GwLoadedMap) loaded = gw_map_file_read (bytes, NULL, &(GwChoices){ 0 }, job, error);
  g_autoptr (GwMap) map = NULL;
  GwLegend legend;

  if (loaded == NULL)
    return NULL;
  if (loaded->map != NULL)
    return gw_grid_ref (loaded->map->grid);
  if (loaded->sheet == NULL || !choose_legend (&legend, loaded->sheet))
    return gw_fail_null (error, GW_ERROR_INVALID,
                         _ ("It is not clear what these cells are. Write # for a wall, . for an "
                            "open cell and 2 to 99 for terrain, or choose Paste Map, which asks."));
  map = gw_sheet_build_map (loaded->sheet, &legend, error);
  return map != NULL ? gw_grid_ref (map->grid) : NULL;
}
