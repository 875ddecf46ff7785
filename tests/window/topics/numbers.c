/* Numbers and arrows in cells, the values of the cell being pointed at, and its menu.
 *
 * Breadth-first, the field is expanded in this order:   1 2 4 6
 *                                                       3 5 7 8
 *                                                       # # # 9 */

#include "window/topics/topics.h"

#define FIELD "S...\n....\n###E\n"
#define VALUES "(1, 1): 2 moves from the start. Its parent is (1, 0). Reached at step 2, "
#define ANY_VALUES "*from the start*"

/* A part of the cell (1, 1), in fractions of its side. */
typedef struct
{
  double left, top, right, bottom;
} Part;

static const Part number = { 0.4, 0.4, 0.6, 0.6 };
static const Part arrowhead = { 0.45, 0.04, 0.55, 0.09 };
static const Part inside_the_cursor = { 0.45, 0.2, 0.55, 0.3 };

static gboolean
is_ink (guint32 colour)
{
  return colour >> 16 < 96 && (colour >> 8 & 0xff) < 96;
}

/* The route to the cell being pointed at is white where it leaves the finished path. */
static gboolean
is_route (guint32 colour)
{
  return colour == 0xffffff;
}

static gboolean
has_pixel (Part part, gboolean (*is_wanted) (guint32 colour))
{
  const GwViewport *viewport = gw_workspace_get_viewport (get_workspace ());
  g_autoptr (cairo_surface_t) picture = take_picture (get_grid ());
  double size = viewport->cell_size, left = viewport->x + size, top = viewport->y + size;

  for (int y = (int) (top + part.top * size); y < top + part.bottom * size; y++)
    for (int x = (int) (left + part.left * size); x < left + part.right * size; x++)
      if (is_wanted (get_pixel (picture, x, y)))
        return TRUE;
  return FALSE;
}

static gboolean
is_menu_open (void)
{
  return GTK_IS_POPOVER (get_foremost ());
}

static void
right_click (int x, int y)
{
  drag (GDK_BUTTON_SECONDARY, x, y, x, y);
}

static void
open_at_step_3 (void)
{
  open_maze (FIELD);
  press_keys ("period period period");
  expect_status ("Paused: 3 cells visited*");
}

static void
test_they_follow_the_inspector (void)
{
  open_at_step_3 ();
  g_assert_false (has_pixel (number, is_ink));
  press_keys ("F9");
  g_assert_true (has_pixel (number, is_ink));
  g_assert_true (has_pixel (arrowhead, is_ink));
  press_keys ("a");
  g_assert_false (has_pixel (arrowhead, is_ink));
  press_keys ("F9");
  g_assert_false (has_pixel (number, is_ink));
}

static void
test_a_choice_is_remembered (void)
{
  open_at_step_3 ();
  press_keys ("n");
  g_assert_true (has_pixel (number, is_ink));
  destroy_window ();

  open_at_step_3 ();
  g_assert_true (has_pixel (number, is_ink));
  /* Next comes the visiting order, in which a waiting cell has no place. */
  press_keys ("n");
  g_assert_false (has_pixel (number, is_ink));
}

static void
test_the_pointed_cell_is_described (void)
{
  open_at_step_3 ();
  point_at (1, 1);
  expect_label (VALUES "and still waiting.");
  press_keys ("End");
  expect_label (VALUES "expanded at step 5.");
  g_assert_true (has_pixel (arrowhead, is_route));
  point_at (0, 2);
  expect_no_label (ANY_VALUES);
  g_assert_false (has_pixel (arrowhead, is_route));
}

static void
test_the_cell_at_the_cursor_is_described (void)
{
  open_maze (FIELD);
  point_at (0, 2);
  press_keys ("End Right Down");
  expect_label (VALUES "expanded at step 5.");
  g_assert_true (has_pixel (inside_the_cursor, is_route));
}

static void
test_the_menu_by_pointer (void)
{
  open_at_step_3 ();
  right_click (2, 1);
  press ("Go to Step 7, Which Expanded It");
  expect_status ("Paused: 7 cells visited*");
  wait_until (!is_menu_open ());
  g_assert_true (has_focus (get_grid ()));
}

static void
test_the_menu_by_keyboard (void)
{
  open_at_step_3 ();
  press_keys ("Right Down <Shift>F10");
  expect_control ("Go to Step 2, Which Reached It");
  press_keys ("Down Return");
  expect_status ("Paused: 5 cells visited*");
  wait_until (!is_menu_open ());

  press_keys ("Down Menu");
  expect_control ("Never Reached");
  press_keys ("Escape");
  wait_until (!is_menu_open ());
  expect_status ("Paused: 5 cells visited*");
  expect_cells (SHOWS_WALL, "0-2,2");
}

static void
test_the_right_button_still_erases (void)
{
  open_at_step_3 ();
  right_click (0, 2);
  g_assert_false (is_menu_open ());
  point_at (1, 1);
  hold_button (GDK_BUTTON_SECONDARY);
  point_at (1, 2);
  point_at (1, 1);
  release_button ();
  g_assert_false (is_menu_open ());
  expect_cells (SHOWS_WALL, "2,2");
}

static void
test_practice_gives_nothing_away (void)
{
  open_at_step_3 ();
  press_keys ("n a");
  point_at (1, 1);
  expect_label (ANY_VALUES);
  press_keys ("<Control>t");
  expect_control ("Hint");
  right_click (1, 1);
  press_keys ("Menu");
  g_assert_false (is_menu_open ());
  expect_no_label (ANY_VALUES);
  g_assert_false (has_pixel (number, is_ink));
  expect_grid_description ("(1, 1): open, waiting");
  press_keys ("<Control>t");
  g_assert_true (has_pixel (number, is_ink));
}

void
add_numbers_tests (void)
{
  add_window_test ("/numbers/they-follow-the-inspector", test_they_follow_the_inspector);
  add_window_test ("/numbers/a-choice-is-remembered", test_a_choice_is_remembered);
  add_window_test ("/numbers/the-pointed-cell-is-described", test_the_pointed_cell_is_described);
  add_window_test ("/numbers/the-cell-at-the-cursor-is-described",
                   test_the_cell_at_the_cursor_is_described);
  add_window_test ("/numbers/the-menu-by-pointer", test_the_menu_by_pointer);
  add_window_test ("/numbers/the-menu-by-keyboard", test_the_menu_by_keyboard);
  add_window_test ("/numbers/the-right-button-still-erases", test_the_right_button_still_erases);
  add_window_test ("/numbers/practice-gives-nothing-away", test_practice_gives_nothing_away);
}
