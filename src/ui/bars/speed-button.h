/* Shows a playback's speed, and offers the others in a menu. It needs the action "win.speed". */
#pragma once

#include <adwaita.h>

#include "model/playback/playback.h"

#define GW_TYPE_SPEED_BUTTON (gw_speed_button_get_type ())
G_DECLARE_FINAL_TYPE (GwSpeedButton, gw_speed_button, GW, SPEED_BUTTON, AdwBin)

/* Call once. */
void gw_speed_button_bind (GwSpeedButton *self, GwPlayback *playback);
