#include "ui/import/import-dialog.h"

#include <glib/gi18n.h>

#include "model/document/names.h"
#include "model/import/preview.h"
#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/import/excerpt-view.h"
#include "ui/import/part-controls.h"
#include "ui/import/picture-controls.h"
#include "ui/import/sheet-painter.h"
#include "ui/import/symbol-list.h"
#include "ui/widgets/sharp-area.h"
#include "ui/widgets/theme.h"

#define LAYER_NAME_CHARS 24

struct _GwImportDialog
{
  GwActionDialog parent_instance;

  AdwWindowTitle *title;
  GtkSpinner *spinner;
  GtkWidget *open_button, *map, *problem_page, *answers;
  GtkStack *result;
  GtkLabel *problem_title, *problem, *undecided;
  GtkExpander *part_expander;
  GtkWidget *part_controls, *picture_controls, *symbols;
  GtkWidget *layer_row, *symbol_page, *other_buttons;
  GtkDropDown *layer;

  GwPreview *preview;
  GwImport *shown; /* the reading whose problem and answers are on show */
};

G_DEFINE_FINAL_TYPE (GwImportDialog, gw_import_dialog, GW_TYPE_ACTION_DIALOG)

static void
draw_map (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GwPreview *preview = GW_IMPORT_DIALOG (data)->preview;

  if (preview->sheet != NULL)
    gw_sheet_paint (cr, preview->sheet, &preview->legend, width, height,
                    gw_sharp_area_get_scale (area), gw_theme_get_palette ());
}

static void
take_answer (GwImportDialog *self, GObject *button)
{
  gw_preview_set_part (self->preview, *(GwTextPart *) g_object_get_data (button, "part"));
}

static void
show_answers (GwImportDialog *self, const GwQuestion *question)
{
  for (GtkWidget *old; (old = gtk_widget_get_first_child (self->answers)) != NULL;)
    gtk_box_remove (GTK_BOX (self->answers), old);
  for (guint i = 0; question->kind == GW_ASKS_PART && i < question->candidates->len; i++)
  {
    const GwTextPart *part = &g_array_index (question->candidates, GwChoices, i).part;
    g_autofree char *words = gw_describe_part (*part);
    GtkWidget *button = gtk_button_new_with_label (words);

    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, NULL);
    g_object_set_data_full (G_OBJECT (button), "part", g_memdup2 (part, sizeof *part), g_free);
    gw_listen (button, "clicked", take_answer, self);
    gtk_box_append (GTK_BOX (self->answers), button);
  }
}

static void
show_subtitle (GwImportDialog *self)
{
  const GwSheet *sheet = self->shown->loaded->sheet;
  GFile *file = self->shown->map_file;
  g_autofree char *name =
      file != NULL ? gw_file_dup_display_name (file) : g_strdup (_ ("Untitled"));
  g_autofree char *subtitle =
      sheet != NULL ? g_strdup_printf ("%s · %d × %d", name, sheet->width, sheet->height) : NULL;

  adw_window_title_set_subtitle (self->title, subtitle != NULL ? subtitle : name);
}

static void
focus_next_choice (GwImportDialog *self)
{
  GtkWidget *answer = gtk_widget_get_first_child (self->answers);

  if (answer != NULL)
    gtk_widget_grab_focus (answer);
  else if (self->shown->kind == GW_IMPORT_PICTURE)
    gtk_widget_grab_focus (self->picture_controls);
  else if (self->shown->kind == GW_IMPORT_TILED && gtk_widget_get_visible (self->layer_row))
    gtk_widget_grab_focus (GTK_WIDGET (self->layer));
  else if (self->shown->problem != NULL)
    gtk_widget_grab_focus (self->part_controls);
  else if (gw_preview_can_accept (self->preview))
    gtk_widget_grab_focus (self->open_button);
  else
    gtk_widget_grab_focus (self->symbols);
}

static void
show_problem (GwImportDialog *self, const GwImport *import)
{
  gboolean has_problem = import->problem != NULL;

  /* A screen reader would still find a page that the stack only covers. */
  gtk_widget_set_visible (self->problem_page, has_problem);
  gtk_stack_set_visible_child (self->result, has_problem ? self->problem_page : self->map);
  if (!has_problem)
    return;
  gtk_label_set_text (self->problem_title, import->loaded->question.kind == GW_ASKS_PART
                                               ? _ ("Which Part Is the Map?")
                                               : _ ("These Settings Give No Map"));
  gtk_label_set_text (self->problem, import->problem);
  gtk_expander_set_expanded (self->part_expander, import->kind == GW_IMPORT_TEXT);
  gw_announce (self, import->problem);
}

static void
show_reading (GwImportDialog *self, GwImport *import)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean loses_focus = focus != NULL && gtk_widget_is_ancestor (focus, self->problem_page);

  if (loses_focus)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  g_clear_pointer (&self->shown, gw_import_unref);
  self->shown = gw_import_ref (import);
  show_subtitle (self);
  show_answers (self, &import->loaded->question);
  show_problem (self, import);
  if (loses_focus)
    focus_next_choice (self);
}

static void
show_roles (GwImportDialog *self)
{
  GwPreview *preview = self->preview;
  gboolean has_symbols = preview->sheet != NULL && !preview->sheet->is_picture;
  guint count = has_symbols ? gw_count_undecided_symbols (&preview->legend, preview->sheet) : 0;
  g_autofree char *question = g_strdup_printf (
      ngettext ("%u symbol still needs a role.", "%u symbols still need a role.", count), count);

  gtk_widget_set_visible (self->symbol_page, has_symbols);
  gtk_label_set_text (self->undecided, count > 0 ? question : _ ("Every symbol has a role."));
  gtk_widget_set_visible (self->other_buttons, gw_preview_has_others (preview));
}

static void
refresh (GwImportDialog *self)
{
  GwPreview *preview = self->preview;

  gtk_spinner_set_spinning (self->spinner, preview->is_busy);
  gtk_widget_set_sensitive (self->open_button, gw_preview_can_accept (preview));
  show_roles (self);
  if (self->shown != preview->import)
    show_reading (self, preview->import);
  gtk_widget_queue_draw (self->map);
}

static void
decide_others (GwImportDialog *self, guint8 role)
{
  gw_preview_set_others (self->preview, role);
  gtk_widget_grab_focus (self->open_button);
}

static void
make_others_walls (GwImportDialog *self)
{
  decide_others (self, GW_WALL);
}

static void
make_others_open (GwImportDialog *self)
{
  decide_others (self, GW_OPEN);
}

static void
on_layer_chosen (GwImportDialog *self)
{
  const GwImport *import = self->preview->import;
  int index = (int) gtk_drop_down_get_selected (self->layer) - import->has_colliding_tiles;

  gw_preview_set_layer (self->preview, index >= 0 ? import->layers->pdata[index] : NULL);
}

static void
set_up_layer_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                                               LAYER_NAME_CHARS, NULL));
}

static void
bind_layer_name (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
offer_layers (GwImportDialog *self, const GwImport *import)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  guint chosen = 0;

  /* The usual labels would widen the dialog to fit the longest name. */
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_layer_name), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_layer_name), NULL);
  gtk_drop_down_set_factory (self->layer, factory);
  g_object_unref (factory);
  if (import->has_colliding_tiles)
    gtk_string_list_append (names, _ ("Tiles That Collide"));
  for (guint i = 0; i < import->layers->len; i++)
  {
    if (g_strcmp0 (import->layers->pdata[i], import->choices.layer) == 0)
      chosen = g_list_model_get_n_items (G_LIST_MODEL (names));
    gtk_string_list_append (names, import->layers->pdata[i]);
  }
  gtk_drop_down_set_model (self->layer, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->layer, chosen);
  gw_set_accessible_name (self->layer, _ ("Layer"));
  gw_listen (self->layer, "notify::selected", on_layer_chosen, self);
  gtk_widget_set_visible (self->layer_row, g_list_model_get_n_items (G_LIST_MODEL (names)) > 1);
}

static void
offer_part (GwImportDialog *self, const GwImport *import)
{
  GwTextPart part = import->choices.part;

  gw_set_accessible_name (self->part_expander, _ ("Lines and Columns"));
  gtk_widget_set_visible (GTK_WIDGET (self->part_expander), TRUE);
  gtk_expander_set_expanded (self->part_expander, gw_range_is_set (part.lines)
                                                      || gw_range_is_set (part.columns)
                                                      || part.split != GW_SPLIT_AUTOMATIC);
}

static void
confirm (GwImportDialog *self)
{
  gw_preview_accept (self->preview);
}

/* Someone may still hold a dialog that has closed, and it must not open a map then. */
static void
gw_import_dialog_unrealize (GtkWidget *widget)
{
  GwImportDialog *self = GW_IMPORT_DIALOG (widget);

  g_signal_handlers_disconnect_by_data (self->preview, self);

  GTK_WIDGET_CLASS (gw_import_dialog_parent_class)->unrealize (widget);
}

static void
get_preview (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, GW_IMPORT_DIALOG (object)->preview);
}

static void
gw_import_dialog_finalize (GObject *object)
{
  GwImportDialog *self = GW_IMPORT_DIALOG (object);

  g_clear_object (&self->preview);
  g_clear_pointer (&self->shown, gw_import_unref);

  G_OBJECT_CLASS (gw_import_dialog_parent_class)->finalize (object);
}

static void
gw_import_dialog_class_init (GwImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = get_preview;
  G_OBJECT_CLASS (klass)->finalize = gw_import_dialog_finalize;
  widget_class->unrealize = gw_import_dialog_unrealize;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_object ("preview", NULL, NULL, GW_TYPE_PREVIEW, G_PARAM_READABLE));

  g_type_ensure (GW_TYPE_EXCERPT_VIEW);
  g_type_ensure (GW_TYPE_PART_CONTROLS);
  g_type_ensure (GW_TYPE_PICTURE_CONTROLS);
  g_type_ensure (GW_TYPE_SHARP_AREA);
  g_type_ensure (GW_TYPE_SYMBOL_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/import/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, open_button);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, map);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, problem_page);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, answers);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, result);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, problem_title);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, undecided);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, part_expander);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, part_controls);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, picture_controls);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, layer_row);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, symbol_page);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, other_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, layer);
  gtk_widget_class_bind_template_child (widget_class, GwImportDialog, symbols);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
  gtk_widget_class_bind_template_callback (widget_class, make_others_walls);
  gtk_widget_class_bind_template_callback (widget_class, make_others_open);
}

static void
gw_import_dialog_init (GwImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->map), draw_map, self, NULL);
}

GtkWindow *
gw_import_dialog_new (GtkWindow *parent, GwImport *import)
{
  GwImportDialog *self = g_object_new (GW_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);

  self->preview = gw_preview_new (import);
  g_object_notify (G_OBJECT (self), "preview");
  if (import->kind == GW_IMPORT_TEXT)
    offer_part (self, import);
  if (import->kind == GW_IMPORT_TILED)
    offer_layers (self, import);
  gw_listen (self->preview, "changed", refresh, self);
  gw_listen (self->preview, "accepted", gw_action_dialog_accept, self);
  refresh (self);
  focus_next_choice (self);
  return GTK_WINDOW (self);
}
