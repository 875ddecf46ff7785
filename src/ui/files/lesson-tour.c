#include "ui/files/lesson-tour.h"

#include "model/document/lessons.h"
#include "ui/widgets/simple-action.h"

struct _GwLessonTour
{
  GObject parent_instance;

  GwWorkspace *workspace;
  GwOpener *opener;
  GSimpleAction *previous, *next;
  GHashTable *tried; /* from a lesson's own map to the GwMap that the user made of it */
  gboolean is_in_lesson;
  int own_numbers, own_arrows; /* the choices from before the lessons */
};

G_DEFINE_FINAL_TYPE (GwLessonTour, gw_lesson_tour, G_TYPE_OBJECT)

GMenu *
gw_lessons_new_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < gw_lessons_count (); i++)
  {
    g_autofree char *label =
        g_strdup_printf ("%u. %s", i + 1, gw_map_get_title (gw_lessons_get (i)));
    g_autofree char *action = g_strdup_printf ("win.open-lesson(uint32 %u)", i);

    g_menu_append (menu, label, action);
  }
  return menu;
}

/* A lesson that has been saved or renamed is the user's own work. */
static gboolean
find_tried_lesson (GwLessonTour *self, guint *index)
{
  const GwMap *map = gw_workspace_get_map (self->workspace);

  return gw_lessons_find (map, index) && gw_lessons_get (*index)->title == map->title
         && gw_document_get_file (gw_workspace_get_document (self->workspace)) == NULL;
}

static void
go_to (GwLessonTour *self, guint index, gboolean as_left)
{
  GwDocument *document = gw_workspace_get_document (self->workspace);
  const GwMap *lesson = gw_lessons_get (index), *tried;
  guint present;

  /* Starting the same lesson again is the one way to lose what was tried, so that still asks. */
  if (!find_tried_lesson (self, &present) || present == index)
  {
    gw_opener_open_map (self->opener, lesson);
    return;
  }
  g_hash_table_remove (self->tried, gw_lessons_get (present));
  if (gw_document_is_modified (document))
    g_hash_table_insert (self->tried, (gpointer) gw_lessons_get (present),
                         gw_map_copy (gw_document_get_map (document)));

  tried = as_left ? g_hash_table_lookup (self->tried, lesson) : NULL;
  gw_jobs_drop (gw_workspace_get_jobs (self->workspace), self->opener);
  gw_document_replace (document, tried != NULL ? tried : lesson,
                       &(GwOrigin){ .is_unsaved = tried != NULL });
}

static void
open_lesson (GwLessonTour *self, GVariant *parameter)
{
  if (g_variant_get_uint32 (parameter) < gw_lessons_count ())
    go_to (self, g_variant_get_uint32 (parameter), FALSE);
}

static void
turn (GwLessonTour *self, GVariant *parameter, GSimpleAction *action)
{
  guint index;

  if (gw_lessons_find (gw_workspace_get_map (self->workspace), &index))
    go_to (self, action == self->next ? index + 1 : index - 1, TRUE);
}

static void
enable_actions (GwLessonTour *self)
{
  guint index;
  gboolean is_lesson = gw_lessons_find (gw_workspace_get_map (self->workspace), &index);

  g_simple_action_set_enabled (self->previous, is_lesson && index > 0);
  g_simple_action_set_enabled (self->next, is_lesson && index + 1 < gw_lessons_count ());
}

static void
leave_lesson (GwLessonTour *self)
{
  if (self->is_in_lesson)
    g_object_set (self->workspace, "numbers-choice", self->own_numbers, "arrows-choice",
                  self->own_arrows, NULL);
  self->is_in_lesson = FALSE;
}

static void
on_map_replaced (GwLessonTour *self)
{
  guint index;

  leave_lesson (self);
  enable_actions (self);
  if (!gw_lessons_find (gw_workspace_get_map (self->workspace), &index))
    return;
  self->is_in_lesson = TRUE;
  g_object_get (self->workspace, "numbers-choice", &self->own_numbers, "arrows-choice",
                &self->own_arrows, NULL);
  g_object_set (self->workspace, "numbers-choice", GW_AUTOMATIC_CHOICE, "arrows-choice",
                GW_AUTOMATIC_CHOICE, NULL);
}

/* The choices are settings too, which a lesson must leave as it found them. */
static void
gw_lesson_tour_dispose (GObject *object)
{
  leave_lesson (GW_LESSON_TOUR (object));
  g_clear_pointer (&GW_LESSON_TOUR (object)->tried, g_hash_table_unref);
  G_OBJECT_CLASS (gw_lesson_tour_parent_class)->dispose (object);
}

static void
gw_lesson_tour_class_init (GwLessonTourClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_lesson_tour_dispose;
}

static void
gw_lesson_tour_init (GwLessonTour *self)
{
  self->tried = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gw_map_free);
}

GwLessonTour *
gw_lesson_tour_new (GActionMap *window, GwWorkspace *workspace, GwOpener *opener)
{
  GwLessonTour *self = g_object_new (GW_TYPE_LESSON_TOUR, NULL);

  self->workspace = workspace;
  self->opener = opener;
  gw_add_action_with (window, "open-lesson", G_VARIANT_TYPE_UINT32, open_lesson, self);
  self->previous = gw_add_action (window, "previous-lesson", turn, self);
  self->next = gw_add_action (window, "next-lesson", turn, self);
  gw_listen (gw_workspace_get_document (workspace), "replaced", on_map_replaced, self);
  gw_listen (gw_workspace_get_document (workspace), "state-changed", enable_actions, self);
  enable_actions (self);
  return self;
}
