#include "ui/bars/speed-button.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/lazy-menu.h"

struct _GwSpeedButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
};

G_DEFINE_FINAL_TYPE (GwSpeedButton, gw_speed_button, ADW_TYPE_BIN)

static char *
name_speed (guint speed)
{
  if (speed == GW_SPEED_AUTOMATIC)
    return g_strdup (C_ ("speed", "Automatic"));
  if (speed == GW_SPEED_INSTANT)
    return g_strdup (C_ ("speed", "Instant"));
  return g_strdup_printf (ngettext ("%'u step/s", "%'u steps/s", speed), speed);
}

static void
refresh (GwSpeedButton *self, GwPlayback *playback)
{
  guint speed = gw_playback_get_speed (playback);
  g_autofree char *name =
      name_speed (speed == GW_SPEED_AUTOMATIC ? gw_playback_get_automatic_speed (playback) : speed);

  if (g_strcmp0 (name, gtk_menu_button_get_label (self->button)) != 0)
    gtk_menu_button_set_label (self->button, name);
}

void
gw_speed_button_bind (GwSpeedButton *self, GwPlayback *playback)
{
  gw_listen (playback, "changed", refresh, self);
  refresh (self, playback);
}

static void
gw_speed_button_class_init (GwSpeedButtonClass *klass)
{
}

static void
gw_speed_button_init (GwSpeedButton *self)
{
  static const guint speeds[] = {
    GW_SPEED_AUTOMATIC, 1, 2, 5, 10, 20, 50, 200, 1000, 10000, 100000, 1000000, GW_SPEED_INSTANT
  };
  g_autoptr (GMenu) menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
  {
    g_autofree char *name = name_speed (speeds[i]);
    g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

    g_menu_item_set_action_and_target (item, "win.speed", "u", speeds[i]);
    g_menu_append_item (menu, item);
  }

  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "tooltip-text",
                               _ ("Speed"), NULL);
  gw_set_lazy_menu (self->button, G_MENU_MODEL (menu));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Speed"), -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
