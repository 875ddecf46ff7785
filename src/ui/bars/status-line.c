#include "ui/bars/status-line.h"

#include <glib/gi18n.h>

#include "model/playback/status.h"
#include "render/swatch.h"
#include "ui/compat/accessible.h"
#include "ui/widgets/theme.h"

#define SWATCH_SIZE 16

struct _GwStatusLine
{
  GwView parent_instance;

  GtkLabel *status;
  GtkBox *legend;
  GtkWidget *terrain_entry, *backward_entry, *jump_entry;
};

G_DEFINE_FINAL_TYPE (GwStatusLine, gw_status_line, GW_TYPE_VIEW)

static void
gw_status_line_show_playback (GwView *view, GwPlayback *playback)
{
  GwStatusLine *self = GW_STATUS_LINE (view);
  g_autofree char *text = gw_describe_playback (playback);
  const GwMap *map = gw_playback_get_map (playback);
  const GwLaneList *list = gw_playback_get_lanes (playback);
  const GwRules *first = &list->lanes[0].rules, *last = &list->lanes[list->count - 1].rules;

  gtk_widget_set_visible (self->terrain_entry, map->grid->n_terrain > 0);
  gtk_widget_set_visible (self->backward_entry, first->bidirectional || last->bidirectional);
  gtk_widget_set_visible (self->jump_entry,
                          gw_rules_use_jumps (first) || gw_rules_use_jumps (last));
  if (g_str_equal (text, gtk_label_get_text (self->status)))
    return;

  gtk_label_set_text (self->status, text);
  if (gw_playback_get_phase (playback) == GW_PHASE_ENDED)
    gw_announce (self->status, text);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer swatch)
{
  gw_paint_swatch (cr, GPOINTER_TO_INT (swatch), width, gw_theme_get_palette ());
}

static GtkWidget *
add_legend_entry (GwStatusLine *self, GwSwatch swatch, const char *name)
{
  GtkWidget *entry = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE,
                                  "content-height", SWATCH_SIZE, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_swatch, GINT_TO_POINTER (swatch),
                                  NULL);
  gw_theme_redraw_on_change (area);
  gtk_box_append (GTK_BOX (entry), area);
  gtk_box_append (GTK_BOX (entry), gtk_label_new (name));
  gtk_box_append (self->legend, entry);
  return entry;
}

static void
gw_status_line_class_init (GwStatusLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GW_VIEW_CLASS (klass)->show_playback = gw_status_line_show_playback;
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/bars/status-line.ui");
  gtk_widget_class_bind_template_child (widget_class, GwStatusLine, status);
  gtk_widget_class_bind_template_child (widget_class, GwStatusLine, legend);
}

static void
gw_status_line_init (GwStatusLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  add_legend_entry (self, GW_SWATCH_WALL, _ ("Wall"));
  self->terrain_entry = add_legend_entry (self, GW_SWATCH_TERRAIN, _ ("Terrain"));
  add_legend_entry (self, GW_SWATCH_VISITED, _ ("Visited"));
  self->backward_entry = add_legend_entry (self, GW_SWATCH_VISITED_BACKWARD, _ ("From the end"));
  add_legend_entry (self, GW_SWATCH_WAITING, _ ("Waiting"));
  self->jump_entry = add_legend_entry (self, GW_SWATCH_JUMP, _ ("Jump"));
  add_legend_entry (self, GW_SWATCH_PATH, _ ("Path"));
}
