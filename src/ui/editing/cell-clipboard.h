/* Copies the selected cells and the path, and pastes cells. */
#pragma once

#include "ui/workspace/view.h"

void gw_copy_cells (GwView *view);
void gw_copy_path (GwView *view);

/* Whether the clipboard holds cells that were copied from a map. */
gboolean gw_clipboard_has_cells (GwView *view);

/* Takes those, or any text or picture that reads as a map. */
void gw_paste_cells (GwView *view);
