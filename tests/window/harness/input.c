#include "window/harness/harness.h"

typedef struct
{
  guint key;
  GdkModifierType modifiers;
} Keystroke;

void
activate (const char *action)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (get_window ()), name, target));
  settle ();
}

void
press (const char *pattern)
{
  g_autoptr (GtkWidget) control = g_object_ref (expect_control (pattern));

  wait_until (gtk_widget_is_sensitive (control));
  if (gtk_widget_get_focus_on_click (control))
    gtk_widget_grab_focus (control);
  if (GTK_IS_LIST_VIEW (gtk_widget_get_parent (control)))
    gtk_widget_activate_action (control, "listitem.select", "(bb)", FALSE, FALSE);

  /* Activating a button would only start a quarter of a second's animation. */
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (GTK_IS_MENU_BUTTON (control))
    gtk_menu_button_popup (GTK_MENU_BUTTON (control));
  else
    g_assert_true (gtk_widget_activate (control));
  settle ();
}

void
choose (const char *button, const char *item)
{
  press (button);
  wait_until (GTK_IS_POPOVER (get_foremost ()));
  press (item);
}

static gboolean
is_triggered (GtkShortcutTrigger *trigger, Keystroke stroke)
{
  g_autoptr (GPtrArray) triggers = g_ptr_array_new ();

  g_ptr_array_add (triggers, trigger);
  for (guint i = 0; i < triggers->len; i++)
  {
    gpointer each = triggers->pdata[i];

    if (GTK_IS_ALTERNATIVE_TRIGGER (each))
    {
      g_ptr_array_add (triggers, gtk_alternative_trigger_get_first (each));
      g_ptr_array_add (triggers, gtk_alternative_trigger_get_second (each));
    }
    else if (GTK_IS_KEYVAL_TRIGGER (each) && gtk_keyval_trigger_get_keyval (each) == stroke.key
             && gtk_keyval_trigger_get_modifiers (each) == stroke.modifiers)
      return TRUE;
  }
  return FALSE;
}

static gboolean
run_shortcut (GListModel *shortcuts, GtkWidget *widget, Keystroke stroke)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
  {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

    if (is_triggered (gtk_shortcut_get_trigger (shortcut), stroke)
        && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                         GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                         gtk_shortcut_get_arguments (shortcut)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_window_or_dialog (GtkWidget *widget)
{
  return GTK_IS_WINDOW (widget) || g_str_has_suffix (G_OBJECT_TYPE_NAME (widget), "Dialog");
}

static gboolean
offer_key (GtkWidget *widget, GtkPropagationPhase phase, Keystroke stroke, gboolean is_press)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean is_taken = FALSE;

  for (guint i = 0; !is_taken && i < g_list_model_get_n_items (controllers); i++)
  {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

    if (gtk_event_controller_get_propagation_phase (controller) != phase)
      continue;
    /* A dialog's own key controller feeds its search bar, and needs a real event for that. */
    if (GTK_IS_EVENT_CONTROLLER_KEY (controller) && !is_window_or_dialog (widget))
      g_signal_emit_by_name (controller, is_press ? "key-pressed" : "key-released", stroke.key, 0,
                             stroke.modifiers, &is_taken);
    else if (GTK_IS_SHORTCUT_CONTROLLER (controller) && is_press)
      is_taken = run_shortcut (G_LIST_MODEL (controller), widget, stroke);
  }
  return is_taken;
}

static GtkWidget *
get_focus (void)
{
  GtkWidget *foremost = get_foremost ();
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (foremost));

  return focus != NULL && gtk_widget_is_ancestor (focus, foremost) ? focus : foremost;
}

/* GTK 4 lets no program make an event, so this takes the route that one would: down from the
 * window or the open menu to the focus, and back up. */
static void
send_key (Keystroke stroke, gboolean is_press)
{
  g_autoptr (GPtrArray) route = g_ptr_array_new_with_free_func (g_object_unref);

  if (find_widget (NULL, GTK_TYPE_WINDOW, NULL) == NULL)
    return;
  for (GtkWidget *widget = get_focus (); widget != NULL;
       widget = GTK_IS_NATIVE (widget) ? NULL : gtk_widget_get_parent (widget))
    if (gtk_widget_is_sensitive (widget))
      g_ptr_array_add (route, g_object_ref (widget));

  for (guint i = route->len; i-- > 0;)
    if (offer_key (route->pdata[i], GTK_PHASE_CAPTURE, stroke, is_press))
      return;
  for (guint i = 0; i < route->len; i++)
    if (offer_key (route->pdata[i], GTK_PHASE_BUBBLE, stroke, is_press))
      return;
}

void
send_keys (const char *keys)
{
  g_auto (GStrv) accelerators = g_strsplit (keys, " ", -1);
  Keystroke stroke = { 0 };

  for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
  {
    g_assert_true (gtk_accelerator_parse (*accelerator, &stroke.key, &stroke.modifiers));
    send_key (stroke, TRUE);
    send_key (stroke, FALSE);
  }
  if ((stroke.modifiers & GDK_SHIFT_MASK) != 0)
    send_key ((Keystroke){ GDK_KEY_Shift_L, GDK_SHIFT_MASK }, FALSE);
}

void
press_keys (const char *keys)
{
  send_keys (keys);
  settle ();
}

void
type_text (const char *text)
{
  GtkWidget *focus = get_focus ();

  if (GTK_IS_TEXT_VIEW (focus))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus)), text, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (focus), text);
  settle ();
}

void
answer (const char *text, const char *button)
{
  g_autoptr (GtkWidget) label = g_object_ref (expect_label (text));

  press (button);
  wait_until (!gtk_widget_get_mapped (label));
}

void
choose_file (const char *name)
{
  wait_until (chooser_get_suggestion () != NULL);
  chooser_answer (name);
  settle ();
}

void
dismiss_toast (const char *pattern)
{
  g_autoptr (GtkWidget) label = g_object_ref (expect_label (pattern));
  GtkWidget *toast = gtk_widget_get_ancestor (label, g_type_from_name ("AdwToastWidget"));

  g_assert_nonnull (toast);
  g_signal_emit_by_name (find_widget (toast, GTK_TYPE_BUTTON, NULL), "clicked");
  wait_until (!gtk_widget_get_mapped (label));
}

void
set_rule (const char *control)
{
  press ("Rules");
  press (control);
  press ("Close the Rules");
}

const char *
solve (void)
{
  choose ("Speed", "Instant");
  press ("Run");
  let_time_pass (1);
  wait_until (!gw_playback_is_playing (get_playback ()));
  settle ();
  return get_status ();
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  g_set_object ((GAsyncResult **) place, result);
}

void
expect_clipboard (const char *text)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (get_window ()));
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *held = NULL;

  gdk_clipboard_read_text_async (clipboard, NULL, keep_result, &result);
  wait_until (result != NULL);
  held = gdk_clipboard_read_text_finish (clipboard, result, NULL);
  g_assert_cmpstr (held, ==, text);
}
