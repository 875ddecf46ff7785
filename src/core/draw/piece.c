#include "core/draw/piece.h"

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

GwGrid *
gw_piece_new_turned (const GwGrid *piece, GwTurn turn, GError **error)
{
  gboolean rotates = turn == GW_ROTATE_RIGHT || turn == GW_ROTATE_LEFT;
  GwTurn back = !rotates ? turn : turn == GW_ROTATE_RIGHT ? GW_ROTATE_LEFT : GW_ROTATE_RIGHT;
  GwGrid *turned = gw_grid_new (rotates ? piece->height : piece->width,
                                rotates ? piece->width : piece->height, error);
  guint8 row[GW_MAX_SIDE];

  for (int y = 0; turned != NULL && y < turned->height; y++)
  {
    GwIndex source = gw_grid_index (piece, gw_piece_turn_cell (turned, back, (GwPoint){ 0, y }));
    GwIndex step =
        gw_grid_index (piece, gw_piece_turn_cell (turned, back, (GwPoint){ 1, y })) - source;

    for (int x = 0; x < turned->width; x++, source += step)
      row[x] = piece->cells[source];
    gw_grid_set_row (turned, y, row);
  }
  return turned;
}
