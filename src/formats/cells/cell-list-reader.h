/* Reads the cells that a student's program printed. docs/checking.md lists the forms. */
#pragma once

#include "base/job.h"
#include "core/check/cell-list.h"

/* If the text has both the expanded cells and the path, @is_path chooses. An error names the line,
 * and gives an example of what is expected. */
GwCellList *gw_cell_list_read (GBytes *bytes, gboolean is_path, const GwJob *job, GError **error);
