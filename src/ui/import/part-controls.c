#include "ui/import/part-controls.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/accessible.h"
#include "ui/import/preview-property.h"
#include "ui/widgets/typed-number.h"

struct _GwPartControls
{
  GtkGrid parent_instance;

  GtkSpinButton *first_line, *last_line, *first_column, *last_column;
  GtkDropDown *split;

  GwPreview *preview;
  GwRange lines, columns; /* what the entries held before the latest edit */
  gboolean is_changing;   /* keeps the controls and the preview from updating each other */
};

G_DEFINE_FINAL_TYPE (GwPartControls, gw_part_controls, GTK_TYPE_GRID)

static GwRange
read_range (GtkSpinButton *first, GtkSpinButton *last)
{
  return (GwRange){ gw_typed_number_get (first), gw_typed_number_get (last) };
}

/* Returns what the entries then hold. */
static GwRange
show_range (GtkSpinButton *first, GtkSpinButton *last, GwRange range)
{
  GwRange typed = read_range (first, last);

  if (gw_range_is_set (range) && typed.first != range.first)
    gtk_spin_button_set_value (first, range.first);
  if (gw_range_is_set (range) && typed.last != range.last)
    gtk_spin_button_set_value (last, range.last);
  return read_range (first, last);
}

static void
refresh (GwPartControls *self)
{
  GwTextPart part = gw_preview_get_part (self->preview);

  if (self->is_changing)
    return;
  self->is_changing = TRUE;
  self->lines = show_range (self->first_line, self->last_line, part.lines);
  self->columns = show_range (self->first_column, self->last_column, part.columns);
  gtk_drop_down_set_selected (self->split, self->preview->choices.part.split);
  self->is_changing = FALSE;
}

/* A range is found automatically until the user changes one of its ends. */
static void
on_edited (GwPartControls *self)
{
  GwTextPart part = self->preview->choices.part;
  GwRange lines = read_range (self->first_line, self->last_line);
  GwRange columns = read_range (self->first_column, self->last_column);

  if (self->is_changing)
    return;
  if (memcmp (&lines, &self->lines, sizeof lines) != 0)
    part.lines = self->lines = lines;
  if (memcmp (&columns, &self->columns, sizeof columns) != 0)
    part.columns = self->columns = columns;
  part.split = gtk_drop_down_get_selected (self->split);
  self->is_changing = TRUE;
  if (memcmp (&part, &self->preview->choices.part, sizeof part) != 0)
    gw_preview_set_part (self->preview, part);
  self->is_changing = FALSE;
}

static void
reset (GwPartControls *self)
{
  gw_preview_set_part (self->preview, (GwTextPart){ 0 });
}

static void
set_preview (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwPartControls *self = GW_PART_CONTROLS (object);
  GtkSpinButton *entries[] = { self->first_line, self->last_line, self->first_column,
                               self->last_column };

  self->preview = g_value_get_object (value);
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
  {
    gw_typed_number_set_up (entries[i], 1, GW_MAX_FILE_SIZE, 4);
    gw_set_accessible_name (entries[i], gtk_widget_get_tooltip_text (GTK_WIDGET (entries[i])));
    gw_listen (entries[i], "changed", on_edited, self);
  }
  gw_listen (self->split, "notify::selected", on_edited, self);
  gw_listen (self->preview, "changed", refresh, self);
  refresh (self);
}

static gboolean
gw_part_controls_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_PART_CONTROLS (widget)->first_line));
}

static void
gw_part_controls_class_init (GwPartControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = gw_part_controls_grab_focus;
  gw_install_preview_property (klass, set_preview);

  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/import/part-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPartControls, first_line);
  gtk_widget_class_bind_template_child (widget_class, GwPartControls, last_line);
  gtk_widget_class_bind_template_child (widget_class, GwPartControls, first_column);
  gtk_widget_class_bind_template_child (widget_class, GwPartControls, last_column);
  gtk_widget_class_bind_template_child (widget_class, GwPartControls, split);
  gtk_widget_class_bind_template_callback (widget_class, reset);
}

static void
gw_part_controls_init (GwPartControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_set_accessible_name (self->split, _ ("Split"));
}
