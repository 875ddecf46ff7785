/* Keeps what is painted with Cairo in step with the desktop's style. */
#pragma once

#include <adwaita.h>

#include "render/palette.h"

const GwPalette *gw_theme_get_palette (void);

void gw_theme_redraw_on_change (GtkWidget *widget);
