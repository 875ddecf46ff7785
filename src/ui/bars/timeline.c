#include "ui/bars/timeline.h"

#include <glib/gi18n.h>

#include "ui/bars/lazy-menu.h"

struct _GwTimeline
{
  GwView parent_instance;

  GtkRange *slider;
  GtkInscription *count;
  GtkMenuButton *speed_button;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwTimeline, gw_timeline, GW_TYPE_VIEW)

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
show_speed (GwTimeline *self, GwPlayback *playback)
{
  guint speed = gw_playback_get_speed (playback);
  g_autofree char *name =
      name_speed (speed == GW_SPEED_AUTOMATIC ? gw_playback_get_automatic_speed (playback) : speed);

  if (g_strcmp0 (name, gtk_menu_button_get_label (self->speed_button)) != 0)
    gtk_menu_button_set_label (self->speed_button, name);
}

static void
gw_timeline_show_playback (GwView *view, GwPlayback *playback)
{
  GwTimeline *self = GW_TIMELINE (view);
  guint step = gw_playback_get_step (playback);
  guint length = gw_playback_get_length (playback);
  g_autofree char *total = g_strdup_printf ("%'u", length);
  g_autofree char *count =
      g_strdup_printf ("%'u / %s", step, gw_playback_knows_length (playback) ? total : "…");

  self->updating = TRUE;
  gtk_adjustment_configure (gtk_range_get_adjustment (self->slider), step, 0, length, 1,
                            MAX (length / 20, 1), 0);
  self->updating = FALSE;

  /* Room for the widest count, so that the slider keeps still under the pointer. */
  gtk_inscription_set_min_chars (self->count, 2 * (guint) MAX (g_utf8_strlen (total, -1), 3) + 3);
  gtk_inscription_set_text (self->count, count);
  show_speed (self, playback);
}

static void
mark_stop_step (GwTimeline *self, GwPlayback *playback)
{
  gtk_scale_clear_marks (GTK_SCALE (self->slider));
  if (gw_playback_get_stop_step (playback) > 0)
    gtk_scale_add_mark (GTK_SCALE (self->slider), gw_playback_get_stop_step (playback),
                        GTK_POS_BOTTOM, NULL);
}

static void
on_slider_moved (GwTimeline *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.seek", "u",
                                (guint) (gtk_range_get_value (self->slider) + 0.5));
}

static void
gw_timeline_workspace_set (GwView *view, GwWorkspace *workspace)
{
  g_object_bind_property (workspace, "practising", GW_TIMELINE (view)->slider, "sensitive",
                          G_BINDING_INVERT_BOOLEAN);
  gw_listen (gw_view_get_playback (view), "lanes-changed", mark_stop_step, view);
}

static void
gw_timeline_class_init (GwTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GW_VIEW_CLASS (klass)->workspace_set = gw_timeline_workspace_set;
  GW_VIEW_CLASS (klass)->show_playback = gw_timeline_show_playback;

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTimeline, slider);
  gtk_widget_class_bind_template_child (widget_class, GwTimeline, count);
  gtk_widget_class_bind_template_child (widget_class, GwTimeline, speed_button);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
}

static void
gw_timeline_init (GwTimeline *self)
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
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_set_lazy_menu (self->speed_button, G_MENU_MODEL (menu));
}
