/* Short forms for tests that edit a document. Neither commits. */
#pragma once

#include "model/document/document.h"

static inline void
paint_cell (GwDocument *document, GwPoint cell, guint8 value)
{
  gw_document_draw (document, &(GwDrawing){ GW_DRAW_LINE, cell, cell, 1, value }, FALSE);
}

static inline void
place_end (GwDocument *document, GwPoint cell)
{
  gw_document_set_markers (document, GW_MARKER_END, &GW_MARKERS_OF (cell));
}
