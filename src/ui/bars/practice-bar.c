#include "ui/bars/practice-bar.h"

#include <glib/gi18n.h>

#include "ui/compat/accessible.h"
#include "ui/compat/widgets.h"
#include "ui/widgets/cell-text.h"

struct _GwPracticeBar
{
  GwView parent_instance;

  GtkImage *icon;
  GtkLabel *message;
  GtkLabel *tally, *rules;
  GtkWidget *hint_button;
  GtkButton *review_button;
};

G_DEFINE_FINAL_TYPE (GwPracticeBar, gw_practice_bar, GW_TYPE_VIEW)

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

/* The one button leads through the review, and then out. */
static const char *
name_way_on (const GwPracticeStatus *status)
{
  if (status->state < GW_PRACTICE_FINISHED)
    return _ ("Finish");
  if (!status->has_more_to_review)
    return _ ("Done");
  return status->state == GW_PRACTICE_FINISHED ? _ ("Review") : C_ ("missed step", "Next");
}

static void
show_practice (GwPracticeBar *self, GwPractice *practice)
{
  const GwPracticeStatus *status = gw_practice_get_status (practice);
  /* Translators: the answers that were right at the first try, out of all that have been given. */
  g_autofree char *score = g_strdup_printf (_ ("%u of %u\nright first time"),
                                            status->tally.first_time, status->tally.answered);

  show_tone (self, status->tone);
  gw_label_set_cell_text (self->message, status->message);
  gtk_label_set_text (self->rules, status->rules);
  gtk_widget_set_visible (self->hint_button, status->state < GW_PRACTICE_FINISHED);
  gtk_button_set_label (self->review_button, name_way_on (status));
  gw_set_accessible_name (self->review_button, name_way_on (status));
  gtk_label_set_text (self->tally, score);

  if (status->state != GW_PRACTICE_OFF)
    gw_announce (self->message, status->message);
  if (status->state == GW_PRACTICE_FINISHED)
    gw_announce (self->tally, score);
}

static void
gw_practice_bar_workspace_set (GwView *view, GwWorkspace *workspace)
{
  gw_listen (gw_workspace_get_practice (workspace), "changed", show_practice, view);
}

static void
gw_practice_bar_class_init (GwPracticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GW_VIEW_CLASS (klass)->workspace_set = gw_practice_bar_workspace_set;
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/practice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, icon);
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, message);
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, tally);
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, rules);
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, hint_button);
  gtk_widget_class_bind_template_child (widget_class, GwPracticeBar, review_button);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gw_practice_bar_init (GwPracticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_hide_baseline (self->tally);
  gw_hide_baseline (self->message);
}
