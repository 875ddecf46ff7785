#include "render/page/step-panel.h"

#include <glib/gi18n.h>

#include "core/explain/narration.h"
#include "render/page/frontier-cards.h"

#define SENTENCE_HEIGHT 170
#define GAP 20
#define FIRST_FRONTIER_HEIGHT 140

static gboolean
has_search (const GwLaneView *view)
{
  return view->trace != NULL && !view->stale;
}

static gboolean
has_ended (const GwLaneView *view)
{
  return has_search (view) && view->result != NULL && !view->result->is_cut_short;
}

static double
paint_result (cairo_t *cr, const GwLaneView *view, double size, GwRect box,
              const GwPalette *palette)
{
  g_autofree char *text = gw_result_describe (view->result);

  return gw_text_show (cr, text, (GwTextStyle){ size, PANGO_WEIGHT_BOLD, palette->ink }, box);
}

static double
paint_sentence (cairo_t *cr, const GwLaneView *view, double size, GwRect box,
                const GwPalette *palette)
{
  g_autofree char *text = has_search (view)
                              ? gw_narrate_step (view)
                              : g_strdup (view->failure != NULL ? view->failure : _ ("Searching…"));

  return gw_text_show (
      cr, text, (GwTextStyle){ size, PANGO_WEIGHT_NORMAL, palette->ink, .has_bold_cells = TRUE },
      box);
}

static void
paint_neighbours (cairo_t *cr, const GwLaneView *view, const GwStep *step, double row_height,
                  GwRect box, const GwPalette *palette)
{
  for (const GwNeighbour *neighbour = step->neighbours;
       neighbour < step->neighbours + step->n_neighbours; neighbour++)
  {
    gboolean is_accepted = gw_fate_is_accepted (neighbour->fate);
    GwTextStyle style = { MIN (28, row_height * 0.8),
                          is_accepted ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                          is_accepted ? palette->waiting_ink : palette->label };
    g_autofree char *fate = gw_narrate_fate (gw_trace_get_rules (view->trace), neighbour);
    const char *cell = gw_trace_cell_text (view->trace, neighbour->cell);
    GwRect row = gw_rect_take_top (&box, row_height);

    gw_text_show_line (cr, gw_narrate_direction (neighbour->direction), style,
                       gw_rect_take_left (&row, box.width * 0.24));
    gw_text_show_line (cr, gw_fate_names_cell (neighbour->fate) ? cell : "", style,
                       gw_rect_take_left (&row, box.width * 0.22));
    gw_text_show_line (cr, fate, style, row);
  }
}

/* Every step but the first and the last keeps the same places, so that the eye need not move. */
void
gw_paint_tall_panel (cairo_t *cr, const GwLaneView *view, const char *note, GwRect box,
                     const GwPalette *palette)
{
  gboolean has_eight =
      has_search (view) && gw_trace_get_rules (view->trace)->diagonals != GW_DIAGONALS_NEVER;
  double table_height = has_eight ? 8 * 28 : 4 * 42;
  GwRect words = gw_rect_take_top (&box, note != NULL ? box.height - FIRST_FRONTIER_HEIGHT - GAP
                                                      : SENTENCE_HEIGHT + table_height);
  GwStep step = { 0 };

  if (has_ended (view))
  {
    GwRect top = { words.x, words.y, words.width, SENTENCE_HEIGHT };

    gw_rect_take_top (&words, paint_result (cr, view, 34, top, palette) + GAP);
  }
  else if (has_search (view) && view->step > 0)
    step = gw_trace_get_step (view->trace, view->step);
  if (step.n_neighbours > 0 || note != NULL)
  {
    GwRect top = gw_rect_take_top (&words, note != NULL ? 100 : SENTENCE_HEIGHT);

    top.height -= GAP / 2.0;
    paint_sentence (cr, view, 32, top, palette);
  }
  else
    paint_sentence (cr, view, 32, words, palette);

  if (note != NULL)
    gw_text_show (cr, note, (GwTextStyle){ 27, PANGO_WEIGHT_NORMAL, palette->ink }, words);
  paint_neighbours (cr, view, &step, table_height / (has_eight ? 8 : 4), words, palette);
  gw_rect_take_top (&box, GAP);
  if (has_search (view))
    gw_paint_frontiers (cr, view, box, palette);
}

/* A search that has ended waits for the other, so its last step would soon be old news. */
void
gw_paint_low_panel (cairo_t *cr, const GwLaneView *view, GwRect box, const GwPalette *palette)
{
  if (has_ended (view))
  {
    paint_result (cr, view, 32, gw_rect_inset (box, 2 * GAP, GAP), palette);
    return;
  }
  paint_sentence (cr, view, 25, gw_rect_take_left (&box, box.width * 0.44), palette);
  gw_rect_take_left (&box, GAP);
  if (has_search (view))
    gw_paint_small_frontier (cr, view, box, palette);
}
