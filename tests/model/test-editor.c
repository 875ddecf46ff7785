/* The drawing tools and the selection, with no window. */
#include "model/editing/editor.h"
#include "model/editing/piece-text.h"
#include "support/drawn-map.h"

#define EMPTY "S....\n.....\n.....\n....E"

typedef struct
{
  GwDocument *document;
  GwJobs *jobs;
  GwEditor *editor;
} Desk;

typedef struct
{
  const char *name;
  GwTool tool;
  GwShape shape;
  int brush_size;
  GwPoint from, to;
  const char *before, *after;
} Drag;

static const Drag drags[] = {
  { "extend", GW_TOOL_WALLS, GW_SHAPE_FREEHAND, 1, { 1, 0 }, { 4, 0 }, "S##..E", "S####E" },
  { "erase-along", GW_TOOL_WALLS, GW_SHAPE_FREEHAND, 1, { 1, 0 }, { 2, 0 }, "S###.E", "S..#.E" },
  { "brush",
    GW_TOOL_WALLS,
    GW_SHAPE_FREEHAND,
    3,
    { 1, 1 },
    { 2, 1 },
    EMPTY,
    "S###.\n####.\n####.\n....E" },
  { "line", GW_TOOL_WALLS, GW_SHAPE_LINE, 1, { 1, 0 }, { 9, 0 }, "S#2.E.", "S###E#" },
  { "outline",
    GW_TOOL_WALLS,
    GW_SHAPE_RECTANGLE,
    1,
    { 4, 2 },
    { 1, 0 },
    EMPTY,
    "S####\n.#..#\n.####\n....E" },
  { "box",
    GW_TOOL_TERRAIN,
    GW_SHAPE_FILLED_RECTANGLE,
    1,
    { 1, 0 },
    { 3, 1 },
    "S....\n..#.E",
    "S555.\n.5#5E" },
  { "eraser",
    GW_TOOL_ERASER,
    GW_SHAPE_FILLED_RECTANGLE,
    1,
    { 1, 0 },
    { 2, 1 },
    "S#7#\n#.#E",
    "S..#\n#..E" },
  { "fill",
    GW_TOOL_WALLS,
    GW_SHAPE_FILL,
    1,
    { 3, 0 },
    { 3, 0 },
    "S#..\n..#.\nE..2",
    "S###\n..##\nE..2" },
  { "fill-walls",
    GW_TOOL_WALLS,
    GW_SHAPE_FILL,
    1,
    { 1, 0 },
    { 1, 0 },
    "S##.\n...#\nE..#",
    "S...\n...#\nE..#" },
  { "fill-round-markers", GW_TOOL_WALLS, GW_SHAPE_FILL, 1, { 0, 0 }, { 0, 0 }, ".S.E.", "#S#E#" },
  { "one-of-several", GW_TOOL_WALLS, GW_SHAPE_LINE, 1, { 3, 0 }, { 4, 0 }, "SE.E.", "SE..E" },
  { "replace-ends", GW_TOOL_END, GW_SHAPE_FREEHAND, 1, { 2, 0 }, { 2, 0 }, "SE.E", "S.E." },
};

static Desk
open_map (GwMap *taken_map)
{
  g_autoptr (GwMap) map = taken_map;
  Desk desk = { gw_document_new (), gw_jobs_new () };

  desk.editor = gw_editor_new (desk.document, desk.jobs);
  gw_document_replace (desk.document, map, NULL);
  return desk;
}

static void
close_desk (Desk *desk)
{
  g_object_unref (desk->editor);
  g_object_unref (desk->jobs);
  g_object_unref (desk->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, close_desk)

static const GwMap *
get_map (const Desk *desk)
{
  return gw_document_get_map (desk->document);
}

static void
assert_shows (const Desk *desk, const char *rows)
{
  g_autoptr (GwMap) wanted = drawn_map (rows);

  g_assert_true (gw_grid_equal (get_map (desk)->grid, wanted->grid));
  assert_same_markers (get_map (desk), wanted);
}

static void
hold (Desk *desk, GwPoint from, GwPoint to)
{
  gw_editor_press (desk->editor, from, GW_PRESS_PLAIN);
  gw_editor_move (desk->editor, to);
}

static void
drag (Desk *desk, GwPoint from, GwPoint to)
{
  hold (desk, from, to);
  gw_editor_release (desk->editor);
}

static void
select_cells (Desk *desk, GwPoint from, GwPoint to)
{
  g_object_set (desk->editor, "tool", GW_TOOL_SELECT, NULL);
  drag (desk, from, to);
}

/* Every tool shows a preview, can be cancelled, and is one step of Undo. */
static void
test_drag (gconstpointer data)
{
  const Drag *test = data;
  g_auto (Desk) desk = open_map (drawn_map (test->before));

  g_object_set (desk.editor, "shape", test->shape, "brush-size", test->brush_size, "tool",
                test->tool, NULL);
  hold (&desk, test->from, test->to);
  assert_shows (&desk, test->after);
  g_assert_true (gw_editor_cancel (desk.editor));
  assert_shows (&desk, test->before);
  g_assert_false (gw_document_can_undo (desk.document));
  g_assert_false (gw_document_is_modified (desk.document));

  drag (&desk, test->from, test->to);
  gw_document_undo (desk.document);
  assert_shows (&desk, test->before);
  g_assert_false (gw_document_can_undo (desk.document));
  gw_document_redo (desk.document);
  assert_shows (&desk, test->after);
}

static void
test_a_shape_leaves_no_trail (void)
{
  g_auto (Desk) desk = open_map (drawn_map ("S....\n..7..\n....E"));

  g_object_set (desk.editor, "shape", GW_SHAPE_FILLED_RECTANGLE, NULL);
  hold (&desk, (GwPoint){ 1, 0 }, (GwPoint){ 4, 2 });
  gw_editor_move (desk.editor, (GwPoint){ 2, 0 });
  assert_shows (&desk, "S##..\n..7..\n....E");
}

static void
test_every_cost_survives_undo (void)
{
  g_auto (Desk) desk = open_map (drawn_map ("S.E"));
  GwPoint cell = { 1, 0 };

  for (int cost = 2; cost <= 99; cost++)
  {
    g_object_set (desk.editor, "terrain-cost", cost, NULL);
    drag (&desk, cell, cell);
  }
  for (int cost = 99; cost >= 1; cost--)
  {
    g_assert_cmpint (gw_grid_get (get_map (&desk)->grid, cell), ==, cost);
    if (cost > 1)
      gw_document_undo (desk.document);
  }
}

static void
shift_click (Desk *desk, int x)
{
  gw_editor_press (desk->editor, (GwPoint){ x, 0 }, GW_PRESS_ADDING);
  gw_editor_release (desk->editor);
}

static void
keep_text (char **place, const char *text)
{
  g_free (*place);
  *place = g_strdup (text);
}

static void
test_adding_and_removing_markers (void)
{
  g_autofree char *floor = g_strnfill (300, '.'), *row = g_strconcat ("SE", floor, NULL);
  g_autofree char *notice = NULL;
  g_auto (Desk) desk = open_map (drawn_map (row));

  g_signal_connect_swapped (desk.editor, "notice", G_CALLBACK (keep_text), (gpointer) &notice);
  g_object_set (desk.editor, "tool", GW_TOOL_END, NULL);
  shift_click (&desk, 1);
  assert_shows (&desk, row);
  for (int x = 2; x <= 257; x++)
    shift_click (&desk, x);
  g_assert_cmpuint (get_map (&desk)->ends.count, ==, 256);
  g_assert_cmpstr (notice, ==, "A map can have at most 256 ends.");
  shift_click (&desk, 1);
  g_assert_cmpuint (get_map (&desk)->ends.count, ==, 255);
  assert_point (get_map (&desk)->ends.cells[0], 2, 0);
}

static void
test_what_is_lost_is_told (void)
{
  g_autofree char *notice = NULL;
  g_auto (Desk) desk = open_map (drawn_map ("SEEE."));

  g_signal_connect_swapped (desk.editor, "notice", G_CALLBACK (keep_text), (gpointer) &notice);
  g_object_set (desk.editor, "tool", GW_TOOL_END, NULL);
  drag (&desk, (GwPoint){ 4, 0 }, (GwPoint){ 4, 0 });
  g_assert_true (g_str_has_prefix (notice, "2 other markers were removed."));
  gw_editor_select_all (desk.editor);
  gw_editor_turn_selection (desk.editor, GW_ROTATE_RIGHT);
  g_assert_true (g_str_has_suffix (notice, "only some of them fit."));
}

static void
test_moving_gives_back_what_it_passes_over (void)
{
  g_auto (Desk) desk = open_map (drawn_map ("S#78..E"));

  select_cells (&desk, (GwPoint){ 0, 0 }, (GwPoint){ 1, 0 });
  drag (&desk, (GwPoint){ 0, 0 }, (GwPoint){ 2, 0 });
  assert_shows (&desk, "..S#..E");
  drag (&desk, (GwPoint){ 2, 0 }, (GwPoint){ 4, 0 });
  assert_shows (&desk, "..78S#E");
  hold (&desk, (GwPoint){ 4, 0 }, (GwPoint){ 1, 0 });
  gw_editor_cancel (desk.editor);
  assert_shows (&desk, "..78S#E");

  gw_document_undo (desk.document);
  g_assert_true (gw_box_is_empty (gw_editor_get_selection (desk.editor)));
  gw_document_undo (desk.document);
  assert_shows (&desk, "S#78..E");
}

static void
test_turning (void)
{
  static const char *const results[] = {
    [GW_FLIP_HORIZONTALLY] = "....\n2#S.\n...E",
    [GW_FLIP_VERTICALLY] = "....\nS#2.\n...E",
    [GW_ROTATE_RIGHT] = ".S..\n.#..\n.2.E",
    [GW_ROTATE_LEFT] = ".2..\n.#..\n.S.E",
  };

  for (GwTurn turn = 0; turn < G_N_ELEMENTS (results); turn++)
  {
    g_auto (Desk) desk = open_map (drawn_map ("....\nS#2.\n...E"));

    select_cells (&desk, (GwPoint){ 0, 1 }, (GwPoint){ 2, 1 });
    gw_editor_turn_selection (desk.editor, turn);
    assert_shows (&desk, results[turn]);
  }

  g_auto (Desk) desk = open_map (drawn_map ("S#\n2E"));

  gw_editor_select_all (desk.editor);
  gw_editor_turn_selection (desk.editor, GW_FLIP_VERTICALLY);
  assert_shows (&desk, "2E\nS#");
}

static void
test_cutting_and_pasting (void)
{
  g_auto (Desk) desk = open_map (drawn_map ("S#3...E"));
  g_autoptr (GwGrid) piece = NULL;

  select_cells (&desk, (GwPoint){ 1, 0 }, (GwPoint){ 2, 0 });
  piece = gw_editor_dup_selected_cells (desk.editor);
  gw_editor_erase_selection (desk.editor);
  assert_shows (&desk, "S.....E");
  gw_editor_paste (desk.editor, piece, (GwPoint){ 4, 0 });
  assert_shows (&desk, "S...#3E");
  gw_document_undo (desk.document);
  assert_shows (&desk, "S.....E");
}

static void
assert_read_back (GwGrid *piece)
{
  for (gboolean exact = FALSE; exact <= TRUE; exact++)
  {
    g_autoptr (GBytes) text = gw_piece_format (piece, exact);
    g_autoptr (GError) error = NULL;
    g_autoptr (GwGrid) again = gw_piece_parse (text, NULL, &error);

    g_assert_no_error (error);
    g_assert_true (gw_grid_equal (again, piece));
  }
}

static void
test_cells_as_text (void)
{
  g_autoptr (GwMap) map = drawn_map ("#.\n.7");
  g_autoptr (GBytes) plain = gw_piece_format (map->grid, FALSE);
  g_autoptr (GBytes) prose = g_bytes_new_static ("ab?\n?ba", 7);
  g_autoptr (GError) error = NULL;

  g_assert_cmpmem (g_bytes_get_data (plain, NULL), g_bytes_get_size (plain), "#.\n.7\n", 6);
  gw_grid_set (map->grid, (GwPoint){ 1, 0 }, 45);
  assert_read_back (map->grid);
  for (int shape = 0; shape < 4; shape++)
  {
    g_autoptr (GwGrid) swamp = gw_grid_new (1 + shape % 2, 1 + shape / 2, NULL);

    gw_grid_draw (swamp, &(GwDrawing){ GW_DRAW_BOX, { 0, 0 }, { 1, 1 }, .value = 42 });
    gw_grid_set (swamp, (GwPoint){ 0, 0 }, 99);
    assert_read_back (swamp);
  }
  g_assert_null (gw_piece_parse (prose, NULL, &error));
  g_assert_nonnull (strstr (error->message, "not clear"));
}

static void
test_a_large_fill_works_in_the_background (void)
{
  g_auto (Desk) desk = open_map (gw_map_new_empty (4096, 4096, NULL));

  g_object_set (desk.editor, "shape", GW_SHAPE_FILL, NULL);
  drag (&desk, (GwPoint){ 1, 0 }, (GwPoint){ 1, 0 });
  g_assert_cmpuint (get_map (&desk)->grid->n_walls, ==, 0);
  gw_editor_cancel (desk.editor);
  gw_jobs_wait_for_all (60);
  g_assert_cmpuint (get_map (&desk)->grid->n_walls, ==, 0);

  drag (&desk, (GwPoint){ 1, 0 }, (GwPoint){ 1, 0 });
  gw_jobs_wait_for_all (60);
  g_assert_cmpuint (get_map (&desk)->grid->n_walls, ==, 4096 * 4096 - 2);
  gw_document_undo (desk.document);
  g_assert_cmpuint (get_map (&desk)->grid->n_walls, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (drags); i++)
  {
    g_autofree char *path = g_strconcat ("/editor/drag/", drags[i].name, NULL);

    g_test_add_data_func (path, &drags[i], test_drag);
  }
  g_test_add_func ("/editor/a-shape-leaves-no-trail", test_a_shape_leaves_no_trail);
  g_test_add_func ("/editor/every-cost-survives-undo", test_every_cost_survives_undo);
  g_test_add_func ("/editor/adding-and-removing-markers", test_adding_and_removing_markers);
  g_test_add_func ("/editor/moving-gives-back-what-it-passes-over",
                   test_moving_gives_back_what_it_passes_over);
  g_test_add_func ("/editor/what-is-lost-is-told", test_what_is_lost_is_told);
  g_test_add_func ("/editor/turning", test_turning);
  g_test_add_func ("/editor/cutting-and-pasting", test_cutting_and_pasting);
  g_test_add_func ("/editor/cells-as-text", test_cells_as_text);
  g_test_add_func ("/editor/a-large-fill-works-in-the-background",
                   test_a_large_fill_works_in_the_background);
  return g_test_run ();
}
