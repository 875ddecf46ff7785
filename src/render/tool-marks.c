#include "render/tool-marks.h"

/* Cairo takes time over every dash, so the box is cut off a little way outside the view. */
static void
add_box (const GwFrame *frame, GwBox cells)
{
  int margin = gw_frame_pixels (frame, 8);
  int left = MAX (gw_frame_left (frame, cells.left), -margin),
      top = MAX (gw_frame_top (frame, cells.top), -margin);
  int right = MIN (gw_frame_left (frame, cells.right), frame->width + margin);
  int bottom = MIN (gw_frame_top (frame, cells.bottom), frame->height + margin);

  if (left <= right && top <= bottom)
    cairo_rectangle (frame->cr, left, top, right - left, bottom - top);
}

static void
outline_box (const GwFrame *frame, GwBox cells, guint32 colour, gboolean is_dashed)
{
  cairo_t *cr = frame->cr;

  cairo_save (cr);
  add_box (frame, cells);
  gw_set_source_colour (cr, colour, 0.14);
  cairo_fill_preserve (cr);
  gw_set_source_colour (cr, frame->palette->open, 1);
  cairo_set_line_width (cr, 2 * gw_frame_pixels (frame, is_dashed ? 2 : 1.5));
  cairo_stroke_preserve (cr);
  gw_set_source_colour (cr, colour, 1);
  cairo_set_line_width (cr, 2 * gw_frame_pixels (frame, 1));
  cairo_set_dash (cr, (const double[]){ 7 * frame->scale, 4 * frame->scale }, is_dashed ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
gw_paint_tool_marks (const GwFrame *frame)
{
  const GwScene *scene = frame->scene;
  GwBox selection = gw_box_clip (scene->selection, scene->grid->width, scene->grid->height);
  GwBox brush = gw_box_clip (scene->brush, scene->grid->width, scene->grid->height);

  if (!gw_box_is_empty (selection))
    outline_box (frame, selection, frame->palette->start, TRUE);
  if (!gw_box_is_empty (brush))
    outline_box (frame, brush, frame->palette->label, FALSE);
}
