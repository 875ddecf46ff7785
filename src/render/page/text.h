/* Sets plain text in a box. It is never taken for markup. */
#pragma once

#include "render/font.h"

typedef struct
{
  double x, y, width, height;
} GwRect;

typedef struct
{
  double size;
  PangoWeight weight;
  guint32 colour;
  PangoAlignment alignment;
  gboolean has_bold_cells; /* such as "(6, 1)" */
} GwTextStyle;

/* Keeps a line from ending inside "(8, 5)", "g = 6.83", a sum for f or "end-test=visit". */
PangoAttrList *gw_text_keep_units_whole (const char *text);

double gw_text_measure_width (const char *text, GwTextStyle style);
double gw_text_measure_height (const char *text, GwTextStyle style, double width);

/* Wraps @text from the top of @box, and returns its height. Text that does not fit is first made
 * smaller, and only then cut short. */
double gw_text_show (cairo_t *cr, const char *text, GwTextStyle style, GwRect box);

/* The same on one line, in the middle of the box's height. Returns its width. */
double gw_text_show_line (cairo_t *cr, const char *text, GwTextStyle style, GwRect box);

/* Takes @height from the top of @box, and returns that part. */
static inline GwRect
gw_rect_take_top (GwRect *box, double height)
{
  GwRect top = { box->x, box->y, box->width, height };

  box->y += height;
  box->height -= height;
  return top;
}

static inline GwRect
gw_rect_take_left (GwRect *box, double width)
{
  GwRect left = { box->x, box->y, width, box->height };

  box->x += width;
  box->width -= width;
  return left;
}

static inline GwRect
gw_rect_inset (GwRect box, double x, double y)
{
  return (GwRect){ box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y };
}
