#include "ui/inspector/inspector.h"

#include <glib/gi18n.h>

#include "core/explain/narration.h"
#include "model/explain/pseudocode.h"
#include "ui/inspector/frontier-view.h"
#include "ui/inspector/inspector-section.h"
#include "ui/widgets/cell-text.h"
#include "ui/workspace/lane-scene.h"

#define LEAST_WIDTH 310
#define INDENT 12
#define STALE_OPACITY 0.5

/* After an update, the inspector rests for this many times as long as it took. That is less than a
 * frame unless a priority queue is huge, and then it leaves the grid most of the time. */
#define REST_FACTOR 4

/* A run on a large map is too fast to read, and the grid needs nearly all of each frame, so the
 * inspector is updated only this often. */
#define LARGE_MAP_CELLS (256 * 256)
#define FAST_RUN_INTERVAL (500 * G_TIME_SPAN_MILLISECOND)

struct _GwInspector
{
  GwView parent_instance;

  GtkWidget *lane_picker, *sections, *code_section;
  GtkToggleButton *second_lane;
  GtkLabel *heading, *words;
  GtkWidget *neighbours[GW_N_DIRECTIONS];
  GwFrontierView *frontiers[2];
  GtkLabel *code[GW_MAX_CODE_LINES];

  GwLaneView shown; /* the frontiers keep its run alive, so its pointers can be compared */
  GwRules rules;
  GwStep step;
  GtkWidget *pointed_row; /* the neighbour that has the pointer, or NULL */
  guint tick;
  guint last_step; /* at the last frame, shown or not */
  gint64 updated, rest_until;
};

G_DEFINE_FINAL_TYPE (GwInspector, gw_inspector, GW_TYPE_VIEW)

static void
show_neighbours (GwInspector *self, const GwLaneView *view)
{
  GwStep step = { 0 };

  if (view->trace != NULL && view->step > 0)
    step = gw_trace_get_step (view->trace, view->step);
  self->step = step;
  for (guint i = 0; i < GW_N_DIRECTIONS; i++)
    gtk_widget_set_visible (self->neighbours[i], i < step.n_neighbours);

  for (guint i = 0; i < step.n_neighbours; i++)
  {
    g_autofree char *place =
        gw_narrate_neighbour (gw_trace_get_notation (view->trace), &step.neighbours[i]);
    g_autofree char *fate = gw_narrate_fate (&self->rules, &step.neighbours[i]);

    gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (self->neighbours[i])), place);
    gw_label_set_cell_text (GTK_LABEL (gtk_widget_get_last_child (self->neighbours[i])), fate);
    gw_set_css_class (self->neighbours[i], "accepted",
                      gw_fate_is_accepted (step.neighbours[i].fate));
  }
}

static void
show_words (GwInspector *self, const GwLaneView *view)
{
  g_autofree char *title = g_strdup_printf (_ ("Step %u"), view->step);
  g_autofree char *words = view->trace != NULL ? gw_narrate_step (view) : NULL;
  const char *placeholder = view->failure != NULL
                                ? view->failure
                                : _ ("Press Run or step forward, and each step is explained here.");

  if (view->stale)
    gtk_label_set_label (self->heading, _ ("Searching…"));
  else
    gtk_label_set_label (self->heading, words != NULL ? title : _ ("No Search"));
  gw_label_set_cell_text (self->words, words != NULL ? words : placeholder);
}

/* A neighbour is pointed at by its row, or by its cell with the pointer or the cursor. */
static const GwNeighbour *
mark_pointed_neighbour (GwInspector *self)
{
  GwPoint cell = gw_workspace_get_described_cell (gw_view_get_workspace (self));
  const GwNeighbour *pointed = NULL;

  for (guint i = 0; i < self->step.n_neighbours; i++)
  {
    const GwNeighbour *neighbour = &self->step.neighbours[i];
    gboolean is_pointed = self->pointed_row != NULL ? self->pointed_row == self->neighbours[i]
                                                    : gw_fate_names_cell (neighbour->fate)
                                                          && gw_point_equal (cell, neighbour->cell);

    gw_set_css_class (self->neighbours[i], "pointed", is_pointed);
    pointed = is_pointed ? neighbour : pointed;
  }
  return pointed;
}

static void
show_code (GwInspector *self)
{
  GwPseudocode code = gw_pseudocode_at (&self->rules, &self->shown, mark_pointed_neighbour (self));

  for (guint i = 0; i < GW_MAX_CODE_LINES; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->code[i]), i < code.n_lines);
  for (guint i = 0; i < code.n_lines; i++)
  {
    gtk_label_set_label (self->code[i], code.lines[i].text);
    gtk_widget_set_margin_start (GTK_WIDGET (self->code[i]), INDENT * (int) code.lines[i].depth);
    if (code.lines[i].ran != gtk_widget_has_css_class (GTK_WIDGET (self->code[i]), "ran"))
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->code[i]),
                                      GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      code.lines[i].ran ? _ ("Ran in this step") : "", -1);
    gw_set_css_class (self->code[i], "ran", code.lines[i].ran);
  }
}

/* Until the rules change, the label never shrinks, so that the sections below it keep still. */
static void
keep_room_for_words (GwInspector *self, gboolean keep)
{
  GtkWidget *words = GTK_WIDGET (self->words);

  gtk_widget_set_size_request (words, -1, keep ? gtk_widget_get_height (words) : -1);
}

static void
show_view (GwInspector *self, const GwLaneView *view)
{
  const GwRules *rules = view->trace != NULL
                             ? gw_trace_get_rules (view->trace)
                             : &gw_document_get_map (gw_view_get_document (self))->rules;

  keep_room_for_words (self, self->shown.trace != NULL && view->trace != NULL
                                 && gw_rules_equal (rules, &self->rules));
  self->rules = *rules;
  self->shown = *view;
  show_words (self, view);
  show_neighbours (self, view);
  show_code (self);
  for (guint side = 0; side < G_N_ELEMENTS (self->frontiers); side++)
    gw_frontier_view_show (self->frontiers[side], view);
  /* Being insensitive would restyle hundreds of rows, and take the focus from them. */
  gtk_widget_set_opacity (self->sections, view->stale ? STALE_OPACITY : 1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_BUSY, view->stale, -1);
}

static gboolean
should_wait (GwInspector *self, const GwLaneView *view, gint64 now)
{
  const GwGrid *grid = gw_trace_get_grid (view->trace);
  gboolean is_too_fast =
      grid->width * grid->height > LARGE_MAP_CELLS && view->step != self->last_step;

  self->last_step = view->step;
  return now < self->rest_until || (is_too_fast && now < self->updated + FAST_RUN_INTERVAL);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GwInspector *self = GW_INSPECTOR (widget);
  GwPlayback *playback = gw_view_get_playback (self);
  gboolean comparing = gw_playback_get_n_lanes (playback) > 1;
  guint lane = comparing && gtk_toggle_button_get_active (self->second_lane) ? 1 : 0;
  GwLaneView view = gw_workspace_is_checking_path (gw_view_get_workspace (self))
                        ? (GwLaneView){ .failure = _ ("A path has no steps to explain. Check the "
                                                      "expanded cells to see them.") }
                        : gw_playback_get_view (playback, lane);
  gboolean same_search =
      view.trace != NULL && view.trace == self->shown.trace && view.stale == self->shown.stale;
  gint64 began = g_get_monotonic_time ();

  if (same_search && should_wait (self, &view, began))
    return G_SOURCE_CONTINUE;

  self->tick = 0;
  gtk_widget_set_visible (self->lane_picker, comparing);
  /* The map's own rules are those of the first search only. */
  gtk_widget_set_visible (self->code_section, view.trace != NULL || lane == 0);
  if (!same_search || view.step != self->shown.step || view.result != self->shown.result)
    show_view (self, &view);
  else
    show_code (self);
  self->updated = began;
  self->rest_until = began + REST_FACTOR * (g_get_monotonic_time () - began);
  return G_SOURCE_REMOVE;
}

static void
queue_update (GwInspector *self)
{
  if (self->tick == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

/* A closed inspector must not keep a large search in memory. */
static void
on_unmapped (GwInspector *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  show_view (self, &(GwLaneView){ 0 });
}

/* A label that takes the width it is given, and never widens the panel. */
static GtkWidget *
add_wrapping_label (GtkWidget *box, double xalign)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", xalign, "yalign", 0.0, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
on_row_entered (GtkEventController *motion, double x, double y, GwInspector *self)
{
  self->pointed_row = gtk_event_controller_get_widget (motion);
  queue_update (self);
}

static void
on_row_left (GtkEventController *motion, GwInspector *self)
{
  if (self->pointed_row == gtk_event_controller_get_widget (motion))
    self->pointed_row = NULL;
  queue_update (self);
}

static void
add_step_section (GwInspector *self)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->words = GTK_LABEL (add_wrapping_label (card, 0));
  gtk_widget_add_css_class (GTK_WIDGET (self->words), "words");
  for (guint i = 0; i < GW_N_DIRECTIONS; i++)
  {
    GtkEventController *motion = gtk_event_controller_motion_new ();

    self->neighbours[i] = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
    g_signal_connect_object (motion, "enter", G_CALLBACK (on_row_entered), self, 0);
    g_signal_connect_object (motion, "leave", G_CALLBACK (on_row_left), self, 0);
    gtk_widget_add_controller (self->neighbours[i], motion);
    gtk_box_append (GTK_BOX (self->neighbours[i]), gtk_label_new (NULL));
    gtk_label_set_justify (GTK_LABEL (add_wrapping_label (self->neighbours[i], 1)),
                           GTK_JUSTIFY_RIGHT);
    gtk_widget_add_css_class (self->neighbours[i], "neighbour");
    gtk_box_append (GTK_BOX (card), self->neighbours[i]);
  }
  self->heading = gw_inspector_section_add (GTK_BOX (self->sections), card);
}

static void
add_code_section (GwInspector *self)
{
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < GW_MAX_CODE_LINES; i++)
    self->code[i] = GTK_LABEL (add_wrapping_label (lines, 0));
  gtk_widget_add_css_class (lines, "pseudocode");
  gtk_widget_add_css_class (lines, "monospace");
  gtk_box_append (GTK_BOX (card), lines);
  gtk_label_set_text (gw_inspector_section_add (GTK_BOX (self->sections), card), _ ("Pseudocode"));
  self->code_section = gtk_widget_get_last_child (self->sections);
}

static void
add_lane_picker (GwInspector *self, GtkBox *column)
{
  GtkWidget *first =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Left Search"), "active", TRUE, NULL);

  self->second_lane =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Right Search"), "group", first, NULL);
  self->lane_picker = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->lane_picker, "linked");
  gtk_box_append (GTK_BOX (self->lane_picker), first);
  gtk_box_append (GTK_BOX (self->lane_picker), GTK_WIDGET (self->second_lane));
  gtk_box_append (column, self->lane_picker);
  gw_listen (self->second_lane, "toggled", queue_update, self);
}

static void
gw_inspector_workspace_set (GwView *view, GwWorkspace *workspace)
{
  GwInspector *self = GW_INSPECTOR (view);

  add_step_section (self);
  for (guint side = 0; side < G_N_ELEMENTS (self->frontiers); side++)
  {
    self->frontiers[side] = gw_frontier_view_new (workspace, side);
    gtk_box_append (GTK_BOX (self->sections), GTK_WIDGET (self->frontiers[side]));
  }
  add_code_section (self);

  gw_listen (gw_workspace_get_playback (workspace), "changed", queue_update, self);
  g_signal_connect_after (self, "map", G_CALLBACK (queue_update), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (on_unmapped), NULL);
  gw_listen (workspace, "notify::described-cell", queue_update, self);
}

static void
gw_inspector_class_init (GwInspectorClass *klass)
{
  GW_VIEW_CLASS (klass)->workspace_set = gw_inspector_workspace_set;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "inspector");
}

static void
gw_inspector_init (GwInspector *self)
{
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  self->sections = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  add_lane_picker (self, column);
  gtk_box_append (column, self->sections);
  gtk_widget_add_css_class (GTK_WIDGET (column), "column");
  gtk_widget_set_vexpand (GTK_WIDGET (self), FALSE);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "width-request", LEAST_WIDTH, "hexpand", TRUE,
                                NULL));
}
