#include "ui/bars/timeline.h"

#include "model/support/signals.h"
#include "ui/bars/speed-button.h"

struct _GwTimeline
{
  GtkBox parent_instance;

  GtkRange *slider;
  GtkInscription *count;
  GwSpeedButton *speed_button;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (GwTimeline, gw_timeline, GTK_TYPE_BOX)

static void
refresh (GwTimeline *self, GwPlayback *playback)
{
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
}

static void
on_slid (GwTimeline *self)
{
  if (!self->updating)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.seek", "u",
                                (guint) (gtk_range_get_value (self->slider) + 0.5));
}

void
gw_timeline_bind (GwTimeline *self, GwPlayback *playback, GAction *seek)
{
  g_object_bind_property (seek, "enabled", self->slider, "sensitive", G_BINDING_SYNC_CREATE);
  gw_speed_button_bind (self->speed_button, playback);
  gw_listen (playback, "changed", refresh, self);
  refresh (self, playback);
}

static void
gw_timeline_class_init (GwTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (GW_TYPE_SPEED_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, GwTimeline, slider);
  gtk_widget_class_bind_template_child (widget_class, GwTimeline, count);
  gtk_widget_class_bind_template_child (widget_class, GwTimeline, speed_button);
  gtk_widget_class_bind_template_callback (widget_class, on_slid);
}

static void
gw_timeline_init (GwTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
