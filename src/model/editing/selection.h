/* A rectangle of a map's cells, which can be moved and turned with the markers that are on it.
 *
 * Once it has been moved, turned or pasted it floats: it keeps its own cells and those beneath it,
 * so passing over other cells, or over the map's edge, loses nothing.
 *
 * It is a plain value that starts as zeros and must be cleared. Its edits are left for its owner to
 * commit. They fail only when memory is short. */
#pragma once

#include "core/draw/piece.h"
#include "model/document/document.h"

typedef struct
{
  GwBox box; /* empty if nothing is selected */

  /* The rest are set while it floats. */
  GwGrid *piece;
  GwMap *beneath;
  GwMarkers carried[2]; /* by kind, each marker's place on the piece, or GW_NOWHERE */
} GwSelection;

GwSelection gw_selection_copy (const GwSelection *selection);
void gw_selection_clear (GwSelection *selection);

GwGrid *gw_selection_dup_cells (const GwSelection *selection, const GwMap *map, GError **error);

/* It stays on the map. If it is larger than the map, it goes on covering it. */
gboolean gw_selection_move (GwSelection *selection, GwDocument *document, GwPoint corner,
                            GError **error);

/* About its middle. */
gboolean gw_selection_turn (GwSelection *selection, GwDocument *document, GwTurn turn,
                            GError **error);

/* Lays @piece on the map, and selects it. */
gboolean gw_selection_paste (GwSelection *selection, GwDocument *document, GwGrid *piece,
                             GwPoint corner, GError **error);

/* Opens its cells. If it floats, those beneath it come back. */
void gw_selection_erase (GwSelection *selection, GwDocument *document);
