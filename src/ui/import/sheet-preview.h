/* Draws a sheet as a legend would make it, at a cost that is bound by pixels. Each symbol that has
 * no role yet has a colour of its own. */
#pragma once

#include "formats/sheet/sheet.h"
#include "render/palette.h"

/* Fitted and centred in @width by @height. @scale is the number of device pixels to a
 * logical one. */
void gw_sheet_paint (cairo_t *cr, const GwSheet *sheet, const GwLegend *legend, int width,
                     int height, int scale, const GwPalette *palette);

/* A cell of @symbol, filling a square of @size from the origin. */
void gw_sheet_paint_swatch (cairo_t *cr, const GwLegend *legend, guint symbol, double size,
                            const GwPalette *palette);
