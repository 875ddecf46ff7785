#include "ui/bars/query-panel.h"

#include <glib/gi18n.h>

#include "model/support/counted-list.h"
#include "ui/compat/widgets.h"

#define NO_VALUE "–"

struct _GwQueryPanel
{
  GwView parent_instance;

  GtkLabel *heading, *published, *found, *verdict;
  GtkListView *list;

  GwImport *import; /* NULL while the panel is hidden */
  const GwScenario *chosen;
  gboolean is_map_edited;
};

G_DEFINE_FINAL_TYPE (GwQueryPanel, gw_query_panel, GW_TYPE_VIEW)

static const GwScenario *
get_query (GwQueryPanel *self, guint position)
{
  return &g_array_index (self->import->scenarios->scenarios, GwScenario, position);
}

static void
show_length (GtkLabel *label, gboolean has_path, double length)
{
  g_autofree char *text = has_path ? g_strdup_printf ("%.2f", length) : g_strdup (_ ("No path"));

  gtk_label_set_text (label, text);
}

static const char *
judge (GwQueryPanel *self, const GwResult *result)
{
  const GwMap *map = gw_document_get_map (gw_view_get_document (self));

  if (self->is_map_edited || !gw_markers_equal (&map->starts, &GW_MARKERS_OF (self->chosen->start))
      || !gw_markers_equal (&map->ends, &GW_MARKERS_OF (self->chosen->end)))
    return _ ("The map or a marker has changed, so the lengths may differ.");
  if (map->rules.diagonals != GW_DIAGONALS_BOTH_OPEN)
    return _ ("The published length is for diagonals set to Both Open.");
  if (!gw_move_costs_are_usual (&map->rules.costs))
    return _ ("The published length is for move costs of 1 and √2.");
  if (gw_rules_flood (&map->rules) || gw_rules_have_radius (&map->rules))
    return _ ("The published length is for a search with no flood and no radius.");
  if (result == NULL)
    return _ ("Run the search to its end to compare.");
  if (gw_scenario_matches (self->chosen, result->path != NULL, result->cost))
    return _ ("The lengths match.");
  return gw_scenario_lengths_apply (&map->rules)
             ? _ ("The lengths differ.")
             : _ ("This search does not promise the least cost.");
}

static void
show_lengths (GwQueryPanel *self)
{
  GwLaneView view = gw_playback_get_view (gw_view_get_playback (self), 0);
  const GwResult *result = view.stale ? NULL : view.result;

  if (self->import == NULL)
    return;
  show_length (self->published, gw_scenario_has_path (self->chosen), self->chosen->length);
  if (result != NULL && !gw_result_is_flood (result))
    show_length (self->found, result->path != NULL, gw_cost_to_double (result->cost, result->unit));
  else
    gtk_label_set_text (self->found, NO_VALUE);
  gtk_label_set_text (self->verdict, judge (self, result));
}

static void
on_map_changed (GwQueryPanel *self)
{
  if (self->import == NULL)
    return;

  const GwGrid *grid = gw_document_get_map (gw_view_get_document (self))->grid;
  const GwGrid *original = self->import->loaded->map->grid;

  self->is_map_edited = grid != original && !gw_grid_equal (grid, original);
  show_lengths (self);
}

static void
choose_query (GwQueryPanel *self, guint position)
{
  self->chosen = get_query (self, position);
  gw_document_try_markers (gw_view_get_document (self), self->chosen->start, self->chosen->end);
  gw_playback_seek (gw_view_get_playback (self), GW_THE_END);
  show_lengths (self);
}

static void
on_selected (GwQueryPanel *self, GParamSpec *property, GtkSingleSelection *selection)
{
  guint position = gtk_single_selection_get_selected (selection);

  if (self->import != NULL && position != GTK_INVALID_LIST_POSITION)
    choose_query (self, position);
}

static void
set_up_row (GwQueryPanel *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *length = gtk_label_new (NULL);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (box), length);
  gtk_widget_add_css_class (box, "numeric");
  gtk_widget_add_css_class (length, "dim-label");
  gtk_list_item_set_child (item, box);
}

static void
bind_row (GwQueryPanel *self, GtkListItem *item)
{
  const GwScenario *query = get_query (self, gtk_list_item_get_position (item));
  GtkWidget *box = gtk_list_item_get_child (item);
  g_autofree char *ends =
      g_strdup_printf ("%d,%d → %d,%d", query->start.x, query->start.y, query->end.x, query->end.y);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), ends);
  show_length (GTK_LABEL (gtk_widget_get_last_child (box)), gw_scenario_has_path (query),
               query->length);
}

static void
close_panel (GwQueryPanel *self)
{
  if (self->import == NULL)
    return;
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gtk_list_view_set_model (self->list, NULL);
  g_clear_pointer (&self->import, gw_import_unref);
}

void
gw_query_panel_show_import (GwQueryPanel *self, GwImport *import)
{
  if (import->scenarios == NULL)
    return;

  guint count = import->scenarios->scenarios->len;
  g_autofree char *heading = g_strdup_printf (ngettext ("%u Query", "%u Queries", count), count);
  g_autoptr (GtkSingleSelection) selection = gtk_single_selection_new (gw_counted_list_new (count));

  self->import = gw_import_ref (import);
  self->is_map_edited = FALSE;
  gtk_label_set_text (self->heading, heading);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  gw_listen (selection, "notify::selected", on_selected, self);
  choose_query (self, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_child_focus (GTK_WIDGET (self->list), GTK_DIR_TAB_FORWARD);
}

static void
gw_query_panel_workspace_set (GwView *view, GwWorkspace *workspace)
{
  gw_listen (gw_view_get_document (view), "replaced", close_panel, view);
  gw_listen (gw_view_get_document (view), "changed", on_map_changed, view);
  gw_listen (gw_view_get_playback (view), "changed", show_lengths, view);
}

static void
gw_query_panel_dispose (GObject *object)
{
  close_panel (GW_QUERY_PANEL (object));

  G_OBJECT_CLASS (gw_query_panel_parent_class)->dispose (object);
}

static void
gw_query_panel_class_init (GwQueryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_query_panel_dispose;
  GW_VIEW_CLASS (klass)->workspace_set = gw_query_panel_workspace_set;

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/query-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, GwQueryPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, GwQueryPanel, published);
  gtk_widget_class_bind_template_child (widget_class, GwQueryPanel, found);
  gtk_widget_class_bind_template_child (widget_class, GwQueryPanel, verdict);
  gtk_widget_class_bind_template_child (widget_class, GwQueryPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, close_panel);
}

static void
gw_query_panel_init (GwQueryPanel *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gw_listen (factory, "setup", set_up_row, self);
  gw_listen (factory, "bind", bind_row, self);
  gtk_list_view_set_factory (self->list, factory);
  gw_guard_scrolling (self->list);
  /* Return on the chosen row puts back markers that have been moved. */
  gw_listen (self->list, "activate", choose_query, self);
}
