/* Shows how far slow work has got, with a button to stop it. It is hidden the rest of the time. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_JOB_BAR (gw_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwJobBar, gw_job_bar, GW, JOB_BAR, GwView)
