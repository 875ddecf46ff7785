/* The digit that gives a terrain cell's cost, on a tab in the cell's top right corner. */
#pragma once

#include "render/path-index.h"

/* From this size up, the digits can be read. */
#define GW_COST_CELL_SIZE 22

/* Zeroed memory holds no tabs. */
typedef struct
{
  int cell_size;
  double scale;
  const GwPalette *palette;
  cairo_surface_t *tabs[GW_MAX_TERRAIN + 1];
} GwCostTabs;

void gw_cost_tabs_clear (GwCostTabs *tabs);

/* In device pixels; 0, 0 where no tabs show. */
GwPoint gw_cost_tab_size (const GwFrame *frame);

/* Copies the tab of every cell in view into @image, which covers frame->pixels. */
void gw_press_costs (const GwFrame *frame, GwCostTabs *tabs, cairo_surface_t *image);

/* Draws the tab of one cell, if it has one. */
void gw_paint_cost (const GwFrame *frame, GwCostTabs *tabs, GwPoint cell);

/* Draws again the tabs that the path or the end marker lie over: the very ones to be added up. */
void gw_uncover_costs (const GwFrame *frame, GwCostTabs *tabs, const GwPathIndex *index);
