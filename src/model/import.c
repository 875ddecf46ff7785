#include "model/import.h"

#include "formats/file-bytes.h"
#include "formats/legend.h"
#include "formats/scenario-fit.h"

/* A picture with no grey between these raises no question. */
#define NEARLY_BLACK 31
#define NEARLY_WHITE 240

GwImport *
gw_import_new_for_file (GFile *file)
{
  GwImport *import = g_atomic_rc_box_new0 (GwImport);

  g_set_object (&import->file, file);
  return import;
}

GwImport *
gw_import_new_for_stream (GInputStream *stream)
{
  GwImport *import = gw_import_new_for_file (NULL);

  import->stream = g_object_ref (stream);
  return import;
}

GwImport *
gw_import_new_for_map (const GwMap *map)
{
  GwImport *import = gw_import_new_for_file (NULL);

  import->loaded = gw_loaded_map_new ();
  import->loaded->map = gw_map_copy (map);
  return import;
}

GwImport *
gw_import_new_with_legend (const GwImport *earlier, const GwLegend *legend)
{
  GwImport *import = gw_import_new_for_file (earlier->map_file);
  const GPtrArray *notices = earlier->loaded->notices;

  g_set_object (&import->map_file, earlier->map_file);
  import->loaded = gw_loaded_map_new ();
  import->loaded->sheet = gw_sheet_ref (earlier->loaded->sheet);
  import->loaded->edition = g_strdup (earlier->loaded->edition);
  /* Those of a map that was opened have been shown already. */
  for (guint i = 0; earlier->state != GW_IMPORT_READY && i < notices->len; i++)
    g_ptr_array_add (import->loaded->notices, g_strdup (notices->pdata[i]));
  import->legend = *legend;
  import->is_legend_chosen = TRUE;
  return import;
}

GwImport *
gw_import_new_with_map (const GwImport *earlier, GFile *map_file)
{
  GwImport *import = gw_import_new_for_file (earlier->file);

  import->scenarios = gw_scenario_file_ref (earlier->scenarios);
  import->map_file = g_object_ref (map_file);
  return import;
}

GwImport *
gw_import_ref (GwImport *import)
{
  return g_atomic_rc_box_acquire (import);
}

static void
clear_import (gpointer data)
{
  GwImport *import = data;

  g_clear_object (&import->file);
  g_clear_object (&import->map_file);
  g_clear_object (&import->stream);
  g_clear_pointer (&import->loaded, gw_loaded_map_free);
  g_clear_pointer (&import->scenarios, gw_scenario_file_unref);
  g_free (import->map_problem);
}

void
gw_import_unref (GwImport *import)
{
  g_atomic_rc_box_release_full (import, clear_import);
}

/* Fills in either the scenarios or the loaded map. */
static gboolean
read_source (GwImport *import, const GwJob *job, GError **error)
{
  g_autofree char *edition = import->file != NULL ? gw_file_dup_edition (import->file, job) : NULL;
  g_autoptr (GBytes) bytes = import->file != NULL ? gw_read_file (import->file, job, error)
                                                  : gw_read_stream (import->stream, 0, job, error);

  if (bytes == NULL)
    return FALSE;
  if (gw_scenario_file_recognise (gw_text_from_bytes (bytes)))
  {
    import->scenarios = gw_scenario_file_read (bytes, error);
    return import->scenarios != NULL;
  }
  import->loaded = gw_map_scan (bytes, import->file, &(GwChoices){ 0 }, job, error);
  if (import->loaded == NULL)
    return FALSE;
  import->loaded->edition = g_steal_pointer (&edition);
  g_set_object (&import->map_file, import->file);
  return TRUE;
}

static gboolean
load_map_for_scenarios (GwImport *import, const GwJob *job, GError **error)
{
  const GwScenarioFile *file = import->scenarios;
  const GwScenario *first = &g_array_index (file->scenarios, GwScenario, 0);

  import->loaded = gw_map_load (import->map_file, job, error);
  if (import->loaded == NULL
      || !gw_scenario_file_fit_map (file, import->loaded, import->map_file, error))
    return FALSE;
  import->loaded->map->start = first->start;
  import->loaded->map->end = first->end;
  gw_scenario_choose_rules (&import->loaded->map->rules);
  /* Saving over the map would write these markers and rules into it. */
  import->loaded->is_native = FALSE;
  if (import->loaded->sheet != NULL)
    import->legend = import->loaded->sheet->legend;
  for (guint i = 0; i < file->notices->len; i++)
    g_ptr_array_add (import->loaded->notices, g_strdup (file->notices->pdata[i]));
  return TRUE;
}

/* Whatever is wrong with the map, the user can choose another. */
static void
find_map_for_scenarios (GwImport *import, const GwJob *job)
{
  g_autoptr (GFile) folder = import->file != NULL ? g_file_get_parent (import->file) : NULL;
  g_autoptr (GError) error = NULL;

  if (import->map_file == NULL && folder != NULL)
    import->map_file = gw_scenario_file_find_map (import->scenarios, folder);
  if (import->map_file != NULL && load_map_for_scenarios (import, job, &error))
    return;
  import->state = GW_IMPORT_NEEDS_MAP;
  import->map_problem = error != NULL ? g_strdup (error->message) : NULL;
}

static gboolean
is_ambiguous (const GwSheet *sheet)
{
  if (!sheet->is_picture)
    return !gw_legend_check (&sheet->legend, sheet, NULL, NULL);
  for (int grey = NEARLY_BLACK + 1; grey < NEARLY_WHITE; grey++)
    if (sheet->symbols[grey].count > 0)
      return TRUE;
  return FALSE;
}

static gboolean
complete_map (GwImport *import, GError **error)
{
  GwLoadedMap *loaded = import->loaded;

  if (loaded->sheet != NULL && !import->is_legend_chosen)
  {
    import->legend = loaded->sheet->legend;
    gw_legend_forget_repeated_marks (&import->legend, loaded->sheet);
    if (is_ambiguous (loaded->sheet))
    {
      import->state = GW_IMPORT_NEEDS_LEGEND;
      return TRUE;
    }
  }
  if (loaded->map == NULL)
    loaded->map = gw_sheet_build_map (loaded->sheet, &import->legend, error);
  return loaded->map != NULL && gw_map_place_missing_markers (loaded->map, error);
}

gboolean
gw_import_read (GwImport *import, const GwJob *job, GError **error)
{
  if (import->loaded == NULL && import->scenarios == NULL && !read_source (import, job, error))
    return FALSE;
  if (import->scenarios != NULL)
    find_map_for_scenarios (import, job);
  else if (!complete_map (import, error))
    return FALSE;
  return gw_job_report (job, 1, 1, error);
}
