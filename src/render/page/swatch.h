/* Draws the samples in a legend, with the same colours and marks as the map has. */
#pragma once

#include "render/palette.h"

typedef enum
{
  GW_SWATCH_START,
  GW_SWATCH_END,
  GW_SWATCH_WALL,
  GW_SWATCH_TERRAIN,
  GW_SWATCH_HALO,
  GW_SWATCH_VISITED,
  GW_SWATCH_VISITED_BACKWARD,
  GW_SWATCH_OWNERS,
  GW_SWATCH_REACH,
  GW_SWATCH_CONTOUR,
  GW_SWATCH_WAITING,
  GW_SWATCH_WAITING_BACKWARD,
  GW_SWATCH_ADDED,
  GW_SWATCH_CURRENT,
  GW_SWATCH_JUMP,
  GW_SWATCH_PATH,
  GW_SWATCH_RIBBON,
  GW_SWATCH_NEAREST,
  GW_SWATCH_ARROW,
  GW_SWATCH_WRONG,
  GW_SWATCH_RIGHT,
  GW_SWATCH_NAMED,
  GW_SWATCH_NONE,
} GwSwatch;

/* Fills a square of @size from the origin. */
void gw_paint_swatch (cairo_t *cr, GwSwatch swatch, double size, const GwPalette *palette);
