#include "ui/inspector/frontier-view.h"

#include <glib/gi18n.h>

#include "core/explain/narration.h"
#include "model/playback/frontier-list.h"
#include "ui/compat/accessible.h"
#include "ui/compat/widgets.h"
#include "ui/inspector/inspector-section.h"
#include "ui/widgets/each-frame.h"

#define ITEM_KEY "gw-list-item"

struct _GwFrontierView
{
  GwView parent_instance;

  GwSideId side;
  GwFrontierList *model;
  GtkSliceListModel *slice; /* as much of the model as the list shows so far */
  GwRules rules;
  GwNotation notation;
  gboolean is_searching; /* once the search has ended, no entry is next */

  GtkLabel *heading;
  GtkWidget *list;
  GPtrArray *rows;       /* those that are mapped; GTK keeps many more in reserve */
  GtkWidget *active_row; /* the row that has the pointer or the focus */
  GwPoint followed_cell; /* the cell that the list has scrolled to by itself */
  guint read_tick;       /* runs while a row or the pointed cell has yet to be read */
};

G_DEFINE_FINAL_TYPE (GwFrontierView, gw_frontier_view, GW_TYPE_VIEW)

static gboolean read_on (GtkWidget *widget, GdkFrameClock *clock, gpointer data);

static void
queue_reading (GwFrontierView *self)
{
  if (self->read_tick == 0)
    self->read_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), read_on, NULL, NULL);
}

static guint
count_items (gpointer model)
{
  return g_list_model_get_n_items (model);
}

static GtkListItem *
get_list_item (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), ITEM_KEY);
}

/* @row may be NULL. */
static GwVisit
get_visit (GtkWidget *row)
{
  GwFrontierItem *item = row != NULL ? gtk_list_item_get_item (get_list_item (row)) : NULL;

  return item != NULL ? gw_frontier_item_get_visit (item) : GW_UNREAD_VISIT;
}

static void
mark_row (GtkWidget *row, GwFrontierView *self)
{
  GwPoint pointer = gw_workspace_get_pointer (gw_view_get_workspace (self));
  gboolean pointed =
      gw_point_is_somewhere (pointer) && gw_point_equal (get_visit (row).cell, pointer);

  gw_set_css_class (row, "pointed", pointed);
}

static void
set_texts (GtkWidget *row, const char *place, const char *values, const char *name)
{
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_first_child (row)), place);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_last_child (row)), values);
  gw_set_accessible_name (gtk_widget_get_parent (row), name);
}

static void
fill_row (GtkWidget *row, GwFrontierView *self)
{
  GwVisit entry = get_visit (row);
  guint position = gtk_list_item_get_position (get_list_item (row));
  gboolean is_next = position == 0 && self->is_searching;
  const char *cell = gw_cell_text (self->notation, entry.cell);
  g_autofree char *place = g_strjoin (" ", cell, is_next ? C_ ("frontier", "next") : NULL, NULL);
  g_autofree char *values = NULL;
  g_autofree char *name = NULL;

  gw_set_css_class (row, "next", is_next);
  mark_row (row, self);
  if (entry.state == GW_CELL_UNSEEN)
  {
    set_texts (row, "…", "", "…");
    if (position < count_items (self->model))
      queue_reading (self);
    return;
  }

  values = gw_narrate_entry (&self->rules, &entry);
  name = g_strjoin (C_ ("between items in a list", ", "), place, values, NULL);
  set_texts (row, place, values, name);
}

static void
set_active_row (GwFrontierView *self, GtkWidget *row)
{
  if (row == NULL && self->active_row == NULL)
    return;
  self->active_row = row;
  self->followed_cell = GW_NOWHERE;
  gw_workspace_set_pointer (gw_view_get_workspace (self), get_visit (row).cell);
}

static void
on_row_entered (GtkEventController *controller, double x, double y, GwFrontierView *self)
{
  set_active_row (self, gtk_event_controller_get_widget (controller));
}

static void
on_row_left (GtkEventController *controller, GwFrontierView *self)
{
  if (self->active_row == gtk_event_controller_get_widget (controller))
    set_active_row (self, NULL);
}

static void
on_focus_moved (GwFrontierView *self, GParamSpec *pspec, GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);
  gboolean is_row = focus != NULL && gtk_widget_get_parent (focus) == self->list;

  set_active_row (self, is_row ? gtk_widget_get_first_child (focus) : NULL);
}

/* Brings the pointed cell's row into view, and goes back to the front afterwards. */
static void
follow_pointer (GwFrontierView *self)
{
  GwPoint pointer = gw_workspace_get_pointer (gw_view_get_workspace (self));
  guint position = 0;
  gboolean found;

  if (!gtk_widget_get_mapped (self->list))
    return;
  g_ptr_array_foreach (self->rows, (GFunc) mark_row, self);
  if (!gw_point_equal (pointer, get_visit (self->active_row).cell))
    self->active_row = NULL;
  if (self->active_row != NULL || gw_point_equal (pointer, self->followed_cell))
    return;

  found = gw_frontier_list_find (self->model, pointer, &position)
          && position < count_items (self->slice);
  if (!found && gw_frontier_list_holds (self->model, pointer))
    queue_reading (self);
  if (found || gw_point_is_somewhere (self->followed_cell))
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", found ? position : 0);
  self->followed_cell = found ? pointer : GW_NOWHERE;
}

static void
fill_rows (GwFrontierView *self)
{
  g_ptr_array_foreach (self->rows, (GFunc) fill_row, self);
  set_active_row (self, self->active_row);
  if (count_items (self->slice) < count_items (self->model))
    queue_reading (self);
}

static gboolean
read_on (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwFrontierView *self = GW_FRONTIER_VIEW (widget);

  self->read_tick = 0;
  gw_frontier_list_read_on (self->model);
  gw_allow_more_rows (self->slice);
  fill_rows (self);
  follow_pointer (self);
  return G_SOURCE_REMOVE;
}

static void
on_row_mapped (GwFrontierView *self, GtkWidget *row)
{
  g_ptr_array_add (self->rows, row);
  fill_row (row, self);
}

static void
on_row_unmapped (GwFrontierView *self, GtkWidget *row)
{
  g_ptr_array_remove_fast (self->rows, row);
  /* A screen reader can still find the row, whose text would go out of date. */
  set_texts (row, "", "", "");
  if (self->active_row == row)
    set_active_row (self, NULL);
}

static void
bind_row (GwFrontierView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);

  if (gtk_widget_get_mapped (row))
    fill_row (row, self);
}

/* Unlike labels, inscriptions change their text without a new layout of the window. */
static void
set_up_row (GwFrontierView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 12, "nat-chars", 12,
                                "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_INSCRIPTION, "hexpand", TRUE, "xalign", 1.0,
                                "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  g_object_set_data (G_OBJECT (row), ITEM_KEY, item);
  g_signal_connect_object (motion, "enter", G_CALLBACK (on_row_entered), self, 0);
  g_signal_connect_object (motion, "leave", G_CALLBACK (on_row_left), self, 0);
  gtk_widget_add_controller (row, motion);
  gw_listen (row, "map", on_row_mapped, self);
  gw_listen (row, "unmap", on_row_unmapped, self);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

void
gw_frontier_view_show (GwFrontierView *self, const GwLaneView *view)
{
  gboolean has_side = view->trace != NULL && self->side < gw_trace_get_n_sides (view->trace);
  g_autofree char *title = NULL;

  if (has_side)
  {
    self->rules = *gw_trace_get_rules (view->trace);
    self->notation = gw_trace_get_notation (view->trace);
  }
  self->is_searching = view->result == NULL;
  gw_allow_more_rows (self->slice);
  gw_frontier_list_show (self->model, has_side ? view->run : NULL, view->step);
  gtk_widget_set_visible (GTK_WIDGET (self), has_side);
  if (!has_side)
    return;

  title = gw_narrate_frontier (&self->rules, self->side, count_items (self->model));
  gtk_label_set_text (self->heading, title);
  gw_set_css_class (self, "one-of-two", self->rules.bidirectional);
  fill_rows (self);
  if (gw_point_is_somewhere (self->followed_cell)
      && !gw_frontier_list_holds (self->model, self->followed_cell))
  {
    self->followed_cell = GW_NOWHERE;
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", 0);
  }
}

static void
gw_frontier_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_frontier_view_parent_class)->root (widget);
  gw_listen (gtk_widget_get_root (widget), "notify::focus-widget", on_focus_moved, widget);
}

static void
gw_frontier_view_finalize (GObject *object)
{
  GwFrontierView *self = GW_FRONTIER_VIEW (object);

  g_ptr_array_unref (self->rows);
  g_object_unref (self->slice);

  G_OBJECT_CLASS (gw_frontier_view_parent_class)->finalize (object);
}

static void
gw_frontier_view_class_init (GwFrontierViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_frontier_view_finalize;
  GTK_WIDGET_CLASS (klass)->root = gw_frontier_view_root;
}

static void
gw_frontier_view_init (GwFrontierView *self)
{
  self->rows = g_ptr_array_new ();
  self->followed_cell = GW_NOWHERE;
}

GwFrontierView *
gw_frontier_view_new (GwWorkspace *workspace, GwSideId side)
{
  GwFrontierView *self = g_object_new (GW_TYPE_FRONTIER_VIEW, "workspace", workspace, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *card;

  self->side = side;
  self->model = gw_frontier_list_new (side);
  self->slice = gtk_slice_list_model_new (G_LIST_MODEL (self->model), 0, 0);
  gw_listen (factory, "setup", set_up_row, self);
  gw_listen (factory, "bind", bind_row, self);
  self->list = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->slice)))),
      factory);
  gw_set_accessible_name (self->list,
                          side == GW_FORWARD ? _ ("Frontier") : _ ("Frontier from the end"));

  card = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (card, "frontier");
  self->heading = gw_inspector_section_add (GTK_BOX (self), card);
  gw_guard_scrolling (GTK_LIST_VIEW (self->list));
  gw_listen_each_frame (workspace, "notify::pointer", (GwRefreshFunc) follow_pointer,
                        GTK_WIDGET (self));
  return self;
}
