/* The marks that tell terrain, the frontier and the backward side by more than colour, as masks
 * of one cell's size.
 *
 * A stamp is blended straight into an image, since thousands of Cairo shapes would be too slow.
 * Where cells have numbers, the marks move out to the edge. */
#pragma once

#include "render/frame.h"

/* From this size up, terrain, the frontier and the backward side have their marks. */
#define GW_MARK_CELL_SIZE 12

typedef enum
{
  GW_MARK_WAITING,
  GW_MARK_WAITING_BACKWARD,
  GW_MARK_VISITED_BACKWARD,
} GwStateMark;

typedef struct
{
  int size;
  gboolean numbered;
  cairo_surface_t *waiting, *waiting_backward, *visited_backward;
  cairo_surface_t *terrain[GW_MAX_TERRAIN + 1];
} GwStamps;

/* Makes the stamps, unless they are these already. Zeroed memory holds none. */
void gw_stamps_prepare (GwStamps *stamps, int size, gboolean numbered);
void gw_stamps_clear (GwStamps *stamps);

/* Blends @colour through @stamp, whose corner is at @corner, into the part @box of @image. */
void gw_stamp_press (cairo_surface_t *stamp, guint32 colour, cairo_surface_t *image, GwPoint corner,
                     GwBox box);

/* The marks themselves, in the current source, on a square of @size from the origin. */
void gw_draw_state_mark (cairo_t *cr, GwStateMark mark, double size, gboolean numbered);
void gw_draw_terrain_mark (cairo_t *cr, double size, guint cost);

#define GW_TERRAIN_MARK_ALPHA 0.3
#define GW_BACKWARD_MARK_ALPHA 0.3
