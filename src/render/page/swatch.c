#include "render/page/swatch.h"

#include "render/markers.h"
#include "render/ramp.h"
#include "render/shapes.h"
#include "render/stamps.h"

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

static void
paint_visited_swatch (cairo_t *cr, GwSwatch swatch, double size, const GwPalette *palette)
{
  GwSideId side = swatch == GW_SWATCH_VISITED_BACKWARD ? GW_BACKWARD : GW_FORWARD;

  paint_cell_swatch (cr, size, gw_ramp_get_colour (palette, side, GW_N_SHADES * 2 / 5));
  if (side == GW_BACKWARD)
    gw_draw_stamp (cr, (GwStamp){ GW_STAMP_SQUARE }, palette->ink, size, 0);
  if (swatch == GW_SWATCH_REACH)
    gw_draw_stamp (cr, (GwStamp){ GW_STAMP_EDGES, 1U << GW_LEFT | 1U << GW_UP }, palette->ink, size,
                   size / 12);

  /* Twice, because a small line needs to be darker to be seen. */
  for (int i = 0; i < 2 && swatch == GW_SWATCH_CONTOUR; i++)
    gw_draw_stamp (cr, (GwStamp){ GW_STAMP_CONTOURS, GW_CONTOUR_BOTTOM_RIGHT }, palette->contour,
                   size * 1.9, size / 14);
}

static void
paint_outlined_swatch (cairo_t *cr, double size, guint32 fill, guint32 edge, gboolean is_dashed)
{
  double line = size / 10;

  gw_add_rounded_square (cr, line / 2, line / 2, size - line, size / 5);
  gw_set_source_colour (cr, fill, 1);
  cairo_fill_preserve (cr);
  cairo_set_dash (cr, (const double[]){ size / 4, size / 6 }, is_dashed ? 2 : 0, 0);
  cairo_set_line_width (cr, line);
  gw_set_source_colour (cr, edge, 1);
  cairo_stroke (cr);
}

static void
paint_owners_swatch (cairo_t *cr, double size, const GwPalette *palette)
{
  paint_cell_swatch (cr, size, gw_ramp_get_owner_colour (palette, 0, GW_N_SHADES / 2));
  cairo_rectangle (cr, size / 2, 0, size, size);
  gw_set_source_colour (cr, gw_ramp_get_owner_colour (palette, 1, GW_N_SHADES / 2), 1);
  cairo_fill (cr);
}

static void
paint_path_swatch (cairo_t *cr, double size, GwLineStyle style, double share)
{
  style.width = 2 * (int) round (size * share / 2);
  style.casing = (int) MAX (size / 16, 1);
  cairo_move_to (cr, style.width / 2.0 + style.casing, size / 2);
  cairo_line_to (cr, size - style.width / 2.0 - style.casing, size / 2);
  gw_stroke_with_casing (cr, &style);
}

void
gw_paint_swatch (cairo_t *cr, GwSwatch swatch, double size, const GwPalette *palette)
{
  const guint terrain_cost = 6;

  cairo_save (cr);
  cairo_new_path (cr);
  switch (swatch)
  {
  case GW_SWATCH_START:
  case GW_SWATCH_END:
    gw_draw_marker (cr, &(GwMarkerShape){ size / 2, size / 2, size, 0, swatch == GW_SWATCH_END },
                    palette);
    break;
  case GW_SWATCH_WALL:
  case GW_SWATCH_ADDED:
    paint_cell_swatch (cr, size, swatch == GW_SWATCH_WALL ? palette->wall : palette->waiting);
    break;
  case GW_SWATCH_TERRAIN:
    paint_cell_swatch (cr, size, gw_palette_tint (palette, palette->open, terrain_cost));
    gw_draw_stamp (cr, (GwStamp){ GW_STAMP_HATCHING, terrain_cost }, palette->terrain_mark, size,
                   0);
    break;
  case GW_SWATCH_HALO:
    paint_cell_swatch (cr, size, palette->halo);
    gw_draw_stamp (cr, (GwStamp){ GW_STAMP_DOTS }, palette->wall, size, 0);
    break;
  case GW_SWATCH_OWNERS:
    paint_owners_swatch (cr, size, palette);
    break;
  case GW_SWATCH_NEAREST:
    gw_draw_nearest (cr, size / 2, size / 2, size, palette);
    break;
  case GW_SWATCH_REACH:
  case GW_SWATCH_VISITED:
  case GW_SWATCH_VISITED_BACKWARD:
  case GW_SWATCH_CONTOUR:
    paint_visited_swatch (cr, swatch, size, palette);
    break;
  case GW_SWATCH_WAITING:
  case GW_SWATCH_WAITING_BACKWARD:
    paint_outlined_swatch (cr, size, palette->waiting_fill, palette->waiting,
                           swatch == GW_SWATCH_WAITING_BACKWARD);
    break;
  case GW_SWATCH_CURRENT:
    paint_outlined_swatch (cr, size, palette->visited_near, palette->ink, FALSE);
    break;
  case GW_SWATCH_JUMP:
    paint_jump_swatch (cr, size, palette->jump);
    break;
  case GW_SWATCH_PATH:
    paint_path_swatch (cr, size, (GwLineStyle){ palette->path, palette->path_casing }, 0.25);
    break;
  case GW_SWATCH_RIBBON:
    paint_path_swatch (cr, size, gw_ribbon_style (palette, palette->path), 0.5);
    break;
  case GW_SWATCH_ARROW:
    cairo_translate (cr, -size * 0.3, -size * 0.3);
    gw_draw_stamp (cr, (GwStamp){ GW_STAMP_ARROW, GW_LEFT }, palette->ink, size * 1.6, 0);
    break;
  case GW_SWATCH_WRONG:
  case GW_SWATCH_RIGHT:
  case GW_SWATCH_NAMED:
    cairo_translate (cr, size / 2, size / 2);
    cairo_scale (cr, size / 2, size / 2);
    gw_draw_sign (cr, GW_SIGN_WRONG + (swatch - GW_SWATCH_WRONG), palette);
    break;
  case GW_SWATCH_NONE:
    break;
  }
  cairo_restore (cr);
}
