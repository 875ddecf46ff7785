/* Shows how far slow work has got, with a button to stop it. Hidden the rest of the time. */
#pragma once

#include <gtk/gtk.h>

#include "model/support/jobs.h"

#define GW_TYPE_JOB_BAR (gw_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwJobBar, gw_job_bar, GW, JOB_BAR, GtkBox)

void gw_job_bar_bind (GwJobBar *self, GwJobs *jobs);
