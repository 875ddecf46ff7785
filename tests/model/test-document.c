#include "model/editing/editor.h"
#include "support/drawn-map.h"

#define AT(x, y) ((GwPoint){ x, y })

static GwDocument *
open_drawing (const char *rows)
{
  GwDocument *document = gw_document_new ();
  g_autoptr (GwMap) map = drawn_map (rows);

  gw_document_replace (document, map, NULL);
  return document;
}

static void
assert_shows (GwDocument *document, const char *rows)
{
  const GwMap *map = gw_document_get_map (document);
  g_autoptr (GwMap) wanted = drawn_map (rows);

  g_assert_true (gw_grid_equal (map->grid, wanted->grid));
  assert_same_markers (map, wanted);
}

static void
drag (GwDocument *document, GwTool tool, GwPoint from, GwPoint to)
{
  g_autoptr (GwJobs) jobs = gw_jobs_new ();
  g_autoptr (GwEditor) editor = gw_editor_new (document, jobs);

  g_object_set (editor, "terrain-cost", 7, "tool", tool, NULL);
  gw_editor_press (editor, from, GW_PRESS_PLAIN);
  gw_editor_move (editor, to);
  gw_editor_release (editor);
}

static void
click (GwDocument *document, GwTool tool, GwPoint cell)
{
  drag (document, tool, cell, cell);
}

static void
test_new (void)
{
  g_autoptr (GwDocument) document = gw_document_new ();
  const GwMap *map = gw_document_get_map (document);

  g_assert_cmpuint (gw_grid_n_open (map->grid), ==, 400);
  assert_point (map->starts.cells[0], 5, 5);
  assert_point (map->ends.cells[0], 15, 15);
  g_assert_false (gw_document_is_modified (document));
  g_assert_false (gw_document_can_undo (document));
}

static void
test_first_cell_decides (void)
{
  g_autoptr (GwDocument) document = open_drawing (".#S5.E.");

  drag (document, GW_TOOL_WALLS, AT (0, 0), AT (6, 0));
  assert_shows (document, "##S##E#");
  gw_document_undo (document);
  assert_shows (document, ".#S5.E.");
  click (document, GW_TOOL_WALLS, AT (1, 0));
  assert_shows (document, "..S5.E.");
  drag (document, GW_TOOL_ERASER, AT (2, 0), AT (6, 0));
  assert_shows (document, "..S..E.");
}

static void
test_stroke_has_no_diagonal_gap (void)
{
  for (int y = 0; y < 9; y++)
  {
    g_autoptr (GwDocument) document = gw_document_new ();
    const GwMap *map = gw_document_get_map (document);
    GwPoint at = AT (0, 6);

    drag (document, GW_TOOL_WALLS, at, AT (7, 6 + y));
    g_assert_cmpuint (map->grid->n_walls, ==, 8 + y);
    while (!gw_point_equal (at, AT (7, 6 + y)))
    {
      at = gw_point_moved (
          at, gw_grid_get (map->grid, AT (at.x + 1, at.y)) == GW_WALL ? GW_RIGHT : GW_DOWN, 1);
      g_assert_true (gw_grid_contains (map->grid, at) && gw_grid_get (map->grid, at) == GW_WALL);
    }
  }
}

static void
test_stroke_outside (void)
{
  g_autoptr (GwDocument) document = open_drawing ("S.E\n...");

  click (document, GW_TOOL_WALLS, AT (3, 1));
  click (document, GW_TOOL_START, AT (-1, -1));
  g_assert_false (gw_document_can_undo (document));
  drag (document, GW_TOOL_WALLS, AT (-40, 1), AT (40, 1));
  assert_shows (document, "S.E\n###");
}

static void
test_markers (void)
{
  g_autoptr (GwDocument) document = open_drawing ("S#.#E");
  const GwMap *map = gw_document_get_map (document);

  drag (document, GW_TOOL_WALLS, AT (0, 0), AT (1, 0));
  g_assert_false (gw_document_can_undo (document));
  drag (document, GW_TOOL_START, AT (4, 0), AT (2, 0));
  assert_shows (document, "S#E#.");
  click (document, GW_TOOL_END, AT (3, 0));
  assert_shows (document, "S#.E.");
  click (document, GW_TOOL_START, AT (3, 0));
  assert_point (map->starts.cells[0], 3, 0);
  assert_point (map->ends.cells[0], 3, 0);
  gw_document_undo (document);
  gw_document_undo (document);
  assert_shows (document, "S#E#.");
}

static void
test_clear (void)
{
  g_autoptr (GwDocument) document = open_drawing ("S#7.E");
  g_autoptr (GwDocument) sparse = gw_document_new ();

  click (document, GW_TOOL_END, AT (3, 0));
  gw_document_clear (document);
  assert_shows (document, "S...E");
  gw_document_clear (document);
  gw_document_undo (document);
  assert_shows (document, "S#7E.");
  gw_document_redo (document);
  assert_shows (document, "S...E");

  click (sparse, GW_TOOL_WALLS, AT (19, 19));
  gw_document_clear (sparse);
  g_assert_cmpuint (gw_document_get_map (sparse)->grid->n_walls, ==, 0);
  gw_document_undo (sparse);
  g_assert_cmpuint (gw_grid_get (gw_document_get_map (sparse)->grid, AT (19, 19)), ==, GW_WALL);
}

static void
test_copy_on_write (void)
{
  g_autoptr (GwDocument) document = open_drawing ("S.E");
  g_autoptr (GwGrid) held = gw_grid_ref (gw_document_get_map (document)->grid);

  click (document, GW_TOOL_WALLS, AT (1, 0));
  assert_shows (document, "S#E");
  g_assert_cmpuint (gw_grid_get (held, AT (1, 0)), ==, GW_OPEN);
}

static void
test_modified (void)
{
  g_autoptr (GwDocument) document = open_drawing ("S..E");
  g_autoptr (GFile) file = g_file_new_for_path ("map.gridwave");
  GwRules rules = gw_rules_default ();
  GwSnapshot *snapshot;

  click (document, GW_TOOL_WALLS, AT (1, 0));
  snapshot = gw_document_take_snapshot (document);
  click (document, GW_TOOL_WALLS, AT (2, 0));
  gw_document_mark_saved (document, snapshot, file, NULL);
  gw_snapshot_free (snapshot);
  g_assert_true (gw_document_is_modified (document));
  gw_document_undo (document);
  g_assert_false (gw_document_is_modified (document));

  gw_rules_set (&rules, GW_RULE_ALGORITHM, "astar", NULL);
  gw_document_set_rules (document, &rules);
  g_assert_true (gw_document_is_modified (document));
  rules = gw_rules_default ();
  gw_document_set_rules (document, &rules);

  /* As many steps as were saved, but not the same ones. */
  gw_document_undo (document);
  click (document, GW_TOOL_WALLS, AT (2, 0));
  g_assert_true (gw_document_is_modified (document));
  g_assert_false (gw_document_can_redo (document));
}

static void
test_terrain (void)
{
  g_autoptr (GwDocument) document = open_drawing (".#S5#E.");

  drag (document, GW_TOOL_TERRAIN, AT (-3, 0), AT (9, 0));
  assert_shows (document, "7#S7#E7");
  gw_document_undo (document);
  assert_shows (document, ".#S5#E.");
  drag (document, GW_TOOL_TERRAIN, AT (1, 0), AT (5, 0));
  assert_shows (document, ".7S77E.");
  drag (document, GW_TOOL_TERRAIN, AT (2, 0), AT (0, 0));
  assert_shows (document, "S7.77E.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/new", test_new);
  g_test_add_func ("/document/first-cell-decides", test_first_cell_decides);
  g_test_add_func ("/document/stroke-has-no-diagonal-gap", test_stroke_has_no_diagonal_gap);
  g_test_add_func ("/document/stroke-outside", test_stroke_outside);
  g_test_add_func ("/document/terrain", test_terrain);
  g_test_add_func ("/document/markers", test_markers);
  g_test_add_func ("/document/clear", test_clear);
  g_test_add_func ("/document/copy-on-write", test_copy_on_write);
  g_test_add_func ("/document/modified", test_modified);
  return g_test_run ();
}
