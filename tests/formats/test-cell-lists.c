/* The ways in which programs print their cells. */
#include "base/error.h"
#include "formats/cells/cell-list-reader.h"

static GwCellList *
read_list (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autofree char *escaped = g_strescape (text, NULL);

  g_test_message ("Reading %s", escaped);
  return gw_cell_list_read (bytes, FALSE, NULL, error);
}

static void
assert_read (const char *text, const char *want, guint coordinates)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwCellList) list = read_list (text, &error);
  g_autoptr (GString) cells = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < list->entries->len; i++)
  {
    GwListEntry entry = g_array_index (list->entries, GwListEntry, i);

    g_string_append_printf (cells, "%d,%d ", entry.first, entry.second);
  }
  g_assert_cmpstr (cells->str, ==, want);
  g_assert_cmphex (list->coordinates, ==, coordinates);
}

static void
test_pairs (void)
{
  static const char *const texts[] = {
    "(3, 4)\n(5, 6)\n",
    "3,4\r\n\r\n5,6",
    "\xef\xbb\xbf 3 4\n\t5\t6\n",
    "3;4\n5;6\n",
    "[3, 4]\n[5 6]\n",
    "[(3, 4), (5, 6)]",
    "[(3, 4),\n (5, 6)]",
    "[[3,4],[5,6]]",
    "[\n  [\n    3,\n    4\n  ],\n  [\n    5,\n    6\n  ]\n]\n",
    "[{\"x\": 3, \"y\": 4}, {\"x\": 5, \"y\": 6}]",
    "(3,4) -> (5,6)",
    "3,4 5,6",
    "3,4, 5,6",
    "3 4, 5 6",
    "3 4 5 6 ",
    "Visited: [(3, 4), (5, 6)]",
    "BFS order: (3,4), (5,6)",
    "(3, 4)\n(5, 6)\nPath: [(3, 4), (5, 6)] cost 1\n",
    "Visited: [(3, 4), (5, 6)]\nPath: (3,4) -> (5,6)\n",
    "Shortest path:\n(3, 4)\n(5, 6)\nExpanded:\n(3, 4)\n(5, 6)\n",
    "Looking for a path\n(3, 4)\n(5, 6)\n",
    "push (3, 4)\npop (3, 4)\npush (9, 9)\npush (5, 6)\npop (5, 6)\n",
    "push (3, 4)\npush (5, 6)\n",
    "deque([(3, 4), (5, 6)])",
    "step 7: visiting (3, 4) g=12\nstep 8: visiting (5, 6) g=13.5\n",
    "(9.5, (3, 4))\n(10.0, (5, 6))\n",
    "1. (3.0, 4.0)\n2. (5.0, 6.0)\n",
    "visiting 3 4 g=1\nvisiting 5,6\n",
    "1: 3 4\n2: 5 6\n",
    "[java.awt.Point[x=3,y=4], java.awt.Point[x=5,y=6]]",
    "Node{col=4, row=3, g=2}\nrow 5 column 6\n",
    "[(np.int64(3), np.int64(4)), (np.int64(5), np.int64(6))]",
    "grid[3][4]\ngrid[5][6]\n",
    "访问（3，4）\n访问（5，6）\n",
    "\033[32m(3, 4)\033[0m\n\033[1;31m(5, 6)\033[0m\n",
    "CS50 hw1\n=======\nS.#\n..E\n2\n(3, 4)\nqueue size 1\n(5, 6)\nFound a path (12 steps)\n2\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_read (texts[i], "3,4 5,6 ",
                 1U << GW_COORDINATES_X_Y | 1U << GW_COORDINATES_X_Y_UP
                     | 1U << GW_COORDINATES_ROW_COLUMN | 1U << GW_COORDINATES_ROW_COLUMN_1);
}

static void
test_letters (void)
{
  static const char *const texts[] = {
    "D5\nAA10\n", "['d5', 'aa10']", "D5 -> AA10",
    "Maze 30, 30\nstep 1: visiting D5\nstep 2: visiting AA10\n"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_read (texts[i], "4,5 27,10 ", 1U << GW_COORDINATES_A1);
}

static void
test_tables (void)
{
  const guint by_row = 1U << GW_COORDINATES_ROW_COLUMN | 1U << GW_COORDINATES_ROW_COLUMN_1;

  assert_read ("step,x,y,frontier\n1,3,4,\"(1,1) (2,2)\"\n,,,\n2,5,6,\"\"\n", "3,4 5,6 ",
               1U << GW_COORDINATES_X_Y);
  assert_read ("From (0, 0) to (9, 9)\n\"Y\";\"X\"\n4;3\n6;5\nDone at (5, 6)\n", "3,4 5,6 ",
               1U << GW_COORDINATES_X_Y);
  assert_read (",row,col\n0,3.0,4.0\n1,5.0,6.0\n", "3,4 5,6 ", by_row);
  assert_read ("Column\tRow\n4\t3\n6\t5\n", "3,4 5,6 ", by_row);
  assert_read ("| row | column |\n|---|---|\n| 3 | 4 |\n| 5 | 6 |\n", "3,4 5,6 ", by_row);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "The list is empty. Print one cell*such as (3, 4)*" },
    { "\nNo cells here\n", "Line 2: “No cells here” is not a cell.*such as (3, 4)*" },
    { "(0, 0)\ntook (0, 1) from (0, 0)\n", "Line 2: *more than one cell*" },
    { "pop (0, 0)\nqueue: [(0, 1), (1, 0)]\n", "Line 2: *more than one cell*" },
    { "step 1: (0, 0) (0, 1)\n", "Line 1: *more than one cell*" },
    { "visit(0, 0) goal(5, 5)\n", "Line 1: *more than one cell*" },
    { "0,0\n1,2,3\n", "Line 2: “1,2,3” is not a cell.*" },
    { "0,0\n7\n1,0\n", "Line 2: “7” is not a cell.*" },
    { "0,0\n(1.5, 2)\n", "Line 2: *" },
    { "at (0, 0)\nat (1, None)\n", "Line 2: *" },
    { "1 0 0 5\n2 0 1 4\n", "Line 1: *" },
    { "x,y,g\n0,0,0\n1,,1\n", "Line 3: *" },
    { "(0, 0)\n\xff\n", "Line 2: *UTF-8*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_list (cases[i][0], &error));
    g_test_message ("%s", error->message);
    g_assert_true (error->domain == GW_ERROR
                   && g_pattern_match_simple (cases[i][1], error->message));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cell-lists/pairs", test_pairs);
  g_test_add_func ("/cell-lists/letters", test_letters);
  g_test_add_func ("/cell-lists/tables", test_tables);
  g_test_add_func ("/cell-lists/refusals", test_refusals);
  return g_test_run ();
}
