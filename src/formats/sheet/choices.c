#include "formats/sheet/choices.h"

#include "formats/sheet/sheet.h"

static void
copy_role (gpointer key, gpointer role, gpointer copy)
{
  gw_choices_set_role (copy, key, (guint8) GPOINTER_TO_UINT (role));
}

static void
copy_found_file (gpointer name, gpointer file, gpointer copy)
{
  gw_choices_set_found_file (copy, name, file);
}

void
gw_choices_copy (GwChoices *copy, const GwChoices *choices)
{
  *copy = *choices;
  copy->layer = g_strdup (choices->layer);
  copy->roles = NULL;
  copy->found_files = NULL;
  if (choices->roles != NULL)
    g_hash_table_foreach (choices->roles, copy_role, copy);
  if (choices->found_files != NULL)
    g_hash_table_foreach (choices->found_files, copy_found_file, copy);
}

void
gw_choices_clear (GwChoices *choices)
{
  g_free (choices->layer);
  g_clear_pointer (&choices->roles, g_hash_table_unref);
  g_clear_pointer (&choices->found_files, g_hash_table_unref);
  *choices = (GwChoices){ 0 };
}

void
gw_choices_set_role (GwChoices *choices, const char *key, guint8 role)
{
  if (choices->roles == NULL)
    choices->roles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_insert (choices->roles, g_strdup (key), GUINT_TO_POINTER (role));
}

guint8
gw_choices_get_role (const GwChoices *choices, const char *key)
{
  gpointer role;

  return choices->roles != NULL && g_hash_table_lookup_extended (choices->roles, key, NULL, &role)
             ? (guint8) GPOINTER_TO_UINT (role)
             : GW_ROLE_UNKNOWN;
}

void
gw_choices_set_found_file (GwChoices *choices, const char *name, GFile *file)
{
  if (choices->found_files == NULL)
    choices->found_files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  g_hash_table_insert (choices->found_files, g_strdup (name), g_object_ref (file));
}

GwTextPart
gw_text_part_complete (GwTextPart part, GwTextPart earlier)
{
  return (GwTextPart){ gw_range_is_set (part.lines) ? part.lines : earlier.lines,
                       gw_range_is_set (part.columns) ? part.columns : earlier.columns,
                       part.split != GW_SPLIT_AUTOMATIC ? part.split : earlier.split };
}
