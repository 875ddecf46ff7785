/* Chooses a picture's threshold, and how many of its pixels make a cell. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_PICTURE_CONTROLS (gw_picture_controls_get_type ())
G_DECLARE_FINAL_TYPE (GwPictureControls, gw_picture_controls, GW, PICTURE_CONTROLS, GtkBox)
