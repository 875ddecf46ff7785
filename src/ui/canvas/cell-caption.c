#include "ui/canvas/cell-caption.h"

#include <glib/gi18n.h>

#include "ui/widgets/each-frame.h"
#include "ui/workspace/lane-scene.h"

#define WORKSPACE_KEY "gw-workspace"
#define LANE_KEY "gw-lane"

static void
refresh (GtkWidget *overlay)
{
  GObject *label = G_OBJECT (gtk_widget_get_last_child (overlay));
  GwWorkspace *workspace = g_object_get_data (label, WORKSPACE_KEY);
  guint lane = GPOINTER_TO_UINT (g_object_get_data (label, LANE_KEY));
  GwLaneView view = gw_playback_get_view (gw_workspace_get_playback (workspace), lane);
  GwPoint cell = gw_workspace_get_described_cell (workspace);
  const GwViewport *viewport = gw_workspace_get_viewport (workspace);
  g_autofree char *values = gw_workspace_explain_cell (workspace, lane, cell);
  g_autofree char *text = NULL;
  double from_bottom = viewport->height - viewport->y - (cell.y + 0.5) * viewport->cell_size;
  int width = (int) viewport->width, height;

  gtk_widget_set_visible (GTK_WIDGET (label), values != NULL);
  if (values == NULL)
    return;
  text = g_strdup_printf (C_ ("cell", "%s: %s"), gw_trace_cell_text (view.trace, cell), values);
  gtk_label_set_text (GTK_LABEL (label), text);

  /* The caption moves to the top if it would cover its own cell. */
  gtk_widget_measure (GTK_WIDGET (label), GTK_ORIENTATION_VERTICAL, width > 0 ? width : -1, NULL,
                      &height, NULL, NULL);
  gtk_widget_set_valign (GTK_WIDGET (label),
                         from_bottom < height ? GTK_ALIGN_START : GTK_ALIGN_END);
}

void
gw_cell_caption_attach (GtkOverlay *overlay, GwWorkspace *workspace, guint lane)
{
  GObject *label =
      g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "wrap", TRUE, "justify",
                    GTK_JUSTIFY_CENTER, "halign", GTK_ALIGN_CENTER, "css-classes",
                    (const char *[]){ "cell-caption", "caption", "numeric", NULL }, NULL);

  g_object_set_data_full (label, WORKSPACE_KEY, g_object_ref (workspace), g_object_unref);
  g_object_set_data (label, LANE_KEY, GUINT_TO_POINTER (lane));
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (label));
  /* The label has no frames of its own until it is first shown. */
  gw_listen_each_frame (workspace, "notify", refresh, GTK_WIDGET (overlay));
  gw_listen_each_frame (gw_workspace_get_playback (workspace), "changed", refresh,
                        GTK_WIDGET (overlay));
}
