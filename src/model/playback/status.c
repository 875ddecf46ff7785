#include "model/playback/status.h"

#include <glib/gi18n.h>

static char *
describe_progress (const GwLaneView *view, gboolean playing)
{
  guint waiting = 0;

  for (guint side = 0; side < gw_trace_get_n_sides (view->trace); side++)
    waiting += gw_trace_count_waiting (view->trace, side, view->step);

  if (playing)
    return g_strdup_printf (ngettext ("Running: %u cell visited, %u waiting.",
                                      "Running: %u cells visited, %u waiting.", view->step),
                            view->step, waiting);
  return g_strdup_printf (ngettext ("Paused: %u cell visited, %u waiting.",
                                    "Paused: %u cells visited, %u waiting.", view->step),
                          view->step, waiting);
}

static char *
describe_comparison (GwPlayback *playback)
{
  guint step = gw_playback_get_step (playback);

  if (gw_playback_get_phase (playback) == GW_PHASE_ENDED && !gw_playback_has_given_lanes (playback))
  {
    guint left = gw_playback_get_view (playback, 0).result->expanded;

    return g_strdup_printf (
        ngettext ("Both searches have ended: %u cell visited on the left, and %u on the right.",
                  "Both searches have ended: %u cells visited on the left, and %u on the right.",
                  left),
        left, gw_playback_get_view (playback, 1).result->expanded);
  }
  return g_strdup_printf (gw_playback_is_playing (playback)
                              ? _ ("Running: step %u of both searches.")
                              : _ ("Paused: step %u of both searches."),
                          step);
}

char *
gw_describe_playback (GwPlayback *playback)
{
  GwLaneView view = gw_playback_get_view (playback, 0);
  GwPhase phase = gw_playback_get_phase (playback);
  const GwGrid *grid = gw_playback_get_map (playback)->grid;
  gboolean is_blank = grid->n_walls == 0 && grid->n_terrain == 0;

  for (guint lane = 0; lane < gw_playback_get_n_lanes (playback); lane++)
    if (gw_playback_get_view (playback, lane).failure != NULL)
      return g_strdup (gw_playback_get_view (playback, lane).failure);
  if (phase == GW_PHASE_IDLE)
    return g_strdup (is_blank ? _ ("Draw some walls, then press Run.")
                              : _ ("Press Run to search."));
  if (phase == GW_PHASE_SEARCHING)
    return g_strdup (_ ("Searching…"));
  if (gw_playback_get_n_lanes (playback) > 1)
    return describe_comparison (playback);
  if (view.result != NULL && !view.result->is_cut_short)
    return gw_result_describe (view.result);
  return describe_progress (&view, gw_playback_is_playing (playback));
}

static gboolean
is_on_path (const GwLaneView *view, GwPoint cell)
{
  const GwPath *path = view->result != NULL ? gw_result_get_route (view->result) : NULL;

  for (guint i = 0; path != NULL && i < path->n_cells; i++)
    if (gw_point_equal (gw_path_get (path, i), cell))
      return TRUE;
  return FALSE;
}

static const char *
name_search_state (const GwLaneView *view, GwPoint cell)
{
  GwCellState state = GW_CELL_UNSEEN;

  if (view->trace == NULL || view->stale)
    return NULL;
  if (is_on_path (view, cell))
    return C_ ("cell", "on the path");

  for (guint side = 0; side < gw_trace_get_n_sides (view->trace); side++)
    state = MAX (state, gw_trace_cell_at (view->trace, side, cell, view->step).state);
  if (state == GW_CELL_UNSEEN)
    return NULL;
  return state == GW_CELL_VISITED ? C_ ("cell", "visited") : C_ ("cell", "waiting");
}

char *
gw_name_cell (const GwMap *map, const GwLaneView *view, GwPoint cell)
{
  const char *name = gw_cell_text (gw_lane_view_get_notation (view, map), cell);
  GwMetres centre = gw_scale_get_centre (&map->scale, map->grid, cell);

  if (!gw_scale_has_points (&map->scale))
    return g_strdup (name);
  /* Translators: a cell and where it is, as in “(30, 5) at 1.525 m, -2 m”. */
  return g_strdup_printf (_ ("%s at %s m, %s m"), name, gw_measure_text (centre.x),
                          gw_measure_text (centre.y));
}

char *
gw_describe_cell (const GwMap *map, const GwLaneView *view, GwPoint cell)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint8 value = gw_grid_get (map->grid, cell);
  g_autofree char *terrain = g_strdup_printf (C_ ("cell", "terrain of cost %d"), value);
  const char *state = name_search_state (view, cell);
  g_auto (GStrv) facts = NULL;
  g_autofree char *list = NULL;
  g_autofree char *name = gw_name_cell (map, view, cell);

  if (gw_markers_hold (&map->starts, cell))
    g_strv_builder_add (builder, C_ ("cell", "start"));
  if (gw_markers_hold (&map->ends, cell))
    g_strv_builder_add (builder, C_ ("cell", "end"));
  if (value > GW_OPEN)
    g_strv_builder_add (builder, terrain);
  else
    g_strv_builder_add (builder, value == GW_WALL ? C_ ("cell", "wall") : C_ ("cell", "open"));
  if (value != GW_WALL && view->passable != NULL && gw_grid_get (view->passable, cell) == GW_WALL)
    g_strv_builder_add (builder, C_ ("cell", "too near a wall"));
  if (state != NULL)
    g_strv_builder_add (builder, state);

  facts = g_strv_builder_end (builder);
  list = g_strjoinv (C_ ("between items in a list", ", "), facts);
  /* Translators: a cell and what is in it, as in “(5, 5): start, open, visited”. */
  return g_strdup_printf (C_ ("cell", "%s: %s"), name, list);
}
