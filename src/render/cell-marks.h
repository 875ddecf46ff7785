/* Draws the hatching, rings and squares that let terrain, the frontier and the backward side be
 * told apart without colour. */
#pragma once

#include "render/mask.h"

/* Cells of fewer logical pixels than this have no marks. */
#define GW_MARK_CELL_SIZE 12

#define GW_TERRAIN_MARK_ALPHA 0.3
#define GW_BACKWARD_MARK_ALPHA 0.3

typedef enum
{
  GW_MARK_WAITING,
  GW_MARK_WAITING_BACKWARD,
  GW_MARK_VISITED_BACKWARD,
  GW_N_STATE_MARKS,
} GwStateMark;

/* These draw with the current source, in a square of @size at the origin. A state's mark moves out
 * to the edge of a cell that has a number. */
void gw_draw_state_mark (cairo_t *cr, GwStateMark mark, double size, gboolean has_numbers);
void gw_draw_terrain_mark (cairo_t *cr, double size, guint cost);

/* Holds a mask of every mark at one cell size. Zeroed memory holds none. */
typedef struct
{
  int size;
  gboolean has_numbers;
  GwMask states[GW_N_STATE_MARKS];
  GwMask terrain[GW_MAX_TERRAIN + 1];
} GwMarkMasks;

/* Draws the masks again only if the arguments have changed. */
void gw_mark_masks_prepare (GwMarkMasks *masks, int size, gboolean has_numbers);
void gw_mark_masks_clear (GwMarkMasks *masks);
