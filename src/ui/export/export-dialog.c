#include "ui/export/export-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "export/layout.h"
#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/compat/widgets.h"
#include "ui/widgets/number-row.h"

/* The spin button's value is a level. From 1 up it is the cell size, and each level below 1 halves
 * the size, so the levels 0 and -1 stand for 0.5 and 0.25. */
#define LOWEST_LEVEL (-1)

struct _GwExportDialog
{
  GwActionDialog parent_instance;

  GtkWidget *export_button, *lane_row, *format_row, *slide_row, *note_row;
  AdwActionRow *step_row, *slides_row, *worksheet_row, *run_row, *trace_row, *path_row, *map_row,
      *size_row;
  GtkWidget *still_formats, *path_formats, *map_formats, *lanes,
      *sheet_or_key; /* boxes of toggle buttons */
  GtkSpinButton *size;
  GtkSwitch *frontier, *slide, *note;
  GwNumberRow *first_step, *last_step, *n_steps, *n_variants, *width, *height, *seed;
  GtkLabel *warning;

  GwExportRequest *request; /* NULL until the controls are set up, and after it is accepted */
};

G_DEFINE_FINAL_TYPE (GwExportDialog, gw_export_dialog, GW_TYPE_ACTION_DIALOG)

static double
size_of_level (int level)
{
  return level >= 1 ? level : ldexp (1, level - 1);
}

static double
level_of_size (double size)
{
  return size >= 1 ? floor (size) : 1 + floor (log2 (MAX (size, GW_MIN_CELL_SIZE)));
}

static gboolean
show_size (GtkSpinButton *size)
{
  g_autofree char *text =
      gw_cell_size_format (size_of_level (gtk_spin_button_get_value_as_int (size)));

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (size))))
    gtk_editable_set_text (GTK_EDITABLE (size), text);
  return TRUE;
}

/* Anything but a number leaves the size as it was. */
static double
get_typed_level (GtkSpinButton *size)
{
  double typed = g_strtod (gtk_editable_get_text (GTK_EDITABLE (size)), NULL);

  return typed > 0 ? level_of_size (MIN (typed, GW_MAX_CELL_SIZE))
                   : gtk_spin_button_get_value (size);
}

static int
read_size (GtkSpinButton *size, double *level)
{
  *level = get_typed_level (size);
  return TRUE;
}

static AdwActionRow *
get_row (GwExportDialog *self, GwExportSubject subject)
{
  return (AdwActionRow *[]){ self->step_row,  self->slides_row, self->worksheet_row, self->run_row,
                             self->trace_row, self->path_row,   self->map_row }[subject];
}

static GtkCheckButton *
get_radio (GwExportDialog *self, GwExportSubject subject)
{
  return GTK_CHECK_BUTTON (adw_action_row_get_activatable_widget (get_row (self, subject)));
}

/* Returns the value that add_toggle() gave to the active button in the box @toggles. */
static gconstpointer
get_active_value (GtkWidget *toggles)
{
  GtkWidget *toggle = gtk_widget_get_last_child (toggles);

  while (gtk_widget_get_prev_sibling (toggle) != NULL
         && !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
    toggle = gtk_widget_get_prev_sibling (toggle);
  return g_object_get_data (G_OBJECT (toggle), "value");
}

static void
read_controls (GwExportDialog *self)
{
  GwExportRequest *request = self->request;

  request->choice.still_format = get_active_value (self->still_formats);
  request->choice.map_writer = get_active_value (self->map_formats);
  request->choice.is_json = GPOINTER_TO_INT (get_active_value (self->path_formats));
  request->choice.with_frontier = gtk_switch_get_active (self->frontier);
  request->choice.is_slide = gtk_switch_get_active (self->slide);
  request->choice.hides_note = !gtk_switch_get_active (self->note);
  request->choice.is_key = GPOINTER_TO_INT (get_active_value (self->sheet_or_key));
  request->choice.n_worksheet_steps = gw_number_row_get_value (self->n_steps);
  request->choice.variants = (GwVariants){ gw_number_row_get_value (self->n_variants),
                                           (int) gw_number_row_get_value (self->width),
                                           (int) gw_number_row_get_value (self->height),
                                           gw_number_row_get_value (self->seed) };
  request->first_step = gw_number_row_get_value (self->first_step);
  request->last_step = gw_number_row_get_value (self->last_step);
  request->lane = GPOINTER_TO_UINT (get_active_value (self->lanes));
  request->shown.cell_size = size_of_level ((int) get_typed_level (self->size));
}

static void
show_warning (GwExportDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *warning = gw_export_request_check (self->request, &error);
  const char *text = error != NULL ? error->message : warning != NULL ? warning : "";

  if (*text != '\0' && !g_str_equal (text, gtk_label_get_text (self->warning)))
    gw_announce (self, text);
  gtk_label_set_text (self->warning, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->warning),
                              (const char *[]){ error != NULL ? "error" : "warning", NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->warning), *text != '\0');
  gtk_widget_set_sensitive (self->export_button, error == NULL);
}

static gboolean
has_visible_child (GtkWidget *widget)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  while (child != NULL && !gtk_widget_get_visible (child))
    child = gtk_widget_get_next_sibling (child);
  return child != NULL;
}

static void
update (GwExportDialog *self)
{
  if (self->request == NULL)
    return;
  read_controls (self);

  GwExportSubject subject = self->request->choice.subject;
  GwPicture picture = gw_export_request_get_picture (self->request);
  gboolean is_picture = subject == GW_EXPORT_STEP || subject == GW_EXPORT_RUN;
  gboolean has_variants =
      subject == GW_EXPORT_WORKSHEET && self->request->choice.variants.count > 0;
  GtkWidget *options = gtk_widget_get_parent (self->note_row);
  GwLayout layout = gw_layout_of (&picture);
  g_autofree char *pixels =
      g_strdup_printf (_ ("Makes a picture of %d × %d pixels"), layout.width, layout.height);

  adw_action_row_set_subtitle (self->size_row, pixels);
  gtk_widget_set_visible (self->format_row,
                          subject == GW_EXPORT_STEP && !self->request->is_for_printing);
  gtk_widget_set_visible (self->slide_row, is_picture && !self->request->hides_answers);
  gtk_widget_set_visible (GTK_WIDGET (self->size_row), is_picture && picture.kind == GW_PICTURE_MAP
                                                           && !self->request->is_for_printing);
  gtk_widget_set_visible (self->note_row, subject <= GW_EXPORT_RUN && !has_variants
                                              && gw_map_get_note (picture.map) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->width), has_variants);
  gtk_widget_set_visible (self->lane_row, (subject == GW_EXPORT_TRACE || subject == GW_EXPORT_PATH)
                                              && self->request->lanes.count > 1);
  /* A list without rows would still draw its frame. */
  gtk_widget_set_visible (gtk_widget_get_ancestor (options, ADW_TYPE_PREFERENCES_GROUP),
                          has_visible_child (options));
  show_warning (self);
}

static void
on_subject_toggled (GwExportDialog *self, GtkCheckButton *radio)
{
  GwPicture picture;

  if (self->request == NULL || !gtk_check_button_get_active (radio))
    return;
  for (GwExportSubject subject = 0; subject < GW_N_EXPORT_SUBJECTS; subject++)
    if (get_radio (self, subject) == radio)
      self->request->choice.subject = subject;
  picture = gw_export_request_get_picture (self->request);
  gtk_spin_button_set_value (self->size, level_of_size (gw_layout_choose_cell_size (&picture)));
  update (self);
}

static void
confirm (GwExportDialog *self)
{
  if (self->request != NULL && gtk_widget_get_sensitive (self->export_button))
    gw_action_dialog_accept (GW_ACTION_DIALOG (self), g_steal_pointer (&self->request));
}

static void
gw_export_dialog_dispose (GObject *object)
{
  g_clear_pointer (&GW_EXPORT_DIALOG (object)->request, gw_export_request_free);

  G_OBJECT_CLASS (gw_export_dialog_parent_class)->dispose (object);
}

static void
gw_export_dialog_class_init (GwExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_export_dialog_dispose;

  g_type_ensure (GW_TYPE_NUMBER_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/export/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, step_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, run_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, trace_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, path_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, path_formats);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, map_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, lane_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, still_formats);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, map_formats);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, lanes);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, size_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, size);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, frontier);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, slides_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, worksheet_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, slide_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, note_row);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, slide);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, note);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, sheet_or_key);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, first_step);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, last_step);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, n_steps);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, n_variants);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, width);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, height);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, GwExportDialog, warning);
  gtk_widget_class_bind_template_callback (widget_class, on_subject_toggled);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, read_size);
  gtk_widget_class_bind_template_callback (widget_class, show_size);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
}

static void
gw_export_dialog_init (GwExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_spin_button_set_adjustment (self->size,
                                  gtk_adjustment_new (1, LOWEST_LEVEL, GW_MAX_CELL_SIZE, 1, 8, 0));
  gw_spin_button_set_activates_default (self->size);
}

static void
describe_subjects (GwExportDialog *self, const GwExportRequest *request)
{
  if (!request->shows_search)
    adw_action_row_set_subtitle (self->step_row, _ ("The map alone, since no search is shown"));
  else if (request->lanes.count > 1)
    adw_action_row_set_subtitle (self->step_row, _ ("Both searches, side by side"));
  for (GwExportSubject subject = GW_EXPORT_SLIDES; subject < GW_N_EXPORT_SUBJECTS; subject++)
  {
    AdwActionRow *row = get_row (self, subject);

    gtk_widget_set_visible (GTK_WIDGET (row), !request->is_for_printing || subject < GW_EXPORT_RUN);
    if (!request->hides_answers || subject == GW_EXPORT_MAP)
      continue;
    gtk_widget_set_sensitive (GTK_WIDGET (row), FALSE);
    adw_action_row_set_subtitle (row, _ ("Would give the answers away"));
  }
  if (request->is_for_printing)
  {
    gtk_window_set_title (GTK_WINDOW (self), _ ("Print"));
    gtk_button_set_label (GTK_BUTTON (self->export_button), _ ("Prin_t…"));
  }
}

static void
add_toggle (GwExportDialog *self, GtkWidget *toggles, const char *name, gconstpointer value,
            gconstpointer chosen)
{
  GtkWidget *first = gtk_widget_get_first_child (toggles);
  GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", name, "group", first, "active",
                                    first == NULL || value == chosen, NULL);

  g_object_set_data (G_OBJECT (toggle), "value", (gpointer) value);
  gw_set_accessible_name (toggle, name);
  gw_listen (toggle, "toggled", update, self);
  gtk_box_append (GTK_BOX (toggles), toggle);
}

static void
add_toggles (GwExportDialog *self, const GwExportChoice *choice)
{
  for (guint i = 0; i < gw_n_picture_formats; i++)
    if (!gw_picture_formats[i]->is_animation)
      add_toggle (self, self->still_formats, gw_picture_formats[i]->name, gw_picture_formats[i],
                  choice->still_format);
  for (guint i = 0; i < gw_n_map_writers; i++)
    if (gw_map_writers[i]->name != NULL)
      add_toggle (self, self->map_formats, _ (gw_map_writers[i]->name), gw_map_writers[i],
                  choice->map_writer);
  add_toggle (self, self->path_formats, "CSV", GINT_TO_POINTER (FALSE), NULL);
  add_toggle (self, self->path_formats, "JSON", GINT_TO_POINTER (TRUE),
              GINT_TO_POINTER (choice->is_json));
  add_toggle (self, self->sheet_or_key, _ ("Worksheet"), GINT_TO_POINTER (FALSE), NULL);
  add_toggle (self, self->sheet_or_key, _ ("Answer Key"), GINT_TO_POINTER (TRUE),
              GINT_TO_POINTER (choice->is_key));
  add_toggle (self, self->lanes, _ ("Left Side"), GUINT_TO_POINTER (0), NULL);
  add_toggle (self, self->lanes, _ ("Right Side"), GUINT_TO_POINTER (1), NULL);
}

/* A number may be typed that is too large, so that the warning can say what would fit. */
static void
set_up_numbers (GwExportDialog *self, const GwExportRequest *request)
{
  const GwVariants *variants = &request->choice.variants;

  gw_number_row_set_up (self->first_step, 0, G_MAXINT, request->first_step);
  gw_number_row_set_up (self->last_step, 0, G_MAXINT, request->last_step);
  gw_number_row_set_up (self->n_steps, 0, G_MAXINT, request->choice.n_worksheet_steps);
  gw_number_row_set_up (self->n_variants, 0, G_MAXINT, variants->count);
  gw_number_row_set_up (self->width, 1, GW_MAX_SIDE, (guint) variants->width);
  gw_number_row_set_up (self->height, 1, GW_MAX_SIDE, (guint) variants->height);
  gw_number_row_set_up (self->seed, 0, G_MAXUINT32, variants->seed);
}

GtkWindow *
gw_export_dialog_new (GtkWindow *parent, GwExportRequest *request)
{
  GwExportDialog *self = g_object_new (GW_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  const GwExportChoice *choice = &request->choice;

  if (request->is_for_printing && choice->subject >= GW_EXPORT_RUN)
    request->choice.subject = GW_EXPORT_STEP;
  describe_subjects (self, request);
  set_up_numbers (self, request);
  gtk_switch_set_active (self->slide, choice->is_slide);
  gtk_switch_set_active (self->note, !choice->hides_note);
  gtk_check_button_set_active (get_radio (self, choice->subject), TRUE);
  add_toggles (self, choice);
  gtk_switch_set_active (self->frontier, choice->with_frontier);
  gtk_spin_button_set_value (self->size, level_of_size (request->shown.cell_size));

  self->request = request;
  update (self);
  gtk_widget_grab_focus (gtk_widget_get_sensitive (self->export_button)
                             ? self->export_button
                             : GTK_WIDGET (get_radio (self, choice->subject)));
  return GTK_WINDOW (self);
}
