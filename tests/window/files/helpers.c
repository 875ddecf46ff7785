#include "window/files/helpers.h"

GBytes *
read_bytes (const char *name)
{
  char *contents = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (name, &contents, &size, NULL));
  return g_bytes_new_take (contents, size);
}

char *
read_text (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (name, &text, NULL, NULL));
  return text;
}

void
assert_file_matches (const char *name, const char *pattern)
{
  g_autofree char *text = read_text (name);

  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

guint
count_files (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  guint count = 0;

  g_assert_nonnull (entries);
  while (g_dir_read_name (entries) != NULL)
    count++;
  return count;
}

char *
read_cli (const char *arguments)
{
  g_autofree char *program = g_shell_quote (GRIDWAVE_CLI);
  g_autofree char *command = g_strjoin (" ", program, arguments, NULL);
  char *output = NULL;
  int status = -1;

  g_assert_true (g_spawn_command_line_sync (command, &output, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  return output;
}

void
run_cli (const char *arguments)
{
  g_free (read_cli (arguments));
}

void
press_mnemonic (guint key)
{
  g_autoptr (GPtrArray) labels = find_all (get_foremost (), GTK_TYPE_LABEL, NULL);
  GtkWidget *owner = NULL;

  for (guint i = 0; i < labels->len; i++)
    if (gdk_keyval_to_lower (gtk_label_get_mnemonic_keyval (labels->pdata[i])) == key
        && gtk_widget_is_sensitive (labels->pdata[i]))
    {
      g_assert_null (owner);
      owner = labels->pdata[i];
    }
  g_assert_nonnull (owner);
  gtk_widget_mnemonic_activate (owner, FALSE);
  settle ();
}

void
expect_map_size (int width, int height)
{
  g_autofree char *subtitle = g_strdup_printf ("%d × %d", width, height);

  wait_until_described (find_widget (GTK_WIDGET (get_window ()), GTK_TYPE_LABEL, subtitle) != NULL,
                        subtitle);
  settle ();
}

void
open_with_chooser (const char *name)
{
  if (get_window () == NULL)
    open_window ();
  press_keys ("<Control>o");
  choose_file (name);
}

void
export_to (const char *name)
{
  answer ("Whole Run", "Export…");
  choose_file (name);
}

void
abandon_window (void)
{
  gw_window_abandon (get_window ());
  settle ();
}

void
start_program (void)
{
  g_assert_cmpuint (count_widgets (NULL, GTK_TYPE_WINDOW, NULL), ==, 0);
  g_application_activate (g_application_get_default ());
  settle ();
}

static gboolean
has_window_titled (const char *title)
{
  g_autoptr (GPtrArray) windows = find_all (NULL, GW_TYPE_WINDOW, NULL);

  for (guint i = 0; i < windows->len; i++)
    if (g_str_equal (gtk_window_get_title (windows->pdata[i]), title))
      return TRUE;
  return FALSE;
}

void
expect_window_titled (const char *title)
{
  wait_until_described (has_window_titled (title), title);
}
