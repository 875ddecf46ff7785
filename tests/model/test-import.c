/* From a file to a map through the window's questions, with no window. */

#include "model/import/preview.h"
#include "support/drawn-map.h"
#include "support/scratch-folder.h"

#define TWO_GRIDS "S.#\n..E\n\nS#..\n.#.#\n...E\n"
#define LAYER(name, ids)                                                                           \
  "<layer name='" name "' width='3' height='1'><data encoding='csv'>" ids "</data></layer>"
#define TILED(tileset)                                                                             \
  "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>" tileset       \
      LAYER ("Ground", "1,1,3") LAYER ("Walls", "2,0,0") "</map>"
#define TILE_3_COLLIDES                                                                            \
  "<tile id='2'><properties><property name='collides' type='bool' value='true'/></properties>"     \
  "</tile>"

static char *folder;

static GFile *
write_file (const char *name, const char *contents)
{
  GFile *file = g_file_new_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, -1, NULL));
  return file;
}

static GwImport *
read_as (GwImport *import, GwImportState state)
{
  g_autoptr (GError) error = NULL;

  gw_import_read (import, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpint (import->state, ==, state);
  return import;
}

static GwImport *
open_text (const char *contents, GwImportState state)
{
  g_autoptr (GFile) file = write_file ("map", contents);

  return read_as (gw_import_new_for_file (file), state);
}

static void
wait_for (GwPreview *preview)
{
  while (preview->is_busy)
    g_main_context_iteration (NULL, TRUE);
}

static GwPreview *
preview_text (const char *contents)
{
  g_autoptr (GwImport) import = open_text (contents, GW_IMPORT_NEEDS_PREVIEW);
  GwPreview *preview = gw_preview_new (import);

  wait_for (preview);
  return preview;
}

static void
keep_import (GwImport **kept, GwImport *import)
{
  *kept = import;
}

/* NULL if the preview does not let it through. */
static GwImport *
press_open (GwPreview *preview)
{
  GwImport *import = NULL;
  gulong handler =
      g_signal_connect_swapped (preview, "accepted", G_CALLBACK (keep_import), (gpointer) &import);

  gw_preview_accept (preview);
  wait_for (preview);
  g_signal_handler_disconnect (preview, handler);
  return import != NULL ? read_as (import, GW_IMPORT_READY) : NULL;
}

/* The markers count only if @rows has them. */
static void
assert_map (const GwImport *import, const char *rows)
{
  g_autoptr (GwMap) wanted = drawn_map (rows);

  g_assert_nonnull (import);

  const GwMap *map = import->loaded->map;

  g_assert_cmpint (map->grid->width, ==, wanted->grid->width);
  g_assert_cmpint (map->grid->height, ==, wanted->grid->height);
  for (int y = 0; y < map->grid->height; y++)
    for (int x = 0; x < map->grid->width; x++)
      g_assert_cmpint (gw_grid_get (map->grid, (GwPoint){ x, y }), ==,
                       gw_grid_get (wanted->grid, (GwPoint){ x, y }));
  if (strchr (rows, 'S') != NULL)
    g_assert_true (gw_markers_equal (&map->starts, &wanted->starts));
  if (strchr (rows, 'E') != NULL)
    g_assert_true (gw_markers_equal (&map->ends, &wanted->ends));
}

static void
assert_opens_as (GwPreview *preview, const char *rows)
{
  g_autoptr (GwImport) import = press_open (preview);

  assert_map (import, rows);
}

static gboolean
tells (const GwImport *import, const char *words)
{
  for (guint i = 0; i < import->loaded->notices->len; i++)
    if (strstr (import->loaded->notices->pdata[i], words) != NULL)
      return TRUE;
  return FALSE;
}

static void
test_answers (void)
{
  g_autoptr (GwPreview) preview = preview_text (TWO_GRIDS);
  const GArray *answers = preview->import->loaded->question.candidates;
  g_autofree char *words = NULL;

  g_assert_null (press_open (preview));
  g_assert_cmpuint (answers->len, ==, 2);

  GwTextPart part = g_array_index (answers, GwChoices, 0).part;

  if (part.lines.first == 1)
    part = g_array_index (answers, GwChoices, 1).part;
  words = gw_describe_part (part);
  g_assert_cmpstr (words, ==, "Lines 4 to 6");
  gw_preview_set_part (preview, part);
  assert_opens_as (preview, "S#..\n.#.#\n...E");
}

static void
test_the_last_choice_counts (void)
{
  g_autoptr (GwPreview) preview = preview_text (TWO_GRIDS);

  gw_preview_set_part (preview, (GwTextPart){ .lines = { 4, 6 } });
  wait_for (preview);
  gw_preview_set_part (preview, (GwTextPart){ .lines = { 4, 5 } });
  gw_preview_set_part (preview, (GwTextPart){ .lines = { 1, 2 } });
  assert_opens_as (preview, "S.#\n..E");
}

static void
test_choices_that_do_not_work (void)
{
  static const GwTextPart parts[] = {
    { .lines = { 6, 4 } },
    { .lines = { 90, 99 } },
    { .lines = { 4, 6 }, .columns = { 3, 2 } },
    { .lines = { 4, 6 }, .columns = { 8, 9 } },
  };
  g_autoptr (GwPreview) preview = preview_text (TWO_GRIDS);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
  {
    gw_preview_set_part (preview, (GwTextPart){ .lines = { 1, 2 } });
    assert_opens_as (preview, "S.#\n..E");
    gw_preview_set_part (preview, parts[i]);
    g_assert_null (press_open (preview));
    g_assert_nonnull (preview->import->problem);
  }
}

static void
test_roles_follow_their_symbols (void)
{
  g_autoptr (GwPreview) preview = preview_text ("7,8,9\n9,5,5\n5,9,5\n");

  gw_preview_set_role (preview, "7", GW_WALL);
  gw_preview_set_role (preview, "9", 4);
  gw_preview_set_others (preview, GW_WALL);
  gw_preview_set_others (preview, GW_OPEN);
  gw_preview_set_part (preview, (GwTextPart){ .lines = { 2, 3 } });

  g_autoptr (GwImport) import = press_open (preview);

  assert_map (import, "4..\n.4.");
  g_assert_false (tells (import, "No cell has"));
}

static void
test_marks (void)
{
  g_autoptr (GwPreview) preview = preview_text ("S.?\n#??\n");

  g_assert_null (press_open (preview));
  gw_preview_set_role (preview, "?", GW_ROLE_END);
  assert_opens_as (preview, "S.E\n#EE");
  gw_preview_set_role (preview, "#", GW_ROLE_START);
  assert_opens_as (preview, "S.E\nSEE");
}

static void
test_notices_come_once (void)
{
  g_autoptr (GwImport) import = open_text ("My maze\n#.###\n#...#\n###.#\n", GW_IMPORT_READY);
  g_autoptr (GwPreview) preview = gw_preview_new (import);

  assert_map (import, "#S###\n#...#\n###E#");
  g_assert_cmpuint (import->loaded->notices->len, ==, 2);
  g_assert_true (tells (import, "two openings"));
  gw_preview_set_role (preview, ".", 3);

  g_autoptr (GwImport) again = press_open (preview);

  assert_map (again, "#3###\n#333#\n###3#");
  g_assert_cmpuint (again->loaded->notices->len, ==, 0);
}

static void
test_swap (void)
{
  g_autoptr (GwImport) import =
      open_text ("[[True, False, False], [True, True, False]]", GW_IMPORT_READY);
  g_autoptr (GwImport) swapped = read_as (gw_import_new_swapped (import), GW_IMPORT_READY);

  assert_map (import, "#..\n##.");
  g_assert_cmpstr (gw_import_get_assumed_wall (import)->text, ==, "True");
  assert_map (swapped, ".##\n..#");
  g_assert_null (gw_import_get_assumed_wall (swapped));
}

static void
test_layers (void)
{
  g_autoptr (GwPreview) preview = preview_text (TILED (""));

  g_assert_false (preview->import->has_colliding_tiles);
  g_assert_cmpstr (preview->choices.layer, ==, "Walls");
  g_assert_null (press_open (preview));
  gw_preview_set_role (preview, "0", GW_OPEN);
  gw_preview_set_others (preview, GW_WALL);
  assert_opens_as (preview, "#..");
}

static void
test_back_to_colliding_tiles (void)
{
  g_autoptr (GwImport) import = open_text (
      TILED ("<tileset firstgid='1' name='t'>" TILE_3_COLLIDES "</tileset>"), GW_IMPORT_READY);
  g_autoptr (GwPreview) preview = gw_preview_new (import);

  assert_map (import, "..#");
  gw_preview_set_layer (preview, "Walls");
  wait_for (preview);
  gw_preview_set_role (preview, "2", GW_WALL);
  gw_preview_set_others (preview, GW_OPEN);
  assert_opens_as (preview, "#..");
  g_assert_true (preview->import->has_colliding_tiles);
  gw_preview_set_layer (preview, NULL);
  assert_opens_as (preview, "..#");
}

static GwImport *
find_file (const GwImport *asking, const char *contents)
{
  g_autoptr (GFile) file = write_file ("found", contents);
  g_auto (GwChoices) choices = { 0 };

  gw_choices_set_found_file (&choices, asking->loaded->question.missing_file, file);
  return read_as (gw_import_new_with_choices (asking, &choices), GW_IMPORT_READY);
}

static void
test_missing_tileset (void)
{
  g_autoptr (GwImport) asking =
      open_text (TILED ("<tileset firstgid='1' source='gone.tsx'/>"), GW_IMPORT_NEEDS_FILE);
  g_autoptr (GwImport) import =
      find_file (asking, "<tileset name='t'>" TILE_3_COLLIDES "</tileset>");

  assert_map (import, "..#");
}

static void
test_robot_map (void)
{
  g_autoptr (GwImport) asking =
      open_text ("image: gone.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n"
                 "occupied_thresh: 0.65\nfree_thresh: 0.25\n",
                 GW_IMPORT_NEEDS_FILE);
  g_autoptr (GwImport) import = find_file (asking, "P2 4 1 255 0 150 205 254\n");
  g_autoptr (GwPreview) preview = gw_preview_new (import);

  assert_map (import, "##..");
  gw_preview_set_threshold (preview, 150);

  g_autoptr (GwImport) again = press_open (preview);

  assert_map (again, "#...");
  /* Export must still know not to write over the picture. */
  g_assert_cmpuint (again->loaded->companions->len, ==, 1);
}

/* @rows is a maze of @side by @side cells. */
static char *
draw_picture (const char *rows, int side, int pixels)
{
  GString *picture = g_string_new (NULL);

  g_string_printf (picture, "P2 %d %d 255\n", side * pixels, side * pixels);
  for (int y = 0; y < side * pixels; y++)
    for (int x = 0; x < side * pixels; x++)
      g_string_append (picture, rows[y / pixels * (side + 1) + x / pixels] == '#' ? "0 " : "255 ");
  return g_string_free (picture, FALSE);
}

static void
test_lattice (void)
{
  static const char maze[] = "#######\n#...#.#\n#.#.#.#\n#.#...#\n#.###.#\n#...#.#\n#######";
  g_autofree char *fine = draw_picture (maze, 7, 1), *coarse = draw_picture (maze, 7, 10);
  g_autoptr (GwImport) import = open_text (fine, GW_IMPORT_READY);
  g_autoptr (GwPreview) preview = preview_text (coarse);

  assert_map (import, maze);
  g_assert_cmpint (preview->choices.cell_pixels, ==, GW_CELL_PIXELS_AUTO);
  assert_opens_as (preview, maze);
  gw_preview_set_cell_pixels (preview, 5);
  wait_for (preview);
  g_assert_cmpint (preview->sheet->width, ==, 14);
  gw_preview_set_cell_pixels (preview, 500);
  g_assert_null (press_open (preview));
}

static void
test_picture_too_wide_for_a_map (void)
{
  g_autoptr (GString) picture = g_string_new ("P2 5000 2 255\n");

  for (int i = 0; i < 10000; i++)
    g_string_append (picture, "255 ");

  g_autoptr (GwPreview) preview = preview_text (picture->str);

  g_assert_null (press_open (preview));
  gw_preview_set_cell_pixels (preview, 2);

  g_autoptr (GwImport) import = press_open (preview);

  g_assert_cmpint (import->loaded->map->grid->width, ==, 2500);
}

static void
test_scenarios_on_a_map_in_doubt (void)
{
  g_autoptr (GFile) map = write_file ("grids.txt", TWO_GRIDS);
  g_autoptr (GwPreview) preview = preview_text ("version 1\n0 grids.txt 4 3 0 2 2 0 4\n");

  gw_preview_set_part (preview, (GwTextPart){ .lines = { 4, 6 } });

  g_autoptr (GwImport) import = press_open (preview);

  assert_map (import, ".#E.\n.#.#\nS...");
  g_assert_nonnull (import->scenarios);
  g_assert_true (g_file_equal (import->map_file, map));
}

static void
assert_marked (const char *text, GwTextPart part, const char *wanted)
{
  g_autoptr (GArray) excerpt = gw_excerpt_new ((GwText){ text, strlen (text) }, part);
  g_autoptr (GString) marked = g_string_new (NULL);

  for (guint i = 0; i < excerpt->len; i++)
  {
    const GwExcerptLine *line = &g_array_index (excerpt, GwExcerptLine, i);

    g_string_append_printf (marked, "<%.*s>", (int) (line->mark_end - line->mark_start),
                            line->text + line->mark_start);
  }
  g_assert_cmpstr (marked->str, ==, wanted);
}

static void
test_excerpt_marks (void)
{
  assert_marked ("a\r\nb\033\r\nc", (GwTextPart){ { 2, 2 } }, "<><b\ufffd><>");
  assert_marked ("1,,33,4\n5", (GwTextPart){ { 1, 2 }, { 2, 3 }, GW_SPLIT_COMMA }, "<,33><>");
  assert_marked (" 1  22 3", (GwTextPart){ { 1, 1 }, { 2, 9 }, GW_SPLIT_SPACES }, "<22 3>");
  assert_marked ("█▶\ufe0f·#", (GwTextPart){ { 1, 1 }, { 3, 3 }, GW_SPLIT_NONE }, "<·>");
}

static void
test_excerpt_is_bounded (void)
{
  g_autofree char *row = g_strnfill (1000, '#');
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_ends = 0;

  for (int i = 0; i < 5000; i++)
    g_string_append_printf (text, "%s\n", row);

  g_autoptr (GArray) excerpt =
      gw_excerpt_new ((GwText){ text->str, text->len }, (GwTextPart){ { 2000, 4000 } });

  g_assert_cmpuint (excerpt->len, <, 600);
  for (guint i = 0; i < excerpt->len; i++)
  {
    const GwExcerptLine *line = &g_array_index (excerpt, GwExcerptLine, i);

    g_assert_cmpuint (strlen (line->text), <, 300);
    n_ends += line->number == 2000 || line->number == 4000;
  }
  g_assert_cmpuint (n_ends, ==, 2);
}

int
main (int argc, char **argv)
{
  folder = scratch_folder_new ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/answers", test_answers);
  g_test_add_func ("/import/the-last-choice-counts", test_the_last_choice_counts);
  g_test_add_func ("/import/choices-that-do-not-work", test_choices_that_do_not_work);
  g_test_add_func ("/import/roles-follow-their-symbols", test_roles_follow_their_symbols);
  g_test_add_func ("/import/marks", test_marks);
  g_test_add_func ("/import/notices-come-once", test_notices_come_once);
  g_test_add_func ("/import/swap", test_swap);
  g_test_add_func ("/import/layers", test_layers);
  g_test_add_func ("/import/back-to-colliding-tiles", test_back_to_colliding_tiles);
  g_test_add_func ("/import/missing-tileset", test_missing_tileset);
  g_test_add_func ("/import/robot-map", test_robot_map);
  g_test_add_func ("/import/lattice", test_lattice);
  g_test_add_func ("/import/picture-too-wide-for-a-map", test_picture_too_wide_for_a_map);
  g_test_add_func ("/import/scenarios-on-a-map-in-doubt", test_scenarios_on_a_map_in_doubt);
  g_test_add_func ("/import/excerpt-marks", test_excerpt_marks);
  g_test_add_func ("/import/excerpt-is-bounded", test_excerpt_is_bounded);

  int status = g_test_run ();

  scratch_folder_free (folder);
  return status;
}
