#include "ui/rules/order-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/explain/narration.h"
#include "core/rules/rule-edits.h"
#include "model/support/signals.h"
#include "ui/compat/accessible.h"

/* The buttons keep their places, and the directions move between them. */
struct _GwOrderEditor
{
  GtkBox parent_instance;

  GtkWidget *places[GW_N_DIRECTIONS];
  GtkWidget *earlier, *later;
  GwRules rules;
  int count, selected, drag_origin;
};

G_DEFINE_FINAL_TYPE (GwOrderEditor, gw_order_editor, GTK_TYPE_BOX)

static guint changed_signal;

static const char *const arrows[GW_N_DIRECTIONS] = { "→", "←", "↓", "↑", "↘", "↙", "↗", "↖" };

static void
refresh (GwOrderEditor *self)
{
  GwDirection directions[GW_N_DIRECTIONS] = { 0 };

  self->count = (int) gw_rules_list_directions (&self->rules, directions);
  self->selected = MIN (self->selected, self->count - 1);
  for (int i = 0; i < GW_N_DIRECTIONS; i++)
  {
    const char *name = gw_narrate_direction (directions[i]);
    g_autofree char *numbered = g_strdup_printf ("%d. %s", i + 1, name);

    gtk_widget_set_visible (self->places[i], i < self->count);
    gtk_button_set_label (GTK_BUTTON (self->places[i]), arrows[directions[i]]);
    gtk_widget_set_tooltip_text (self->places[i], name);
    gw_set_accessible_name (self->places[i], numbered);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->places[i]), i == self->selected);
  }
  gtk_widget_set_sensitive (self->earlier, self->selected > 0);
  gtk_widget_set_sensitive (self->later, self->selected < self->count - 1);
}

void
gw_order_editor_set_rules (GwOrderEditor *self, const GwRules *rules)
{
  self->rules = *rules;
  refresh (self);
}

static void
select_place (GwOrderEditor *self, GtkWidget *button)
{
  for (int i = 0; i < self->count; i++)
    if (self->places[i] == button)
      self->selected = i;
  refresh (self);
}

static void
move_to (GwOrderEditor *self, int place, gboolean take_focus)
{
  g_autofree char *order = NULL;

  place = CLAMP (place, 0, self->count - 1);
  if (place == self->selected)
    return;

  /* At either end, the button that has the focus is about to be disabled. */
  if (take_focus || place == 0 || place == self->count - 1)
    gtk_widget_grab_focus (self->places[place]);
  gw_rules_move_direction (&self->rules, self->selected, place);
  self->selected = place;
  refresh (self);
  order = gw_rules_get (&self->rules, GW_RULE_ORDER);
  g_signal_emit (self, changed_signal, 0, order);
}

static void
on_move_clicked (GwOrderEditor *self, GtkWidget *button)
{
  move_to (self, self->selected + (button == self->earlier ? -1 : 1), FALSE);
}

static gboolean
on_key_pressed (GwOrderEditor *self, guint key, guint code, GdkModifierType state,
                GtkEventController *keys)
{
  if ((state & GDK_CONTROL_MASK) == 0 || (key != GDK_KEY_Left && key != GDK_KEY_Right))
    return GDK_EVENT_PROPAGATE;

  select_place (self, gtk_event_controller_get_widget (keys));
  move_to (self, self->selected + (key == GDK_KEY_Left ? -1 : 1), TRUE);
  return GDK_EVENT_STOP;
}

static void
on_drag_begin (GwOrderEditor *self, double x, double y, GtkEventController *drag)
{
  select_place (self, gtk_event_controller_get_widget (drag));
  self->drag_origin = self->selected;
}

static void
on_drag_update (GwOrderEditor *self, double across, double down, GtkGesture *drag)
{
  double button_width =
      (double) gtk_widget_get_width (gtk_widget_get_parent (self->places[0])) / self->count;
  int place = self->drag_origin + (int) lround (across / button_width);

  /* Claiming the gesture stops it from also counting as a click on the first button. */
  if (place != self->drag_origin)
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  move_to (self, place, TRUE);
}

static GtkWidget *
new_place (GwOrderEditor *self)
{
  GtkWidget *button = gtk_toggle_button_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  gtk_event_controller_set_propagation_phase (drag, GTK_PHASE_CAPTURE);
  gw_listen (button, "clicked", select_place, self);
  gw_listen (keys, "key-pressed", on_key_pressed, self);
  gw_listen (drag, "drag-begin", on_drag_begin, self);
  gw_listen (drag, "drag-update", on_drag_update, self);
  gtk_widget_add_controller (button, keys);
  gtk_widget_add_controller (button, drag);
  return button;
}

static GtkWidget *
add_move_button (GwOrderEditor *self, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, NULL);

  gw_set_accessible_name (button, name);
  gw_listen (button, "clicked", on_move_clicked, self);
  gtk_box_append (GTK_BOX (self), button);
  return button;
}

static void
gw_order_editor_class_init (GwOrderEditorClass *klass)
{
  changed_signal = gw_signal_new_with (klass, "changed", G_TYPE_STRING);
}

static void
gw_order_editor_init (GwOrderEditor *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, "spacing", 3,
                                 "margin-end", 6, NULL);

  gtk_widget_add_css_class (row, "arrows");
  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  for (int i = 0; i < GW_N_DIRECTIONS; i++)
  {
    self->places[i] = new_place (self);
    gtk_box_append (GTK_BOX (row), self->places[i]);
  }
  gtk_box_append (GTK_BOX (self), row);
  self->earlier = add_move_button (self, "go-previous-symbolic", _ ("Move Earlier"));
  self->later = add_move_button (self, "go-next-symbolic", _ ("Move Later"));
}
