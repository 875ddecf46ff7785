/* The playhead: buttons that step it, a slider whose value is the step, and the speed. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_TIMELINE (gw_timeline_get_type ())
G_DECLARE_FINAL_TYPE (GwTimeline, gw_timeline, GW, TIMELINE, GwView)
