/* Draws a scene. The time taken depends on the viewport's pixels rather than on the map's cells.
 *
 * A painter keeps only caches between frames, so a new one would draw the same picture. Outside the
 * map it draws nothing but the coordinates. */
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
