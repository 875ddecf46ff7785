#include "config.h"

#include "model/import/preview.h"

#include <glib/gi18n-lib.h>

#include "model/support/signals.h"

/* The work of one job. */
typedef struct
{
  GwImport *import;
  gboolean is_read;
  GArray *excerpt;
} Trial;

G_DEFINE_FINAL_TYPE (GwPreview, gw_preview, G_TYPE_OBJECT)

static guint changed_signal, accepted_signal;

static void start_trial (GwPreview *self, GwImport *import, gboolean is_read);

static GwTextPart
complete_part (GwTextPart chosen, GwTextPart found)
{
  if (gw_range_is_set (chosen.lines))
    found.lines = chosen.lines;
  if (gw_range_is_set (chosen.columns))
    found.columns = chosen.columns;
  if (chosen.split != GW_SPLIT_AUTOMATIC)
    found.split = chosen.split;
  return found;
}

GwTextPart
gw_preview_get_part (GwPreview *self)
{
  return complete_part (self->choices.part, self->import->loaded->part);
}

static void
announce_change (GwPreview *self)
{
  if (self->sheet != NULL)
    gw_import_choose_legend (&self->legend, self->sheet, &self->choices, self->threshold);
  g_signal_emit (self, changed_signal, 0);
}

static void
take_reading (GwPreview *self, GwImport *import)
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
run_trial (gpointer data, const GwJob *job, GError **error)
{
  Trial *trial = data;
  GwImport *import = trial->import;

  if (!trial->is_read && !gw_import_read (import, job, error))
    return FALSE;
  if (import->kind != GW_IMPORT_TEXT)
    return TRUE;

  GwTextPart part = complete_part (import->choices.part, import->loaded->part);

  /* The reader may have found the map's width, which for a maze of lines is not the text's. */
  if (!gw_range_is_set (import->choices.part.columns))
    part.columns =
        part.columns.first > 1 ? (GwRange){ part.columns.first, G_MAXUINT } : (GwRange){ 0 };
  trial->excerpt = gw_excerpt_new (gw_text_from_bytes (import->bytes), part);
  return TRUE;
}

static void
free_trial (gpointer data)
{
  Trial *trial = data;

  gw_import_unref (trial->import);
  g_clear_pointer (&trial->excerpt, g_array_unref);
  g_free (trial);
}

static void
on_trial_done (gpointer owner, gpointer data, const GError *error)
{
  GwPreview *self = owner;
  Trial *trial = data;

  /* A trial fails only if it is cancelled, and then there are newer choices. */
  if (self->needs_reading)
  {
    start_trial (self, gw_import_new_for_preview (self->import, &self->choices), FALSE);
    return;
  }
  self->is_busy = FALSE;
  take_reading (self, trial->import);
  g_clear_pointer (&self->excerpt, g_array_unref);
  self->excerpt = g_steal_pointer (&trial->excerpt);
  announce_change (self);
  if (self->is_accepted)
    gw_preview_accept (self);
}

/* Takes @import. */
static void
start_trial (GwPreview *self, GwImport *import, gboolean is_read)
{
  static const GwJobType type = { run_trial, on_trial_done, free_trial };
  Trial *trial = g_new (Trial, 1);

  *trial = (Trial){ import, is_read };
  self->is_busy = TRUE;
  self->needs_reading = FALSE;
  gw_jobs_start (self->jobs, &type, _ ("Opening…"), self, trial);
}

/* One reading at a time, so that a key that is held down does not fill the memory with them. */
static void
read_again (GwPreview *self)
{
  self->needs_reading = TRUE;
  self->is_accepted = FALSE;
  if (self->is_busy)
    gw_jobs_cancel (self->jobs);
  else
    start_trial (self, gw_import_new_for_preview (self->import, &self->choices), FALSE);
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
follow_roles (GwPreview *self)
{
  /* Whether a line is a row may depend on what its symbols mean. */
  if (self->import->kind == GW_IMPORT_TEXT)
    read_again (self);
  else
    announce_change (self);
}

static gboolean
has_role (gpointer key, gpointer role, gpointer wanted)
{
  return role == wanted;
}

static void
take_mark_away (GwPreview *self, guint8 role)
{
  if (self->choices.roles != NULL)
    g_hash_table_foreach_remove (self->choices.roles, has_role, GUINT_TO_POINTER (role));
  for (guint i = 0; i < self->sheet->n_symbols; i++)
    if (self->legend.roles[i] == role)
      gw_choices_set_role (&self->choices, self->sheet->symbols[i].key, GW_OPEN);
}

void
gw_preview_set_role (GwPreview *self, const char *key, guint8 role)
{
  if (gw_role_is_mark (role))
    take_mark_away (self, role);
  gw_choices_set_role (&self->choices, key, role);
  g_hash_table_remove (self->others, key);
  follow_roles (self);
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
  follow_roles (self);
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
  self->is_accepted = self->is_busy;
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
  take_reading (self, import);
  /* Even finding a text's lines can take too long for the main thread. */
  if (import->kind == GW_IMPORT_TEXT)
    start_trial (self, gw_import_ref (import), TRUE);
  return self;
}
