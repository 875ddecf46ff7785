#include "render/page/worksheet-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/wording.h"
#include "core/explain/rule-words.h"
#include "core/explain/titles.h"
#include "core/trace/precedence.h"
#include "render/painter.h"

#define MARGIN 42
#define GAP 8
#define HEADING_HEIGHT 52
#define FOOTER_HEIGHT 16
#define TALLEST_NOTE 200

/* The rules go beside a map whose cells are still this large in a box of this size. */
#define SMALL_MAP_SIDE 270
#define LEAST_SMALL_MAP_CELL 9.5
#define LARGEST_CELL 34

#define STEP_WIDTH 38
#define CELL_WIDTH 68
#define TABLE_HEADING_HEIGHT 18
#define LEAST_ROW_HEIGHT 22
#define SQUEEZED_ROW_HEIGHT 18

/* The painter rounds to pixels, so it is given several for each point. */
#define PIXELS_PER_POINT 4

#define GREY 0x555555

static const GwTextStyle body = { 9.5, PANGO_WEIGHT_NORMAL };
static const GwTextStyle bold = { 9.5, PANGO_WEIGHT_BOLD };

static GwRect
get_content (const GwExercise *exercise)
{
  return (GwRect){ MARGIN, MARGIN, exercise->width - 2 * MARGIN,
                   exercise->height - 2 * MARGIN - FOOTER_HEIGHT };
}

static char *
dup_note (const GwExercise *exercise)
{
  return exercise->hides_note ? NULL : gw_map_dup_plain_note (exercise->map);
}

static char *
describe_task (const GwExercise *exercise)
{
  const GwRules *rules = &exercise->map->rules;
  guint count = exercise->cells->len;
  char *text =
      exercise->is_whole_search
          ? g_strdup (_ ("Work the search from S to E, until it stops."))
          : g_strdup_printf (ngettext ("Work the first %u step of the search from S to E.",
                                       "Work the first %u steps of the search from S to E.", count),
                             count);

  gw_append_sentence (&text, _ ("For each step, write the cell that is visited, and then the "
                                "frontier in the order in which its cells would leave."));
  if (gw_rules_use_priority_queue (rules))
    /* Translators: %s is f, g or h. */
    gw_append_printf (&text, _ ("Give each waiting cell’s %s."),
                      gw_reason_get_letter (gw_rules_get_main_reason (rules)));
  if (rules->bidirectional)
    gw_append_sentence (&text, _ ("Give the frontier of the side that took the step."));
  if (exercise->has_long_frontier)
    gw_append_printf (&text, _ ("List only its first %d cells."), GW_MAX_LISTED_CELLS);
  return text;
}

/* Returns their height. Only measures if @cr is NULL. */
static double
show_rules (cairo_t *cr, const GwMap *map, GwRect box)
{
  g_auto (GStrv) items = gw_rules_state_all (&map->rules, map->grid);
  double top = box.y;
  GwRect heading = gw_rect_take_top (&box, 16), bullets = gw_rect_take_left (&box, 10);

  if (cr != NULL)
    gw_text_show_line (cr, _ ("Rules"), bold, heading);
  for (char **item = items; *item != NULL; item++)
  {
    box.height = bullets.height = gw_text_measure_height (*item, body, box.width) + 1.5;
    bullets.y = box.y;
    if (cr != NULL)
    {
      gw_text_show (cr, "•", body, bullets);
      gw_text_show (cr, *item, body, box);
    }
    box.y += box.height;
  }
  return box.y - top;
}

/* The coordinates are set smaller beside small cells, so that each cell has its own. */
static GwViewport
fit_map (const GwGrid *grid, double width, double height)
{
  double cell = MIN (width / (grid->width + 3), height / (grid->height + 2));
  /* However small the costs must be, they cannot be left out. */
  double least = grid->n_terrain > 0 ? 0.01 : 0.42;
  GwViewport viewport = gw_viewport_new (grid->width, grid->height, width * PIXELS_PER_POINT,
                                         height * PIXELS_PER_POINT);

  gw_viewport_magnify (&viewport, CLAMP (cell / 25, least, 0.85) * PIXELS_PER_POINT);
  return viewport;
}

/* Returns the smallest box that shows the map as well as one of this size would. */
static GwRect
size_map (const GwGrid *grid, double width, double height)
{
  GwViewport fitted = fit_map (grid, MIN (width, (grid->width + 2) * LARGEST_CELL),
                               MIN (height, (grid->height + 2) * LARGEST_CELL));
  double scale = fitted.magnification / PIXELS_PER_POINT,
         cell = fitted.cell_size / PIXELS_PER_POINT;

  return (GwRect){ 0, 0, grid->width * cell + 2 * (GW_RULER_WIDTH + 3) * scale,
                   grid->height * cell + 2 * (GW_RULER_HEIGHT + 3) * scale };
}

static void
place_map_and_rules (GwExercise *exercise, GwRect *rest)
{
  const GwMap *map = exercise->map;
  GwRect size = size_map (map->grid, SMALL_MAP_SIDE, SMALL_MAP_SIDE);
  double least_cell = LEAST_SMALL_MAP_CELL * (map->grid->n_terrain > 0 ? 1.6 : 1);

  exercise->rules = *rest;
  if (exercise->variant > 0
      || fit_map (map->grid, size.width, size.height).cell_size >= least_cell * PIXELS_PER_POINT)
  {
    exercise->map_box = (GwRect){ rest->x - GAP, rest->y, size.width, size.height };
    gw_rect_take_left (&exercise->rules, size.width - GAP);
    gw_rect_take_top (rest, MAX (size.height, show_rules (NULL, map, exercise->rules)));
    return;
  }

  double rules_height = show_rules (NULL, map, *rest);

  size = size_map (map->grid, rest->width, rest->height - rules_height - 7 * GAP);
  exercise->map_box =
      gw_rect_inset (gw_rect_take_top (rest, size.height), (rest->width - size.width) / 2, 0);
  exercise->rules = gw_rect_take_top (rest, rules_height);
}

/* Every row is as high as the longest answer needs, so no row gives its own answer away. */
static double
measure_rows (const GwExercise *exercise, double width)
{
  const char *longest = "";

  for (guint i = 0; i < exercise->frontiers->len; i++)
    if (strlen (exercise->frontiers->pdata[i]) > strlen (longest))
      longest = exercise->frontiers->pdata[i];
  return MAX (gw_text_measure_height (longest, body, width - STEP_WIDTH - CELL_WIDTH - GAP) + GAP,
              LEAST_ROW_HEIGHT);
}

void
gw_exercise_lay_out (GwExercise *exercise)
{
  GwRect content = get_content (exercise), rest = content;
  g_autofree char *note = dup_note (exercise);
  g_autofree char *task = describe_task (exercise);
  guint count = exercise->cells->len;
  double room;

  gw_rect_take_top (&rest, HEADING_HEIGHT);
  if (note != NULL)
    exercise->note = gw_rect_take_top (
        &rest, MIN (gw_text_measure_height (note, body, rest.width), TALLEST_NOTE) + GAP);
  place_map_and_rules (exercise, &rest);
  gw_rect_take_top (&rest, GAP);
  exercise->task = gw_rect_take_top (&rest, gw_text_measure_height (task, bold, rest.width) + GAP);
  exercise->table_top = rest.y;

  /* Rows are made a little lower if that saves a page, and higher if there is room to write. */
  room = MAX (rest.height - TABLE_HEADING_HEIGHT, 0);
  exercise->row_height = measure_rows (exercise, content.width);
  if (exercise->variant > 0
      || room / count >= MAX (SQUEEZED_ROW_HEIGHT, exercise->row_height * 0.75))
    exercise->row_height = MIN (room / count, exercise->row_height * 1.8);
  exercise->first_rows = MIN ((guint) (room / exercise->row_height + 1e-6), count);
  exercise->later_rows =
      (guint) ((content.height - HEADING_HEIGHT - TABLE_HEADING_HEIGHT) / exercise->row_height);
  exercise->n_pages =
      1 + (count - exercise->first_rows + exercise->later_rows - 1) / exercise->later_rows;
}

static void
paint_heading (cairo_t *cr, const GwExercise *exercise, gboolean is_key)
{
  g_autofree char *title = exercise->variant > 0
                               ? g_strdup_printf (_ ("Variant %u"), exercise->variant)
                               : gw_map_dup_plain_title (exercise->map);
  g_autofree char *search = gw_rules_name_search (&exercise->map->rules, NULL);
  GwRect box = get_content (exercise), left = gw_rect_take_left (&box, box.width * 0.6);
  GwRect right = gw_rect_inset (gw_rect_take_top (&box, 24), GAP, 0);
  double width;

  gw_text_show_line (cr, title != NULL ? title : _ ("Worksheet"),
                     (GwTextStyle){ 19, PANGO_WEIGHT_BOLD }, gw_rect_take_top (&left, 24));
  gw_text_show_line (cr, search, (GwTextStyle){ 12, PANGO_WEIGHT_NORMAL, GREY },
                     gw_rect_take_top (&left, 18));
  right.x += GAP;
  if (is_key)
  {
    gw_text_show_line (cr, _ ("Answer Key"),
                       (GwTextStyle){ 14, PANGO_WEIGHT_BOLD, 0, PANGO_ALIGN_RIGHT }, right);
    return;
  }
  width = gw_text_show_line (cr, C_ ("of a student", "Name"), body, right) + GAP / 2.0;
  cairo_rectangle (cr, right.x + width, right.y + 17, right.width - width, 0.5);
  cairo_fill (cr);
}

static void
paint_question (cairo_t *cr, const GwExercise *exercise)
{
  g_autofree char *note = dup_note (exercise);
  g_autofree char *task = describe_task (exercise);
  g_autoptr (GwPainter) painter = gw_painter_new ();
  GwScene scene = gw_scene_of_map (exercise->map);
  GwRect box = exercise->map_box;
  GwViewport viewport = fit_map (exercise->map->grid, box.width, box.height);

  if (note != NULL)
    gw_text_show (cr, note, body, exercise->note);
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, 1.0 / PIXELS_PER_POINT, 1.0 / PIXELS_PER_POINT);
  gw_painter_paint (painter, cr, &scene, &viewport, gw_palette_get_for_paper (), 1);
  cairo_restore (cr);
  show_rules (cr, exercise->map, exercise->rules);
  gw_text_show (cr, task, bold, exercise->task);
}

static void
paint_row (cairo_t *cr, GwRect row, const char *const texts[3], GwTextStyle style)
{
  const double widths[] = { STEP_WIDTH, CELL_WIDTH, row.width - STEP_WIDTH - CELL_WIDTH };

  for (int i = 0; i < 3; i++)
  {
    GwRect box = gw_rect_take_left (&row, widths[i]);
    double spare = box.height - gw_text_measure_height (texts[i], style, box.width - GAP);

    gw_text_show (cr, texts[i], style, gw_rect_inset (box, GAP / 2.0, MAX (spare / 2 - 0.1, 0)));
    cairo_rectangle (cr, box.x, box.y, box.width, box.height);
    gw_set_source_colour (cr, GREY, 1);
    cairo_set_line_width (cr, 0.5);
    cairo_stroke (cr);
  }
}

static void
paint_table (cairo_t *cr, const GwExercise *exercise, guint page, gboolean is_key)
{
  guint first = page == 0 ? 0 : exercise->first_rows + (page - 1) * exercise->later_rows;
  guint end = MIN (exercise->first_rows + page * exercise->later_rows, exercise->cells->len);
  GwRect box = get_content (exercise);

  box.y = page == 0 ? exercise->table_top : box.y + HEADING_HEIGHT;
  if (first < end)
    paint_row (cr, gw_rect_take_top (&box, TABLE_HEADING_HEIGHT),
               (const char *[]){ _ ("Step"), _ ("Cell"), _ ("Frontier") }, bold);
  for (guint i = first; i < end; i++)
  {
    g_autofree char *step = g_strdup_printf ("%u", i + 1);

    paint_row (cr, gw_rect_take_top (&box, exercise->row_height),
               (const char *[]){ step, is_key ? exercise->cells->pdata[i] : "",
                                 is_key ? exercise->frontiers->pdata[i] : "" },
               body);
  }
}

void
gw_paint_exercise (cairo_t *cr, const GwExercise *exercise, guint page, gboolean is_key)
{
  GwRect footer = get_content (exercise);
  g_autofree char *count = g_strdup_printf (_ ("Page %u of %u"), page + 1, exercise->n_pages);

  paint_heading (cr, exercise, is_key);
  if (page == 0)
    paint_question (cr, exercise);
  paint_table (cr, exercise, page, is_key);

  footer.y += footer.height + GAP;
  footer.height = FOOTER_HEIGHT;
  if (exercise->footer != NULL || exercise->n_pages > 1)
    gw_text_show_line (cr, exercise->footer != NULL ? exercise->footer : count,
                       (GwTextStyle){ 8, PANGO_WEIGHT_NORMAL, GREY, PANGO_ALIGN_RIGHT }, footer);
}
