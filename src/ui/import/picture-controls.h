/* Chooses a picture's threshold, and how many of its pixels make a cell. */
#pragma once

#include <adwaita.h>

#include "model/import/preview.h"

#define GW_TYPE_PICTURE_CONTROLS (gw_picture_controls_get_type ())
G_DECLARE_FINAL_TYPE (GwPictureControls, gw_picture_controls, GW, PICTURE_CONTROLS, GtkBox)

/* Call it once. @preview must outlive the widget. */
void gw_picture_controls_bind (GwPictureControls *self, GwPreview *preview);
