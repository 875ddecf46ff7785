/* The figures of the two searches in a comparison. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_COMPARISON_TABLE (gw_comparison_table_get_type ())
G_DECLARE_FINAL_TYPE (GwComparisonTable, gw_comparison_table, GW, COMPARISON_TABLE, GwView)
