#include "ui/canvas/lanes-view.h"

#include <glib/gi18n.h>

#include "ui/canvas/canvas-keys.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/cell-caption.h"
#include "ui/compat/accessible.h"
#include "ui/rules/rules-bar.h"

struct _GwLanesView
{
  GwView parent_instance;

  GwCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (GwLanesView, gw_lanes_view, GW_TYPE_VIEW)

static GwCanvas *
add_pane (GwLanesView *self, guint lane, const char *name)
{
  GtkWidget *pane = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GwCanvas *canvas = gw_canvas_new (gw_view_get_workspace (self), lane);
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());

  gw_set_accessible_name (canvas, name);
  gtk_overlay_set_child (overlay, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", canvas,
                                                "kinetic-scrolling", FALSE, "vexpand", TRUE, NULL));
  gw_cell_caption_attach (overlay, gw_view_get_workspace (self), lane);
  gtk_box_append (GTK_BOX (pane), GTK_WIDGET (overlay));
  gtk_box_append (GTK_BOX (self), pane);
  return canvas;
}

/* What a comparison needs is built only when there first is one. */
static void
add_second_lane (GwLanesView *self, GParamSpec *pspec, GwWorkspace *workspace)
{
  GtkWidget *pane = gtk_widget_get_first_child (GTK_WIDGET (self));

  g_signal_handlers_disconnect_by_func (workspace, add_second_lane, self);
  add_pane (self, 1, _ ("Second Grid"));
  for (guint lane = 0; pane != NULL; lane++, pane = gtk_widget_get_next_sibling (pane))
  {
    GtkWidget *bar = gw_rules_bar_new (workspace, lane);

    g_object_set (bar, "halign", GTK_ALIGN_CENTER, "margin-top", 6, NULL);
    gtk_box_prepend (GTK_BOX (pane), bar);
    g_object_bind_property (workspace, "comparing", lane == 0 ? bar : pane, "visible",
                            G_BINDING_SYNC_CREATE);
  }
}

void
gw_lanes_view_focus_grid (GwLanesView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
gw_lanes_view_give_hint (GwLanesView *self)
{
  GwPoint answer = gw_practice_hint (gw_workspace_get_practice (gw_view_get_workspace (self)));

  if (!gw_point_is_somewhere (answer))
    return;
  gw_lanes_view_focus_grid (self);
  gw_workspace_set_cursor (gw_view_get_workspace (self), answer);
  gw_canvas_keys_show_cursor (GTK_WIDGET (self->canvas));
}

static void
gw_lanes_view_workspace_set (GwView *view, GwWorkspace *workspace)
{
  GwLanesView *self = GW_LANES_VIEW (view);

  self->canvas = add_pane (self, 0, _ ("Grid"));
  gw_listen (workspace, "notify::comparing", add_second_lane, self);
  gw_listen (workspace, "notify::practising", gw_lanes_view_focus_grid, self);
}

static void
gw_lanes_view_class_init (GwLanesViewClass *klass)
{
  GW_VIEW_CLASS (klass)->workspace_set = gw_lanes_view_workspace_set;
}

static void
gw_lanes_view_init (GwLanesView *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "lanes");
}
