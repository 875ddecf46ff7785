#include "ui/compat/application.h"

#include <adwaita.h>

void
gw_register_session (GtkApplication *application)
{
#if !GTK_CHECK_VERSION(4, 22, 0)
  g_object_set (application, "register-session", TRUE, NULL);
#endif
}

static GLogWriterOutput
write_unless_stray (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (const GLogField *field = fields; field < fields + n_fields; field++)
    if (g_str_equal (field->key, "MESSAGE") && field->length < 0
        && g_str_equal (field->value, "gdk_frame_timings_submitted() called on submitted frame."))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

void
gw_drop_stray_warning (void)
{
  if (gtk_get_minor_version () == 24)
    g_log_set_writer_func (write_unless_stray, NULL, NULL);
}

/* The overlay's handler for the end of a slide only drops the animation, but does so through the
 * toast's record, which may have been freed. Freeing the record drops the animation anyway. */
static gboolean
ignore_end_of_slide (GSignalInvocationHint *hint, guint n_values, const GValue *values,
                     gpointer data)
{
  AdwAnimation *animation = g_value_get_object (&values[0]);
  gboolean has_appeared = adw_animation_get_value (animation) > 0;

  if (has_appeared && ADW_IS_TOAST_OVERLAY (adw_animation_get_widget (animation)))
    g_signal_handler_block (
        animation,
        g_signal_handler_find (animation, G_SIGNAL_MATCH_ID, hint->signal_id, 0, NULL, NULL, NULL));
  return TRUE;
}

void
gw_guard_toasts (void)
{
  if (adw_get_minor_version () >= 3)
    return;
  /* The signal exists once the class does. */
  g_type_class_unref (g_type_class_ref (ADW_TYPE_ANIMATION));
  g_signal_add_emission_hook (g_signal_lookup ("done", ADW_TYPE_ANIMATION), 0, ignore_end_of_slide,
                              NULL, NULL);
}
