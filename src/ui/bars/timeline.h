/* The playhead of a playback: buttons that step it, a slider whose value is the step, and the
 * speed. */
#pragma once

#include <gtk/gtk.h>

#include "model/playback/playback.h"

#define GW_TYPE_TIMELINE (gw_timeline_get_type ())
G_DECLARE_FINAL_TYPE (GwTimeline, gw_timeline, GW, TIMELINE, GtkBox)

/* Call once. The slider is sensitive while @seek is enabled. */
void gw_timeline_bind (GwTimeline *self, GwPlayback *playback, GAction *seek);
