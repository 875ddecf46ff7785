#include "window/harness/harness.h"

/* GTK has no getter, but this check returns the actual value when it differs from the one given. */
static char *
dup_accessible_text (GtkWidget *widget, GtkAccessibleProperty property)
{
  char *text = NULL;

  if (gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), property))
    text = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), property, "\a");
  return text != NULL ? text : g_strdup ("");
}

char *
dup_name (GtkWidget *widget)
{
  return GTK_IS_LABEL (widget) ? g_strdup (gtk_label_get_text (GTK_LABEL (widget)))
                               : dup_accessible_text (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
}

char *
dup_description (GtkWidget *widget)
{
  return dup_accessible_text (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

static gboolean
has_name (GtkWidget *widget, const char *pattern)
{
  g_autofree char *name = dup_name (widget);

  return g_pattern_match_simple (pattern, name);
}

GPtrArray *
find_all (GtkWidget *within, GType type, const char *pattern)
{
  GListModel *toplevels = gtk_window_get_toplevels ();
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  GPtrArray *found = g_ptr_array_new ();

  if (within != NULL)
    g_ptr_array_add (stack, within);
  for (guint i = g_list_model_get_n_items (toplevels); within == NULL && i-- > 0;)
  {
    g_autoptr (GtkWidget) toplevel = g_list_model_get_item (toplevels, i);

    g_ptr_array_add (stack, toplevel);
  }
  while (stack->len > 0)
  {
    GtkWidget *widget = g_ptr_array_steal_index (stack, stack->len - 1);

    if (!gtk_widget_get_mapped (widget))
      continue;
    if (g_type_is_a (G_OBJECT_TYPE (widget), type)
        && (pattern == NULL || has_name (widget, pattern)))
      g_ptr_array_add (found, widget);
    for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
         child = gtk_widget_get_prev_sibling (child))
      g_ptr_array_add (stack, child);
  }
  return found;
}

guint
count_widgets (GtkWidget *within, GType type, const char *pattern)
{
  g_autoptr (GPtrArray) found = find_all (within, type, pattern);

  return found->len;
}

GtkWidget *
find_widget (GtkWidget *within, GType type, const char *pattern)
{
  g_autoptr (GPtrArray) found = find_all (within, type, pattern);

  return found->len > 0 ? found->pdata[found->len - 1] : NULL;
}

GtkWidget *
expect_widget (GType type, const char *pattern)
{
  wait_until_described (find_widget (NULL, type, pattern) != NULL,
                        pattern != NULL ? pattern : g_type_name (type));
  return find_widget (NULL, type, pattern);
}

GtkWidget *
get_foremost (void)
{
  GtkWidget *toplevel = expect_widget (GTK_TYPE_WINDOW, NULL);
  GtkWidget *cover = find_widget (toplevel, GTK_TYPE_POPOVER, NULL);

#if ADW_CHECK_VERSION(1, 5, 0)
  if (cover == NULL)
    cover = find_widget (toplevel, ADW_TYPE_DIALOG, NULL);
#endif
  return cover != NULL ? cover : toplevel;
}

/* The types of menu items and of a list view's rows are private to GTK. */
static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_EXPANDER (widget)
         || GTK_IS_LIST_BOX_ROW (widget) || GTK_IS_LIST_VIEW (gtk_widget_get_parent (widget))
         || g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton");
}

static GtkWidget *
find_control (const char *pattern)
{
  GtkWidget *foremost = get_foremost ();
  g_autoptr (GPtrArray) named = find_all (foremost, GTK_TYPE_WIDGET, pattern);

  for (guint i = named->len; i-- > 0;)
    for (GtkWidget *widget = named->pdata[i]; widget != foremost;
         widget = gtk_widget_get_parent (widget))
      if (is_control (widget))
        return widget;
  return NULL;
}

GtkWidget *
expect_control (const char *pattern)
{
  wait_until_described (find_control (pattern) != NULL, pattern);
  return find_control (pattern);
}

char *
dup_labels (GtkWidget *within)
{
  g_autoptr (GPtrArray) labels = find_all (within, GTK_TYPE_LABEL, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < labels->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "|" : "", gtk_label_get_text (labels->pdata[i]));
  return g_string_free (text, FALSE);
}

GtkWidget *
expect_label (const char *pattern)
{
  return expect_widget (GTK_TYPE_LABEL, pattern);
}

void
expect_no_label (const char *pattern)
{
  g_autofree char *description = g_strdup_printf ("“%s” to go", pattern);

  wait_until_described (find_widget (NULL, GTK_TYPE_LABEL, pattern) == NULL, description);
}

const char *
get_status (void)
{
  g_autoptr (GPtrArray) labels = find_all (GTK_WIDGET (get_window ()), GTK_TYPE_LABEL, NULL);

  /* The practice bar's label has the same style, but comes earlier. */
  for (guint i = labels->len; i-- > 0;)
    if (gtk_widget_has_css_class (labels->pdata[i], "status"))
      return gtk_label_get_text (labels->pdata[i]);
  g_error ("The window has no status line");
}

void
expect_status (const char *pattern)
{
  wait_until_described (g_pattern_match_simple (pattern, get_status ()), pattern);
}

void
expect_title (const char *pattern)
{
  wait_until_described (
      g_pattern_match_simple (pattern, gtk_window_get_title (GTK_WINDOW (get_window ()))), pattern);
}

gboolean
has_focus (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus == widget || (focus != NULL && gtk_widget_is_ancestor (focus, widget));
}
