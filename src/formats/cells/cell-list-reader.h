/* Reads the cells that a student's program printed. docs/checking.md lists the forms. */
#pragma once

#include "base/job.h"
#include "core/check/cell-list.h"

/* An error names the line, and gives an example of what is expected. */
GwCellList *gw_cell_list_read (GBytes *bytes, const GwJob *job, GError **error);
