#include "ui/widgets/theme.h"

#include "model/support/signals.h"

const GwPalette *
gw_theme_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return gw_palette_get (adw_style_manager_get_dark (style),
                         adw_style_manager_get_high_contrast (style));
}

void
gw_theme_redraw_on_change (GtkWidget *widget)
{
  gw_listen (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}
