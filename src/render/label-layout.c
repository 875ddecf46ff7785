#include "render/label-layout.h"

#include "core/trace/precedence.h"
#include "render/cost-badges.h"

/* These are in logical pixels. */
#define TWO_DECIMALS_CELL_SIZE 80
#define MIN_NUMBER_FONT_SIZE 9
#define MIN_SUM_FONT_SIZE 8

void
gw_label_layout_clear (GwLabelLayout *labels)
{
  g_clear_pointer (&labels->cells, g_array_unref);
  g_clear_pointer (&labels->fonts, g_hash_table_unref);
}

static void
write_numbers (GwLabel *label, const GwFrame *frame, const GwVisit *visit)
{
  GwNumbers numbers = frame->scene->numbers;
  const GwRules *rules = gw_trace_get_rules (frame->scene->trace);
  GwReason reason = gw_rules_get_main_reason (rules);
  GwCost unit = rules->costs.unit;
  int decimals = frame->logical_size >= TWO_DECIMALS_CELL_SIZE ? 2 : 1;

  if (numbers == GW_NUMBERS_ORDER)
  {
    if (visit->state == GW_CELL_VISITED)
      gw_cost_format (visit->expanded_step, 1, 0, label->number);
  }
  else if (numbers == GW_NUMBERS_SCORES && reason == GW_REASON_LOWER_F)
  {
    gsize length = strlen (gw_cost_format (visit->g, unit, decimals, label->sum));

    label->sum[length] = '+';
    gw_cost_format_rest (visit->f, visit->g, unit, decimals, label->sum + length + 1);
    gw_cost_format (visit->f, unit, decimals, label->number);
  }
  else if (numbers == GW_NUMBERS_SCORES && reason == GW_REASON_LOWER_H)
    gw_cost_format (visit->h, unit, decimals, label->number);
  else if (numbers != GW_NUMBERS_NONE)
    gw_cost_format (visit->g, unit, decimals, label->number);
}

static void
choose_colours (GwLabel *label, const GwFrame *frame, GwSideId side, const GwVisit *visit)
{
  const GwPalette *palette = frame->palette;
  const GwRules *rules = gw_trace_get_rules (frame->scene->trace);
  gboolean is_solid = gw_frame_has_just_added (frame, side, label->cell);

  if (visit->state == GW_CELL_VISITED)
  {
    label->ground = gw_frame_get_visited_colour (
        frame, side, label->cell, gw_sample_distance (visit->g, rules->costs.straight));
    label->ink = gw_frame_dim_if_stale (frame, palette->ink);
    return;
  }
  label->ground =
      gw_frame_dim_if_stale (frame, is_solid ? palette->waiting : palette->waiting_fill);
  label->ink = gw_frame_dim_if_stale (frame, is_solid ? palette->open : palette->waiting_ink);
}

static void
add_label (GwLabelLayout *labels, const GwFrame *frame, GwPoint cell)
{
  const GwScene *scene = frame->scene;
  GwSideId side = gw_frame_has_just_added (frame, GW_BACKWARD, cell) ? GW_BACKWARD : GW_FORWARD;
  GwVisit visit = gw_trace_cell_at (scene->trace, side, cell, scene->step);
  GwLabel label = { .cell = cell };

  if (visit.state == GW_CELL_UNSEEN && gw_trace_get_n_sides (scene->trace) > 1)
    visit = gw_trace_cell_at (scene->trace, side = GW_BACKWARD, cell, scene->step);
  /* A stale search may have been where a wall now is. */
  if (visit.state == GW_CELL_UNSEEN
      || gw_grid_get (scene->passable != NULL ? scene->passable : scene->grid, cell) == GW_WALL)
    return;

  if (scene->arrows && gw_point_is_somewhere (visit.parent))
    label.to_parent = gw_point_heading (cell, visit.parent);
  choose_colours (&label, frame, side, &visit);
  write_numbers (&label, frame, &visit);
  g_array_append_val (labels->cells, label);
}

static const GwGlyphs *
get_font (GwLabelLayout *labels, int size, gboolean bold)
{
  int key = bold ? -size : size;
  GwGlyphs *glyphs = g_hash_table_lookup (labels->fonts, &key);

  if (glyphs == NULL)
  {
    glyphs = gw_glyphs_new (size, bold);
    g_hash_table_insert (labels->fonts, g_memdup2 (&key, sizeof key), glyphs);
  }
  return glyphs;
}

static int
measure_widest (const GwLabelLayout *labels, const GwGlyphs *glyphs, gboolean sums)
{
  int widest = 0;

  for (guint i = 0; i < labels->cells->len; i++)
  {
    const GwLabel *label = &g_array_index (labels->cells, GwLabel, i);
    int width = gw_glyphs_measure (glyphs, sums ? label->sum : label->number);

    widest = MAX (widest, width);
  }
  return widest;
}

/* Finds the largest font, up to @share of a cell, in which no label is wider than @room. */
static GwLabelLine
fit_line (GwLabelLayout *labels, const GwFrame *frame, gboolean sums, double share, int room)
{
  int least = gw_frame_pixels (frame, sums ? MIN_SUM_FONT_SIZE : MIN_NUMBER_FONT_SIZE);
  int size = MAX ((int) lround (frame->cell_size * share), least);

  while (size >= least)
  {
    const GwGlyphs *glyphs = get_font (labels, size, !sums);
    int width = measure_widest (labels, glyphs, sums);

    if (width == 0)
      break;
    if (width <= room)
      return (GwLabelLine){ glyphs, 0, width };
    size = MIN (size - 1, size * room / width + 1);
  }
  return (GwLabelLine){ 0 };
}

/* Puts f above “g+h”, if both fit. On terrain, f goes beside the cost badge. */
static gboolean
lay_out_two_lines (GwLabelLayout *labels, const GwFrame *frame, int room, GwPoint badge)
{
  GwLabelLine sum = fit_line (labels, frame, TRUE, 0.22, room), number;
  int gap = gw_frame_pixels (frame, frame->logical_size / 12), height, sum_height;

  if (sum.glyphs == NULL)
    return FALSE;
  number = fit_line (labels, frame, FALSE, 0.34, room - badge.x);
  if (number.glyphs == NULL)
    return FALSE;

  sum_height = gw_glyphs_get_height (sum.glyphs);
  height = gw_glyphs_get_height (number.glyphs) + gap + sum_height;
  number.top = ((int) frame->cell_size - height + 1) / 2;
  sum.top = number.top + height - sum_height;
  if (height > frame->cell_size * 0.75 || sum.top <= badge.y)
    return FALSE;
  labels->number = number;
  labels->sum = sum;
  labels->dodge.x = badge.x;
  return TRUE;
}

/* A number that would run into the cost badge goes below it. */
static void
lay_out_one_line (GwLabelLayout *labels, const GwFrame *frame, int room, GwPoint badge)
{
  GwLabelLine *line = &labels->number;
  int size = (int) frame->cell_size;

  *line = fit_line (labels, frame, FALSE, 0.41, room);
  if (line->glyphs == NULL)
    return;
  line->top = (size - gw_glyphs_get_height (line->glyphs) + 1) / 2;
  if ((size + line->width) / 2 > size - badge.x)
    labels->dodge.y = MAX (badge.y + gw_frame_pixels (frame, 1) - line->top, 0);
}

void
gw_label_layout_update (GwLabelLayout *labels, const GwFrame *frame)
{
  const GwScene *scene = frame->scene;
  GwPoint badge = gw_cost_badge_size (frame);
  int room = (int) (frame->cell_size * 0.88);

  if (labels->cells == NULL)
  {
    labels->cells = g_array_new (FALSE, FALSE, sizeof (GwLabel));
    labels->fonts =
        g_hash_table_new_full (g_int_hash, g_int_equal, g_free, (GDestroyNotify) gw_glyphs_free);
  }
  *labels = (GwLabelLayout){ .cells = g_array_set_size (labels->cells, 0), .fonts = labels->fonts };
  if (scene->trace == NULL || frame->logical_size < GW_LABEL_CELL_SIZE
      || (scene->numbers == GW_NUMBERS_NONE && !scene->arrows))
    return;

  for (int y = frame->cells.top; y < frame->cells.bottom; y++)
    for (int x = frame->cells.left; x < frame->cells.right; x++)
      add_label (labels, frame, (GwPoint){ x, y });
  if (!lay_out_two_lines (labels, frame, room, badge))
    lay_out_one_line (labels, frame, (int) (frame->cell_size * (scene->arrows ? 0.76 : 0.86)),
                      badge);
}

int
gw_label_layout_measure (const GwLabelLayout *labels)
{
  const GwLabelLine *last = labels->sum.glyphs != NULL ? &labels->sum : &labels->number;

  if (labels->number.glyphs == NULL)
    return 0;
  return MAX (MAX (labels->number.width, last->width),
              last->top + gw_glyphs_get_height (last->glyphs) - labels->number.top);
}

gboolean
gw_label_layout_has_number (const GwLabelLayout *labels, GwPoint cell)
{
  for (guint i = 0; i < labels->cells->len && labels->number.glyphs != NULL; i++)
    if (gw_point_equal (g_array_index (labels->cells, GwLabel, i).cell, cell))
      return g_array_index (labels->cells, GwLabel, i).number[0] != '\0';
  return FALSE;
}
