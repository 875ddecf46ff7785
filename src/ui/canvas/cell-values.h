/* What a search knows of one cell, in words. */
#pragma once

#include "ui/workspace/workspace.h"

/* Whole sentences. NULL if the search has not reached @cell, or may not be explained now. */
char *gw_describe_cell_values (GwWorkspace *workspace, guint lane, GwPoint cell);
