#include "ui/bars/status-line.h"

#include <glib/gi18n.h>

#include "model/playback/status.h"
#include "render/page/map-key.h"
#include "ui/compat/accessible.h"
#include "ui/widgets/each-frame.h"
#include "ui/widgets/theme.h"
#include "ui/workspace/lane-scene.h"

#define SWATCH_SIZE 14

/* Widths in the legend are reckoned in letters, so that they follow the size of the text. */
#define SWATCH_LETTERS 5
#define ONE_ROW_LETTERS 60
#define ROW_LETTERS 90

struct _GwStatusLine
{
  GwView parent_instance;

  GtkLabel *status;
  GtkWidget *show_nearest;
  GtkBox *legend;
  GwMapKey key; /* the one on show */
};

G_DEFINE_FINAL_TYPE (GwStatusLine, gw_status_line, GW_TYPE_VIEW)

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer swatch)
{
  gw_paint_swatch (cr, GPOINTER_TO_INT (swatch), width, gw_theme_get_palette ());
}

static GtkWidget *
new_entry (const GwMapKeyEntry *entry)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                  "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "visible",
                                  entry->swatch != GW_SWATCH_NONE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_swatch,
                                  GINT_TO_POINTER (entry->swatch), NULL);
  gw_theme_redraw_on_change (area);
  gtk_box_append (GTK_BOX (box), area);
  gtk_box_append (GTK_BOX (box), gtk_label_new (entry->name));
  return box;
}

static gboolean
is_on_show (GwStatusLine *self, const GwMapKey *key)
{
  for (guint i = 0; i < MIN (key->count, self->key.count); i++)
    if (key->entries[i].swatch != self->key.entries[i].swatch
        || !g_str_equal (key->entries[i].name, self->key.entries[i].name))
      return FALSE;
  return key->count == self->key.count;
}

/* About how many letters wide the entries are. */
static glong
measure_entries (const GwMapKeyEntry *entries, guint count)
{
  glong length = 0;

  for (guint i = 0; i < count; i++)
    length += g_utf8_strlen (entries[i].name, -1) + SWATCH_LETTERS;
  return length;
}

/* The status has room for two lines, so a long legend takes two and the grid keeps still. */
static void
show_key (GwStatusLine *self, const GwMapKey *key)
{
  glong length = measure_entries (key->entries, key->count);
  glong n_rows = (length + ROW_LETTERS - 1) / ROW_LETTERS, n_begun = 0;
  GtkWidget *row = NULL;

  self->key = *key;
  while (gtk_widget_get_first_child (GTK_WIDGET (self->legend)) != NULL)
    gtk_box_remove (self->legend, gtk_widget_get_first_child (GTK_WIDGET (self->legend)));
  n_rows = length > ONE_ROW_LETTERS ? MAX (n_rows, 2) : 1;
  for (guint i = 0; i < key->count; i++)
  {
    glong middle = (measure_entries (key->entries, i) + measure_entries (key->entries, i + 1)) / 2;

    if (middle * n_rows >= length * n_begun)
    {
      row = g_object_new (GTK_TYPE_BOX, "spacing", 10, "halign", GTK_ALIGN_END, NULL);
      gtk_box_append (self->legend, row);
      n_begun++;
    }
    gtk_box_append (GTK_BOX (row), new_entry (&key->entries[i]));
  }
}

/* Before there is a search, the legend says what Run will draw. */
static void
update_key (GtkWidget *widget)
{
  GwStatusLine *self = GW_STATUS_LINE (widget);
  GwMapKey key = gw_workspace_get_map_key (gw_view_get_workspace (self));

  gw_map_key_add (&key, GW_SWATCH_WALL, _ ("Wall"));
  if (gw_playback_get_view (gw_view_get_playback (self), 0).trace == NULL)
  {
    gw_map_key_add (&key, GW_SWATCH_VISITED, _ ("Visited"));
    gw_map_key_add (&key, GW_SWATCH_WAITING, _ ("Waiting"));
    gw_map_key_add (&key, GW_SWATCH_PATH, _ ("Path"));
  }
  if (!is_on_show (self, &key))
    show_key (self, &key);
}

static gboolean
can_show_nearest (GwPlayback *playback)
{
  for (guint lane = 0; lane < gw_playback_get_n_lanes (playback); lane++)
  {
    GwLaneView view = gw_playback_get_view (playback, lane);

    if (view.result != NULL && gw_result_get_route (view.result) == NULL
        && !gw_result_is_flood (view.result))
      return !gw_playback_has_given_lanes (playback) && !gw_run_is_recording (view.run);
  }
  return FALSE;
}

static void
gw_status_line_show_playback (GwView *view, GwPlayback *playback)
{
  GwStatusLine *self = GW_STATUS_LINE (view);
  g_autofree char *text = gw_describe_playback (playback);

  /* A search that is catching up with an edit would make the legend flicker. */
  if (gw_playback_get_phase (playback) != GW_PHASE_SEARCHING)
    update_key (GTK_WIDGET (self));
  gtk_widget_set_visible (self->show_nearest, can_show_nearest (playback));
  if (g_str_equal (text, gtk_label_get_text (self->status)))
    return;
  gtk_label_set_text (self->status, text);
  if (gw_playback_get_phase (playback) == GW_PHASE_ENDED)
    gw_announce (self->status, text);
}

static void
gw_status_line_workspace_set (GwView *view, GwWorkspace *workspace)
{
  gw_listen_each_frame (workspace, "notify", update_key, GTK_WIDGET (view));
  gw_listen_each_frame (gw_workspace_get_practice (workspace), "changed", update_key,
                        GTK_WIDGET (view));
}

static void
gw_status_line_class_init (GwStatusLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GW_VIEW_CLASS (klass)->workspace_set = gw_status_line_workspace_set;
  GW_VIEW_CLASS (klass)->show_playback = gw_status_line_show_playback;
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/status-line.ui");
  gtk_widget_class_bind_template_child (widget_class, GwStatusLine, status);
  gtk_widget_class_bind_template_child (widget_class, GwStatusLine, show_nearest);
  gtk_widget_class_bind_template_child (widget_class, GwStatusLine, legend);
}

static void
gw_status_line_init (GwStatusLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
