#include "model/editing/selection.h"

GwSelection
gw_selection_copy (const GwSelection *selection)
{
  GwSelection copy = *selection;

  if (copy.piece != NULL)
  {
    gw_grid_ref (copy.piece);
    copy.beneath = gw_map_copy (copy.beneath);
  }
  return copy;
}

void
gw_selection_clear (GwSelection *selection)
{
  g_clear_pointer (&selection->piece, gw_grid_unref);
  g_clear_pointer (&selection->beneath, gw_map_free);
  *selection = (GwSelection){ 0 };
}

GwGrid *
gw_selection_dup_cells (const GwSelection *selection, const GwMap *map, GError **error)
{
  return selection->piece != NULL ? gw_grid_ref (selection->piece)
                                  : gw_piece_cut (map->grid, selection->box, error);
}

static GwDrawing
erase_box (GwBox box)
{
  return (GwDrawing){
    GW_DRAW_BOX, { box.left, box.top }, { box.right - 1, box.bottom - 1 }, .value = GW_OPEN
  };
}

/* Takes @piece and @beneath. The markers in @box go with the piece. */
static void
start_floating (GwSelection *selection, GwGrid *piece, GwMap *beneath, GwBox box)
{
  gw_selection_clear (selection);
  *selection = (GwSelection){ box, piece, beneath, { beneath->starts, beneath->ends } };
  for (GwMarkers *markers = selection->carried; markers < selection->carried + 2; markers++)
    for (GwPoint *cell = markers->cells; cell < markers->cells + markers->count; cell++)
      *cell = gw_box_holds (box, *cell) ? (GwPoint){ cell->x - box.left, cell->y - box.top }
                                        : GW_NOWHERE;
}

static gboolean
lift (GwSelection *selection, const GwMap *map, GError **error)
{
  if (selection->piece != NULL)
    return TRUE;

  g_autoptr (GwGrid) piece = gw_piece_cut (map->grid, selection->box, error);
  g_autoptr (GwMap) beneath = gw_map_copy (map);
  GwDrawing hole = erase_box (selection->box);

  if (piece == NULL || !gw_grid_make_writable (&beneath->grid, error))
    return FALSE;
  gw_grid_draw (beneath->grid, &hole);
  start_floating (selection, g_steal_pointer (&piece), g_steal_pointer (&beneath), selection->box);
  return TRUE;
}

/* A marker that the piece would carry off the map stays where it was. */
static void
place_markers (const GwSelection *selection, GwMap *map, GwMarker kind)
{
  const GwMarkers *homes = gw_map_get_markers (selection->beneath, kind);
  GwMarkers *markers = gw_map_get_markers (map, kind);

  markers->count = 0;
  for (guint i = 0; i < homes->count; i++)
  {
    GwPoint place = selection->carried[kind].cells[i];
    GwPoint cell = { selection->box.left + place.x, selection->box.top + place.y };

    gw_markers_add (markers, kind,
                    gw_point_is_somewhere (place) && gw_grid_contains (map->grid, cell)
                        ? cell
                        : homes->cells[i],
                    NULL);
  }
}

static int
keep_on_map (int place, int length, int side)
{
  return CLAMP (place, MIN (side - length, 0), MAX (side - length, 0));
}

static gboolean
lay (GwSelection *selection, GwDocument *document, GwPoint corner, GError **error)
{
  const GwGrid *piece = selection->piece;
  g_autoptr (GwMap) map = gw_map_copy (selection->beneath);

  if (!gw_grid_make_writable (&map->grid, error))
    return FALSE;
  corner.x = keep_on_map (corner.x, piece->width, map->grid->width);
  corner.y = keep_on_map (corner.y, piece->height, map->grid->height);
  selection->box = (GwBox){ corner.x, corner.y, corner.x + piece->width, corner.y + piece->height };
  gw_piece_lay (piece, map->grid, corner);
  place_markers (selection, map, GW_MARKER_START);
  place_markers (selection, map, GW_MARKER_END);
  gw_document_set_layout (document, map);
  return TRUE;
}

gboolean
gw_selection_move (GwSelection *selection, GwDocument *document, GwPoint corner, GError **error)
{
  return lift (selection, gw_document_get_map (document), error)
         && lay (selection, document, corner, error);
}

gboolean
gw_selection_turn (GwSelection *selection, GwDocument *document, GwTurn turn, GError **error)
{
  GwGrid *turned = lift (selection, gw_document_get_map (document), error)
                       ? gw_piece_new_turned (selection->piece, turn, error)
                       : NULL;
  g_autoptr (GwGrid) piece = turned != NULL ? selection->piece : NULL;

  if (turned == NULL)
    return FALSE;
  for (GwMarkers *markers = selection->carried; markers < selection->carried + 2; markers++)
    for (GwPoint *cell = markers->cells; cell < markers->cells + markers->count; cell++)
      if (gw_point_is_somewhere (*cell))
        *cell = gw_piece_turn_cell (piece, turn, *cell);
  selection->piece = turned;
  return lay (selection, document,
              (GwPoint){ selection->box.left + (piece->width - turned->width) / 2,
                         selection->box.top + (piece->height - turned->height) / 2 },
              error);
}

gboolean
gw_selection_paste (GwSelection *selection, GwDocument *document, GwGrid *piece, GwPoint corner,
                    GError **error)
{
  start_floating (selection, gw_grid_ref (piece), gw_map_copy (gw_document_get_map (document)),
                  (GwBox){ 0 });
  return lay (selection, document, corner, error);
}

void
gw_selection_erase (GwSelection *selection, GwDocument *document)
{
  GwDrawing hole = erase_box (selection->box);
  const GwGrid *grid = gw_document_get_map (document)->grid;
  GwBox box = gw_box_clip (selection->box, grid->width, grid->height);

  if (selection->piece != NULL)
    gw_document_set_grid (document, selection->beneath->grid);
  else
    gw_document_draw (document, &hole, FALSE);
  gw_selection_clear (selection);
  selection->box = box;
}
