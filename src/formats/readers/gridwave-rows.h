/* The rows of a .gridwave file. A character is a cell, unless spaces part the cells. */
#pragma once

#include "core/grid/grid.h"
#include "formats/io/text-span.h"

/* Reads every line that is left. With @is_spaced, a row with no space in it is a single cell. */
GwGrid *gw_gridwave_read_rows (GwLines lines, gboolean is_spaced, GError **error);
