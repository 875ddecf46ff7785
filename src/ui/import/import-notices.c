#include "ui/import/import-notices.h"

#include <glib/gi18n.h>

#include "ui/compat/accessible.h"

#define MAX_IN_TOAST 3
#define LINE_CHARS 80
#define SECONDS_PER_NOTICE 6

static void
add_line (GtkWidget *box, const char *text)
{
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "max-width-chars", LINE_CHARS, NULL));
}

AdwToast *
gw_import_notices_new_toast (GtkWindow *window, const GwImport *import)
{
  const GPtrArray *notices = import->loaded->notices;
  const GwSymbol *wall = gw_import_get_assumed_wall (import);
  gboolean can_swap = wall != NULL && import->scenarios == NULL;
  /* There is one button, so a toast that offers Swap must have room for everything. */
  guint n_shown = can_swap || notices->len <= MAX_IN_TOAST ? notices->len : MAX_IN_TOAST;

  if (n_shown == 0 && wall == NULL)
    return NULL;

  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 3, "valign", GTK_ALIGN_CENTER, NULL);
  AdwToast *toast = g_object_new (ADW_TYPE_TOAST, "custom-title", box, "timeout",
                                  SECONDS_PER_NOTICE * (n_shown + (wall != NULL ? 2 : 0)), NULL);

  gtk_widget_add_css_class (box, "notices");
  for (guint i = 0; i < n_shown; i++)
  {
    add_line (box, notices->pdata[i]);
    /* A toast with a custom title is not read out to a screen reader by itself. */
    gw_announce (window, notices->pdata[i]);
  }
  if (wall != NULL)
  {
    /* Translators: %s is 1, or a word such as True. */
    g_autofree char *assumption = g_strdup_printf (_ ("Each %s was read as a wall."), wall->text);

    add_line (box, assumption);
    gw_announce (window, assumption);
  }
  if (can_swap)
    g_object_set (toast, "button-label", _ ("Swap"), "action-name", "win.swap-walls", NULL);
  else if (n_shown < notices->len)
    g_object_set (toast, "button-label", _ ("Show All"), "action-name", "win.show-notices", NULL);
  return toast;
}

void
gw_import_notices_show_all (GtkWindow *parent, const GwImport *import)
{
  const GPtrArray *notices = import->loaded->notices;
  GtkWidget *list =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "title", _ ("How the Map Was Read"),
                                    "titlebar", adw_header_bar_new (), "transient-for", parent,
                                    "modal", TRUE, "destroy-with-parent", TRUE, "default-width",
                                    560, "default-height", 400, "child",
                                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                                  "hscrollbar-policy", GTK_POLICY_NEVER, NULL),
                                    NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_add_css_class (list, "dialog-content");
  for (guint i = 0; i < notices->len; i++)
    add_line (list, notices->pdata[i]);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  gtk_window_present (window);
}
