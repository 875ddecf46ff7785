#include "ui/import/picture-controls.h"

#include "formats/sheet/legend.h"
#include "model/support/signals.h"
#include "ui/import/preview-property.h"
#include "ui/widgets/typed-number.h"

struct _GwPictureControls
{
  GtkBox parent_instance;

  GtkSpinButton *threshold_entry, *pixels_entry;
  GtkCheckButton *fixed;
  GtkWidget *robot_hint;

  GwPreview *preview;
};

G_DEFINE_FINAL_TYPE (GwPictureControls, gw_picture_controls, GTK_TYPE_BOX)

static void
on_threshold_changed (GwPictureControls *self)
{
  gw_preview_set_threshold (self->preview, (int) gw_typed_number_get (self->threshold_entry));
}

static void
on_cells_changed (GwPictureControls *self)
{
  int cell_pixels = gtk_check_button_get_active (self->fixed)
                        ? (int) gw_typed_number_get (self->pixels_entry)
                        : GW_CELL_PIXELS_AUTO;

  if (cell_pixels != self->preview->choices.cell_pixels)
    gw_preview_set_cell_pixels (self->preview, cell_pixels);
}

static void
set_preview (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwPictureControls *self = GW_PICTURE_CONTROLS (object);
  GwPreview *preview = self->preview = g_value_get_object (value);
  gboolean is_automatic = preview->choices.cell_pixels == GW_CELL_PIXELS_AUTO;

  gtk_widget_set_visible (GTK_WIDGET (self), preview->import->kind == GW_IMPORT_PICTURE);
  if (preview->import->kind != GW_IMPORT_PICTURE)
    return;
  gtk_spin_button_set_value (self->threshold_entry, preview->sheet != NULL
                                                        ? gw_legend_get_threshold (&preview->legend)
                                                        : GW_DEFAULT_THRESHOLD);
  gtk_spin_button_set_value (self->pixels_entry, MAX (preview->choices.cell_pixels, 1));
  gtk_check_button_set_active (self->fixed, !is_automatic);
  gtk_widget_set_visible (self->robot_hint, !is_automatic && preview->sheet != NULL
                                                && !preview->sheet->has_own_threshold);
  gw_listen (self->threshold_entry, "changed", on_threshold_changed, self);
  gw_listen (self->pixels_entry, "changed", on_cells_changed, self);
  gw_listen (self->fixed, "toggled", on_cells_changed, self);
}

static gboolean
gw_picture_controls_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_PICTURE_CONTROLS (widget)->threshold_entry));
}

static void
gw_picture_controls_class_init (GwPictureControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = gw_picture_controls_grab_focus;
  gw_install_preview_property (klass, set_preview);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/gridwave/import/picture-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPictureControls, threshold_entry);
  gtk_widget_class_bind_template_child (widget_class, GwPictureControls, pixels_entry);
  gtk_widget_class_bind_template_child (widget_class, GwPictureControls, fixed);
  gtk_widget_class_bind_template_child (widget_class, GwPictureControls, robot_hint);
}

static void
gw_picture_controls_init (GwPictureControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_typed_number_set_up (self->threshold_entry, 0, GW_N_GREYS - 1, 4);
  gw_typed_number_set_up (self->pixels_entry, 1, GW_MAX_SIDE, 4);
}
