#include "model/import/import.h"

#include <glib/gi18n.h>

#include "formats/io/file-bytes.h"
#include "formats/readers/format.h"
#include "formats/readers/scenario-fit.h"
#include "formats/sheet/legend-notices.h"
#include "formats/sheet/marker.h"

/* A picture with no grey level between these is black and white, and needs no threshold. */
#define NEARLY_BLACK 31
#define NEARLY_WHITE 240

static gpointer
copy_text (gconstpointer text, gpointer unused)
{
  return g_strdup (text);
}

static gpointer
copy_object (gconstpointer object, gpointer unused)
{
  return g_object_ref ((gpointer) object);
}

GwImport *
gw_import_new_for_file (GFile *file)
{
  GwImport *import = g_atomic_rc_box_new0 (GwImport);

  g_set_object (&import->file, file);
  import->layers = g_ptr_array_new_with_free_func (g_free);
  import->shown_notices = g_ptr_array_new_with_free_func (g_free);
  import->threshold = GW_AUTOMATIC_THRESHOLD;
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
gw_import_new_with_map (const GwImport *earlier, GFile *map_file)
{
  GwImport *import = gw_import_new_for_file (earlier->file);

  import->scenarios = gw_scenario_file_ref (earlier->scenarios);
  import->map_file = g_object_ref (map_file);
  return import;
}

GwImport *
gw_import_new_with_choices (const GwImport *earlier, const GwChoices *choices)
{
  /* The queries were for the map as it was opened, and may not fit another reading of it. */
  gboolean was_opened = earlier->state == GW_IMPORT_READY;
  GwImport *import = gw_import_new_for_file (was_opened ? earlier->map_file : earlier->file);

  if (!was_opened && earlier->scenarios != NULL)
    import->scenarios = gw_scenario_file_ref (earlier->scenarios);
  g_set_object (&import->map_file, earlier->map_file);
  import->bytes = g_bytes_ref (earlier->bytes);
  import->etag = g_strdup (earlier->etag);
  import->kind = earlier->kind;
  import->has_colliding_tiles = earlier->has_colliding_tiles;
  g_ptr_array_extend (import->layers, earlier->layers, copy_text, NULL);
  g_ptr_array_extend (import->shown_notices, earlier->shown_notices, copy_text, NULL);
  if (was_opened)
    g_ptr_array_extend (import->shown_notices, earlier->loaded->notices, copy_text, NULL);
  gw_choices_copy (&import->choices, choices);
  return import;
}

GwImport *
gw_import_new_for_preview (const GwImport *earlier, const GwChoices *choices)
{
  GwImport *import = gw_import_new_with_choices (earlier, choices);

  import->mode = GW_IMPORT_FOR_PREVIEW;
  return import;
}

GwImport *
gw_import_new_accepted (const GwImport *earlier, const GwChoices *choices, int threshold)
{
  GwImport *import = gw_import_new_with_choices (earlier, choices);
  GwLoadedMap *loaded = import->loaded = gw_loaded_map_new ();

  import->mode = GW_IMPORT_ACCEPTED;
  import->threshold = threshold;
  loaded->sheet = gw_sheet_ref (earlier->loaded->sheet);
  loaded->part = earlier->loaded->part;
  g_ptr_array_extend (loaded->notices, earlier->loaded->notices, copy_text, NULL);
  g_ptr_array_extend (loaded->companions, earlier->loaded->companions, copy_object, NULL);
  return import;
}

GwImport *
gw_import_new_swapped (const GwImport *earlier)
{
  GwImport *import = gw_import_new_with_choices (earlier, &earlier->choices);

  gw_choices_set_role (&import->choices, "1", GW_OPEN);
  gw_choices_set_role (&import->choices, "0", GW_WALL);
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
  g_clear_pointer (&import->scenarios, gw_scenario_file_unref);
  g_clear_pointer (&import->bytes, g_bytes_unref);
  g_free (import->etag);
  g_ptr_array_unref (import->layers);
  g_ptr_array_unref (import->shown_notices);
  gw_choices_clear (&import->choices);
  g_clear_pointer (&import->loaded, gw_loaded_map_free);
  g_free (import->problem);
}

void
gw_import_unref (GwImport *import)
{
  g_atomic_rc_box_release_full (import, clear_import);
}

static gboolean
is_chosen (const GwChoices *choices, const GwSymbol *symbol)
{
  return choices->roles != NULL && g_hash_table_contains (choices->roles, symbol->key);
}

void
gw_import_choose_legend (GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                         int threshold)
{
  gw_legend_choose (legend, sheet, choices);
  if (sheet->is_picture)
  {
    if (threshold != GW_AUTOMATIC_THRESHOLD)
      gw_legend_set_threshold (legend, threshold);
    return;
  }
  gw_legend_forget_excess_marks (legend, sheet);
}

guint
gw_count_undecided_symbols (const GwLegend *legend, const GwSheet *sheet)
{
  guint count = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
    count += sheet->symbols[i].count > 0 && legend->roles[i] == GW_ROLE_UNKNOWN;
  return count;
}

const GwSymbol *
gw_import_get_assumed_wall (const GwImport *import)
{
  const GwSheet *sheet = import->loaded->sheet;
  int one = sheet != NULL && sheet->assumes_one_is_wall ? gw_sheet_find (sheet, "1") : -1;

  return one >= 0 && import->mode == GW_IMPORT_DIRECT && import->legend.roles[one] == GW_WALL
             ? &sheet->symbols[one]
             : NULL;
}

static gboolean
read_bytes (GwImport *import, GFile *file, const GwJob *job, GError **error)
{
  g_free (import->etag);
  import->etag = file != NULL ? gw_file_dup_etag (file, job) : NULL;
  import->bytes = file != NULL ? gw_read_file (file, job, error)
                               : gw_read_stream (import->stream, 0, job, error);
  return import->bytes != NULL;
}

/* Reads what the user opened, which is either a scenario file or a map. */
static gboolean
read_source (GwImport *import, const GwJob *job, GError **error)
{
  if (!read_bytes (import, import->file, job, error))
    return FALSE;
  if (!gw_scenario_file_recognise (gw_text_from_bytes (import->bytes)))
  {
    g_set_object (&import->map_file, import->file);
    return TRUE;
  }

  g_autoptr (GBytes) bytes = g_steal_pointer (&import->bytes);
  g_autoptr (GFile) folder = import->file != NULL ? g_file_get_parent (import->file) : NULL;

  import->scenarios = gw_scenario_file_read (bytes, error);
  if (import->scenarios != NULL && folder != NULL)
    import->map_file = gw_scenario_file_find_map (import->scenarios, folder);
  return import->scenarios != NULL;
}

static void
detect_kind (GwImport *import)
{
  const GwLoadedMap *loaded = import->loaded;

  if (loaded->sheet != NULL && loaded->sheet->is_picture)
    import->kind = GW_IMPORT_PICTURE;
  else if (gw_range_is_set (loaded->part.lines) || loaded->question.kind == GW_ASKS_PART)
    import->kind = GW_IMPORT_TEXT;
  else if (loaded->layers->len > 0)
  {
    import->kind = GW_IMPORT_TILED;
    import->has_colliding_tiles |= loaded->sheet != NULL && !loaded->sheet->has_tile_ids;
    if (import->layers->len == 0)
      g_ptr_array_extend (import->layers, loaded->layers, copy_text, NULL);
  }
}

static gboolean
scan (GwImport *import, const GwJob *job, GError **error)
{
  GwChoices choices = import->choices;

  if (choices.part.lines.first > choices.part.lines.last)
    return gw_fail (error, GW_ERROR_INVALID, _ ("The first line comes after the last."));
  if (choices.part.columns.first > choices.part.columns.last)
    return gw_fail (error, GW_ERROR_INVALID, _ ("The first column comes after the last."));
  /* Roles help to find the rows of a text. In a Tiled map they would overrule colliding tiles. */
  if (import->kind != GW_IMPORT_TEXT)
    choices.roles = NULL;
  g_clear_pointer (&import->loaded, gw_loaded_map_free);
  import->loaded = gw_map_file_read (import->bytes, import->map_file, &choices, job, error);
  if (import->loaded != NULL)
    detect_kind (import);
  return import->loaded != NULL;
}

/* A failure that another choice might mend is shown in the preview, and is not an error. */
static void
record_problem (GwImport *import, const GError *cause)
{
  import->loaded = gw_loaded_map_new ();
  import->problem = g_strdup (cause->message);
}

static void
scan_or_record_problem (GwImport *import, const GwJob *job)
{
  g_autoptr (GError) cause = NULL;

  if (!scan (import, job, &cause))
    record_problem (import, cause);
}

/* Looks for a lattice of cells, and otherwise makes a cell of each pixel. */
static gboolean
scan_picture (GwImport *import, const GwJob *job, GError **error)
{
  g_autoptr (GError) cause = NULL;

  import->kind = GW_IMPORT_PICTURE;
  import->choices.cell_pixels = GW_CELL_PIXELS_ANY;

  gboolean has_pixel_cells = scan (import, job, &cause) && !import->loaded->sheet->has_lattice;

  import->choices.cell_pixels = has_pixel_cells ? 0 : GW_CELL_PIXELS_AUTO;
  /* It has too many pixels to be cells, so the user must say how many make one. */
  if (g_error_matches (cause, GW_ERROR, GW_ERROR_AMBIGUOUS))
    record_problem (import, cause);
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return import->loaded != NULL;
}

static gboolean
scan_directly (GwImport *import, const GwJob *job, GError **error)
{
  GwText content = gw_text_from_bytes (import->bytes);

  /* A scenario file's coordinates are in pixels, so its picture is not searched for a lattice. */
  if (import->scenarios == NULL
      && (gw_pixbuf_format.recognise (content) || gw_pgm_format.recognise (content)))
    return scan_picture (import, job, error);
  if (!scan (import, job, error))
    return FALSE;
  /* A layer is easier to choose by sight, so the likeliest is read. The preview is sure to open,
   * since the layer's tile ids have no roles yet. */
  if (import->loaded->question.kind == GW_ASKS_LAYER)
  {
    import->choices.layer =
        g_strdup (g_array_index (import->loaded->question.candidates, GwChoices, 0).layer);
    scan_or_record_problem (import, job);
  }
  return TRUE;
}

static gboolean
is_in_doubt (const GwImport *import)
{
  const GwSheet *sheet = import->loaded->sheet;

  if (!sheet->is_picture)
    return gw_count_undecided_symbols (&import->legend, sheet) > 0;
  if (sheet->has_own_threshold || import->scenarios != NULL)
    return FALSE;
  for (int grey = NEARLY_BLACK + 1; grey < NEARLY_WHITE; grey++)
    if (sheet->symbols[grey].count > 0)
      return TRUE;
  return import->choices.cell_pixels == GW_CELL_PIXELS_AUTO;
}

static GwImportState
find_state (const GwImport *import)
{
  if (import->mode == GW_IMPORT_FOR_PREVIEW)
    return GW_IMPORT_NEEDS_PREVIEW;
  if (import->loaded->question.kind == GW_ASKS_FILE)
    return GW_IMPORT_NEEDS_FILE;
  if (import->problem != NULL
      || (import->mode == GW_IMPORT_DIRECT && import->loaded->sheet != NULL
          && is_in_doubt (import)))
    return GW_IMPORT_NEEDS_PREVIEW;
  return GW_IMPORT_READY;
}

static void
add_legend_notices (const GwImport *import)
{
  const GwSheet *sheet = import->loaded->sheet;
  g_auto (GwChoices) present = { 0 };

  /* A role may be left over from another layer or part. Its missing symbol deserves no notice. */
  for (guint i = 0; !sheet->is_picture && i < sheet->n_symbols; i++)
    if (sheet->symbols[i].count > 0 && is_chosen (&import->choices, &sheet->symbols[i]))
      gw_choices_set_role (&present, sheet->symbols[i].key, import->legend.roles[i]);
  gw_legend_add_notices (&import->legend, sheet, &present, import->loaded->notices);
}

static gboolean
fit_scenarios (GwImport *import, GError **error)
{
  const GwScenarioFile *file = import->scenarios;
  const GwScenario *first = &g_array_index (file->scenarios, GwScenario, 0);
  GwLoadedMap *loaded = import->loaded;

  if (!gw_scenario_file_fit_map (file, loaded, import->map_file, error))
    return FALSE;
  gw_map_set_markers (loaded->map, first->start, first->end);
  gw_scenario_choose_rules (&loaded->map->rules);
  /* Saving over the map would write these markers and rules into it. */
  loaded->is_native = FALSE;
  g_ptr_array_extend (loaded->notices, file->notices, copy_text, NULL);
  return TRUE;
}

static gboolean
complete_map (GwImport *import, GError **error)
{
  GwLoadedMap *loaded = import->loaded;

  if (loaded->sheet == NULL)
    g_clear_pointer (&import->bytes, g_bytes_unref);
  else if ((loaded->map = gw_sheet_build_map (loaded->sheet, &import->legend, error)) == NULL)
    return FALSE;
  if (import->scenarios != NULL)
    return fit_scenarios (import, error);
  if (loaded->sheet != NULL)
    add_legend_notices (import);
  if (loaded->map->starts.count == 0 && loaded->map->ends.count == 0)
    gw_take_openings (loaded->map, loaded->notices);
  return gw_map_place_missing_markers (loaded->map, error);
}

static void
drop_shown_notices (const GwImport *import)
{
  GPtrArray *notices = import->loaded->notices;

  for (guint i = notices->len; i > 0; i--)
    if (g_ptr_array_find_with_equal_func (import->shown_notices, notices->pdata[i - 1], g_str_equal,
                                          NULL))
      g_ptr_array_remove_index (notices, i - 1);
}

static gboolean
read_map (GwImport *import, const GwJob *job, GError **error)
{
  if (import->bytes == NULL && !read_bytes (import, import->map_file, job, error))
    return FALSE;
  if (import->mode == GW_IMPORT_FOR_PREVIEW)
    scan_or_record_problem (import, job);
  else if (import->mode == GW_IMPORT_DIRECT && !scan_directly (import, job, error))
    return FALSE;

  GwLoadedMap *loaded = import->loaded;

  loaded->etag = g_strdup (import->etag);
  if (loaded->question.kind != GW_ASKS_NOTHING)
    import->problem = g_strdup (loaded->question.text);
  if (loaded->sheet != NULL)
    gw_import_choose_legend (&import->legend, loaded->sheet, &import->choices, import->threshold);
  import->state = find_state (import);
  if (import->state == GW_IMPORT_READY && !complete_map (import, error))
    return FALSE;
  drop_shown_notices (import);
  return TRUE;
}

gboolean
gw_import_read (GwImport *import, const GwJob *job, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (import->bytes == NULL && import->scenarios == NULL && !read_source (import, job, error))
    return FALSE;
  if (import->scenarios == NULL && !read_map (import, job, error))
    return FALSE;
  /* Whatever is wrong with the scenarios' map, the user can choose another. */
  if (import->scenarios != NULL && (import->map_file == NULL || !read_map (import, job, &cause)))
  {
    import->state = GW_IMPORT_NEEDS_MAP;
    import->problem = cause != NULL ? g_strdup (cause->message) : NULL;
  }
  return gw_job_report (job, 1, 1, error);
}
