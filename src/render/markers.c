#include "render/markers.h"

#include "render/shapes.h"

/* These are in logical pixels. */
#define MIN_MARKER_SIZE 17
#define MIN_CORNER_MARKER_SIZE 14
#define MIN_OUTLINE_SIZE 9

/* The letters are S and E in every language, as in a map file. They are strokes rather than text,
 * so that they are centred and bold whatever fonts there are. Each is one unit high. */
static void
add_letter_s (cairo_t *cr)
{
  cairo_move_to (cr, 0.29, -0.38);
  cairo_curve_to (cr, 0.12, -0.58, -0.31, -0.55, -0.31, -0.25);
  cairo_curve_to (cr, -0.31, 0.06, 0.33, -0.07, 0.33, 0.24);
  cairo_curve_to (cr, 0.33, 0.56, -0.15, 0.58, -0.33, 0.36);
}

static void
add_letter_e (cairo_t *cr)
{
  cairo_move_to (cr, 0.31, -0.48);
  cairo_line_to (cr, -0.27, -0.48);
  cairo_line_to (cr, -0.27, 0.48);
  cairo_line_to (cr, 0.31, 0.48);
  cairo_move_to (cr, -0.27, 0);
  cairo_line_to (cr, 0.23, 0);
}

static void
draw_letter (cairo_t *cr, const GwMarkerShape *marker)
{
  cairo_save (cr);
  cairo_translate (cr, marker->x, marker->y);
  cairo_scale (cr, marker->size * 0.4, marker->size * 0.4);
  if (marker->is_end)
    add_letter_e (cr);
  else
    add_letter_s (cr);
  cairo_set_line_width (cr, 0.22);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
fill_shape (cairo_t *cr, const GwMarkerShape *marker, double inset, guint32 colour, double alpha)
{
  /* A square looks larger than a circle of its width. */
  double size = (marker->is_end ? 2 * round (marker->size * 0.46) : marker->size) - 2 * inset;

  gw_add_rounded_square (cr, marker->x - size / 2, marker->y - size / 2, size,
                         marker->is_end ? MAX (marker->size * 0.2 - inset, 0) : size / 2);
  gw_set_source_colour (cr, colour, alpha);
  cairo_fill (cr);
}

void
gw_draw_marker (cairo_t *cr, const GwMarkerShape *marker, const GwPalette *palette)
{
  if (marker->rim > 0)
  {
    fill_shape (cr, marker, -marker->rim / 2, palette->path_casing, 0.3);
    fill_shape (cr, marker, 0, palette->marker_rim, 1);
  }
  fill_shape (cr, marker, marker->rim, marker->is_end ? palette->end : palette->start, 1);
  gw_set_source_colour (cr, palette->marker_rim, 1);
  draw_letter (cr, marker);
}

static GwMarkerShape
place_marker (const GwFrame *frame, GwPoint cell, gboolean is_end, double share)
{
  double size = MAX (frame->cell_size * share, MIN_MARKER_SIZE * frame->scale);

  return (GwMarkerShape){ .x = round (frame->x + (cell.x + 0.5) * frame->cell_size),
                          .y = round (frame->y + (cell.y + 0.5) * frame->cell_size),
                          .size = size,
                          .rim = MAX (round (size / 18), frame->scale),
                          .is_end = is_end };
}

/* Makes way for the cell's number. The top right corner is kept for its cost. */
static void
move_to_corner (const GwFrame *frame, GwMarkerShape *marker, gboolean is_low)
{
  double shift;

  marker->size = MAX (frame->cell_size * 0.46, MIN_CORNER_MARKER_SIZE * frame->scale);
  marker->rim = MAX (round (marker->size / 14), frame->scale);
  shift = round (MAX (frame->cell_size * 0.38, frame->numbers_size * 0.3 + marker->size * 0.4));
  marker->x -= shift;
  marker->y += is_low ? shift : -shift;
}

/* Moves the markers apart if one would hide the other, as in one cell or on a zoomed-out map. */
static void
separate (GwMarkerShape *start, GwMarkerShape *end)
{
  double dx = end->x - start->x, dy = end->y - start->y;
  double gap = hypot (dx, dy), push = (start->size * 0.8 - gap) / 2;

  if (push <= 0)
    return;
  dx = round (push * (gap > 0 ? dx / gap : G_SQRT2 / 2));
  dy = round (push * (gap > 0 ? dy / gap : G_SQRT2 / 2));
  start->x -= dx;
  start->y -= dy;
  end->x += dx;
  end->y += dy;
}

static GwMarkerShape
shape_marker (const GwFrame *frame, const GwLabelLayout *labels, GwPoint cell, gboolean is_end,
              gboolean is_shared)
{
  GwMarkerShape marker = place_marker (frame, cell, is_end, is_shared ? 0.6 : 0.82);

  if (gw_label_layout_has_number (labels, cell))
    move_to_corner (frame, &marker, is_end && is_shared);
  return marker;
}

/* A marker makes way for one of the other kind in its own cell, or for the only one that there is.
 */
static void
paint_marker (const GwFrame *frame, const GwLabelLayout *labels, GwPoint cell, gboolean is_end)
{
  const GwScene *scene = frame->scene;
  const GwMarkers *others = is_end ? scene->starts : scene->ends;
  gboolean is_shared = gw_markers_hold (others, cell);
  GwMarkerShape marker = shape_marker (frame, labels, cell, is_end, is_shared);

  if (is_shared || (scene->starts->count == 1 && scene->ends->count == 1))
  {
    GwMarkerShape other =
        shape_marker (frame, labels, is_shared ? cell : others->cells[0], !is_end, is_shared);

    separate (is_end ? &other : &marker, is_end ? &marker : &other);
  }
  gw_draw_marker (frame->cr, &marker, frame->palette);
}

void
gw_draw_nearest (cairo_t *cr, double x, double y, double size, const GwPalette *palette)
{
  for (int ring = 0; ring < 3; ring++)
  {
    cairo_arc (cr, x, y, size * (const double[]){ 0.5, 0.4, 0.16 }[ring], 0, 2 * G_PI);
    gw_set_source_colour (cr, ring == 1 ? palette->path : palette->path_casing, 1);
    cairo_fill (cr);
  }
}

static void
paint_nearest (const GwFrame *frame, const GwLabelLayout *labels, const GwPath *path)
{
  GwMarkerShape shape =
      shape_marker (frame, labels, gw_path_get (path, path->n_cells - 1), FALSE, FALSE);

  if (frame->scene->path_moves >= path->n_cells - 1)
    gw_draw_nearest (frame->cr, shape.x, shape.y, shape.size * 0.85, frame->palette);
}

void
gw_paint_markers (const GwFrame *frame, const GwLabelLayout *labels)
{
  const GwScene *scene = frame->scene;

  if (scene->path_falls_short)
    paint_nearest (frame, labels, scene->path);
  for (guint i = 0; i < scene->ends->count; i++)
    paint_marker (frame, labels, scene->ends->cells[i], TRUE);
  for (guint i = 0; i < scene->starts->count; i++)
    paint_marker (frame, labels, scene->starts->cells[i], FALSE);
}

/* The outline has an edge of the open colour, so that it shows on walls and open cells alike. */
static void
outline (const GwFrame *frame, GwPoint cell, guint32 colour, double logical_width)
{
  double size = round (MAX (frame->cell_size, MIN_OUTLINE_SIZE * frame->scale));
  int width = gw_frame_pixels (frame, logical_width);
  double offset = round ((frame->cell_size - size) / 2) + (width % 2) / 2.0;
  cairo_t *cr = frame->cr;

  gw_add_rounded_square (cr, gw_frame_left (frame, cell.x) + offset,
                         gw_frame_top (frame, cell.y) + offset, size, size / 10);
  gw_set_source_colour (cr, frame->palette->open, 0.9);
  cairo_set_line_width (cr, width + 2 * gw_frame_pixels (frame, 1));
  cairo_stroke_preserve (cr);
  gw_set_source_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
paint_pointer (const GwFrame *frame, GwPoint cell)
{
  int left = gw_frame_left (frame, cell.x), top = gw_frame_top (frame, cell.y);
  gboolean on_wall = gw_grid_get (frame->scene->grid, cell) == GW_WALL;

  cairo_rectangle (frame->cr, left, top, gw_frame_left (frame, cell.x + 1) - left,
                   gw_frame_top (frame, cell.y + 1) - top);
  gw_set_source_colour (frame->cr, on_wall ? frame->palette->open : frame->palette->ink,
                        on_wall ? 0.3 : 0.18);
  cairo_fill (frame->cr);
}

void
gw_paint_highlights (const GwFrame *frame)
{
  const GwScene *scene = frame->scene;
  guint32 ink = frame->palette->ink;

  if (gw_grid_contains (scene->grid, scene->pointer))
    paint_pointer (frame, scene->pointer);
  if (scene->trace != NULL && scene->mark_step && scene->step > 0)
    outline (frame, gw_trace_get_expanded (scene->trace, scene->step),
             gw_frame_dim_if_stale (frame, ink), CLAMP (frame->logical_size / 15, 2, 5));
}

static void
add_tick (cairo_t *cr)
{
  cairo_move_to (cr, -0.46, 0.04);
  cairo_line_to (cr, -0.12, 0.38);
  cairo_line_to (cr, 0.46, -0.34);
}

static void
add_cross (cairo_t *cr)
{
  cairo_move_to (cr, -0.36, -0.36);
  cairo_line_to (cr, 0.36, 0.36);
  cairo_move_to (cr, -0.36, 0.36);
  cairo_line_to (cr, 0.36, -0.36);
}

static void
add_letter_i (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.5);
  cairo_line_to (cr, 0, -0.47);
  cairo_move_to (cr, 0, -0.06);
  cairo_line_to (cr, 0, 0.5);
}

static guint32
get_sign_colour (GwSign sign, const GwPalette *palette)
{
  return (const guint32[]){ palette->wrong, palette->right, palette->start }[sign];
}

void
gw_draw_sign (cairo_t *cr, GwSign sign, const GwPalette *palette)
{
  static void (*const add_sign[]) (cairo_t *) = { add_cross, add_tick, add_letter_i };

  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  gw_set_source_colour (cr, get_sign_colour (sign, palette), 1);
  cairo_fill_preserve (cr);
  gw_set_source_colour (cr, palette->marker_rim, 1);
  cairo_set_line_width (cr, 0.14);
  cairo_stroke (cr);

  add_sign[sign](cr);
  cairo_set_line_width (cr, 0.26);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

/* The sign sits on a corner, so that the cell's numbers still show. The cursor takes the
 * place of the outline. */
static void
paint_check_mark (const GwFrame *frame, GwPoint cell, GwSign sign)
{
  double radius = CLAMP (frame->logical_size * 0.26, 7.5, 12) * frame->scale;
  cairo_t *cr = frame->cr;

  if (!gw_grid_contains (frame->scene->grid, cell))
    return;
  if (!gw_point_equal (cell, frame->scene->cursor))
    outline (frame, cell, get_sign_colour (sign, frame->palette),
             CLAMP (frame->logical_size / 10, 3, 5));
  cairo_save (cr);
  cairo_translate (cr, gw_frame_left (frame, cell.x + 1), gw_frame_top (frame, cell.y));
  cairo_scale (cr, radius, radius);
  gw_draw_sign (cr, sign, frame->palette);
  cairo_restore (cr);
}

void
gw_paint_check_marks (const GwFrame *frame)
{
  paint_check_mark (frame, frame->scene->named_cell, GW_SIGN_NAMED);
  paint_check_mark (frame, frame->scene->right_cell, GW_SIGN_RIGHT);
  paint_check_mark (frame, frame->scene->wrong_cell, GW_SIGN_WRONG);
}

/* The cursor is four corner brackets, so that it differs from the step's outline in shape too. */
void
gw_paint_cursor (const GwFrame *frame)
{
  GwPoint cell = frame->scene->cursor;
  int width = gw_frame_pixels (frame, CLAMP (frame->logical_size / 10, 3, 6));
  double size = round (MAX (frame->cell_size, MIN_MARKER_SIZE * frame->scale));
  double offset = round ((frame->cell_size - size) / 2) + (width % 2) / 2.0;
  double arm = round (size * 0.24);
  cairo_t *cr = frame->cr;

  if (!gw_grid_contains (frame->scene->grid, cell))
    return;
  for (int corner = 0; corner < 4; corner++)
  {
    gboolean right = corner % 2, low = corner / 2;
    double x = gw_frame_left (frame, cell.x) + offset + right * size;
    double y = gw_frame_top (frame, cell.y) + offset + low * size;

    cairo_move_to (cr, right ? x - arm : x + arm, y);
    cairo_line_to (cr, x, y);
    cairo_line_to (cr, x, low ? y - arm : y + arm);
  }
  gw_stroke_with_casing (cr, &(GwLineStyle){ frame->palette->cursor, frame->palette->open, width,
                                             gw_frame_pixels (frame, 1) });
}
