#include "ui/canvas/lanes-view.h"

#include <glib/gi18n.h>

#include "model/playback/comparison.h"
#include "ui/canvas/canvas-keys.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/cell-caption.h"
#include "ui/compat/accessible.h"
#include "ui/rules/rules-bar.h"

/* Where cells are too small to tell a check's two marks apart, the view zooms in on them. */
#define SMALLEST_MARKED_CELL_SIZE 7
#define MARKED_CELL_SIZE 24

struct _GwLanesView
{
  GwView parent_instance;

  GwCanvas *canvas;
  GtkWidget *second_pane, *titles[GW_MAX_LANES]; /* NULL until there first are two lanes */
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

static void
add_second_lane (GwLanesView *self)
{
  GwWorkspace *workspace = gw_view_get_workspace (self);
  GtkWidget *pane = gtk_widget_get_first_child (GTK_WIDGET (self));

  add_pane (self, 1, _ ("Second Grid"));
  self->second_pane = gtk_widget_get_next_sibling (pane);
  for (guint lane = 0; lane < GW_MAX_LANES; lane++, pane = gtk_widget_get_next_sibling (pane))
  {
    GtkWidget *bar = gw_rules_bar_new (workspace, lane);

    g_object_set (bar, "halign", GTK_ALIGN_CENTER, "margin-top", 6, NULL);
    g_object_bind_property (workspace, "comparing", bar, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_prepend (GTK_BOX (pane), bar);

    self->titles[lane] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                       "margin-top", 6, "margin-start", 6, "margin-end", 6, NULL);
    gtk_widget_add_css_class (self->titles[lane], "heading");
    gtk_box_prepend (GTK_BOX (pane), self->titles[lane]);
  }
}

/* NULL if the two differ only in their algorithms, which their bars show already. */
static char *
name_lane (GwPlayback *playback, guint lane)
{
  const GwLaneList *list = gw_playback_get_lanes (playback);
  gboolean says_more = FALSE;

  if (gw_playback_has_given_lanes (playback))
    return g_strdup (lane == 0 ? _ ("Your Program") : _ ("A Correct Program"));
  for (guint i = 0; i < GW_MAX_LANES; i++)
  {
    g_autofree char *name = gw_comparison_name (list, i);

    says_more |= !g_str_equal (name, _ (list->lanes[i].rules.algorithm->name));
  }
  return says_more ? gw_comparison_name (list, lane) : NULL;
}

static void
show_lanes (GwLanesView *self, GwPlayback *playback)
{
  gboolean has_two = gw_playback_get_n_lanes (playback) > 1;

  if (self->second_pane == NULL && !has_two)
    return;
  if (self->second_pane == NULL)
    add_second_lane (self);
  gtk_widget_set_visible (self->second_pane, has_two);
  for (guint lane = 0; lane < GW_MAX_LANES; lane++)
  {
    g_autofree char *title = has_two ? name_lane (playback, lane) : NULL;

    gtk_label_set_text (GTK_LABEL (self->titles[lane]), title != NULL ? title : "");
    gtk_widget_set_tooltip_text (self->titles[lane], title);
    gtk_widget_set_visible (self->titles[lane], title != NULL);
  }
}

static void
reveal_check_marks (GwLanesView *self, GwChecker *checker)
{
  GwWorkspace *workspace = gw_view_get_workspace (self);
  const GwCheckerStatus *status = gw_checker_get_status (checker);
  GwPoint cell = gw_grid_contains (gw_workspace_get_map (workspace)->grid, status->wrong_cell)
                     ? status->wrong_cell
                     : status->right_cell;
  GwViewport viewport = *gw_workspace_get_viewport (workspace);

  gw_lanes_view_focus_grid (self);
  if (!gw_point_is_somewhere (cell))
    return;
  if (viewport.cell_size < SMALLEST_MARKED_CELL_SIZE)
    gw_viewport_zoom (&viewport, MARKED_CELL_SIZE / viewport.wanted_size, 0, 0);
  /* The middle stays in view when the second pane halves the width. */
  if (!viewport.fitted)
    gw_viewport_pan (&viewport,
                     viewport.width / 2 - viewport.x - (cell.x + 0.5) * viewport.cell_size,
                     viewport.height / 2 - viewport.y - (cell.y + 0.5) * viewport.cell_size);
  gw_workspace_set_viewport (workspace, &viewport);
  gw_workspace_set_cursor (workspace, cell);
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

/* The rules and the slide take the keyboard while they are open. */
static void
take_focus_back (GwLanesView *self, GParamSpec *pspec, GwWorkspace *workspace)
{
  gboolean is_rules = g_str_equal (pspec->name, "rules-lane");

  if (!gw_workspace_get_presenting (workspace)
      && (!is_rules || gw_workspace_get_rules_lane (workspace) < 0))
    gw_lanes_view_focus_grid (self);
}

static void
gw_lanes_view_workspace_set (GwView *view, GwWorkspace *workspace)
{
  GwLanesView *self = GW_LANES_VIEW (view);

  self->canvas = add_pane (self, 0, _ ("Grid"));
  gw_listen (gw_view_get_playback (view), "lanes-changed", show_lanes, self);
  gw_listen (gw_workspace_get_checker (workspace), "loaded", reveal_check_marks, self);
  gw_listen (workspace, "notify::practising", gw_lanes_view_focus_grid, self);
  gw_listen (workspace, "notify::rules-lane", take_focus_back, self);
  g_signal_connect_object (workspace, "notify::presenting", G_CALLBACK (take_focus_back), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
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
