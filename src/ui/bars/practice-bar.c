#include "ui/bars/practice-bar.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/accessible.h"

struct _GwPracticeBar
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *message;
  GtkLabel *tally;

  GwWorkspace *workspace;
  GwLanesView *lanes_view;
  GSimpleAction *practice_action;
  GSimpleAction *hint_action;
};

G_DEFINE_FINAL_TYPE (GwPracticeBar, gw_practice_bar, GTK_TYPE_BOX)

static void
show_tone (GwPracticeBar *self, GwTone tone)
{
  static const struct
  {
    const char *icon;
    const char *style;
  } looks[] = {
    [GW_TONE_PLAIN] = { "dialog-question-symbolic", "accent" },
    [GW_TONE_RIGHT] = { "object-select-symbolic", "success" },
    [GW_TONE_WRONG] = { "dialog-warning-symbolic", "warning" },
    [GW_TONE_HINT] = { "dialog-information-symbolic", "accent" },
  };

  gtk_image_set_from_icon_name (self->icon, looks[tone].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ looks[tone].style, NULL });
}

static void
refresh (GwPracticeBar *self)
{
  GwPractice *practice = gw_workspace_get_practice (self->workspace);
  GwPracticeState state = gw_practice_get_state (practice);
  gboolean is_on = state != GW_PRACTICE_OFF;
  const char *message = gw_practice_get_message (practice);
  GwTally tally = gw_practice_get_tally (practice);
  /* Translators: the answers that were right at the first try, out of all that have been given. */
  g_autofree char *score =
      g_strdup_printf (_ ("%u of %u\nright first time"), tally.first_time, tally.answered);

  if (is_on != gtk_widget_get_visible (GTK_WIDGET (self)))
    gw_lanes_view_focus_grid (self->lanes_view);
  gtk_widget_set_visible (GTK_WIDGET (self), is_on);
  g_simple_action_set_state (self->practice_action, g_variant_new_boolean (is_on));
  g_simple_action_set_enabled (self->hint_action, state == GW_PRACTICE_ASKING);
  show_tone (self, gw_practice_get_tone (practice));
  gtk_label_set_text (self->message, message);
  gtk_label_set_text (self->tally, score);

  if (is_on)
    gw_announce (self->message, message);
  if (state == GW_PRACTICE_FINISHED)
    gw_announce (self->tally, score);
}

static void
stop (GwPracticeBar *self)
{
  gw_practice_stop (gw_workspace_get_practice (self->workspace));
}

static void
change_practice (GwPracticeBar *self, GVariant *is_on)
{
  if (g_variant_get_boolean (is_on))
    gw_practice_start (gw_workspace_get_practice (self->workspace));
  else
    stop (self);
}

static void
hint (GwPracticeBar *self)
{
  GwPoint answer = gw_practice_hint (gw_workspace_get_practice (self->workspace));

  if (gw_point_is_somewhere (answer))
    gw_lanes_view_go_to (self->lanes_view, answer);
}

void
gw_practice_bar_bind (GwPracticeBar *self, GActionMap *window, GwWorkspace *workspace,
                      GwLanesView *lanes_view)
{
  self->workspace = g_object_ref (workspace);
  self->lanes_view = lanes_view;
  g_action_map_add_action (window, G_ACTION (self->practice_action));
  g_action_map_add_action (window, G_ACTION (self->hint_action));
  gw_listen (self->practice_action, "change-state", change_practice, self);
  gw_listen (self->hint_action, "activate", hint, self);
  gw_listen (gw_workspace_get_practice (workspace), "changed", refresh, self);
  refresh (self);
}

static void
gw_practice_bar_finalize (GObject *object)
{
  GwPracticeBar *self = GW_PRACTICE_BAR (object);

  g_clear_object (&self->workspace);
  g_object_unref (self->practice_action);
  g_object_unref (self->hint_action);

  G_OBJECT_CLASS (gw_practice_bar_parent_class)->finalize (object);
}

static void
gw_practice_bar_class_init (GwPracticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_practice_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/practice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, icon);
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, message);
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, tally);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gw_practice_bar_init (GwPracticeBar *self)
{
  self->practice_action =
      g_simple_action_new_stateful ("practice", NULL, g_variant_new_boolean (FALSE));
  self->hint_action = g_simple_action_new ("hint", NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
