#include "window/harness/harness.h"

/* A highlight is a wash of purple, which has less green than red or blue. */
gboolean
is_highlighted (GtkWidget *widget)
{
  g_autoptr (cairo_surface_t) picture = take_picture (widget);
  int width = cairo_image_surface_get_width (picture);
  int height = cairo_image_surface_get_height (picture);
  int n_purple = 0;

  for (int x = 0; x < width; x++)
  {
    guint32 colour = get_pixel (picture, x, height / 2);

    n_purple += MIN (colour >> 16, colour & 0xff) > (colour >> 8 & 0xff) + 10;
  }
  return n_purple > width / 3;
}

static void
append_name (GString *names, GtkWidget *widget)
{
  g_autofree char *name = dup_name (widget);

  g_string_append_printf (names, "%s%s", names->len > 0 ? "|" : "", name);
}

char *
dup_frontier_rows (void)
{
  g_autoptr (GPtrArray) lists = find_all (NULL, GTK_TYPE_LIST_VIEW, "Frontier*");
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < lists->len; i++)
    for (GtkWidget *row = gtk_widget_get_first_child (lists->pdata[i]); row != NULL;
         row = gtk_widget_get_next_sibling (row))
      if (gtk_widget_get_mapped (row))
        append_name (names, row);
  return g_string_free (names, FALSE);
}

char *
dup_highlighted_code (void)
{
  g_autoptr (GPtrArray) lines = find_all (expect_control ("Pseudocode"), GTK_TYPE_LABEL, NULL);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    if (is_highlighted (lines->pdata[i]))
      append_name (names, lines->pdata[i]);
  return g_string_free (names, FALSE);
}
