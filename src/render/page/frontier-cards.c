#include "render/page/frontier-cards.h"

#include <glib/gi18n.h>

#include "core/explain/narration.h"
#include "core/trace/frontier.h"
#include "core/trace/precedence.h"
#include "render/shapes.h"

#define HEADING_HEIGHT 46
#define GAP 8
#define QUEUE_CARD_HEIGHT 80
#define LEAST_QUEUE_CARD_WIDTH 100
#define ROW_HEIGHT 36
#define PILE_WIDTH 320
#define SMALL_SCALE 0.78

typedef struct
{
  cairo_t *cr;
  const GwLaneView *view;
  const GwRules *rules;
  GwSideId side;
  GwFrontier *frontier;
  const GwPalette *palette;
} Cards;

static void
paint_heading (const Cards *cards, GwRect box)
{
  GwReason reason = gw_rules_get_main_reason (cards->rules);
  GwTextStyle style = { 22, PANGO_WEIGHT_NORMAL, cards->palette->label };
  g_autofree char *name =
      gw_narrate_frontier (cards->rules, cards->side, gw_frontier_get_length (cards->frontier));
  g_autofree char *order =
      gw_rules_use_priority_queue (cards->rules)
          /* Translators: how a priority queue is drawn, as in “least f first”. */
          ? g_strdup_printf (_ ("least %s first"), gw_reason_get_letter (reason))
          : g_strdup (reason == GW_REASON_OLDER ? _ ("front first") : _ ("top first"));
  double width = gw_text_show_line (
      cards->cr, name, (GwTextStyle){ 26, PANGO_WEIGHT_BOLD, cards->palette->ink }, box);

  gw_rect_take_left (&box, width + 2 * GAP);
  if (gw_text_measure_width (order, style) <= box.width)
    gw_text_show_line (cards->cr, order, style, box);
}

static GwVisit
get_entry (const Cards *cards, guint position)
{
  return gw_trace_cell_at (cards->view->trace, cards->side,
                           gw_frontier_get (cards->frontier, position), cards->view->step);
}

static gboolean
was_just_added (const Cards *cards, guint position)
{
  return cards->view->step > 0 && cards->view->result == NULL
         && get_entry (cards, position).queued_step == cards->view->step;
}

static void
paint_card (const Cards *cards, guint position, GwRect box)
{
  const GwPalette *palette = cards->palette;
  const GwTrace *trace = cards->view->trace;
  GwVisit visit = get_entry (cards, position);
  gboolean is_solid = was_just_added (cards, position);
  gboolean is_tall = box.height > ROW_HEIGHT;
  guint32 ink = is_solid ? palette->open : palette->waiting_ink;
  g_autofree char *values = gw_narrate_entry (cards->rules, &visit);
  const char *cell = gw_trace_cell_text (trace, visit.cell);
  GwTextStyle bold = { 25, PANGO_WEIGHT_BOLD, ink,
                       is_tall ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT };

  gw_add_rounded_rectangle (cards->cr, box.x + 1, box.y + 1, box.width - 2, box.height - 2,
                            is_tall ? 12 : 8);
  gw_set_source_colour (cards->cr, is_solid ? palette->waiting : palette->waiting_fill, 1);
  cairo_fill_preserve (cards->cr);
  gw_set_source_colour (cards->cr, palette->waiting, 1);
  cairo_set_line_width (cards->cr, 2);
  cairo_stroke (cards->cr);

  box = is_tall ? gw_rect_inset (box, 5, 8) : gw_rect_inset (box, 14, 0);
  gw_text_show_line (cards->cr, cell, bold,
                     is_tall ? gw_rect_take_top (&box, box.height * 0.58)
                             : gw_rect_take_left (&box, gw_text_measure_width (cell, bold) + GAP));
  gw_text_show_line (cards->cr, values,
                     (GwTextStyle){ is_tall ? 19 : 23, PANGO_WEIGHT_NORMAL, ink,
                                    is_tall ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT },
                     box);
}

static void
paint_omission (const Cards *cards, guint count, gboolean is_last, GwRect box)
{
  g_autofree char *more =
      g_strdup_printf (is_last ? ngettext ("and %'u more", "and %'u more", count)
                               /* Translators: it stands for cells in the middle of a queue. */
                               : ngettext ("%'u more", "%'u more", count),
                       count);
  GwTextStyle style = { 23, PANGO_WEIGHT_NORMAL, cards->palette->ink, PANGO_ALIGN_CENTER };
  double spare = box.height - gw_text_measure_height (more, style, box.width);

  gw_text_show (cards->cr, more, style, gw_rect_inset (box, 0, MAX (spare / 2 - 1, 0)));
}

/* Cells join a queue at its back, so up to @most of those stay in view when it is cut short. */
static guint
count_kept_at_back (const Cards *cards, guint most)
{
  guint length = gw_frontier_get_length (cards->frontier), count = 0;

  while (gw_rules_get_main_reason (cards->rules) == GW_REASON_OLDER && count < most
         && was_just_added (cards, length - 1 - count))
    count++;
  return count;
}

/* Lays cards of this size in rows. Returns how far down they reach. */
static double
paint_cards (const Cards *cards, GwRect box, double width, double height, double gap)
{
  guint length = gw_frontier_get_length (cards->frontier);
  guint n_columns = (guint) MAX ((box.width + gap) / (width + gap), 1);
  guint room = n_columns * (guint) MAX ((box.height + gap) / (height + gap), 1);
  guint count = MIN (length, room);
  guint cut = length > room ? room - 1 - count_kept_at_back (cards, (room - 1) / 2) : count;
  GwRect card = { .y = box.y, .width = (box.width + gap) / n_columns - gap, .height = height };

  for (guint i = 0; i < count; i++)
  {
    guint row = i / n_columns;

    card.x = box.x + i % n_columns * (card.width + gap);
    card.y = box.y + row * (height + gap);
    if (i == cut)
      paint_omission (cards, length - count + 1, i + 1 == count, card);
    else
      paint_card (cards, i < cut ? i : length - count + i, card);
  }
  return card.y + height;
}

/* The pile stands in a box that is open at the top. */
static void
paint_pile (const Cards *cards, GwRect box)
{
  double bottom;

  box.width = MIN (box.width, PILE_WIDTH);
  box.height -= GAP;
  bottom = paint_cards (cards, gw_rect_inset (box, GAP, 0), box.width, ROW_HEIGHT, 2) + GAP / 2.0;
  cairo_move_to (cards->cr, box.x + 2, box.y);
  cairo_line_to (cards->cr, box.x + 2, bottom);
  cairo_line_to (cards->cr, box.x + box.width - 2, bottom);
  cairo_line_to (cards->cr, box.x + box.width - 2, box.y);
  gw_set_source_colour (cards->cr, cards->palette->ink, 1);
  cairo_set_line_width (cards->cr, 3);
  cairo_set_line_join (cards->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cards->cr);
}

static void
paint_frontier (cairo_t *cr, const GwLaneView *view, GwSideId side, GwRect box,
                const GwPalette *palette)
{
  g_autoptr (GwFrontier) frontier = gw_frontier_new (view->trace, side, view->step);
  const Cards *cards =
      &(Cards){ cr, view, gw_trace_get_rules (view->trace), side, frontier, palette };
  const GwGrid *grid = gw_trace_get_grid (view->trace);
  GwReason reason = gw_rules_get_main_reason (cards->rules);
  /* Room for the map's longest name of a cell keeps the cards one size throughout. */
  double widest = gw_text_measure_width (
      gw_cell_text (((GwNotation){ 0 }), ((GwPoint){ grid->width - 1, grid->height - 1 })),
      (GwTextStyle){ 25, PANGO_WEIGHT_BOLD });

  paint_heading (cards, gw_rect_take_top (&box, HEADING_HEIGHT));
  if (reason == GW_REASON_OLDER)
    paint_cards (cards, box, MAX (widest + 12, LEAST_QUEUE_CARD_WIDTH), QUEUE_CARD_HEIGHT, GAP);
  else if (reason == GW_REASON_NEWER)
    paint_pile (cards, box);
  else
    paint_cards (cards, box, box.width, ROW_HEIGHT, 4);
}

void
gw_paint_frontiers (cairo_t *cr, const GwLaneView *view, GwRect box, const GwPalette *palette)
{
  guint n_sides = gw_trace_get_n_sides (view->trace);
  double width = (box.width + 3 * GAP) / n_sides;

  for (guint side = 0; side < n_sides; side++)
    paint_frontier (cr, view, side,
                    (GwRect){ box.x + side * width, box.y, width - 3 * GAP, box.height }, palette);
}

void
gw_paint_small_frontier (cairo_t *cr, const GwLaneView *view, GwRect box, const GwPalette *palette)
{
  GwSideId side = view->step > 0 ? gw_trace_get_side (view->trace, view->step) : GW_FORWARD;

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  cairo_scale (cr, SMALL_SCALE, SMALL_SCALE);
  paint_frontier (cr, view, side,
                  (GwRect){ 0, 0, box.width / SMALL_SCALE, box.height / SMALL_SCALE }, palette);
  cairo_restore (cr);
}
