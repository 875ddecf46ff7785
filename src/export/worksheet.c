#include "export/worksheet.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "base/error.h"
#include "core/lanes/lane-list.h"
#include "core/trace/frontier.h"
#include "core/trace/precedence.h"
#include "render/page/worksheet-page.h"

#define POINTS_PER_MILLIMETRE (72 / 25.4)

/* The locale gives whole millimetres, which US Letter is not. */
#define LETTER_MILLIMETRES 216
#define LETTER_WIDTH 612
#define LETTER_HEIGHT 792

/* Cells have commas in them, so space alone sets them apart. */
#define CELL_GAP "    "

struct GwWorksheet
{
  GPtrArray *exercises; /* several only if each has one page */
};

static void
free_exercise (gpointer data)
{
  GwExercise *exercise = data;

  gw_map_free (exercise->map);
  g_ptr_array_unref (exercise->cells);
  g_ptr_array_unref (exercise->frontiers);
  g_free (exercise->footer);
  g_free (exercise);
}

void
gw_worksheet_free (GwWorksheet *worksheet)
{
  g_ptr_array_unref (worksheet->exercises);
  g_free (worksheet);
}

/* glibc returns the number in place of a pointer. */
static guint
read_paper_side (nl_item item)
{
  union
  {
    char *string;
    guint number;
  } value = { nl_langinfo (item) };

  return value.number;
}

static void
choose_paper (GwExercise *exercise)
{
  gboolean is_letter = read_paper_side (_NL_PAPER_WIDTH) == LETTER_MILLIMETRES;

  exercise->width =
      is_letter ? LETTER_WIDTH : read_paper_side (_NL_PAPER_WIDTH) * POINTS_PER_MILLIMETRE;
  exercise->height =
      is_letter ? LETTER_HEIGHT : read_paper_side (_NL_PAPER_HEIGHT) * POINTS_PER_MILLIMETRE;
}

static void
add_answer (GwExercise *exercise, const GwTrace *trace, guint step)
{
  const GwRules *rules = gw_trace_get_rules (trace);
  GwSideId side = gw_trace_get_side (trace, step);
  g_autoptr (GwFrontier) frontier = gw_frontier_new (trace, side, step);
  guint length = gw_frontier_get_length (frontier);
  GString *list = g_string_new (length == 0 ? C_ ("frontier", "empty") : "");

  for (guint i = 0; i < MIN (length, GW_MAX_LISTED_CELLS); i++)
  {
    GwVisit visit = gw_trace_cell_at (trace, side, gw_frontier_get (frontier, i), step);

    g_string_append_printf (list, "%s%s", i > 0 ? CELL_GAP : "",
                            gw_trace_cell_text (trace, visit.cell));
    if (gw_rules_use_priority_queue (rules))
      g_string_append_printf (list, ": %s",
                              gw_cost_text (gw_visit_get_key (&visit, rules), rules->costs.unit));
  }
  if (length > GW_MAX_LISTED_CELLS)
  {
    g_string_append (list, CELL_GAP "…");
    exercise->has_long_frontier = TRUE;
  }
  g_ptr_array_add (exercise->cells,
                   g_strdup (gw_trace_cell_text (trace, gw_trace_get_expanded (trace, step))));
  g_ptr_array_add (exercise->frontiers, g_string_free (list, FALSE));
}

static gboolean
check_steps (guint n_steps, guint length, GError **error)
{
  return n_steps <= length
         || gw_fail (error, GW_ERROR_LIMIT,
                     ngettext ("The search takes only %u step, so no more would fit.",
                               "The search takes only %u steps, so no more would fit.", length),
                     length);
}

/* Returns NULL after a failure. */
static GwExercise *
add_exercise (GwWorksheet *worksheet, const GwMap *map, guint n_steps, const GwJob *job,
              GError **error)
{
  g_auto (GwLaneList) lanes = { 0 };
  GwExercise *exercise = g_new (GwExercise, 1);
  guint length;

  *exercise = (GwExercise){ gw_map_copy (map), g_ptr_array_new_with_free_func (g_free),
                            g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (worksheet->exercises, exercise);
  choose_paper (exercise);

  gw_lane_list_add_rules (&lanes, &map->rules);
  if (!gw_lane_list_run (&lanes, map, GW_RUN_TO_PATH, GW_THE_END, job, error))
    return NULL;
  length = gw_lane_list_count_steps (&lanes);
  if (!check_steps (n_steps, length, error))
    return NULL;

  exercise->is_whole_search = n_steps == 0;
  for (guint step = 1; step <= (n_steps > 0 ? n_steps : length); step++)
    add_answer (exercise, gw_run_get_trace (lanes.lanes[0].run), step);
  return exercise;
}

static gboolean
add_variants (GwWorksheet *worksheet, const GwWorksheetOrder *order, const GwJob *job,
              GError **error)
{
  const GwVariants *variants = &order->variants;
  g_autoptr (GPtrArray) maps =
      gw_variants_make (variants, &order->map->rules, order->n_steps, job, error);

  for (guint i = 0; maps != NULL && i < maps->len; i++)
  {
    GwExercise *exercise = add_exercise (worksheet, maps->pdata[i], order->n_steps, NULL, error);

    if (exercise == NULL)
      return FALSE;
    exercise->variant = i + 1;
    exercise->footer =
        g_strdup_printf (_ ("Variant %u of %u · seed %u"), i + 1, maps->len, variants->seed);
  }
  return maps != NULL;
}

gboolean
gw_worksheet_check (const GwWorksheetOrder *order, guint length, GError **error)
{
  const GwGrid *grid = order->map->grid;
  const GwRules *rules = &order->map->rules;
  int side = grid->n_terrain > 0 ? GW_MAX_TERRAIN_WORKSHEET_SIDE : GW_MAX_WORKSHEET_SIDE;

  if (gw_rules_flood (rules) || gw_rules_have_radius (rules) || gw_rules_find_nearest (rules)
      || (order->variants.count == 0 && gw_map_has_several_markers (order->map)))
    return gw_fail (
        error, GW_ERROR_INVALID,
        _ ("A worksheet asks for a path from one start to one end. Keep one of each, with "
           "no flood, nearest cell or radius."));
  if (order->variants.count > 0)
    return gw_variants_check (&order->variants, order->n_steps, error)
           && gw_rules_check (rules, NULL, error);
  if (MAX (grid->width, grid->height) > side)
    return gw_fail (error, GW_ERROR_LIMIT,
                    _ ("This map could not be read on paper. One of up to %d × %d would fit."),
                    side, side);
  return gw_rules_check (rules, grid, error) && check_steps (order->n_steps, length, error);
}

GwWorksheet *
gw_worksheet_new (const GwWorksheetOrder *order, const GwJob *job, GError **error)
{
  g_autoptr (GwWorksheet) worksheet = g_new (GwWorksheet, 1);

  worksheet->exercises = g_ptr_array_new_with_free_func (free_exercise);
  if (!gw_worksheet_check (order, G_MAXUINT, error)
      || (order->variants.count > 0
              ? !add_variants (worksheet, order, job, error)
              : add_exercise (worksheet, order->map, order->n_steps, job, error) == NULL))
    return NULL;
  for (guint i = 0; i < worksheet->exercises->len; i++)
  {
    GwExercise *exercise = worksheet->exercises->pdata[i];

    exercise->hides_note = order->hides_note;
    gw_exercise_lay_out (exercise);
  }
  return g_steal_pointer (&worksheet);
}

static cairo_status_t
paint_page (const GwWorksheet *worksheet, cairo_t *cr, guint page, gboolean is_key)
{
  gboolean has_several = worksheet->exercises->len > 1;

  gw_paint_exercise (cr, worksheet->exercises->pdata[has_several ? page : 0],
                     has_several ? 0 : page, is_key);
  return cairo_status (cr);
}

static cairo_status_t
paint_sheet (gpointer worksheet, cairo_t *cr, guint page)
{
  return paint_page (worksheet, cr, page, FALSE);
}

static cairo_status_t
paint_key (gpointer worksheet, cairo_t *cr, guint page)
{
  return paint_page (worksheet, cr, page, TRUE);
}

GwPages
gw_worksheet_get_pages (GwWorksheet *worksheet, gboolean is_key)
{
  const GwExercise *first = worksheet->exercises->pdata[0];

  return (GwPages){ worksheet->exercises->len * first->n_pages, first->width, first->height,
                    is_key ? paint_key : paint_sheet, worksheet };
}
