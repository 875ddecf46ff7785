/* A mask is a shape that Cairo draws once, and that is then blended straight into an image wherever
 * it is wanted. Having Cairo draw thousands of small shapes in every frame would be too slow. */
#pragma once

#include "render/frame.h"

/* Zeroed memory holds no mask. */
typedef struct
{
  cairo_surface_t *surface;
  GwPoint offset; /* of the surface's corner from the shape's origin */
} GwMask;

/* Returns a context on which to draw the shape, which must lie within @bounds. Pass that context to
 * gw_mask_end() afterwards. */
cairo_t *gw_mask_begin (GwMask *mask, GwBox bounds);
void gw_mask_end (cairo_t *cr);
void gw_mask_clear (GwMask *mask);

/* Blends @colour through @mask into an RGB24 or ARGB32 image, with the shape's origin at @origin.
 */
void gw_mask_blend (const GwMask *mask, guint32 colour, cairo_surface_t *image, GwPoint origin);
