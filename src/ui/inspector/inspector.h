/* The side panel that explains the playhead's step: in words, by its frontier, and in pseudocode.
 */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_INSPECTOR (gw_inspector_get_type ())
G_DECLARE_FINAL_TYPE (GwInspector, gw_inspector, GW, INSPECTOR, GwView)
