#include "render/swatch.h"

#include "render/cell-marks.h"
#include "render/markers.h"
#include "render/shapes.h"

static void
paint_cell_swatch (cairo_t *cr, double size, guint32 colour)
{
  gw_add_rounded_square (cr, 0, 0, size, size / 5);
  cairo_clip (cr);
  gw_set_source_colour (cr, colour, 1);
  cairo_paint (cr);
}

static void
paint_jump_swatch (cairo_t *cr, double size, guint32 colour)
{
  gw_set_source_colour (cr, colour, 1);
  cairo_move_to (cr, size * 0.1, size * 0.9);
  cairo_line_to (cr, size * 0.75, size * 0.25);
  cairo_set_line_width (cr, size / 10);
  cairo_stroke (cr);
  cairo_arc (cr, size * 0.75, size * 0.25, size * 0.2, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
gw_paint_swatch (cairo_t *cr, GwSwatch swatch, double size, const GwPalette *palette)
{
  const guint terrain_cost = 6;

  cairo_save (cr);
  switch (swatch)
  {
  case GW_SWATCH_START:
  case GW_SWATCH_END:
    gw_draw_marker (cr, &(GwMarkerShape){ size / 2, size / 2, size, 0, swatch == GW_SWATCH_END },
                    palette);
    break;
  case GW_SWATCH_WALL:
    paint_cell_swatch (cr, size, palette->wall);
    break;
  case GW_SWATCH_TERRAIN:
    paint_cell_swatch (cr, size, gw_palette_tint (palette, palette->open, terrain_cost));
    gw_set_source_colour (cr, palette->terrain_mark, GW_TERRAIN_MARK_ALPHA);
    gw_draw_terrain_mark (cr, size, terrain_cost);
    break;
  case GW_SWATCH_VISITED:
    paint_cell_swatch (
        cr, size, gw_colour_mix (palette->visited_near, palette->visited_far, GW_MIX_ALL * 2 / 3));
    break;
  case GW_SWATCH_VISITED_BACKWARD:
    paint_cell_swatch (
        cr, size,
        gw_colour_mix (palette->backward_near, palette->backward_far, GW_MIX_ALL * 2 / 3));
    gw_set_source_colour (cr, palette->ink, GW_BACKWARD_MARK_ALPHA);
    gw_draw_state_mark (cr, GW_MARK_VISITED_BACKWARD, size, FALSE);
    break;
  case GW_SWATCH_JUMP:
    paint_jump_swatch (cr, size, palette->jump);
    break;
  case GW_SWATCH_WAITING:
    paint_cell_swatch (cr, size, palette->waiting);
    gw_set_source_colour (cr, palette->waiting_mark, 1);
    gw_draw_state_mark (cr, GW_MARK_WAITING, size, FALSE);
    break;
  case GW_SWATCH_PATH:
    cairo_move_to (cr, size / 4, size / 2);
    cairo_line_to (cr, size * 3 / 4, size / 2);
    gw_stroke_with_casing (
        cr, &(GwLineStyle){ palette->path, palette->path_casing, 2 * (int) ceil (size / 8), 1 });
    break;
  }
  cairo_restore (cr);
}
