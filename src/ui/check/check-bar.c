#include "ui/check/check-bar.h"

#include "ui/compat/accessible.h"
#include "ui/widgets/cell-text.h"
#include "ui/widgets/text-frame.h"

struct _GwCheckBar
{
  GwView parent_instance;

  GtkImage *icon;
  GtkLabel *heading, *account, *advice;
  GtkWidget *frame;
};

G_DEFINE_FINAL_TYPE (GwCheckBar, gw_check_bar, GW_TYPE_VIEW)

static void
show_text (GtkLabel *label, const char *text)
{
  gw_label_set_cell_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text != NULL)
    gw_announce (label, text);
}

static void
show_status (GwCheckBar *self, GwChecker *checker)
{
  static const struct
  {
    const char *icon, *style;
  } looks[] = {
    [GW_CHECKER_WORKING] = { "content-loading-symbolic", "accent" },
    [GW_CHECKER_FAILED] = { "dialog-error-symbolic", "error" },
    [GW_CHECKER_RIGHT] = { "object-select-symbolic", "success" },
    [GW_CHECKER_NOT_RIGHT] = { "dialog-warning-symbolic", "warning" },
  };
  const GwCheckerStatus *status = gw_checker_get_status (checker);

  gtk_widget_set_visible (GTK_WIDGET (self), status != NULL);
  if (status == NULL)
    return;

  gtk_image_set_from_icon_name (self->icon, looks[status->state].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ looks[status->state].style, NULL });
  gtk_widget_set_visible (self->frame, status->report.account != NULL);
  show_text (self->heading, status->report.heading);
  show_text (self->account, status->report.account);
  show_text (self->advice, status->report.advice);
}

static void
gw_check_bar_workspace_set (GwView *view, GwWorkspace *workspace)
{
  gw_listen (gw_workspace_get_checker (workspace), "changed", show_status, view);
}

static void
gw_check_bar_class_init (GwCheckBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GW_VIEW_CLASS (klass)->workspace_set = gw_check_bar_workspace_set;
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/check/check-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, icon);
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, heading);
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, account);
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, advice);
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, frame);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gw_check_bar_init (GwCheckBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_text_frame_set_up (self->frame);
}
