#include "ui/canvas/lanes-view.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/canvas/canvas-keys.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/cell-caption.h"
#include "ui/compat/accessible.h"
#include "ui/rules/rules-bar.h"

struct _GwLanesView
{
  GtkBox parent_instance;

  GwWorkspace *workspace;
  GwCanvas *canvas;
  GwRulesBar *rules_bars[GW_MAX_LANES]; /* NULL until there has been a comparison */
};

G_DEFINE_FINAL_TYPE (GwLanesView, gw_lanes_view, GTK_TYPE_BOX)

static guint notice_signal;

static GwCanvas *
add_pane (GwLanesView *self, guint lane, const char *name)
{
  GtkWidget *pane = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GwCanvas *canvas = g_object_new (GW_TYPE_CANVAS, NULL);
  GtkOverlay *overlay = GTK_OVERLAY (gtk_overlay_new ());

  gw_canvas_bind (canvas, self->workspace, lane);
  gw_set_accessible_name (canvas, name);
  gtk_overlay_set_child (overlay, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", canvas,
                                                "kinetic-scrolling", FALSE, "vexpand", TRUE, NULL));
  gw_cell_caption_attach (overlay, self->workspace, lane);
  gtk_box_append (GTK_BOX (pane), GTK_WIDGET (overlay));
  gtk_box_append (GTK_BOX (self), pane);
  return canvas;
}

static void
on_rules_chosen (GwLanesView *self, GwRulesBar *bar)
{
  if (bar == self->rules_bars[0])
    gw_document_set_rules (gw_workspace_get_document (self->workspace),
                           gw_rules_bar_get_rules (bar));
  else
    gw_document_set_comparison (gw_workspace_get_document (self->workspace),
                                gw_rules_bar_get_rules (bar));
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
refresh (GwLanesView *self)
{
  const GwLaneList *list = gw_playback_get_lanes (gw_workspace_get_playback (self->workspace));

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
gw_lanes_view_bind (GwLanesView *self, GwWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  self->canvas = add_pane (self, 0, _ ("Grid"));
  gw_listen (gw_workspace_get_playback (workspace), "lanes-changed", refresh, self);
}

void
gw_lanes_view_focus_grid (GwLanesView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
gw_lanes_view_go_to (GwLanesView *self, GwPoint cell)
{
  gw_lanes_view_focus_grid (self);
  gw_workspace_set_cursor (self->workspace, cell);
  gw_canvas_keys_show_cursor (GTK_WIDGET (self->canvas));
}

static void
gw_lanes_view_finalize (GObject *object)
{
  g_clear_object (&GW_LANES_VIEW (object)->workspace);

  G_OBJECT_CLASS (gw_lanes_view_parent_class)->finalize (object);
}

static void
gw_lanes_view_class_init (GwLanesViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_lanes_view_finalize;

  notice_signal = gw_signal_new_with (klass, "notice", G_TYPE_STRING);
}

static void
gw_lanes_view_init (GwLanesView *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "lanes");
}
