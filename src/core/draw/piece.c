#include "core/draw/piece.h"

/* A rotation reads down columns, so it makes this many rows at once to use what each read fetches.
 * The longer stride keeps them from competing for the same places in the processor's cache. */
#define BAND_ROWS 32
#define BAND_STRIDE (GW_MAX_SIDE + 64)

GwGrid *
gw_piece_cut (const GwGrid *grid, GwBox box, GError **error)
{
  GwGrid *piece = gw_grid_new (box.right - box.left, box.bottom - box.top, error);

  for (int y = 0; piece != NULL && y < piece->height; y++)
    gw_grid_set_row (piece, y, gw_grid_row (grid, box.top + y) + box.left);
  return piece;
}

void
gw_piece_lay (const GwGrid *piece, GwGrid *grid, GwPoint corner)
{
  GwBox box =
      gw_box_clip ((GwBox){ corner.x, corner.y, corner.x + piece->width, corner.y + piece->height },
                   grid->width, grid->height);

  for (int y = box.top; y < box.bottom && box.left < box.right; y++)
    gw_grid_set_span (grid, (GwPoint){ box.left, y },
                      gw_grid_row (piece, y - corner.y) + box.left - corner.x,
                      box.right - box.left);
}

GwPoint
gw_piece_turn_cell (const GwGrid *piece, GwTurn turn, GwPoint cell)
{
  GwPoint opposite = { piece->width - 1 - cell.x, piece->height - 1 - cell.y };

  switch (turn)
  {
  case GW_FLIP_HORIZONTALLY:
    return (GwPoint){ opposite.x, cell.y };
  case GW_FLIP_VERTICALLY:
    return (GwPoint){ cell.x, opposite.y };
  case GW_ROTATE_RIGHT:
    return (GwPoint){ opposite.y, cell.x };
  case GW_ROTATE_LEFT:
  default:
    return (GwPoint){ cell.y, opposite.x };
  }
}

/* @cell may be one past the edge of @turned, since a grid has a border. */
static const guint8 *
find_source (const GwGrid *piece, const GwGrid *turned, GwTurn back, GwPoint cell)
{
  return piece->cells + gw_grid_index (piece, gw_piece_turn_cell (turned, back, cell));
}

GwGrid *
gw_piece_new_turned (const GwGrid *piece, GwTurn turn, GError **error)
{
  gboolean rotates = turn == GW_ROTATE_RIGHT || turn == GW_ROTATE_LEFT;
  GwTurn back = !rotates ? turn : turn == GW_ROTATE_RIGHT ? GW_ROTATE_LEFT : GW_ROTATE_RIGHT;
  GwGrid *turned = gw_grid_new (rotates ? piece->height : piece->width,
                                rotates ? piece->width : piece->height, error);
  g_autofree guint8 *band = g_malloc ((gsize) BAND_ROWS * BAND_STRIDE);

  for (int top = 0; turned != NULL && top < turned->height; top += BAND_ROWS)
  {
    const guint8 *corner = find_source (piece, turned, back, (GwPoint){ 0, top });
    gssize across = find_source (piece, turned, back, (GwPoint){ 1, top }) - corner;
    gssize down = find_source (piece, turned, back, (GwPoint){ 0, top + 1 }) - corner;
    gssize n_rows = MIN (BAND_ROWS, turned->height - top);

    for (gssize x = 0, width = turned->width; x < width; x++)
#pragma GCC unroll 8
      for (gssize y = 0; y < n_rows; y++)
        band[y * BAND_STRIDE + x] = corner[x * across + y * down];
    for (int y = 0; y < n_rows; y++)
      gw_grid_set_row (turned, top + y, band + (gssize) y * BAND_STRIDE);
  }
  return turned;
}
