#include "config.h"

#include "ui/app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <malloc.h>
#include <signal.h>

#include "ui/app/recovery-offer.h"
#include "ui/app/shortcuts.h"
#include "ui/app/window.h"
#include "ui/compat/application.h"
#include "ui/compat/dialogs.h"
#include "ui/workspace/settings.h"

struct _GwApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (GwApplication, gw_application, ADW_TYPE_APPLICATION)

static GwWindow *
show_new_window (GApplication *application)
{
  gboolean is_first = gtk_application_get_windows (GTK_APPLICATION (application)) == NULL;
  GwWindow *window = gw_window_new (GTK_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  if (is_first)
    gw_offer_recovery (window);
  return window;
}

static void
gw_application_activate (GApplication *application)
{
  show_new_window (application);
}

static void
gw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    gw_window_open (show_new_window (application), files[i]);
}

static int
gw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("gridwave %s\n", GW_VERSION);
  return EXIT_SUCCESS;
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gw_show_about (gtk_application_get_active_window (application));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gw_show_shortcuts (gtk_application_get_active_window (application), gw_shortcut_groups);
}

/* @close may destroy the window that it is given. */
static void
close_each_window (GtkApplication *application, void (*close) (GwWindow *window))
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *link = windows; link != NULL; link = link->next)
    if (g_list_find (gtk_application_get_windows (application), link->data) != NULL
        && GW_IS_WINDOW (link->data))
      close (link->data);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  close_each_window (application, gw_window_quit);
}

static gboolean
on_stop_signal (gpointer application)
{
  g_application_quit (application);
  /* A closing terminal can send its signal twice, and the second must not cut a draft short. */
  return G_SOURCE_CONTINUE;
}

static void
catch_stop_signals (GApplication *application)
{
  static const int numbers[] = { SIGTERM, SIGHUP, SIGINT };
  struct sigaction old;

  /* A signal that is being ignored, as under nohup, stays ignored. */
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
      g_unix_signal_add (numbers[i], on_stop_signal, application);
}

static void
apply_style (void)
{
  g_autofree char *style = g_settings_get_string (gw_settings_get (), "style");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

/* Every frame allocates and frees images the size of the window. By default glibc hands those back
 * to the kernel, and faulting them in again takes as long as drawing them. */
static void
keep_freed_memory (void)
{
#ifdef __GLIBC__
  mallopt (M_MMAP_THRESHOLD, 32 * 1024 * 1024);
  mallopt (M_TRIM_THRESHOLD, 128 * 1024 * 1024);
#endif
}

static void
gw_application_startup (GApplication *application)
{
  g_autoptr (GAction) style = g_settings_create_action (gw_settings_get (), "style");

  G_APPLICATION_CLASS (gw_application_parent_class)->startup (application);

  keep_freed_memory ();
  catch_stop_signals (application);
  gw_guard_toasts ();
  gw_drop_stray_warning ();
  gtk_window_set_default_icon_name (GW_APP_ID);
  g_action_map_add_action (G_ACTION_MAP (application), style);
  g_signal_connect (gw_settings_get (), "changed::style", apply_style, NULL);
  apply_style ();
}

/* Windows are still open only after a signal, or at the end of the desktop's session. */
static void
gw_application_shutdown (GApplication *application)
{
  close_each_window (GTK_APPLICATION (application), gw_window_abandon);

  G_APPLICATION_CLASS (gw_application_parent_class)->shutdown (application);
}

static void
gw_application_class_init (GwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = gw_application_startup;
  application_class->shutdown = gw_application_shutdown;
  application_class->activate = gw_application_activate;
  application_class->open = gw_application_open;
  application_class->handle_local_options = gw_application_handle_local_options;
}

static void
gw_application_init (GwApplication *self)
{
  static const GActionEntry entries[] = {
    { "about", show_about },
    { "shortcuts", show_shortcuts },
    { "quit", quit },
  };
  GApplication *application = G_APPLICATION (self);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version and exit"), NULL);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application,
                                            _ ("Draw a map and watch a search find the path"));
  g_application_set_option_context_description (
      application, _ ("Examples:\n"
                      "  gridwave              Start with an empty map\n"
                      "  gridwave maze.txt     Open a map\n"
                      "\n"
                      "To search without a window, use gridwave-cli."));
}

GwApplication *
gw_application_new (void)
{
  GwApplication *self = g_object_new (GW_TYPE_APPLICATION, "application-id", GW_APP_ID, "flags",
                                      G_APPLICATION_HANDLES_OPEN, NULL);

  /* The default path follows the ID, which a publisher must be able to change in one place. */
  g_application_set_resource_base_path (G_APPLICATION (self), "/gridwave");
  gw_register_session (GTK_APPLICATION (self));
  return self;
}
