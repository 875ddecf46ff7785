/* Chooses which lines and columns of a text are the grid, and how its rows split. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_PART_CONTROLS (gw_part_controls_get_type ())
G_DECLARE_FINAL_TYPE (GwPartControls, gw_part_controls, GW, PART_CONTROLS, GtkGrid)
