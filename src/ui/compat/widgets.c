#include "ui/compat/widgets.h"

#include "model/support/signals.h"

#define MOST_ROWS_BUILT 240
#define ROWS_AT_ONCE 16

void
gw_keep_focus_out_while_closed (GtkExpander *expander)
{
  g_object_bind_property (expander, "expanded", gtk_expander_get_child (expander), "visible",
                          G_BINDING_DEFAULT);
}

/* A vertical box has no baseline, so one takes the label's place. */
void
gw_hide_baseline (GtkLabel *label)
{
  g_autoptr (GtkWidget) child = GTK_WIDGET (g_object_ref (label));
  GtkBox *parent = GTK_BOX (gtk_widget_get_parent (child));
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 gtk_widget_get_valign (child), NULL);

  gtk_box_insert_child_after (parent, box, child);
  gtk_box_remove (parent, child);
  gtk_box_append (GTK_BOX (box), child);
}

/* Setting the adjustment's value ends its animation, and the list must not take that for a scroll.
 * Losing one row of several is safe, and happens at most steps, so that interrupts nothing. */
static void
stop_scrolling (GtkScrollable *list, guint n_kept, guint n_removed)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (list);

  if (n_removed == 0 || (n_removed == 1 && n_kept > 0))
    return;
  g_signal_handlers_block_matched (adjustment, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, list);
  if (n_kept == 0)
    gtk_adjustment_set_upper (adjustment, 0);
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
  g_signal_handlers_unblock_matched (adjustment, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, list);
}

/* A new model keeps none of the rows. */
static void
guard_model (GtkListView *list)
{
  GtkSelectionModel *model = gtk_list_view_get_model (list);

  stop_scrolling (GTK_SCROLLABLE (list), 0, G_MAXUINT);
  if (model != NULL)
    gw_listen (model, "items-changed", stop_scrolling, list);
}

void
gw_guard_scrolling (GtkListView *list)
{
  g_signal_connect (list, "notify::model", G_CALLBACK (guard_model), NULL);
  guard_model (list);
}

void
gw_allow_more_rows (GtkSliceListModel *slice)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (slice));

  gtk_slice_list_model_set_size (slice,
                                 n_rows < MOST_ROWS_BUILT ? n_rows + ROWS_AT_ONCE : G_MAXINT);
}

double
gw_surface_get_scale (GdkSurface *surface)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  return gdk_surface_get_scale (surface);
#else
  return gdk_surface_get_scale_factor (surface);
#endif
}
