#include "ui/widgets/map-thumbnail.h"

#include "render/painter.h"
#include "ui/widgets/theme.h"

struct _GwMapThumbnail
{
  GtkDrawingArea parent_instance;

  GwMap *map;
  GwPainter *painter;
};

G_DEFINE_FINAL_TYPE (GwMapThumbnail, gw_map_thumbnail, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwMapThumbnail *self = GW_MAP_THUMBNAIL (area);

  if (self->map == NULL)
    return;

  GwScene scene = gw_scene_of_map (self->map);
  GwViewport viewport = gw_viewport_new (scene.grid->width, scene.grid->height, width, height);

  gw_painter_paint (self->painter, cr, &scene, &viewport, gw_theme_get_palette (),
                    gtk_widget_get_scale_factor (GTK_WIDGET (self)));
}

void
gw_map_thumbnail_set_map (GwMapThumbnail *self, const GwMap *map)
{
  g_clear_pointer (&self->map, gw_map_free);
  self->map = map != NULL ? gw_map_copy (map) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
gw_map_thumbnail_finalize (GObject *object)
{
  GwMapThumbnail *self = GW_MAP_THUMBNAIL (object);

  g_clear_pointer (&self->map, gw_map_free);
  gw_painter_free (self->painter);

  G_OBJECT_CLASS (gw_map_thumbnail_parent_class)->finalize (object);
}

static void
gw_map_thumbnail_class_init (GwMapThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_map_thumbnail_finalize;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gw_map_thumbnail_init (GwMapThumbnail *self)
{
  self->painter = gw_painter_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gw_theme_redraw_on_change (GTK_WIDGET (self));
}
