#include "render/stamps.h"

#include "render/shapes.h"

#define HATCHES_PER_CELL 3

/* The hatching joins up from cell to cell, and thickens with the cost. */
static void
draw_hatching (cairo_t *cr, double size, guint grade)
{
  double gap = size / HATCHES_PER_CELL;

  cairo_rectangle (cr, 0, 0, size, size);
  cairo_clip (cr);
  for (int i = 0; i <= 2 * HATCHES_PER_CELL; i++)
  {
    cairo_move_to (cr, i * gap + size, -size);
    cairo_line_to (cr, i * gap - 2 * size, 2 * size);
  }
  cairo_set_line_width (cr, gap * 0.04 * grade);
  cairo_stroke (cr);
}

static void
draw_dots (cairo_t *cr, double size)
{
  for (int i = 0; i < 2; i++)
  {
    cairo_arc (cr, size * (0.27 + 0.5 * i), size * (0.27 + 0.5 * i), size * 0.06, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

/* Each covers the grid line on that side, and a little of the cell. */
static void
draw_edges (cairo_t *cr, guint edges, double size, double pixel)
{
  double width = pixel + MAX (round (size / 30), pixel);

  for (GwDirection side = 0; side < GW_N_STRAIGHT_DIRECTIONS; side++)
    if ((edges & 1U << side) != 0)
    {
      GwPoint way = gw_direction_delta (side);

      cairo_rectangle (cr, way.x > 0 ? size - width + pixel : 0,
                       way.y > 0 ? size - width + pixel : 0, way.x != 0 ? width : size + pixel,
                       way.y != 0 ? width : size + pixel);
    }
  cairo_fill (cr);
}

/* The grid lines take a pixel from the top and the left of a cell. */
static void
add_square (cairo_t *cr, double size, double pixel, double inset, double radius)
{
  gw_add_rounded_square (cr, pixel + inset, pixel + inset, size - pixel - 2 * inset, radius);
}

static void
draw_tile (cairo_t *cr, GwStamp stamp, double size, double pixel)
{
  double inset = round (size * (stamp.variant != 0 ? 0.13 : 0.05));
  double line = MAX (size / 26, 1.2 * pixel);

  if (stamp.kind == GW_STAMP_TILE)
  {
    add_square (cr, size, pixel, inset, size * 0.16);
    cairo_fill (cr);
    return;
  }
  add_square (cr, size, pixel, inset + line / 2, MAX (size * 0.16 - line / 2, 0));
  if (stamp.kind == GW_STAMP_DASHED_EDGE)
    cairo_set_dash (cr, (const double[]){ size / 6, size / 9 }, 2, 0);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
}

static void
draw_square (cairo_t *cr, gboolean has_numbers, double size, double pixel)
{
  double line = MAX (round (size / 32), pixel);

  add_square (cr, size, pixel, round (size * (has_numbers ? 0.05 : 0.22)) + line / 2, size / 12);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
}

static void
draw_contours (cairo_t *cr, guint contours, double size, double pixel)
{
  /* The ends of each GwContour, in half cells from the corner. */
  static const GwPoint ends[][2] = {
    { { -1, 0 }, { 0, -1 } }, { { 0, -1 }, { 1, 0 } }, { { 1, 0 }, { 0, 1 } },
    { { 0, 1 }, { -1, 0 } },  { { 0, -1 }, { 0, 1 } }, { { -1, 0 }, { 1, 0 } },
  };

  cairo_translate (cr, pixel / 2, pixel / 2);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    if ((contours & 1U << i) != 0)
    {
      cairo_move_to (cr, ends[i][0].x * size / 2, ends[i][0].y * size / 2);
      cairo_line_to (cr, ends[i][1].x * size / 2, ends[i][1].y * size / 2);
    }
  cairo_set_line_width (cr, MAX (size / 32, pixel));
  cairo_stroke (cr);
}

static void
draw_arrow (cairo_t *cr, GwStamp stamp, double size, double pixel)
{
  GwPoint way = gw_direction_delta (stamp.variant);
  gboolean head_only = stamp.kind == GW_STAMP_ARROW_HEAD;
  double head = size * (head_only ? 0.13 : 0.2), tip = head_only ? head * 0.2 : size * 0.24;
  double reach = gw_direction_is_diagonal (stamp.variant) ? 0.44 : 0.5;

  reach *= head_only ? size : 0;
  cairo_translate (cr, (size + pixel) / 2 + way.x * reach, (size + pixel) / 2 + way.y * reach);
  cairo_rotate (cr, atan2 (way.y, way.x));
  cairo_move_to (cr, tip, 0);
  cairo_line_to (cr, tip - head, head * 0.75);
  cairo_line_to (cr, tip - head, -head * 0.75);
  cairo_close_path (cr);
  if (!head_only)
    cairo_rectangle (cr, -tip, -size / 32, 2 * tip - head, size / 16);
  cairo_fill (cr);
}

void
gw_draw_stamp (cairo_t *cr, GwStamp stamp, guint32 colour, double size, double pixel)
{
  static const double opacities[GW_N_STAMPS] = {
    [GW_STAMP_HATCHING] = 0.3,  [GW_STAMP_TILE] = 1,          [GW_STAMP_TILE_EDGE] = 1,
    [GW_STAMP_DASHED_EDGE] = 1, [GW_STAMP_SQUARE] = 0.3,      [GW_STAMP_CONTOURS] = 0.34,
    [GW_STAMP_ARROW] = 0.75,    [GW_STAMP_ARROW_HEAD] = 0.75, [GW_STAMP_DOTS] = 0.4,
    [GW_STAMP_EDGES] = 0.85,
  };

  cairo_save (cr);
  gw_set_source_colour (cr, colour, opacities[stamp.kind]);
  if (stamp.kind == GW_STAMP_HATCHING)
    draw_hatching (cr, size, stamp.variant);
  else if (stamp.kind == GW_STAMP_DOTS)
    draw_dots (cr, size);
  else if (stamp.kind == GW_STAMP_EDGES)
    draw_edges (cr, stamp.variant, size, pixel);
  else if (stamp.kind == GW_STAMP_SQUARE)
    draw_square (cr, stamp.variant, size, pixel);
  else if (stamp.kind == GW_STAMP_CONTOURS)
    draw_contours (cr, stamp.variant, size, pixel);
  else if (stamp.kind == GW_STAMP_ARROW || stamp.kind == GW_STAMP_ARROW_HEAD)
    draw_arrow (cr, stamp, size, pixel);
  else
    draw_tile (cr, stamp, size, pixel);
  cairo_restore (cr);
}

void
gw_stamp_cache_clear (GwStampCache *cache)
{
  for (GwStampKind kind = 0; kind < GW_N_STAMPS; kind++)
    for (guint variant = 0; variant <= G_MAXUINT8; variant++)
      gw_mask_clear (&cache->masks[kind][variant]);
}

/* The shape is drawn twice: first to find how small its mask can be. */
static void
make_mask (GwMask *mask, GwStamp stamp, double size, double pixel)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (recording);
  double x, y, width, height;

  gw_draw_stamp (cr, stamp, 0, size, pixel);
  cairo_destroy (cr);
  cairo_recording_surface_ink_extents (recording, &x, &y, &width, &height);
  cairo_surface_destroy (recording);

  cr = gw_mask_begin (mask, (GwBox){ (int) floor (x), (int) floor (y), (int) ceil (x + width),
                                     (int) ceil (y + height) });
  gw_draw_stamp (cr, stamp, 0, size, pixel);
  gw_mask_end (cr);
}

void
gw_stamp (const GwStamper *stamper, GwStamp stamp, guint32 colour, GwPoint cell)
{
  const GwFrame *frame = stamper->frame;
  GwStampCache *cache = stamper->cache;
  GwMask *mask = &cache->masks[stamp.kind][stamp.variant];
  GwPoint corner = { gw_frame_left (frame, cell.x), gw_frame_top (frame, cell.y) };

  if (stamper->image == NULL)
  {
    cairo_translate (frame->cr, corner.x, corner.y);
    gw_draw_stamp (frame->cr, stamp, colour, frame->cell_size, gw_frame_pixels (frame, 1));
    cairo_translate (frame->cr, -corner.x, -corner.y);
    return;
  }

  if (cache->size != frame->cell_size || cache->scale != frame->scale)
  {
    gw_stamp_cache_clear (cache);
    cache->size = frame->cell_size;
    cache->scale = frame->scale;
  }
  if (mask->surface == NULL)
    make_mask (mask, stamp, frame->cell_size, gw_frame_pixels (frame, 1));
  gw_mask_blend (mask, colour, stamper->image,
                 (GwPoint){ corner.x - frame->pixels.left, corner.y - frame->pixels.top });
}
