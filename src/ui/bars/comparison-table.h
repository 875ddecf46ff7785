/* The figures of the two searches in a comparison. It hides itself while there is none. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

#define GW_TYPE_COMPARISON_TABLE (gw_comparison_table_get_type ())
G_DECLARE_FINAL_TYPE (GwComparisonTable, gw_comparison_table, GW, COMPARISON_TABLE, GtkGrid)

/* Call once. */
void gw_comparison_table_bind (GwComparisonTable *self, GwWorkspace *workspace);
