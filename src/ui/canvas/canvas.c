#include "ui/canvas/canvas.h"

#include "model/playback/status.h"
#include "model/support/signals.h"
#include "render/painter.h"
#include "ui/canvas/canvas-keys.h"
#include "ui/canvas/canvas-menu.h"
#include "ui/canvas/canvas-pointer.h"
#include "ui/widgets/theme.h"
#include "ui/workspace/lane-scene.h"

struct _GwCanvas
{
  GwSharpArea parent_instance;

  GwWorkspace *workspace;
  guint lane;
  double magnification;
  GwPainter *painter;
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  gboolean updating_adjustments;
  char *description;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GwCanvas, gw_canvas, GW_TYPE_SHARP_AREA,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwCanvas *self = GW_CANVAS (area);
  g_auto (GwScene) scene = gw_workspace_build_scene (self->workspace, self->lane);

  if (gw_canvas_keys_is_cursor_shown (GTK_WIDGET (self)))
    scene.cursor = gw_workspace_get_cursor (self->workspace);
  gw_painter_paint (self->painter, cr, &scene, gw_workspace_get_viewport (self->workspace),
                    gw_theme_get_palette (), gw_sharp_area_get_scale (self));
}

static void
update_adjustments (GwCanvas *self)
{
  const GwViewport *viewport = gw_workspace_get_viewport (self->workspace);

  self->updating_adjustments = TRUE;
  for (int vertical = 0; vertical < 2; vertical++)
  {
    double page = vertical ? viewport->height : viewport->width;
    double extent;
    double offset;

    gw_viewport_get_scroll (viewport, vertical, &extent, &offset);
    if (self->adjustments[vertical] != NULL)
      gtk_adjustment_configure (self->adjustments[vertical], offset, 0, extent, page / 10, page,
                                page);
  }
  self->updating_adjustments = FALSE;
}

static void
on_scrolled (GwCanvas *self, GtkAdjustment *adjustment)
{
  gboolean vertical = adjustment == self->adjustments[GTK_ORIENTATION_VERTICAL];
  GwViewport viewport;
  double extent;
  double offset;

  if (self->updating_adjustments)
    return;

  viewport = *gw_workspace_get_viewport (self->workspace);
  gw_viewport_get_scroll (&viewport, vertical, &extent, &offset);
  offset -= gtk_adjustment_get_value (adjustment);
  gw_viewport_pan (&viewport, vertical ? 0 : offset, vertical ? offset : 0);
  gw_workspace_set_viewport (self->workspace, &viewport);
}

static void
update_description (GwCanvas *self)
{
  GwLaneView view = gw_playback_get_view (gw_workspace_get_playback (self->workspace), self->lane);
  GwPoint cell = gw_workspace_get_cursor (self->workspace);
  g_autofree char *contents =
      gw_describe_cell (gw_workspace_get_map (self->workspace), &view, cell);
  g_autofree char *values = gw_workspace_explain_cell (self->workspace, self->lane, cell);
  g_autofree char *description = g_strjoin ("\n", contents, values, NULL);

  if (g_strcmp0 (description, self->description) == 0)
    return;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  g_free (self->description);
  self->description = g_steal_pointer (&description);
}

static void
on_playback_changed (GwCanvas *self)
{
  update_description (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gw_canvas_resize (GtkDrawingArea *area, int width, int height)
{
  GwCanvas *self = GW_CANVAS (area);
  GwViewport viewport = *gw_workspace_get_viewport (self->workspace);

  /* Lanes share the viewport, and their sizes may differ by a pixel. */
  if (self->lane > 0)
    return;
  gw_viewport_resize (&viewport, width, height);
  gw_viewport_set_scale (&viewport, gw_sharp_area_get_scale (self));
  gw_viewport_magnify (&viewport, self->magnification);
  gw_workspace_set_viewport (self->workspace, &viewport);
}

/* The window's canvas and the slide's take turns with the viewport, and neither need have changed
 * its size meanwhile. */
static void
claim_viewport (GwCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (gtk_widget_get_mapped (widget) && gtk_widget_get_width (widget) > 0)
    gw_canvas_resize (GTK_DRAWING_AREA (self), gtk_widget_get_width (widget),
                      gtk_widget_get_height (widget));
}

static void
set_adjustment (GwCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **place = &self->adjustments[orientation];

  if (*place != NULL)
    g_signal_handlers_disconnect_by_data (*place, self);
  g_clear_object (place);
  if (adjustment == NULL)
    return;

  *place = g_object_ref_sink (adjustment);
  gw_listen (adjustment, "value-changed", on_scrolled, self);
  update_adjustments (self);
}

static void
gw_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (GW_CANVAS (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
gw_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, GW_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
gw_canvas_finalize (GObject *object)
{
  GwCanvas *self = GW_CANVAS (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_object (&self->workspace);
  gw_painter_free (self->painter);
  g_free (self->description);

  G_OBJECT_CLASS (gw_canvas_parent_class)->finalize (object);
}

static void
gw_canvas_class_init (GwCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = gw_canvas_set_property;
  object_class->get_property = gw_canvas_get_property;
  object_class->finalize = gw_canvas_finalize;
  GTK_DRAWING_AREA_CLASS (klass)->resize = gw_canvas_resize;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gw_canvas_init (GwCanvas *self)
{
  self->painter = gw_painter_new ();
  self->magnification = 1;
  g_signal_connect_after (self, "map", G_CALLBACK (claim_viewport), NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

GwCanvas *
gw_canvas_new (GwWorkspace *workspace, guint lane)
{
  GwCanvas *self = g_object_new (GW_TYPE_CANVAS, NULL);

  self->workspace = g_object_ref (workspace);
  self->lane = lane;
  gw_listen (workspace, "notify", gtk_widget_queue_draw, self);
  gw_listen (workspace, "notify::viewport", update_adjustments, self);
  gw_listen (workspace, "notify::cursor", update_description, self);
  gw_listen (workspace, "notify::practising", update_description, self);
  gw_listen (gw_workspace_get_playback (workspace), "changed", on_playback_changed, self);
  gw_listen (gw_workspace_get_practice (workspace), "changed", gtk_widget_queue_draw, self);
  gw_listen (gw_workspace_get_editor (workspace), "changed", gtk_widget_queue_draw, self);
  gw_listen (gw_workspace_get_editor (workspace), "notify", gtk_widget_queue_draw, self);
  gw_canvas_menu_attach (GTK_WIDGET (self), workspace, lane);
  gw_canvas_pointer_attach (GTK_WIDGET (self), workspace);
  gw_canvas_keys_attach (GTK_WIDGET (self), workspace);
  update_description (self);
  return self;
}

void
gw_canvas_set_magnification (GwCanvas *self, double magnification)
{
  if (self->magnification == magnification)
    return;
  self->magnification = magnification;
  claim_viewport (self);
}
