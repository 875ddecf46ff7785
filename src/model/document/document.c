#include "model/document/document.h"

#include "model/document/history.h"
#include "model/document/names.h"
#include "model/support/signals.h"

/* A revision that no history reaches. */
#define NEVER_SAVED G_MAXUINT

struct _GwDocument
{
  GObject parent_instance;

  GwMap *map;
  GwHistory *history;
  guint generation; /* counts the maps that have been opened */
  GwPoint opening_start, opening_end;

  GwOrigin *origin;
  guint saved_revision;
  gboolean saved_comparing;
  GwRules saved_rules, saved_second_rules;
};

G_DEFINE_FINAL_TYPE (GwDocument, gw_document, G_TYPE_OBJECT)

enum
{
  REPLACED,
  RESIZED,
  CHANGED,
  STATE_CHANGED,
  FAILED,
  N_SIGNALS,
};

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_HAS_NOTE,
  N_PROPS,
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPS];

static void
emit_state_changed (GwDocument *self)
{
  for (guint id = 1; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, signals[STATE_CHANGED], 0);
}

static void
emit_changed (GwDocument *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
  emit_state_changed (self);
}

static void
remember_saved_rules (GwDocument *self, const GwMap *map)
{
  self->saved_comparing = map->comparing;
  self->saved_rules = map->rules;
  self->saved_second_rules = map->second_rules;
}

static gboolean
has_saved_rules (GwDocument *self)
{
  const GwMap *map = self->map;

  return map->comparing == self->saved_comparing && gw_rules_equal (&map->rules, &self->saved_rules)
         && (!map->comparing || gw_rules_equal (&map->second_rules, &self->saved_second_rules));
}

GwOrigin *
gw_origin_copy (const GwOrigin *origin)
{
  GwOrigin *copy = g_new0 (GwOrigin, 1);

  g_set_object (&copy->file, origin->file);
  copy->is_native = origin->is_native && origin->file != NULL;
  copy->etag = g_strdup (origin->etag);
  copy->is_unsaved = origin->is_unsaved;
  copy->sources = origin->sources != NULL ? g_ptr_array_ref (origin->sources) : g_ptr_array_new ();
  return copy;
}

void
gw_origin_free (GwOrigin *origin)
{
  g_clear_object (&origin->file);
  g_free ((char *) origin->etag);
  g_ptr_array_unref (origin->sources);
  g_free (origin);
}

static void
set_origin (GwDocument *self, const GwOrigin *origin)
{
  GwOrigin *copy = gw_origin_copy (origin);

  g_clear_pointer (&self->origin, gw_origin_free);
  self->origin = copy;
  self->saved_revision = copy->is_unsaved ? NEVER_SAVED : 0;
}

void
gw_document_replace (GwDocument *self, const GwMap *map, const GwOrigin *origin)
{
  GwMap *copy = gw_map_copy (map);

  g_clear_pointer (&self->map, gw_map_free);
  g_clear_pointer (&self->history, gw_history_free);
  self->map = copy;
  self->history = gw_history_new ();
  self->generation++;
  self->opening_start = copy->start;
  self->opening_end = copy->end;
  set_origin (self, origin != NULL ? origin : &(GwOrigin){ 0 });
  remember_saved_rules (self, copy);

  g_signal_emit (self, signals[REPLACED], 0);
  emit_changed (self);
}

const GwMap *
gw_document_get_map (GwDocument *self)
{
  return self->map;
}

char *
gw_document_dup_name (GwDocument *self)
{
  return gw_name_map (self->map, self->origin->file);
}

GFile *
gw_document_get_file (GwDocument *self)
{
  return self->origin->file;
}

const GwOrigin *
gw_document_get_origin (GwDocument *self)
{
  return self->origin;
}

gboolean
gw_document_is_modified (GwDocument *self)
{
  return gw_history_get_revision (self->history) != self->saved_revision
         || (self->origin->is_native && !has_saved_rules (self));
}

static gboolean
set_cell (GwDocument *self, GwPoint cell, guint8 value)
{
  g_autoptr (GError) error = NULL;

  if (!gw_grid_make_writable (&self->map->grid, &error))
  {
    g_signal_emit (self, signals[FAILED], 0, error->message);
    return FALSE;
  }
  gw_history_remember_cell (self->history, self->map, cell);
  gw_grid_set (self->map->grid, cell, value);
  return TRUE;
}

void
gw_document_paint (GwDocument *self, const GwPoint *cells, guint n_cells, guint8 value)
{
  const GwMap *map = self->map;
  gboolean changed = FALSE;

  for (guint i = 0; i < n_cells; i++)
  {
    if (!gw_grid_contains (map->grid, cells[i]) || gw_grid_get (map->grid, cells[i]) == value
        || gw_point_equal (cells[i], map->start) || gw_point_equal (cells[i], map->end))
      continue;
    if (!set_cell (self, cells[i], value))
      break;
    changed = TRUE;
  }
  if (changed)
    emit_changed (self);
}

void
gw_document_place_marker (GwDocument *self, GwMarker marker, GwPoint cell)
{
  GwPoint *place = marker == GW_MARKER_START ? &self->map->start : &self->map->end;

  if (!gw_grid_contains (self->map->grid, cell) || gw_point_equal (*place, cell))
    return;
  if (gw_grid_get (self->map->grid, cell) == GW_WALL && !set_cell (self, cell, GW_OPEN))
    return;

  gw_history_remember (self->history, self->map);
  *place = cell;
  emit_changed (self);
}

void
gw_document_try_markers (GwDocument *self, GwPoint start, GwPoint end)
{
  gw_history_commit (self->history, self->map);

  gboolean has_work = self->origin->is_native || gw_document_is_modified (self);

  gw_document_place_marker (self, GW_MARKER_START, start);
  gw_document_place_marker (self, GW_MARKER_END, end);
  gw_history_commit (self->history, self->map);
  if (!has_work)
    self->saved_revision = gw_history_get_revision (self->history);
  emit_state_changed (self);
}

void
gw_document_commit (GwDocument *self)
{
  gw_history_commit (self->history, self->map);
  emit_state_changed (self);
}

/* A nearly empty map is cleared cell by cell, which makes a smaller undo step than a whole grid. */
static gboolean
open_every_cell (GwDocument *self)
{
  GwMap *map = self->map;
  g_autoptr (GError) error = NULL;
  GwGrid *empty;

  if (map->grid->n_walls + map->grid->n_terrain < gw_grid_n_indices (map->grid) / 64)
  {
    for (int y = 0; y < map->grid->height && map->grid->n_walls + map->grid->n_terrain > 0; y++)
      for (int x = 0; x < map->grid->width; x++)
        if (gw_grid_row (map->grid, y)[x] != GW_OPEN
            && !set_cell (self, (GwPoint){ x, y }, GW_OPEN))
          return FALSE;
    return TRUE;
  }

  empty = gw_grid_new (map->grid->width, map->grid->height, &error);
  if (empty == NULL)
  {
    g_signal_emit (self, signals[FAILED], 0, error->message);
    return FALSE;
  }
  gw_history_remember_grid (self->history, map);
  gw_grid_unref (map->grid);
  map->grid = empty;
  return TRUE;
}

void
gw_document_clear (GwDocument *self)
{
  const GwGrid *grid = self->map->grid;

  gw_history_commit (self->history, self->map);
  if (grid->n_walls + grid->n_terrain > 0 && !open_every_cell (self))
    return;

  gw_history_remember (self->history, self->map);
  self->map->start = self->opening_start;
  self->map->end = self->opening_end;
  if (!gw_grid_contains (self->map->grid, self->map->start)
      || !gw_grid_contains (self->map->grid, self->map->end))
    gw_map_place_default_markers (self->map);
  gw_history_commit (self->history, self->map);
  emit_changed (self);
}

static gboolean
has_size (GwDocument *self, int width, int height)
{
  return self->map->grid->width == width && self->map->grid->height == height;
}

void
gw_document_resize (GwDocument *self, int width, int height)
{
  g_autoptr (GError) error = NULL;
  GwMap *resized;

  if (has_size (self, width, height))
    return;

  resized = gw_map_new_resized (self->map, width, height, &error);
  if (resized == NULL)
  {
    g_signal_emit (self, signals[FAILED], 0, error->message);
    return;
  }
  gw_history_remember_grid (self->history, self->map);
  gw_map_free (self->map);
  self->map = resized;
  gw_history_commit (self->history, self->map);
  g_signal_emit (self, signals[RESIZED], 0);
  emit_changed (self);
}

static void
replace_text (GHashTable **table, const char *shown, const char *text)
{
  g_autofree char *before = g_strstrip (g_strdup (shown != NULL ? shown : ""));
  g_autofree char *after = g_strstrip (g_strdup (text));

  if (g_str_equal (before, after))
    return;
  g_hash_table_unref (*table);
  *table = gw_map_text_new (after);
}

void
gw_document_set_text (GwDocument *self, const char *title, const char *note)
{
  gw_history_commit (self->history, self->map);
  gw_history_remember (self->history, self->map);
  replace_text (&self->map->title, gw_map_get_title (self->map), title);
  replace_text (&self->map->note, gw_map_get_note (self->map), note);
  gw_document_commit (self);
}

void
gw_document_set_rules (GwDocument *self, const GwRules *rules)
{
  if (gw_rules_equal (&self->map->rules, rules))
    return;
  self->map->rules = *rules;
  emit_changed (self);
}

void
gw_document_set_comparison (GwDocument *self, const GwRules *second_rules)
{
  self->map->comparing = second_rules != NULL;
  if (second_rules != NULL)
    self->map->second_rules = *second_rules;
  emit_changed (self);
}

gboolean
gw_document_can_undo (GwDocument *self)
{
  return gw_history_can_undo (self->history);
}

gboolean
gw_document_can_redo (GwDocument *self)
{
  return gw_history_can_redo (self->history);
}

static void
undo_or_redo (GwDocument *self, gboolean (*direction) (GwHistory *, GwMap *, GError **))
{
  g_autoptr (GError) error = NULL;
  int width = self->map->grid->width, height = self->map->grid->height;

  if (!direction (self->history, self->map, &error))
  {
    g_signal_emit (self, signals[FAILED], 0, error->message);
    return;
  }
  if (!has_size (self, width, height))
    g_signal_emit (self, signals[RESIZED], 0);
  emit_changed (self);
}

void
gw_document_undo (GwDocument *self)
{
  undo_or_redo (self, gw_history_undo);
}

void
gw_document_redo (GwDocument *self)
{
  undo_or_redo (self, gw_history_redo);
}

GwSnapshot *
gw_document_take_snapshot (GwDocument *self)
{
  GwSnapshot *snapshot = g_new (GwSnapshot, 1);

  gw_history_commit (self->history, self->map);
  *snapshot = (GwSnapshot){ gw_map_copy (self->map), self->generation,
                            gw_history_get_revision (self->history) };
  return snapshot;
}

void
gw_snapshot_free (GwSnapshot *snapshot)
{
  gw_map_free (snapshot->map);
  g_free (snapshot);
}

void
gw_document_mark_saved (GwDocument *self, const GwSnapshot *snapshot, GFile *file, const char *etag)
{
  if (snapshot->generation != self->generation)
    return;

  set_origin (self, &(GwOrigin){ file, TRUE, etag, .sources = self->origin->sources });
  self->saved_revision = snapshot->revision;
  remember_saved_rules (self, snapshot->map);
  emit_state_changed (self);
}

static void
gw_document_finalize (GObject *object)
{
  GwDocument *self = GW_DOCUMENT (object);

  gw_map_free (self->map);
  gw_history_free (self->history);
  gw_origin_free (self->origin);

  G_OBJECT_CLASS (gw_document_parent_class)->finalize (object);
}

static void
gw_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwDocument *self = GW_DOCUMENT (object);

  if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, gw_document_can_undo (self));
  else if (id == PROP_CAN_REDO)
    g_value_set_boolean (value, gw_document_can_redo (self));
  else if (id == PROP_HAS_NOTE)
  {
    const char *note = gw_map_get_note (self->map);

    g_value_set_boolean (value, note != NULL && *note != '\0');
  }
}

static void
gw_document_class_init (GwDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_document_get_property;
  object_class->finalize = gw_document_finalize;

  properties[PROP_CAN_UNDO] = gw_boolean_property ("can-undo", G_PARAM_READABLE);
  properties[PROP_CAN_REDO] = gw_boolean_property ("can-redo", G_PARAM_READABLE);
  properties[PROP_HAS_NOTE] = gw_boolean_property ("has-note", G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[REPLACED] = gw_signal_new (klass, "replaced");
  signals[RESIZED] = gw_signal_new (klass, "resized");
  signals[CHANGED] = gw_signal_new (klass, "changed");
  signals[STATE_CHANGED] = gw_signal_new (klass, "state-changed");
  signals[FAILED] = gw_signal_new_with (klass, "failed", G_TYPE_STRING);
}

static void
gw_document_init (GwDocument *self)
{
  g_autoptr (GwMap) map = gw_map_new_empty (GW_DEFAULT_SIDE, GW_DEFAULT_SIDE, NULL);

  gw_document_replace (self, map, NULL);
}

GwDocument *
gw_document_new (void)
{
  return g_object_new (GW_TYPE_DOCUMENT, NULL);
}
