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
  GwRulesBar *rules_bars[GW_MAX_LANES]; /* NULL until there has been a comparison */
};

G_DEFINE_FINAL_TYPE (GwLanesView, gw_lanes_view, GW_TYPE_VIEW)

static guint notice_signal;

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

static void
on_rules_chosen (GwLanesView *self, GwRulesBar *bar)
{
  if (bar == self->rules_bars[0])
    gw_document_set_rules (gw_view_get_document (self), gw_rules_bar_get_rules (bar));
  else
    gw_document_set_comparison (gw_view_get_document (self), gw_rules_bar_get_rules (bar));
}

static void
pass_on_notice (GwLanesView *self, const char *text)
{
  g_signal_emit (self, notice_signal, 0, text);
}

static void
add_rules_bar (GwLanesView *self, guint lane, GtkWidget *pane)
{
  GwRulesBar *bar =
      g_object_new (GW_TYPE_RULES_BAR, "halign", GTK_ALIGN_CENTER, "margin-top", 6, NULL);

  gw_listen (bar, "changed", on_rules_chosen, self);
  gw_listen (bar, "notice", pass_on_notice, self);
  gtk_box_prepend (GTK_BOX (pane), GTK_WIDGET (bar));
  self->rules_bars[lane] = bar;
}

static void
show_lanes (GwLanesView *self)
{
  const GwLaneList *list = gw_playback_get_lanes (gw_view_get_playback (self));

  if (self->rules_bars[0] == NULL)
  {
    if (list->count == 1)
      return;
    add_pane (self, 1, _ ("Second Grid"));
    add_rules_bar (self, 0, gtk_widget_get_first_child (GTK_WIDGET (self)));
    add_rules_bar (self, 1, gtk_widget_get_last_child (GTK_WIDGET (self)));
  }

  gtk_widget_set_visible (GTK_WIDGET (self->rules_bars[0]), list->count > 1);
  gtk_widget_set_visible (gtk_widget_get_last_child (GTK_WIDGET (self)), list->count > 1);
  for (guint lane = 0; lane < list->count; lane++)
    gw_rules_bar_set_rules (self->rules_bars[lane], &list->lanes[lane].rules);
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
  gw_listen (gw_view_get_playback (self), "lanes-changed", show_lanes, self);
  gw_listen (workspace, "notify::practising", gw_lanes_view_focus_grid, self);
}

static void
gw_lanes_view_class_init (GwLanesViewClass *klass)
{
  GW_VIEW_CLASS (klass)->workspace_set = gw_lanes_view_workspace_set;

  notice_signal = gw_signal_new_with (klass, "notice", G_TYPE_STRING);
}

static void
gw_lanes_view_init (GwLanesView *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "lanes");
}
