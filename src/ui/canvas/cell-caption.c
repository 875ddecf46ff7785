#include "ui/canvas/cell-caption.h"

#include <glib/gi18n.h>

#include "model/playback/status.h"
#include "ui/widgets/each-frame.h"
#include "ui/workspace/lane-scene.h"

#define WORKSPACE_KEY "gw-workspace"
#define LANE_KEY "gw-lane"

/* NULL if there is nothing to say. */
static char *
compose (GwWorkspace *workspace, guint lane, GwPoint cell)
{
  GwLaneView view = gw_playback_get_view (gw_workspace_get_playback (workspace), lane);
  GwBox extent = gw_editor_get_extent (gw_workspace_get_editor (workspace));
  const GwMap *map = gw_workspace_get_map (workspace);

  if (!gw_box_is_empty (extent))
    return g_strdup_printf ("%d × %d", extent.right - extent.left, extent.bottom - extent.top);
  if (!gw_grid_contains (map->grid, cell))
    return NULL;

  g_autofree char *values = gw_workspace_explain_cell (workspace, lane, cell);
  g_autofree char *name = gw_name_cell (map, &view, cell);

  if (values != NULL)
    return g_strdup_printf (C_ ("cell", "%s: %s"), name, values);
  return gw_scale_has_points (&map->scale) ? g_steal_pointer (&name) : NULL;
}

static void
refresh (GtkWidget *overlay)
{
  GObject *label = G_OBJECT (gtk_widget_get_last_child (overlay));
  GwWorkspace *workspace = g_object_get_data (label, WORKSPACE_KEY);
  guint lane = GPOINTER_TO_UINT (g_object_get_data (label, LANE_KEY));
  GwPoint cell = gw_workspace_get_described_cell (workspace);
  const GwViewport *viewport = gw_workspace_get_viewport (workspace);
  g_autofree char *text = compose (workspace, lane, cell);
  double from_bottom = viewport->height - viewport->y - (cell.y + 0.5) * viewport->cell_size;
  int width = (int) viewport->width, height;

  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text == NULL)
    return;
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
  gw_listen_each_frame (gw_workspace_get_editor (workspace), "changed", refresh,
                        GTK_WIDGET (overlay));
  gw_listen_each_frame (gw_workspace_get_playback (workspace), "changed", refresh,
                        GTK_WIDGET (overlay));
}
