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

/* One entry of the legend, filling a square of @size from the origin, drawn as on the canvas. */
typedef enum
{
  GW_SWATCH_START,
  GW_SWATCH_END,
  GW_SWATCH_WALL,
  GW_SWATCH_TERRAIN,
  GW_SWATCH_VISITED,
  GW_SWATCH_VISITED_BACKWARD,
  GW_SWATCH_WAITING,
  GW_SWATCH_JUMP,
  GW_SWATCH_PATH,
} GwSwatch;

void gw_paint_swatch (cairo_t *cr, GwSwatch swatch, double size, const GwPalette *palette);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPainter, gw_painter_free)
