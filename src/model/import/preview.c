#include "model/import/preview.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"

/* The work of one job: to read the import, unless that has been done, and make its excerpt. */
typedef struct
{
  GwImport *import;
  GArray *excerpt;
} Reading;

G_DEFINE_FINAL_TYPE (GwPreview, gw_preview, G_TYPE_OBJECT)

static guint changed_signal, accepted_signal;

static void start_reading (GwPreview *self, GwImport *import);

GwTextPart
gw_preview_get_part (GwPreview *self)
{
  return gw_text_part_complete (self->choices.part, self->import->loaded->part);
}

static void
announce_change (GwPreview *self)
{
  if (self->sheet != NULL)
    gw_import_choose_legend (&self->legend, self->sheet, &self->choices, self->threshold);
  g_signal_emit (self, changed_signal, 0);
}

static void
set_import (GwPreview *self, GwImport *import)
{
  gw_import_ref (import);
  g_clear_pointer (&self->import, gw_import_unref);
  self->import = import;
  if (import->loaded->sheet == NULL)
    return;
  g_clear_pointer (&self->sheet, gw_sheet_unref);
  self->sheet = gw_sheet_ref (import->loaded->sheet);
}

static gboolean
read_and_make_excerpt (gpointer data, const GwJob *job, GError **error)
{
  Reading *reading = data;
  GwImport *import = reading->import;

  if (import->loaded == NULL && !gw_import_read (import, job, error))
    return FALSE;
  if (import->kind != GW_IMPORT_TEXT)
    return TRUE;

  GwTextPart part = gw_text_part_complete (import->choices.part, import->loaded->part);

  /* The reader may have found the map's width, which for a maze of lines is not the text's. */
  if (!gw_range_is_set (import->choices.part.columns))
    part.columns =
        part.columns.first > 1 ? (GwRange){ part.columns.first, G_MAXUINT } : (GwRange){ 0 };
  reading->excerpt = gw_excerpt_new (gw_text_from_bytes (import->bytes), part);
  return TRUE;
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  gw_import_unref (reading->import);
  g_clear_pointer (&reading->excerpt, g_array_unref);
  g_free (reading);
}

static void
on_reading_done (gpointer owner, gpointer data, const GError *error)
{
  GwPreview *self = owner;
  Reading *reading = data;

  /* A reading fails only if it is cancelled, and then there are newer choices. */
  if (self->has_newer_choices)
  {
    start_reading (self, gw_import_new_for_preview (self->import, &self->choices));
    return;
  }
  self->is_busy = FALSE;
  set_import (self, reading->import);
  g_clear_pointer (&self->excerpt, g_array_unref);
  self->excerpt = g_steal_pointer (&reading->excerpt);
  announce_change (self);
  if (self->accepts_when_read)
    gw_preview_accept (self);
}

/* Takes @import. */
static void
start_reading (GwPreview *self, GwImport *import)
{
  static const GwJobType type = { read_and_make_excerpt, on_reading_done, free_reading };
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ import };
  self->is_busy = TRUE;
  self->has_newer_choices = FALSE;
  gw_jobs_start (self->jobs, &type, _ ("Opening…"), self, reading);
}

/* Only one reading runs at a time, so that a held key cannot fill the memory with them. */
static void
read_again (GwPreview *self)
{
  self->has_newer_choices = TRUE;
  self->accepts_when_read = FALSE;
  if (self->is_busy)
    gw_jobs_cancel (self->jobs);
  else
    start_reading (self, gw_import_new_for_preview (self->import, &self->choices));
  announce_change (self);
}

void
gw_preview_set_part (GwPreview *self, GwTextPart part)
{
  self->choices.part = part;
  read_again (self);
}

void
gw_preview_set_layer (GwPreview *self, const char *layer)
{
  char *copy = g_strdup (layer);

  g_free (self->choices.layer);
  self->choices.layer = copy;
  read_again (self);
}

void
gw_preview_set_cell_pixels (GwPreview *self, int cell_pixels)
{
  self->choices.cell_pixels = cell_pixels;
  read_again (self);
}

void
gw_preview_set_threshold (GwPreview *self, int threshold)
{
  self->threshold = threshold;
  announce_change (self);
}

static void
apply_roles (GwPreview *self)
{
  /* Whether a line is a row may depend on what its symbols mean. */
  if (self->import->kind == GW_IMPORT_TEXT)
    read_again (self);
  else
    announce_change (self);
}

void
gw_preview_set_role (GwPreview *self, const char *key, guint8 role)
{
  gw_choices_set_role (&self->choices, key, role);
  g_hash_table_remove (self->others, key);
  apply_roles (self);
}

static gboolean
is_other (GwPreview *self, guint symbol)
{
  return self->sheet->symbols[symbol].count > 0
         && (self->legend.roles[symbol] == GW_ROLE_UNKNOWN
             || g_hash_table_contains (self->others, self->sheet->symbols[symbol].key));
}

gboolean
gw_preview_has_others (GwPreview *self)
{
  for (guint i = 0; self->sheet != NULL && !self->sheet->is_picture && i < self->sheet->n_symbols;
       i++)
    if (is_other (self, i))
      return TRUE;
  return FALSE;
}

void
gw_preview_set_others (GwPreview *self, guint8 role)
{
  for (guint i = 0; i < self->sheet->n_symbols; i++)
    if (is_other (self, i))
    {
      gw_choices_set_role (&self->choices, self->sheet->symbols[i].key, role);
      g_hash_table_add (self->others, g_strdup (self->sheet->symbols[i].key));
    }
  apply_roles (self);
}

gboolean
gw_preview_can_accept (GwPreview *self)
{
  return self->import->problem == NULL
         && gw_count_undecided_symbols (&self->legend, self->sheet) == 0;
}

void
gw_preview_accept (GwPreview *self)
{
  self->accepts_when_read = self->is_busy;
  if (!self->is_busy && gw_preview_can_accept (self))
    g_signal_emit (self, accepted_signal, 0,
                   gw_import_new_accepted (self->import, &self->choices, self->threshold));
}

char *
gw_describe_part (GwTextPart part)
{
  const char *splits[GW_N_SPLITS] = {
    [GW_SPLIT_COMMA] = _ ("Split at Commas"),      [GW_SPLIT_SEMICOLON] = _ ("Split at Semicolons"),
    [GW_SPLIT_TAB] = _ ("Split at Tabs"),          [GW_SPLIT_SPACES] = _ ("Split at Spaces"),
    [GW_SPLIT_NONE] = _ ("Each Character a Cell"),
  };
  g_autoptr (GPtrArray) phrases = g_ptr_array_new_null_terminated (3, g_free, TRUE);
  GwRange lines = part.lines, columns = part.columns;

  if (gw_range_is_set (lines))
    g_ptr_array_add (phrases,
                     lines.first == lines.last
                         ? g_strdup_printf (_ ("Line %u"), lines.first)
                         : g_strdup_printf (_ ("Lines %u to %u"), lines.first, lines.last));
  if (gw_range_is_set (columns))
    g_ptr_array_add (phrases,
                     columns.first == columns.last
                         ? g_strdup_printf (_ ("Column %u"), columns.first)
                         : g_strdup_printf (_ ("Columns %u to %u"), columns.first, columns.last));
  if (splits[part.split] != NULL)
    g_ptr_array_add (phrases, g_strdup (splits[part.split]));
  return g_strjoinv (" · ", (char **) phrases->pdata);
}

static void
gw_preview_finalize (GObject *object)
{
  GwPreview *self = GW_PREVIEW (object);

  gw_jobs_drop (self->jobs, NULL);
  g_object_unref (self->jobs);
  gw_choices_clear (&self->choices);
  gw_import_unref (self->import);
  g_clear_pointer (&self->excerpt, g_array_unref);
  g_clear_pointer (&self->sheet, gw_sheet_unref);
  g_hash_table_unref (self->others);

  G_OBJECT_CLASS (gw_preview_parent_class)->finalize (object);
}

static void
gw_preview_class_init (GwPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_preview_finalize;

  changed_signal = gw_signal_new (klass, "changed");
  accepted_signal = gw_signal_new_with (klass, "accepted", G_TYPE_POINTER);
}

static void
gw_preview_init (GwPreview *self)
{
  self->jobs = gw_jobs_new ();
  self->others = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

GwPreview *
gw_preview_new (GwImport *import)
{
  GwPreview *self = g_object_new (GW_TYPE_PREVIEW, NULL);

  gw_choices_copy (&self->choices, &import->choices);
  self->threshold = import->threshold;
  self->legend = import->legend;
  set_import (self, import);
  /* Even finding a text's lines can take too long for the main thread. */
  if (import->kind == GW_IMPORT_TEXT)
    start_reading (self, gw_import_ref (import));
  return self;
}
