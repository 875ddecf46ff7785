/* Uses the real window from inside the test's own process, much as a user would:
 *
 *   open_maze ("S..\n..E\n");
 *   click_cell (1, 0);
 *   press_keys ("End");
 *   expect_status ("Path found: 3 moves*");
 *   expect_cells (SHOWS_WALL, "1,0");
 *
 * Every function that acts returns once the jobs have ended and the result has been drawn. Every
 * expect_ function waits for its condition, and fails the test at a deadline. A pattern is a glob,
 * as in g_pattern_match_simple(). Only widgets that are on show are ever found. */
#pragma once

#include "ui/app/window.h"
#include "window/stand-ins.h"

/* The program and its window: session.c */

void harness_init (int *argc, char ***argv);
int harness_run (void);

/* The test starts in an empty folder, with the default settings and no window. */
void add_window_test (const char *path, void (*test) (void));

void write_file (const char *name, const char *text);

/* The settings outlive a window, so opening another is like starting the program again. */
void open_window (void);
void open_window_of_size (int width, int height);

/* These open a window first if there is none. open_maze() writes @rows to maze.txt. */
void open_file (const char *name);
void open_maze (const char *rows);

/* Destroys it without asking about unsaved work. */
void destroy_window (void);

/* The window that was opened last, or NULL if it has closed. */
GwWindow *get_window (void);
GwWorkspace *get_workspace (void);
GwDocument *get_document (void);
GwPlayback *get_playback (void);

/* The playback's clock stands still except in this call. */
void let_time_pass (double seconds);

/* Waits for the jobs and a frame. A test needs it only after calling the product directly. */
void settle (void);

#define wait_until(condition) wait_until_described (condition, #condition)
#define wait_until_described(condition, description)                                               \
  for (gint64 waiting_since = g_get_monotonic_time (); !(condition);)                              \
  keep_waiting (waiting_since, description)
void keep_waiting (gint64 since, const char *description);

/* Finding and reading widgets: widgets.c */

/* The widgets of @type, in reading order, whose name matches @pattern unless that is NULL. A
 * label's name is its text, and any other widget's is its accessible label. @within is NULL for
 * every window. */
GPtrArray *find_all (GtkWidget *within, GType type, const char *pattern);
guint count_widgets (GtkWidget *within, GType type, const char *pattern);

/* The last such widget, since dialogs and menus come last. find_widget() may return NULL. */
GtkWidget *find_widget (GtkWidget *within, GType type, const char *pattern);
GtkWidget *expect_widget (GType type, const char *pattern);

/* What has the user's input: the open menu, or else the newest dialog, or else the window. */
GtkWidget *get_foremost (void);

/* The button, switch, menu item or row in the foremost that has this name or label. */
GtkWidget *expect_control (const char *pattern);

/* These return "" for a widget that has none. */
char *dup_name (GtkWidget *widget);
char *dup_description (GtkWidget *widget);

/* The text of every label, joined with "|". */
char *dup_labels (GtkWidget *within);

/* Toasts, and the headings and bodies of dialogs, are labels like any other. */
GtkWidget *expect_label (const char *pattern);
void expect_no_label (const char *pattern);

const char *get_status (void);
void expect_status (const char *pattern);
void expect_title (const char *pattern);

/* Whether the keyboard focus is on @widget or inside it. */
gboolean has_focus (GtkWidget *widget);

/* Buttons, menus, keys and dialogs: input.c */

/* Takes a detailed name, such as "win.undo" or "win.tool::start". */
void activate (const char *action);

/* Clicks what expect_control() finds, once it is sensitive. */
void press (const char *pattern);

/* Opens a menu or a drop-down, and picks an item. */
void choose (const char *button, const char *item);

/* Takes accelerators, such as "Down <Shift>Right <Control>z", and offers each to the key and
 * shortcut controllers around the focus, in GTK's order. Shift is let go after the last. */
void press_keys (const char *keys);

/* The same, but it does not wait for a frame. */
void send_keys (const char *keys);

/* Replaces the text of the entry, spin button or text view that has the focus. */
void type_text (const char *text);

/* Presses @button in the dialog that shows @text, and waits for the dialog to go. */
void answer (const char *text, const char *button);

/* Answers the file chooser, or cancels it if @name is NULL. */
void choose_file (const char *name);

/* Toasts queue, so the next is not shown until this one has gone. */
void dismiss_toast (const char *pattern);

/* Opens the rules, presses one control, and closes them. */
void set_rule (const char *control);

/* Runs the search at instant speed, and returns the verdict. */
const char *solve (void);

/* The clipboard holds this text. */
void expect_clipboard (const char *text);

/* A callback that keeps its result in @place, for a test to wait for. */
void keep_result (GObject *source, GAsyncResult *result, gpointer place);

/* The pointer on the grid: pointer.c. A cell may be fractional, or off the map. */

/* The pointer and the pictures use the canvas named "Grid" until this names another. */
void use_grid (const char *name);
GtkWidget *get_grid (void);

void point_at (double x, double y);
void hold_button (guint button);
void release_button (void);
void click_cell (double x, double y);
void drag (guint button, double from_x, double from_y, double to_x, double to_y);

/* Positive is away from the user, which zooms in. */
void turn_wheel (int notches);

/* Moves the pointer onto a widget other than the grid, such as a row of a list. */
void point_at_widget (GtkWidget *widget);

/* What a screen reader is told of the cell at the keyboard's cursor. */
void expect_grid_description (const char *description);

/* What is drawn: pictures.c */

/* A cell shows one ground unless a marker covers it, and may show marks as well. */
typedef enum
{
  SHOWS_OPEN,
  SHOWS_WALL,
  SHOWS_TERRAIN,
  SHOWS_VISITED,
  SHOWS_WAITING,
  SHOWS_START,
  SHOWS_END,
  SHOWS_PATH,
  SHOWS_CURSOR,
  SHOWS_SOMETHING_ELSE,
} Shows;

/* What @widget drew in the last frame, on white. Colours are 0xRRGGBB. */
cairo_surface_t *take_picture (GtkWidget *widget);
cairo_surface_t *take_scaled_picture (GtkWidget *widget, double scale);
guint32 get_pixel (cairo_surface_t *picture, int x, int y);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* At the middle of the cell. */
guint32 get_cell_colour (int x, int y);

Shows interpret_colour (guint32 colour);

/* The GwPoints of the cells that show @kind. Cells must be at least 10 pixels wide. */
GArray *find_cells (Shows kind);
guint count_cells (Shows kind);
gboolean cell_shows (Shows kind, int x, int y);

/* Counts the pixels of a kind, at any zoom. @box may be NULL, or is given their bounds. */
guint count_pixels (Shows kind, GdkRectangle *box);

/* Just these cells show @kind. @cells is such as "0,0 3-7,2", where 3-7 is a range. */
void expect_cells (Shows kind, const char *cells);
void expect_markers (const char *start, const char *end);

/* Reading the inspector: inspector.c. The items of a list are joined with "|". */

gboolean is_highlighted (GtkWidget *widget);
char *dup_frontier_rows (void);
char *dup_highlighted_code (void);
