#include "ui/widgets/sharp-area.h"

#include <math.h>

#include "ui/compat/widgets.h"
#include "ui/widgets/theme.h"

typedef struct
{
  double scale;
  graphene_point_t drawn_shift;
  GdkSurface *surface; /* while realized */
} GwSharpAreaPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (GwSharpArea, gw_sharp_area, GTK_TYPE_DRAWING_AREA)

double
gw_sharp_area_get_scale (gpointer area)
{
  return ((GwSharpAreaPrivate *) gw_sharp_area_get_instance_private (area))->scale;
}

/* How far it is from the origin to the nearest corner of a device pixel. */
static graphene_point_t
find_shift (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = gw_sharp_area_get_scale (widget);
  graphene_point_t origin;
  double x, y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    return *graphene_point_zero ();
  gtk_native_get_surface_transform (native, &x, &y);
  x += (double) origin.x;
  y += (double) origin.y;
  return (graphene_point_t){ (float) (round (x * scale) / scale - x),
                             (float) (round (y * scale) / scale - y) };
}

static void
gw_sharp_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwSharpAreaPrivate *self = gw_sharp_area_get_instance_private (GW_SHARP_AREA (widget));

  self->drawn_shift = find_shift (widget);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &self->drawn_shift);
  GTK_WIDGET_CLASS (gw_sharp_area_parent_class)->snapshot (widget, snapshot);
  gtk_snapshot_restore (snapshot);
}

/* GTK keeps the picture of a widget that has only moved, and does not tell the widget. */
static void
follow_position (GtkWidget *widget)
{
  GwSharpAreaPrivate *self = gw_sharp_area_get_instance_private (GW_SHARP_AREA (widget));
  graphene_point_t shift = find_shift (widget);

  if (!graphene_point_near (&shift, &self->drawn_shift, 0.001F))
    gtk_widget_queue_draw (widget);
}

static void
follow_scale (GtkWidget *widget)
{
  GwSharpAreaPrivate *self = gw_sharp_area_get_instance_private (GW_SHARP_AREA (widget));
  double scale = gw_surface_get_scale (self->surface);

  if (scale == self->scale)
    return;
  self->scale = scale;
  if (gtk_widget_get_mapped (widget) && gtk_widget_get_width (widget) > 0)
    g_signal_emit_by_name (widget, "resize", gtk_widget_get_width (widget),
                           gtk_widget_get_height (widget));
  gtk_widget_queue_draw (widget);
}

static void
gw_sharp_area_realize (GtkWidget *widget)
{
  GwSharpAreaPrivate *self = gw_sharp_area_get_instance_private (GW_SHARP_AREA (widget));

  GTK_WIDGET_CLASS (gw_sharp_area_parent_class)->realize (widget);
  self->surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  g_signal_connect_swapped (self->surface, "notify", G_CALLBACK (follow_scale), widget);
  g_signal_connect_data (gdk_surface_get_frame_clock (self->surface), "layout",
                         G_CALLBACK (follow_position), widget, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  follow_scale (widget);
}

static void
gw_sharp_area_unrealize (GtkWidget *widget)
{
  GwSharpAreaPrivate *self = gw_sharp_area_get_instance_private (GW_SHARP_AREA (widget));

  g_signal_handlers_disconnect_by_func (self->surface, follow_scale, widget);
  g_signal_handlers_disconnect_by_func (gdk_surface_get_frame_clock (self->surface),
                                        follow_position, widget);
  self->surface = NULL;
  GTK_WIDGET_CLASS (gw_sharp_area_parent_class)->unrealize (widget);
}

static void
gw_sharp_area_class_init (GwSharpAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = gw_sharp_area_snapshot;
  widget_class->realize = gw_sharp_area_realize;
  widget_class->unrealize = gw_sharp_area_unrealize;
}

static void
gw_sharp_area_init (GwSharpArea *area)
{
  GwSharpAreaPrivate *self = gw_sharp_area_get_instance_private (area);

  self->scale = 1;
  gw_theme_redraw_on_change (GTK_WIDGET (area));
}
