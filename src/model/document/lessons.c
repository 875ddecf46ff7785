#include "model/document/lessons.h"

#include "formats/readers/map-file.h"
#include "model/lesson-resources.h"

#define FOLDER "/gridwave/lessons/"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GwMap *
read_lesson (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (gw_lessons_get_resource (), path, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLoadedMap) loaded = gw_map_file_read (bytes, NULL, &(GwChoices){ 0 }, NULL, &error);

  if (loaded == NULL)
    g_error ("%s: %s", name, error->message);
  return gw_map_copy (loaded->map);
}

static gpointer
read_lessons (gpointer unused)
{
  g_auto (GStrv) names =
      g_resource_enumerate_children (gw_lessons_get_resource (), FOLDER, 0, NULL);
  GPtrArray *lessons = g_ptr_array_new ();

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != NULL; name++)
    g_ptr_array_add (lessons, read_lesson (*name));
  return lessons;
}

static GPtrArray *
get_lessons (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_lessons, NULL);
}

guint
gw_lessons_count (void)
{
  return get_lessons ()->len;
}

const GwMap *
gw_lessons_get (guint index)
{
  g_return_val_if_fail (index < gw_lessons_count (), NULL);

  return get_lessons ()->pdata[index];
}

gboolean
gw_lessons_find (const GwMap *map, guint *index)
{
  /* Copies of a map share its tables of text. */
  for (*index = 0; *index < gw_lessons_count (); ++*index)
    if (gw_lessons_get (*index)->note == map->note)
      return TRUE;
  return FALSE;
}
