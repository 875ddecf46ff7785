/* Draws a scene, at a cost that is bound by the viewport's pixels rather than the map's cells.
 *
 * A painter only keeps buffers and caches between frames. Whatever lies outside the map is left
 * untouched, but for the coordinates. */
#pragma once

#include "render/palette.h"
#include "render/scene.h"
#include "render/viewport.h"

typedef struct GwPainter GwPainter;

GwPainter *gw_painter_new (void);
void gw_painter_free (GwPainter *painter);

/* @device_scale is the number of device pixels to a logical one. */
void gw_painter_paint (GwPainter *painter, cairo_t *cr, const GwScene *scene,
                       const GwViewport *viewport, const GwPalette *palette, double device_scale);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPainter, gw_painter_free)
