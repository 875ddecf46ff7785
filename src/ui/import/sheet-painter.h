/* Paints the map that a legend would make from a sheet. The cost depends on the number of pixels,
 * not of cells. Each symbol that has no role yet has a colour of its own. */
#pragma once

#include "formats/sheet/sheet.h"
#include "render/palette.h"

/* The map is fitted and centred in @width by @height. @scale is the number of device pixels to a
 * logical one. */
void gw_sheet_paint (cairo_t *cr, const GwSheet *sheet, const GwLegend *legend, int width,
                     int height, double scale, const GwPalette *palette);

/* Paints one cell of @symbol, filling a square of @size from the origin. */
void gw_sheet_paint_swatch (cairo_t *cr, const GwLegend *legend, guint symbol, double size,
                            const GwPalette *palette);
