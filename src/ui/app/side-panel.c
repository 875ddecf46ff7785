#include "ui/app/side-panel.h"

#include <glib/gi18n.h>

#include "ui/compat/accessible.h"
#include "ui/inspector/inspector.h"
#include "ui/rules/rules-panel.h"

struct _GwSidePanel
{
  GwView parent_instance;

  GtkWidget *inspector;
  GtkWidget *rules; /* NULL until they are first opened */
};

G_DEFINE_FINAL_TYPE (GwSidePanel, gw_side_panel, GW_TYPE_VIEW)

static void
update (GwSidePanel *self)
{
  GwWorkspace *workspace = gw_view_get_workspace (self);
  gboolean shows_rules = gw_workspace_get_rules_lane (workspace) >= 0, shows_inspector;

  g_object_get (workspace, "inspecting", &shows_inspector, NULL);
  shows_inspector = shows_inspector && !shows_rules && !gw_workspace_get_practising (workspace);
  if (shows_rules && self->rules == NULL)
  {
    self->rules = g_object_new (GW_TYPE_RULES_PANEL, "workspace", workspace, "hexpand", TRUE, NULL);
    gtk_box_append (GTK_BOX (self), self->rules);
  }
  if (self->rules != NULL)
    gtk_widget_set_visible (self->rules, shows_rules);
  gtk_widget_set_visible (self->inspector, shows_inspector);
  gtk_widget_set_visible (GTK_WIDGET (self), shows_rules || shows_inspector);
}

static void
on_rules_lane_changed (GwSidePanel *self, GParamSpec *pspec, GwWorkspace *workspace)
{
  update (self);
  if (gw_workspace_get_rules_lane (workspace) >= 0)
    gw_rules_panel_focus_first_rule (GW_RULES_PANEL (self->rules));
}

static void
gw_side_panel_workspace_set (GwView *view, GwWorkspace *workspace)
{
  GwSidePanel *self = GW_SIDE_PANEL (view);

  self->inspector = g_object_new (GW_TYPE_INSPECTOR, "workspace", workspace, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_GROUP, "hexpand", TRUE, NULL);
  gw_set_accessible_name (self->inspector, _ ("Inspector"));
  gtk_box_append (GTK_BOX (self), self->inspector);
  gw_listen (workspace, "notify::inspecting", update, self);
  gw_listen (workspace, "notify::practising", update, self);
  gw_listen (workspace, "notify::rules-lane", on_rules_lane_changed, self);
  update (self);
}

static void
gw_side_panel_class_init (GwSidePanelClass *klass)
{
  GW_VIEW_CLASS (klass)->workspace_set = gw_side_panel_workspace_set;
}

static void
gw_side_panel_init (GwSidePanel *self)
{
}
