/* What every layer of one picture is drawn from. Private to the painter.
 *
 * Layers work in device pixels, and the map's corner lies on a whole one, so edges are crisp. */
#pragma once

#include "render/palette.h"
#include "render/scene.h"

#include <math.h>

/* The right and bottom edges are excluded. */
typedef struct
{
  int left, top, right, bottom;
} GwBox;

static inline gboolean
gw_box_overlaps (GwBox a, GwBox b)
{
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

typedef struct GwOverview GwOverview;

typedef struct
{
  cairo_t *cr;
  GwOverview *overview;
  const GwScene *scene;
  const GwPalette *palette;
  double scale;        /* device pixels to a logical one */
  double logical_size; /* of a cell, which decides what can be read */
  double cell_size;
  double x, y; /* the map's top left corner */
  int width, height;
  gboolean numbered; /* the cells have numbers, which other marks make room for */
  GwBox cells;       /* those in view; never empty */
  GwBox pixels;      /* those in view that the map covers; never empty */
} GwFrame;

/* The pixel at which a column or a row begins. */
static inline int
gw_frame_left (const GwFrame *frame, int column)
{
  return (int) floor (frame->x + column * frame->cell_size + 0.5);
}

static inline int
gw_frame_top (const GwFrame *frame, int row)
{
  return (int) floor (frame->y + row * frame->cell_size + 0.5);
}

/* A length in logical pixels, as at least one whole device pixel. */
static inline int
gw_frame_whole (const GwFrame *frame, double length)
{
  return MAX ((int) lround (length * frame->scale), 1);
}

/* @colour of the search, dimmed if that is out of date. */
static inline guint32
gw_frame_fade (const GwFrame *frame, guint32 colour)
{
  return frame->scene->stale ? gw_palette_dim (frame->palette, colour) : colour;
}

static inline guint32 *
gw_image_row (cairo_surface_t *image, int y)
{
  return (guint32 *) cairo_image_surface_get_data (image)
         + (gsize) y * (gsize) cairo_image_surface_get_width (image);
}

/* Whether there was memory for @image. If not, the frame's context takes on the error, so that a
 * picture with a layer missing cannot pass for whole. */
static inline gboolean
gw_frame_check_image (const GwFrame *frame, cairo_surface_t *image)
{
  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    return TRUE;
  cairo_set_source_surface (frame->cr, image, 0, 0);
  return FALSE;
}

/* Fills @box with @image, which is then destroyed. Every frame makes its own images: a recording
 * surface takes over the pixels of a destroyed one, but must copy one that is used again. */
static inline void
gw_frame_put_image (const GwFrame *frame, cairo_surface_t *image, GwBox box)
{
  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (frame->cr, image, box.left, box.top);
  cairo_rectangle (frame->cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  cairo_fill (frame->cr);
  cairo_set_source_rgb (frame->cr, 0, 0, 0);
  cairo_surface_destroy (image);
}
