#include "formats/choices.h"

void
gw_choices_copy (GwChoices *copy, const GwChoices *choices)
{
  GHashTableIter files;
  gpointer name, file;

  *copy = *choices;
  copy->walls = g_strdup (choices->walls);
  copy->legend = g_strdup (choices->legend);
  copy->layer = g_strdup (choices->layer);
  copy->found_files = NULL;
  if (choices->found_files == NULL)
    return;
  g_hash_table_iter_init (&files, choices->found_files);
  while (g_hash_table_iter_next (&files, &name, &file))
    gw_choices_set_found_file (copy, name, file);
}

void
gw_choices_clear (GwChoices *choices)
{
  g_free (choices->walls);
  g_free (choices->legend);
  g_free (choices->layer);
  g_clear_pointer (&choices->found_files, g_hash_table_unref);
  *choices = (GwChoices){ 0 };
}

void
gw_choices_set_found_file (GwChoices *choices, const char *name, GFile *file)
{
  if (choices->found_files == NULL)
    choices->found_files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_hash_table_insert (choices->found_files, g_strdup (name), g_object_ref (file));
}
