#include "config.h"

#include "ui/compat/dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  GCallback callback;
  GObject *owner; /* weak */
} Reply;

static Reply *
new_reply (GCallback callback, gpointer owner)
{
  Reply *reply = g_new0 (Reply, 1);

  reply->callback = callback;
  g_set_weak_pointer (&reply->owner, owner);
  return reply;
}

static void
free_reply (gpointer data, GClosure *closure)
{
  Reply *reply = data;

  g_clear_weak_pointer (&reply->owner);
  g_free (reply);
}

static void
reply_with_response (Reply *reply, const char *response)
{
  g_autoptr (GObject) owner = reply->owner != NULL ? g_object_ref (reply->owner) : NULL;

  g_clear_weak_pointer (&reply->owner);
  if (owner != NULL)
    ((GwResponseFunc) reply->callback) (owner, response);
}

static void
reply_with_file (Reply *reply, GFile *file)
{
  if (reply->owner != NULL)
    ((GwFileFunc) reply->callback) (reply->owner, file);
  free_reply (reply, NULL);
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT(function) adw_alert_dialog_##function
typedef AdwAlertDialog Alert;
#else
#define ALERT(function) adw_message_dialog_##function
typedef AdwMessageDialog Alert;

/* A response may destroy the parent, and GTK 4.8 would leave the dialog pointing at it. */
static void
leave_parent (GtkWindow *alert)
{
  gtk_window_set_transient_for (alert, NULL);
}

/* An alert takes its shape from its parent's size when it is given the parent. Over a window that
 * has no size yet it would open narrow, and then widen, moving its buttons under the pointer. */
static gboolean
present_once_sized (GtkWidget *parent, GdkFrameClock *clock, gpointer alert)
{
  if (gtk_widget_get_width (parent) == 0)
    return G_SOURCE_CONTINUE;
  leave_parent (alert);
  gtk_window_set_transient_for (alert, GTK_WINDOW (parent));
  gtk_window_present (alert);
  return G_SOURCE_REMOVE;
}
#endif

void
gw_ask (GtkWindow *parent, const char *heading, const char *body, const GwResponse *responses,
        gsize n_responses, GwResponseFunc callback, gpointer owner)
{
  const GwResponse *last = &responses[n_responses - 1];
#if ADW_CHECK_VERSION(1, 5, 0)
  Alert *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));
#else
  Alert *alert = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  g_signal_connect (alert, "response", G_CALLBACK (leave_parent), NULL);
#endif

  for (gsize i = 0; i < n_responses; i++)
  {
    ALERT (add_response) (alert, responses[i].id, responses[i].label);
    ALERT (set_response_appearance) (alert, responses[i].id, responses[i].appearance);
  }
  ALERT (set_close_response) (alert, responses[0].id);
  ALERT (set_default_response)
  (alert, last->appearance == ADW_RESPONSE_DESTRUCTIVE ? responses[0].id : last->id);
  g_signal_connect_data (alert, "response", G_CALLBACK (reply_with_response),
                         new_reply (G_CALLBACK (callback), owner), free_reply, G_CONNECT_SWAPPED);

#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (parent));
#else
  gtk_window_set_destroy_with_parent (GTK_WINDOW (alert), TRUE);
  if (present_once_sized (GTK_WIDGET (parent), NULL, alert) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback (GTK_WIDGET (parent), present_once_sized, alert, NULL);
#endif
}

void
gw_show_error (GtkWindow *parent, const char *heading, const char *body)
{
  gw_ask (parent, heading, body, &(GwResponse){ "close", _ ("_Close") }, 1, NULL, NULL);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
reply_with_outcome (Reply *reply, GFile *file, const GError *error)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (reply->owner != NULL && error != NULL
      && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
      && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    gw_show_error (gtk_application_get_active_window (application), _ ("Could Not Choose a File"),
                   error->message);
  reply_with_file (reply, file);
}

static void
on_file_to_open (GObject *dialog, GAsyncResult *result, gpointer reply)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  reply_with_outcome (reply, file, error);
}

static void
on_file_to_save (GObject *dialog, GAsyncResult *result, gpointer reply)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error);

  reply_with_outcome (reply, file, error);
}

void
gw_choose_file_to_open (GtkWindow *parent, const char *title, GwFileFunc callback, gpointer owner)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, NULL);

  gtk_file_dialog_open (dialog, parent, NULL, on_file_to_open,
                        new_reply (G_CALLBACK (callback), owner));
}

void
gw_choose_file_to_save (GtkWindow *parent, const char *title, GFile *folder, const char *name,
                        GwFileFunc callback, gpointer owner)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (
      GTK_TYPE_FILE_DIALOG, "title", title, "initial-folder", folder, "initial-name", name, NULL);

  gtk_file_dialog_save (dialog, parent, NULL, on_file_to_save,
                        new_reply (G_CALLBACK (callback), owner));
}

#else

static void
on_chooser_response (GtkFileChooser *chooser, int response, Reply *reply)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  reply_with_file (reply, file);
  g_object_unref (chooser);
}

static void
show_chooser (GtkFileChooserNative *chooser, GwFileFunc callback, gpointer owner)
{
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response),
                    new_reply (G_CALLBACK (callback), owner));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
gw_choose_file_to_open (GtkWindow *parent, const char *title, GwFileFunc callback, gpointer owner)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  show_chooser (chooser, callback, owner);
}

void
gw_choose_file_to_save (GtkWindow *parent, const char *title, GFile *folder, const char *name,
                        GwFileFunc callback, gpointer owner)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, callback, owner);
}

#endif

void
gw_show_about (GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_show_about_dialog (GTK_WIDGET (parent),
#else
  adw_show_about_window (parent,
#endif
                         "application-name", _ ("Gridwave"), "application-icon", GW_APP_ID,
                         "version", GW_VERSION, "developer-name", _ ("The Gridwave developers"),
                         "comments", _ ("Draw a map and watch a search find the path"),
                         "license-type", GTK_LICENSE_MIT_X11, NULL);
}

#if ADW_CHECK_VERSION(1, 8, 0)

void
gw_show_shortcuts (GtkWindow *parent, const GwShortcutGroup *groups)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();

  for (const GwShortcutGroup *group = groups; group->title != NULL; group++)
  {
    AdwShortcutsSection *section = adw_shortcuts_section_new (_ (group->title));

    for (const GwShortcut *shortcut = group->shortcuts; shortcut->title != NULL; shortcut++)
      adw_shortcuts_section_add (section,
                                 adw_shortcuts_item_new (_ (shortcut->title), shortcut->keys));
    adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
  }
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

#else

/* A GtkShortcutsWindow can only be filled from XML. */
void
gw_show_shortcuts (GtkWindow *parent, const GwShortcutGroup *groups)
{
  g_autoptr (GString) xml =
      g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'><child><object "
                    "class='GtkShortcutsSection'><property name='max-height'>11</property>");
  g_autoptr (GtkBuilder) builder = NULL;
  GObject *window;

  for (const GwShortcutGroup *group = groups; group->title != NULL; group++)
  {
    g_autofree char *opening = g_markup_printf_escaped (
        "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>",
        _ (group->title));

    g_string_append (xml, opening);
    for (const GwShortcut *shortcut = group->shortcuts; shortcut->title != NULL; shortcut++)
    {
      /* Two columns fit a small screen only without a command's alternative keys. */
      g_auto (GStrv) keys = g_strsplit (shortcut->keys, " ", shortcut->action != NULL ? 2 : 1);
      g_autofree char *item = g_markup_printf_escaped (
          "<child><object class='GtkShortcutsShortcut'><property "
          "name='title'>%s</property><property name='accelerator'>%s</property></object></child>",
          _ (shortcut->title), keys[0]);

      g_string_append (xml, item);
    }
    g_string_append (xml, "</object></child>");
  }
  g_string_append (xml, "</object></child></object></interface>");

  builder = gtk_builder_new_from_string (xml->str, -1);
  window = gtk_builder_get_object (builder, "window");
  g_object_set (window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (window));
}

#endif

void
gw_destroy_dialog (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (dialog);
}
