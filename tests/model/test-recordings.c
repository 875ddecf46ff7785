/* A recorded search, played in a lane beside the search itself, looks and reads the same. */

#include "../core/random-case.h"
#include "core/explain/narration.h"
#include "export/layout.h"
#include "export/picture-format.h"
#include "fixture.h"
#include "formats/writers/trace-csv.h"
#include "frontier-items.h"
#include "model/explain/pseudocode.h"
#include "render/painter.h"
#include "support/edits.h"
#include "support/searches.h"

#define SIDE 200

/* Lane 0 searches, and lane 1 plays a recording of that search. */
static void
show_beside_recording (Fixture *self, const GwMap *map)
{
  g_autoptr (GwRun) run = run_to_verdict (map);
  g_autoptr (GwRun) recording = record_run (run, map);
  g_auto (GwLaneList) lanes = gw_lane_list_of_map (map);

  gw_lane_list_add_recording (&lanes, recording);
  gw_document_replace (self->document, map, NULL);
  gw_playback_show_lanes (self->playback, &lanes, 0);
  while (!gw_playback_knows_length (self->playback))
    gw_playback_tick (self->playback);
  g_assert_true (gw_playback_get_view (self->playback, 1).run == recording);
}

/* Takes @text. */
static void
add_line (GString *page, char *text)
{
  g_string_append_printf (page, "%s\n", text);
  g_free (text);
}

/* All that the inspector has to say. */
static char *
explain (const GwLaneView *view)
{
  const GwRules *rules = gw_trace_get_rules (view->trace);
  GwPseudocode code = gw_pseudocode_at (rules, view, NULL);
  GwStep step = view->step > 0 ? gw_trace_get_step (view->trace, view->step) : (GwStep){ 0 };
  GString *page = g_string_new (NULL);

  add_line (page, gw_narrate_step (view));
  for (guint i = 0; i < step.n_neighbours; i++)
  {
    add_line (page,
              gw_narrate_neighbour (gw_trace_get_notation (view->trace), &step.neighbours[i]));
    add_line (page, gw_narrate_fate (rules, &step.neighbours[i]));
  }
  for (guint i = 0; i < code.n_lines; i++)
    g_string_append_c (page, code.lines[i].ran ? '+' : '-');
  for (GwSideId side = 0; side < gw_trace_get_n_sides (view->trace); side++)
  {
    g_autoptr (GwFrontierList) list = gw_frontier_list_new (side);

    gw_frontier_list_show (list, view->run, view->step);
    for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      GwVisit entry;

      /* A long stack is listed a slice at a time. */
      while ((entry = get_visit_at (list, i)).state == GW_CELL_UNSEEN)
        gw_frontier_list_read_on (list);
      add_line (page, g_strdup (gw_trace_cell_text (view->trace, entry.cell)));
      add_line (page, gw_narrate_entry (rules, &entry));
    }
  }
  return g_string_free (page, FALSE);
}

static char *
paint_and_hash (GwPainter *painter, const GwMap *map, const GwLaneView *view)
{
  GwViewport viewport = gw_viewport_new (map->grid->width, map->grid->height, SIDE, SIDE);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (image);
  GwScene scene = gw_scene_of_map (map);
  char *hash;

  gw_scene_show_lane (&scene, view);
  scene.route = gw_trace_route_of_step (view->trace, view->step, G_MAXUINT);
  scene.numbers = view->step % (GW_NUMBERS_SCORES + 1);
  scene.arrows = TRUE;
  gw_painter_paint (painter, cr, &scene, &viewport, gw_palette_get (FALSE, FALSE), 1);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  hash = g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                      (gsize) cairo_image_surface_get_stride (image) * SIDE);
  cairo_surface_destroy (image);
  g_clear_pointer (&scene.path, gw_path_unref);
  g_clear_pointer (&scene.route, gw_path_unref);
  return hash;
}

static void
assert_lanes_agree (Fixture *self, const GwMap *map, guint n_stops)
{
  GwPainter *painters[2] = { gw_painter_new (), gw_painter_new () };
  guint length = gw_playback_get_length (self->playback);
  g_autofree char *first_picture = NULL;

  n_stops = MIN (n_stops, length);
  for (guint stop = 0; stop <= n_stops; stop++)
  {
    gw_playback_seek (self->playback, length * stop / n_stops);

    GwLaneView live = gw_playback_get_view (self->playback, 0);
    GwLaneView recorded = gw_playback_get_view (self->playback, 1);
    g_autofree char *words = explain (&live), *recorded_words = explain (&recorded);
    g_autofree char *picture = paint_and_hash (painters[0], map, &live);
    g_autofree char *recorded_picture = paint_and_hash (painters[1], map, &recorded);

    g_assert_cmpstr (recorded_words, ==, words);
    g_assert_cmpstr (recorded_picture, ==, picture);
    if (stop == 0)
      first_picture = g_steal_pointer (&picture);
    else if (stop == n_stops && length > 1)
      g_assert_cmpstr (picture, !=, first_picture);
  }
  gw_painter_free (painters[0]);
  gw_painter_free (painters[1]);
}

/* The last map's cells are smaller than a pixel, which the painter treats in another way. */
static void
test_replay (gconstpointer variant)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  Fixture self = { 0 };

  set_up (&self, NULL);
  for (int i = 0; i < 5; i++)
  {
    g_autoptr (GwMap) map =
        i < 4 ? random_map (random, variant, 4, 7) : random_map (random, variant, 250, 260);

    describe_on_failure (map);
    show_beside_recording (&self, map);
    assert_lanes_agree (&self, map, i < 4 ? 50 : 3);
  }
  tear_down (&self, NULL);
}

static GBytes *
export_lane (const GwMap *map, const GwLane *lane)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_auto (GwLaneList) lanes = { 0 };
  GwPicture picture = { .map = map,
                        .format = &gw_gif_picture,
                        .lanes = &lanes,
                        .cell_size = 20,
                        .palette = gw_palette_get (FALSE, FALSE) };

  gw_lane_list_add_copy (&lanes, lane);
  g_assert_true (gw_picture_write (stream, &picture, NULL, NULL));
  g_assert_true (gw_trace_write_csv (gw_run_get_trace (lane->run), TRUE, stream, NULL, NULL));
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static void
test_export (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = drawn_map ("S.#.\n.3#E\n....");

  show_beside_recording (self, map);

  const GwLaneList *list = gw_playback_get_lanes (self->playback);
  g_autoptr (GBytes) live = export_lane (map, &list->lanes[0]);
  g_autoptr (GBytes) recorded = export_lane (map, &list->lanes[1]);

  g_assert_cmpuint (g_bytes_get_size (live), >, 1000);
  g_assert_true (g_bytes_equal (live, recorded));
}

static void
test_edit_makes_recording_stale (Fixture *self, gconstpointer data)
{
  g_autoptr (GwMap) map = drawn_map ("S..E");

  show_beside_recording (self, map);
  g_assert_false (gw_playback_get_view (self->playback, 1).stale);
  g_assert_false (gw_document_get_map (self->document)->comparing);

  paint_cell (self->document, (GwPoint){ 2, 0 }, GW_WALL);
  g_assert_true (gw_playback_get_view (self->playback, 1).stale);
  gw_playback_clear (self->playback);
  g_assert_cmpuint (gw_playback_get_n_lanes (self->playback), ==, 1);
  g_assert_cmpuint (gw_playback_get_length (self->playback), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_variant ("/recordings/replay", test_replay);
  g_test_add ("/recordings/export", Fixture, NULL, set_up, test_export, tear_down);
  g_test_add ("/recordings/edit", Fixture, NULL, set_up, test_edit_makes_recording_stale,
              tear_down);
  return g_test_run ();
}
