#include "ui/dialogs/new-map-dialog.h"

#include <glib/gi18n.h>

#include "core/generate/generator.h"
#include "render/painter.h"
#include "ui/compat/accessible.h"
#include "ui/compat/dialogs.h"
#include "ui/widgets/number-row.h"
#include "ui/widgets/sharp-area.h"
#include "ui/widgets/theme.h"

/* A seed with no more digits than this is easy to read out to a class. */
#define LARGEST_SHUFFLED_SEED 99999

#define OUTDATED_OPACITY 0.4

typedef struct
{
  const GwGenerator *generator; /* NULL for an empty map */
  int width, height;
  guint32 seed;
} Recipe;

typedef struct
{
  Recipe recipe;
  GwMap *map;
} MadeMap;

struct _GwNewMapDialog
{
  GwActionDialog parent_instance;

  GwNumberRow *width, *height, *seed;
  GtkDropDown *kind;
  GtkWidget *preview;
  GtkLabel *summary;

  GwJobs *jobs; /* NULL unless the dialog is open */
  MadeMap made; /* the latest result, whose map is NULL if making it failed */
  gboolean is_making;
  gboolean is_confirmed; /* Create was pressed before the map was ready */
};

G_DEFINE_FINAL_TYPE (GwNewMapDialog, gw_new_map_dialog, GW_TYPE_ACTION_DIALOG)

static void refresh (GwNewMapDialog *self);

static Recipe
read_recipe (GwNewMapDialog *self)
{
  guint kind = gtk_drop_down_get_selected (self->kind);

  return (Recipe){ kind > 0 ? gw_generators[kind - 1] : NULL,
                   (int) gw_number_row_get_value (self->width),
                   (int) gw_number_row_get_value (self->height),
                   gw_number_row_get_value (self->seed) };
}

static gboolean
recipes_equal (Recipe a, Recipe b)
{
  return a.generator == b.generator && a.width == b.width && a.height == b.height
         && a.seed == b.seed;
}

static gboolean
make_map (gpointer data, const GwJob *job, GError **error)
{
  MadeMap *made = data;
  Recipe recipe = made->recipe;

  made->map = recipe.generator != NULL
                  ? gw_generate (recipe.generator, recipe.width, recipe.height, recipe.seed, error)
                  : gw_map_new_empty (recipe.width, recipe.height, error);
  return made->map != NULL;
}

static void
free_made_map (gpointer data)
{
  MadeMap *made = data;

  g_clear_pointer (&made->map, gw_map_free);
  g_free (made);
}

static void
on_map_made (gpointer owner, gpointer data, const GError *error)
{
  GwNewMapDialog *self = owner;
  MadeMap *made = data;

  self->is_making = FALSE;
  g_clear_pointer (&self->made.map, gw_map_free);
  self->made = (MadeMap){ made->recipe, g_steal_pointer (&made->map) };
  gtk_widget_queue_draw (self->preview);
  if (error != NULL && self->is_confirmed)
  {
    self->is_confirmed = FALSE;
    gw_show_error (GTK_WINDOW (self), _ ("Could Not Make the Map"), error->message);
  }
  refresh (self);
}

/* One map is made at a time, so that a held key cannot pile up work. */
static void
refresh (GwNewMapDialog *self)
{
  static const GwJobType type = { make_map, on_map_made, free_made_map };

  if (self->jobs == NULL)
    return;

  Recipe recipe = read_recipe (self);
  gboolean is_current = recipes_equal (recipe, self->made.recipe);

  gtk_widget_set_opacity (self->preview, is_current ? 1 : OUTDATED_OPACITY);
  gtk_label_set_text (self->summary, recipe.generator != NULL ? _ (recipe.generator->summary)
                                                              : _ ("Open cells, to draw on."));

  if (self->is_confirmed && is_current && self->made.map != NULL)
    gw_action_dialog_accept (GW_ACTION_DIALOG (self), self->made.map);
  else if (!self->is_making && (self->is_confirmed || !is_current))
  {
    self->is_making = TRUE;
    gw_jobs_start (self->jobs, &type, NULL, self,
                   g_memdup2 (&(MadeMap){ recipe }, sizeof (MadeMap)));
  }
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer made_map)
{
  const GwMap *map = ((MadeMap *) made_map)->map;

  if (map == NULL)
    return;

  g_autoptr (GwPainter) painter = gw_painter_new ();
  GwScene scene = gw_scene_of_map (map);
  GwViewport viewport = gw_viewport_new (map->grid->width, map->grid->height, width, height);

  viewport.has_rulers = FALSE;
  gw_viewport_set_scale (&viewport, gw_sharp_area_get_scale (area));
  gw_viewport_fit (&viewport);
  gw_painter_paint (painter, cr, &scene, &viewport, gw_theme_get_palette (), viewport.scale);
}

static void
create (GwNewMapDialog *self)
{
  self->is_confirmed = TRUE;
  refresh (self);
}

static void
shuffle (GwNewMapDialog *self)
{
  guint old = gw_number_row_get_value (self->seed) % LARGEST_SHUFFLED_SEED;
  /* The step is too short to come round to the old seed again. */
  guint step = (guint) g_random_int_range (0, LARGEST_SHUFFLED_SEED - 1);

  gw_number_row_set_value (self->seed, 1 + (old + step) % LARGEST_SHUFFLED_SEED);
}

static void
gw_new_map_dialog_unmap (GtkWidget *widget)
{
  GwNewMapDialog *self = GW_NEW_MAP_DIALOG (widget);

  if (self->jobs != NULL)
    gw_jobs_drop (self->jobs, self);
  g_clear_object (&self->jobs);

  GTK_WIDGET_CLASS (gw_new_map_dialog_parent_class)->unmap (widget);
}

static void
gw_new_map_dialog_finalize (GObject *object)
{
  GwNewMapDialog *self = GW_NEW_MAP_DIALOG (object);

  g_clear_object (&self->jobs);
  g_clear_pointer (&self->made.map, gw_map_free);

  G_OBJECT_CLASS (gw_new_map_dialog_parent_class)->finalize (object);
}

static void
gw_new_map_dialog_class_init (GwNewMapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = gw_new_map_dialog_finalize;
  widget_class->unmap = gw_new_map_dialog_unmap;

  g_type_ensure (GW_TYPE_NUMBER_ROW);
  g_type_ensure (GW_TYPE_SHARP_AREA);
  gtk_widget_class_set_template_from_resource (widget_class, "/gridwave/dialogs/new-map-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, GwNewMapDialog, width);
  gtk_widget_class_bind_template_child (widget_class, GwNewMapDialog, height);
  gtk_widget_class_bind_template_child (widget_class, GwNewMapDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, GwNewMapDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, GwNewMapDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, GwNewMapDialog, summary);
  gtk_widget_class_bind_template_callback (widget_class, create);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, shuffle);
}

static void
gw_new_map_dialog_init (GwNewMapDialog *self)
{
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, &self->made,
                                  NULL);
  gw_number_row_set_up (self->width, 1, GW_MAX_SIDE, GW_DEFAULT_SIDE);
  gw_number_row_set_up (self->height, 1, GW_MAX_SIDE, GW_DEFAULT_SIDE);
  gw_number_row_set_up (self->seed, 0, G_MAXUINT32, GW_DEFAULT_SEED);

  gtk_string_list_append (kinds, C_ ("kind of map", "Empty"));
  for (guint i = 0; i < gw_n_generators; i++)
    gtk_string_list_append (kinds, _ (gw_generators[i]->name));
  gtk_drop_down_set_model (self->kind, G_LIST_MODEL (kinds));
  gw_set_accessible_name (self->kind, _ ("Kind"));
}

GtkWindow *
gw_new_map_dialog_new (GtkWindow *parent, GwJobs *jobs)
{
  GwNewMapDialog *self = g_object_new (GW_TYPE_NEW_MAP_DIALOG, "transient-for", parent, NULL);

  self->jobs = g_object_ref (jobs);
  refresh (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->width));
  return GTK_WINDOW (self);
}
