/* A transparent image on which lines and dots are drawn pixel by pixel, between the middles of
 * cells. Cairo would take several frames to stroke thousands of them. */
#pragma once

#include "render/frame.h"

/* The fields are private. */
typedef struct
{
  const GwFrame *frame;
  cairo_surface_t *image;
  guint32 *pixels;
  GwBox box;
  int width, height;
  int line_width;
  int dot_margin; /* how far a dot reaches beyond a line's square end */
  guint16 *dot;   /* how much of each pixel it covers, out of GW_MIX_ALL */
} GwOverlay;

/* Covers what is in view of @cells. Sizes are in device pixels. If this returns FALSE, there is
 * nothing to draw on or to end. */
gboolean gw_overlay_begin (GwOverlay *overlay, const GwFrame *frame, GwBox cells, int line_width,
                           double dot_size);

/* The two cells must lie on one row, column or diagonal. */
void gw_overlay_line (const GwOverlay *overlay, GwPoint from, GwPoint to, guint32 colour);
void gw_overlay_dot (const GwOverlay *overlay, GwPoint cell, guint32 colour);

/* Paints the overlay on the frame, and frees it. */
void gw_overlay_end (GwOverlay *overlay);
