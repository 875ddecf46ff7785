#include "ui/bars/comparison-table.h"

#include <glib/gi18n.h>

#include "model/playback/comparison.h"

struct _GwComparisonTable
{
  GwView parent_instance;

  GtkWidget *labels[1 + GW_MAX_LANES][GW_N_FIGURES]; /* the headings first */
};

G_DEFINE_FINAL_TYPE (GwComparisonTable, gw_comparison_table, GW_TYPE_VIEW)

static GtkWidget *
add_label (GtkGrid *grid, GwFigure figure, int row)
{
  gboolean is_words = figure == GW_FIGURE_SEARCH || figure == GW_FIGURE_VERDICT;
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", row == 0 ? gw_figure_get_heading (figure) : "", "xalign",
      is_words ? 0.0 : 1.0, "ellipsize", is_words ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
      "hexpand", figure == GW_FIGURE_VERDICT, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "caption-heading" : "numeric");
  gtk_widget_set_halign (label, is_words ? GTK_ALIGN_FILL : GTK_ALIGN_END);
  gtk_grid_attach (grid, label, figure, row, 1, 1);
  return label;
}

static void
mark_better (GtkWidget *label, gboolean is_better)
{
  if (is_better == gtk_widget_has_css_class (label, "better"))
    return;
  (is_better ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (label, "better");
  gtk_widget_set_tooltip_text (label, is_better ? _ ("The better of the two") : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  is_better ? _ ("The better of the two") : "", -1);
}

static void
gw_comparison_table_show_playback (GwView *widget, GwPlayback *playback)
{
  GwComparisonTable *self = GW_COMPARISON_TABLE (widget);
  const GwLaneList *list = gw_playback_get_lanes (playback);

  for (guint lane = 0; list->count > 1 && lane < GW_MAX_LANES; lane++)
  {
    GwLaneView view = gw_playback_get_view (playback, lane);
    GwLaneView other = gw_playback_get_view (playback, 1 - lane);

    for (GwFigure figure = 0; figure < GW_N_FIGURES; figure++)
    {
      GtkWidget *label = self->labels[1 + lane][figure];
      g_autofree char *text = gw_figure_describe (figure, list, lane, &view);

      mark_better (label, gw_figure_is_better (figure, &view, &other));
      if (g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
        continue;
      gtk_label_set_text (GTK_LABEL (label), text);
      if (gtk_label_get_ellipsize (GTK_LABEL (label)) != PANGO_ELLIPSIZE_NONE)
        gtk_widget_set_tooltip_text (label, text);
    }
  }
}

static void
gw_comparison_table_class_init (GwComparisonTableClass *klass)
{
  GW_VIEW_CLASS (klass)->show_playback = gw_comparison_table_show_playback;
}

static void
gw_comparison_table_init (GwComparisonTable *self)
{
  GtkWidget *grid = gtk_grid_new ();

  gtk_widget_add_css_class (grid, "comparison");
  gtk_box_append (GTK_BOX (self), grid);
  for (int row = 0; row <= GW_MAX_LANES; row++)
    for (GwFigure figure = 0; figure < GW_N_FIGURES; figure++)
      self->labels[row][figure] = add_label (GTK_GRID (grid), figure, row);
}
