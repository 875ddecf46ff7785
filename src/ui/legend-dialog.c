#include "ui/legend-dialog.h"

#include <glib/gi18n.h>

#include "formats/legend.h"
#include "model/names.h"
#include "model/signals.h"
#include "ui/sheet-preview.h"
#include "ui/symbol-list.h"
#include "ui/theme.h"

struct _GwLegendDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkWidget *open_button;
  GtkDrawingArea *preview;
  GtkWidget *symbol_page, *picture_page, *rest_buttons, *threshold_entry;
  GtkLabel *question;
  GwSymbolList *symbols;
  GtkAdjustment *threshold;

  GwImport *import;
  GwLegend legend;
};

G_DEFINE_FINAL_TYPE (GwLegendDialog, gw_legend_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GwLegendDialog *self = data;

  gw_sheet_paint (cr, self->import->loaded->sheet, &self->legend, width, height,
                  gtk_widget_get_scale_factor (GTK_WIDGET (area)), gw_theme_get_palette ());
}

/* As it is typed: the entry itself waits for the focus to leave, and a mnemonic never moves that.
 */
static void
on_threshold_changed (GwLegendDialog *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->threshold_entry));

  if (*text != '\0')
    gw_legend_set_threshold (&self->legend, (int) CLAMP (g_strtod (text, NULL), 0, GW_N_GREYS - 1));
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
on_roles_changed (GwLegendDialog *self)
{
  guint n_undecided = gw_symbol_list_count_undecided (self->symbols);
  g_autofree char *question = g_strdup_printf (
      ngettext ("%u symbol still needs a role.", "%u symbols still need a role.", n_undecided),
      n_undecided);

  self->legend = *gw_symbol_list_get_legend (self->symbols);
  gtk_label_set_text (self->question, n_undecided > 0 ? question : _ ("Every symbol has a role."));
  gtk_widget_set_sensitive (self->open_button, n_undecided == 0);
  gtk_widget_set_sensitive (self->rest_buttons, n_undecided > 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->preview));
}

static void
decide_rest (GwLegendDialog *self, guint8 role)
{
  /* The button that has the focus is about to become insensitive. */
  gtk_widget_set_sensitive (self->open_button, TRUE);
  gtk_widget_grab_focus (self->open_button);
  gw_symbol_list_decide_rest (self->symbols, role);
}

static void
make_rest_walls (GwLegendDialog *self)
{
  decide_rest (self, GW_WALL);
}

static void
make_rest_open (GwLegendDialog *self)
{
  decide_rest (self, GW_OPEN);
}

static void
choose (GwLegendDialog *self)
{
  g_signal_emit (self, chosen_signal, 0, gw_import_new_with_legend (self->import, &self->legend));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
gw_legend_dialog_finalize (GObject *object)
{
  g_clear_pointer (&GW_LEGEND_DIALOG (object)->import, gw_import_unref);

  G_OBJECT_CLASS (gw_legend_dialog_parent_class)->finalize (object);
}

static void
gw_legend_dialog_class_init (GwLegendDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_legend_dialog_finalize;

  chosen_signal = gw_signal_new_with (klass, "chosen", G_TYPE_POINTER);

  g_type_ensure (GW_TYPE_SYMBOL_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/legend-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, title);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, open_button);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, symbol_page);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, picture_page);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, rest_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, threshold_entry);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, question);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, symbols);
  gtk_widget_class_bind_template_child (widget_class, GwLegendDialog, threshold);
  gtk_widget_class_bind_template_callback (widget_class, choose);
  gtk_widget_class_bind_template_callback (widget_class, make_rest_walls);
  gtk_widget_class_bind_template_callback (widget_class, make_rest_open);
  gtk_widget_class_bind_template_callback (widget_class, on_roles_changed);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_legend_dialog_init (GwLegendDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw_preview, self, NULL);
  gw_theme_redraw_on_change (GTK_WIDGET (self->preview));
}

static void
show_title (GwLegendDialog *self, const char *title)
{
  const GwSheet *sheet = self->import->loaded->sheet;
  GFile *file = self->import->map_file;
  g_autofree char *name =
      file != NULL ? gw_file_dup_display_name (file) : g_strdup (_ ("Untitled"));
  g_autofree char *subtitle = g_strdup_printf ("%s · %d × %d", name, sheet->width, sheet->height);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

GtkWindow *
gw_legend_dialog_new (GtkWindow *parent, GwImport *import)
{
  GwLegendDialog *self = g_object_new (GW_TYPE_LEGEND_DIALOG, "transient-for", parent, NULL);
  GwSheet *sheet = import->loaded->sheet;

  self->import = gw_import_ref (import);
  self->legend = import->legend;
  show_title (self,
              sheet->is_picture ? _ ("Choose the Threshold") : _ ("Choose What the Symbols Mean"));
  gtk_widget_set_visible (sheet->is_picture ? self->picture_page : self->symbol_page, TRUE);
  if (sheet->is_picture)
  {
    gtk_adjustment_set_value (self->threshold, gw_legend_get_threshold (&import->legend));
    gw_listen (self->threshold_entry, "changed", on_threshold_changed, self);
    /* The entry takes the Return key before the default button can. */
    gw_listen (gtk_editable_get_delegate (GTK_EDITABLE (self->threshold_entry)), "activate", choose,
               self);
    gtk_widget_grab_focus (self->threshold_entry);
  }
  else
  {
    gw_symbol_list_bind (self->symbols, sheet, &import->legend);
    on_roles_changed (self);
    gtk_widget_set_visible (self->rest_buttons, gtk_widget_get_sensitive (self->rest_buttons));
    gtk_widget_child_focus (GTK_WIDGET (self->symbols), GTK_DIR_TAB_FORWARD);
  }
  return GTK_WINDOW (self);
}
