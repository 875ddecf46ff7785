/* Cells on their way to and from the clipboard. */
#pragma once

#include "base/job.h"
#include "core/grid/grid.h"

/* Rows as in a text maze, with commas if a cost has two digits. With @exact it is a whole .gridwave
 * file, which no reader has to guess at. */
GBytes *gw_piece_format (GwGrid *piece, gboolean exact);

/* Takes the cells of any map that can be read without a question. This blocks. */
GwGrid *gw_piece_parse (GBytes *bytes, const GwJob *job, GError **error);
