#include "ui/bars/comparison-table.h"

#include "model/playback/comparison.h"
#include "model/support/signals.h"

struct _GwComparisonTable
{
  GtkGrid parent_instance;

  GwWorkspace *workspace;
  GtkWidget *labels[1 + GW_MAX_LANES][GW_N_FIGURES]; /* the headings first */
};

G_DEFINE_FINAL_TYPE (GwComparisonTable, gw_comparison_table, GTK_TYPE_GRID)

static void
add_label (GwComparisonTable *self, GwFigure figure, int row)
{
  gboolean is_words = figure == GW_FIGURE_SEARCH || figure == GW_FIGURE_VERDICT;
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", row == 0 ? gw_figure_get_heading (figure) : "", "xalign",
      is_words ? 0.0 : 1.0, "ellipsize", is_words ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE,
      "hexpand", figure == GW_FIGURE_VERDICT, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "caption-heading" : "numeric");
  gtk_grid_attach (GTK_GRID (self), label, figure, row, 1, 1);
  self->labels[row][figure] = label;
}

static void
refresh (GwComparisonTable *self)
{
  const GwLaneList *list = gw_playback_get_lanes (gw_workspace_get_playback (self->workspace));

  gtk_widget_set_visible (GTK_WIDGET (self), list->count > 1);
  for (guint lane = 0; list->count > 1 && lane < GW_MAX_LANES; lane++)
  {
    GwLaneView view = gw_playback_get_view (gw_workspace_get_playback (self->workspace), lane);

    for (GwFigure figure = 0; figure < GW_N_FIGURES; figure++)
    {
      GtkWidget *label = self->labels[1 + lane][figure];
      g_autofree char *text = gw_figure_describe (figure, list, lane, &view);

      if (g_str_equal (text, gtk_label_get_text (GTK_LABEL (label))))
        continue;
      gtk_label_set_text (GTK_LABEL (label), text);
      if (gtk_label_get_ellipsize (GTK_LABEL (label)) != PANGO_ELLIPSIZE_NONE)
        gtk_widget_set_tooltip_text (label, text);
    }
  }
}

void
gw_comparison_table_bind (GwComparisonTable *self, GwWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  gw_listen (gw_workspace_get_playback (workspace), "changed", refresh, self);
  refresh (self);
}

static void
gw_comparison_table_finalize (GObject *object)
{
  g_clear_object (&GW_COMPARISON_TABLE (object)->workspace);

  G_OBJECT_CLASS (gw_comparison_table_parent_class)->finalize (object);
}

static void
gw_comparison_table_class_init (GwComparisonTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_comparison_table_finalize;
}

static void
gw_comparison_table_init (GwComparisonTable *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "comparison");
  for (int row = 0; row <= GW_MAX_LANES; row++)
    for (GwFigure figure = 0; figure < GW_N_FIGURES; figure++)
      add_label (self, figure, row);
}
