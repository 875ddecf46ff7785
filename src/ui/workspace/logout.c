#include "ui/workspace/logout.h"

#include <glib/gi18n.h>

/* Holds the cookie, which is 0 if the desktop refused. It is then not asked again at each edit. */
#define COOKIE_KEY "gw-logout-cookie"

void
gw_inhibit_logout (GtkWindow *window, gboolean has_unsaved_work)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  guint *cookie = g_object_get_data (G_OBJECT (window), COOKIE_KEY);

  if (has_unsaved_work && cookie == NULL)
  {
    cookie = g_new (guint, 1);
    *cookie = gtk_application_inhibit (application, window, GTK_APPLICATION_INHIBIT_LOGOUT,
                                       _ ("A map has unsaved changes"));
    g_object_set_data_full (G_OBJECT (window), COOKIE_KEY, cookie, g_free);
  }
  else if (!has_unsaved_work && cookie != NULL)
  {
    if (*cookie != 0)
      gtk_application_uninhibit (application, *cookie);
    g_object_set_data (G_OBJECT (window), COOKIE_KEY, NULL);
  }
}
