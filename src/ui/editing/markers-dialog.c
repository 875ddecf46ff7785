#include "ui/editing/markers-dialog.h"

#include "formats/sheet/marker.h"
#include "model/support/signals.h"
#include "ui/compat/accessible.h"

#define SEPARATOR "; "

struct _GwMarkersDialog
{
  GwActionDialog parent_instance;
  GtkEditable *starts, *ends;
  GtkLabel *problem;
  GtkWidget *metres_hint;
  GwDocument *document;
};

G_DEFINE_FINAL_TYPE (GwMarkersDialog, gw_markers_dialog, GW_TYPE_ACTION_DIALOG)

/* Text that is as it was shown is not read again, so an end stays on its wall. */
static gboolean
read_markers (GwMarkersDialog *self, GtkEditable *entry, GwMap *map, GwMarker kind)
{
  GwMarkers *markers = gw_map_get_markers (map, kind);
  g_autofree char *shown = gw_markers_format (markers, SEPARATOR);
  const char *text = gtk_editable_get_text (entry);
  g_autoptr (GError) error = NULL;

  gtk_widget_remove_css_class (GTK_WIDGET (entry), "error");
  if (g_str_equal (text, shown))
    return TRUE;
  markers->count = 0;
  if (gw_markers_parse (text, map, kind, gw_document_allows_wall (self->document, kind), markers,
                        &error))
    return TRUE;

  gtk_label_set_text (self->problem, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (entry), "error");
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gw_announce (self->problem, error->message);
  return FALSE;
}

static void
confirm (GwMarkersDialog *self)
{
  g_autoptr (GwMap) map = gw_map_copy (gw_document_get_map (self->document));

  if (!read_markers (self, self->starts, map, GW_MARKER_START)
      || !read_markers (self, self->ends, map, GW_MARKER_END))
    return;
  gw_document_commit (self->document);
  gw_document_set_layout (self->document, map);
  gw_document_commit (self->document);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
gw_markers_dialog_finalize (GObject *object)
{
  g_clear_object (&GW_MARKERS_DIALOG (object)->document);
  G_OBJECT_CLASS (gw_markers_dialog_parent_class)->finalize (object);
}

static void
gw_markers_dialog_class_init (GwMarkersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_markers_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/editing/markers-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwMarkersDialog, starts);
  gtk_widget_class_bind_template_child (widget_class, GwMarkersDialog, ends);
  gtk_widget_class_bind_template_child (widget_class, GwMarkersDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, GwMarkersDialog, metres_hint);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
}

static void
gw_markers_dialog_init (GwMarkersDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
gw_markers_dialog_show (GtkWindow *parent, GwDocument *document)
{
  GwMarkersDialog *self = g_object_new (GW_TYPE_MARKERS_DIALOG, "transient-for", parent, NULL);
  const GwMap *map = gw_document_get_map (document);
  g_autofree char *starts = gw_markers_format (&map->starts, SEPARATOR);
  g_autofree char *ends = gw_markers_format (&map->ends, SEPARATOR);

  self->document = g_object_ref (document);
  gtk_editable_set_text (self->starts, starts);
  gtk_editable_set_text (self->ends, ends);
  gtk_widget_set_visible (self->metres_hint, gw_scale_has_points (&map->scale));
  /* If a file finishes loading now, the cells that were typed are not its. */
  gw_listen (document, "replaced", gtk_window_destroy, self);
  gtk_widget_grab_focus (GTK_WIDGET (self->starts));
  gtk_window_present (GTK_WINDOW (self));
}
