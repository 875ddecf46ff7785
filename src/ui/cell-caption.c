#include "ui/cell-caption.h"

#include <glib/gi18n.h>

#include "model/signals.h"
#include "ui/cell-values.h"

#define WORKSPACE_KEY "gw-workspace"
#define LANE_KEY "gw-lane"

static void
refresh (GObject *label)
{
  GwWorkspace *workspace = g_object_get_data (label, WORKSPACE_KEY);
  guint lane = GPOINTER_TO_UINT (g_object_get_data (label, LANE_KEY));
  GwPoint cell = workspace->subject;
  const GwViewport *viewport = &workspace->viewport;
  g_autofree char *values = gw_describe_cell_values (workspace, lane, cell);
  g_autofree char *text = NULL;
  double from_foot = viewport->height - viewport->y - (cell.y + 0.5) * viewport->cell_size;
  int width = (int) viewport->width, height;

  gtk_widget_set_visible (GTK_WIDGET (label), values != NULL);
  if (values == NULL)
    return;
  text = g_strdup_printf (_ ("(%d, %d): %s"), cell.x, cell.y, values);
  gtk_label_set_text (GTK_LABEL (label), text);

  /* It makes way for the cell that it speaks of. */
  gtk_widget_measure (GTK_WIDGET (label), GTK_ORIENTATION_VERTICAL, width > 0 ? width : -1, NULL,
                      &height, NULL, NULL);
  gtk_widget_set_valign (GTK_WIDGET (label), from_foot < height ? GTK_ALIGN_START : GTK_ALIGN_END);
}

GtkWidget *
gw_cell_caption_new (GwWorkspace *workspace, guint lane)
{
  GObject *label =
      g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "wrap", TRUE, "justify",
                    GTK_JUSTIFY_CENTER, "halign", GTK_ALIGN_CENTER, "css-classes",
                    (const char *[]){ "cell-caption", "caption", "numeric", NULL }, NULL);

  g_object_set_data_full (label, WORKSPACE_KEY, g_object_ref (workspace), g_object_unref);
  g_object_set_data (label, LANE_KEY, GUINT_TO_POINTER (lane));
  gw_listen (workspace, "view-changed", refresh, label);
  gw_listen (workspace->playback, "changed", refresh, label);
  return GTK_WIDGET (label);
}
