/* The state that every layer of one picture is drawn from. It is private to the painter.
 *
 * Layers work in device pixels, and the map's corner lies on a whole one, so edges are crisp. */
#pragma once

#include <math.h>

#include "render/block-cache.h"
#include "render/ramp.h"

typedef struct
{
  cairo_t *cr;
  GwBlockCache *block_cache;
  const GwScene *scene;
  const GwPalette *palette;
  double scale;        /* device pixels to a logical one */
  double logical_size; /* a cell's side in logical pixels, which decides what is legible */
  double cell_size;    /* the same in device pixels */
  double x, y;         /* the map's top left corner */
  int width, height;
  gboolean is_vector; /* cells, marks and numbers are shapes and text, which a viewer can enlarge */
  int numbers_size;   /* the side of a square that holds any cell's numbers, or 0 for none */
  GwStep step;        /* the one that is marked; without neighbours if there is none */
  GwBox cells;        /* the cells in view; never empty */
  GwBox pixels;       /* the pixels in view that the map covers; never empty */
} GwFrame;

/* These return the pixel at which a column or a row begins. */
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

/* Rounds a length in logical pixels to whole device pixels, and to at least one. */
static inline int
gw_frame_pixels (const GwFrame *frame, double length)
{
  return MAX ((int) lround (length * frame->scale), 1);
}

static inline guint32
gw_frame_dim_if_stale (const GwFrame *frame, guint32 colour)
{
  return frame->scene->stale ? gw_palette_dim (frame->palette, colour) : colour;
}

/* Whether the step that is marked put @cell in the frontier, or gave it a new place there. */
static inline gboolean
gw_frame_has_just_added (const GwFrame *frame, GwSideId side, GwPoint cell)
{
  for (guint i = 0; i < frame->step.n_neighbours && side == frame->step.side; i++)
    if (gw_point_equal (frame->step.neighbours[i].cell, cell))
      return gw_fate_is_accepted (frame->step.neighbours[i].fate);
  return FALSE;
}

static inline guint32 *
gw_image_row (cairo_surface_t *image, int y)
{
  return (guint32 *) cairo_image_surface_get_data (image)
         + (gsize) y * (gsize) cairo_image_surface_get_width (image);
}

/* Returns NULL if memory is short. The frame's context then takes on the error, so that a picture
 * with a missing layer is not mistaken for a whole one. */
static inline cairo_surface_t *
gw_frame_new_image (const GwFrame *frame, cairo_format_t format, GwBox box)
{
  cairo_surface_t *image =
      cairo_image_surface_create (format, box.right - box.left, box.bottom - box.top);

  if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS)
    return image;
  cairo_set_source_surface (frame->cr, image, 0, 0);
  return NULL;
}

/* Fills @box with @image, and destroys the image. Images are not reused between frames, because a
 * recording surface can take over the pixels of a destroyed image but must copy any other. */
static inline void
gw_frame_paint_image (const GwFrame *frame, cairo_surface_t *image, GwBox box)
{
  cairo_surface_mark_dirty (image);
  cairo_set_source_surface (frame->cr, image, box.left, box.top);
  cairo_rectangle (frame->cr, box.left, box.top, box.right - box.left, box.bottom - box.top);
  cairo_fill (frame->cr);
  cairo_set_source_rgb (frame->cr, 0, 0, 0);
  cairo_surface_destroy (image);
}

static inline guint32
gw_frame_get_visited_colour (const GwFrame *frame, GwSideId side, GwPoint cell, guint32 distance)
{
  const GwScene *scene = frame->scene;
  const guint8 *owners = gw_trace_get_owners (scene->trace);
  guint shade = gw_ramp_find_shade (gw_ramp_get_slope (scene->grid), distance);

  return gw_frame_dim_if_stale (
      frame, owners != NULL ? gw_ramp_get_owner_colour (
                 frame->palette, owners[gw_grid_index (scene->grid, cell)], shade)
                            : gw_ramp_get_colour (frame->palette, side, shade));
}
