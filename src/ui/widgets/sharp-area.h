/* A drawing area whose origin lies on a whole device pixel, at any scale. It follows the theme, and
 * emits "resize" when the scale changes too, since its size in device pixels has then changed. */
#pragma once

#include <gtk/gtk.h>

#define GW_TYPE_SHARP_AREA (gw_sharp_area_get_type ())
G_DECLARE_DERIVABLE_TYPE (GwSharpArea, gw_sharp_area, GW, SHARP_AREA, GtkDrawingArea)

struct _GwSharpAreaClass
{
  GtkDrawingAreaClass parent_class;
};

/* The number of device pixels to a logical one, such as 1.25. */
double gw_sharp_area_get_scale (gpointer area);
