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
  GwMarkers opening_starts, opening_ends;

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
  COMMITTED,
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
  self->opening_starts = copy->starts;
  self->opening_ends = copy->ends;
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

static void
close_step (GwDocument *self)
{
  gw_history_commit (self->history, self->map);
  g_signal_emit (self, signals[COMMITTED], 0);
}

static gboolean
make_writable (GwDocument *self, GwGrid **grid)
{
  g_autoptr (GError) error = NULL;

  if (gw_grid_make_writable (grid, &error))
    return TRUE;
  g_signal_emit (self, signals[FAILED], 0, error->message);
  return FALSE;
}

/* What lies under each start and each end. */
typedef struct
{
  guint8 values[2][GW_MAX_MARKERS];
} Ground;

static Ground
read_ground (const GwMap *map)
{
  Ground ground = { 0 };

  for (GwMarker kind = GW_MARKER_START; kind <= GW_MARKER_END; kind++)
    for (guint i = 0; i < gw_map_get_markers (map, kind)->count; i++)
      ground.values[kind][i] = gw_grid_get (map->grid, gw_map_get_markers (map, kind)->cells[i]);
  return ground;
}

/* Fails when memory is short. */
static gboolean
write_ground (GwDocument *self, GwMap *map, const Ground *ground)
{
  for (GwMarker kind = GW_MARKER_START; kind <= GW_MARKER_END; kind++)
    for (guint i = 0; i < gw_map_get_markers (map, kind)->count; i++)
    {
      GwPoint cell = gw_map_get_markers (map, kind)->cells[i];

      if (gw_grid_get (map->grid, cell) == ground->values[kind][i])
        continue;
      if (!make_writable (self, &map->grid))
        return FALSE;
      gw_grid_set (map->grid, cell, ground->values[kind][i]);
    }
  return TRUE;
}

void
gw_document_draw (GwDocument *self, const GwDrawing *drawing, gboolean afresh)
{
  gboolean has_changed = afresh && gw_history_cancel (self->history, self->map);
  Ground ground = read_ground (self->map);

  gw_history_remember (self->history, self->map);
  if (make_writable (self, &self->map->grid))
  {
    guint64 version = self->map->grid->last_version;

    gw_grid_draw (self->map->grid, drawing);
    write_ground (self, self->map, &ground);
    has_changed |= self->map->grid->last_version != version;
  }
  if (has_changed)
    emit_changed (self);
}

/* Takes the grid and the markers of @map, once @ground is under them. */
static void
adopt_layout (GwDocument *self, GwMap *map, const Ground *ground)
{
  if (!write_ground (self, map, ground)
      || (map->grid == self->map->grid && gw_markers_equal (&map->starts, &self->map->starts)
          && gw_markers_equal (&map->ends, &self->map->ends)))
    return;
  gw_history_remember (self->history, self->map);
  gw_grid_unref (self->map->grid);
  self->map->grid = gw_grid_ref (map->grid);
  self->map->starts = map->starts;
  self->map->ends = map->ends;
  emit_changed (self);
}

void
gw_document_set_grid (GwDocument *self, GwGrid *grid)
{
  g_autoptr (GwMap) map = gw_map_new (grid);
  Ground ground = read_ground (self->map);

  map->starts = self->map->starts;
  map->ends = self->map->ends;
  adopt_layout (self, map, &ground);
}

gboolean
gw_document_allows_wall (GwDocument *self, GwMarker kind)
{
  return kind == GW_MARKER_END && gw_rules_find_nearest (&self->map->rules);
}

/* An end that was on a wall already stays on it. */
static gboolean
keeps_wall (GwDocument *self, const GwMap *map, GwMarker kind, GwPoint cell)
{
  return !gw_markers_hold (&map->starts, cell)
         && (gw_document_allows_wall (self, kind)
             || (gw_markers_hold (&self->map->ends, cell)
                 && gw_grid_get (self->map->grid, cell) == GW_WALL));
}

void
gw_document_set_layout (GwDocument *self, const GwMap *map)
{
  g_autoptr (GwMap) copy = gw_map_copy (map);
  Ground ground = read_ground (map);

  for (GwMarker kind = GW_MARKER_START; kind <= GW_MARKER_END; kind++)
    for (guint i = 0; i < gw_map_get_markers (map, kind)->count; i++)
      if (!keeps_wall (self, map, kind, gw_map_get_markers (map, kind)->cells[i]))
        ground.values[kind][i] = MAX (ground.values[kind][i], GW_OPEN);
  adopt_layout (self, copy, &ground);
}

void
gw_document_set_markers (GwDocument *self, GwMarker kind, const GwMarkers *markers)
{
  g_autoptr (GwMap) map = gw_map_copy (self->map);

  *gw_map_get_markers (map, kind) = *markers;
  gw_document_set_layout (self, map);
}

void
gw_document_try_markers (GwDocument *self, GwPoint start, GwPoint end)
{
  close_step (self);

  gboolean has_work = self->origin->is_native || gw_document_is_modified (self);

  if (gw_grid_contains (self->map->grid, start) && gw_grid_contains (self->map->grid, end))
  {
    gw_document_set_markers (self, GW_MARKER_START, &GW_MARKERS_OF (start));
    gw_document_set_markers (self, GW_MARKER_END, &GW_MARKERS_OF (end));
  }
  close_step (self);
  if (!has_work)
    self->saved_revision = gw_history_get_revision (self->history);
  emit_state_changed (self);
}

void
gw_document_commit (GwDocument *self)
{
  close_step (self);
  emit_state_changed (self);
}

GwGrid *
gw_document_get_committed_grid (GwDocument *self)
{
  return gw_history_get_committed_grid (self->history, self->map);
}

void
gw_document_cancel (GwDocument *self)
{
  if (gw_history_cancel (self->history, self->map))
    emit_changed (self);
}

static gboolean
are_on_grid (const GwMarkers *markers, const GwGrid *grid)
{
  for (guint i = 0; i < markers->count; i++)
    if (!gw_grid_contains (grid, markers->cells[i]))
      return FALSE;
  return TRUE;
}

void
gw_document_clear (GwDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwMap) empty =
      gw_map_new_empty (self->map->grid->width, self->map->grid->height, &error);

  if (empty == NULL)
  {
    g_signal_emit (self, signals[FAILED], 0, error->message);
    return;
  }
  if (are_on_grid (&self->opening_starts, empty->grid)
      && are_on_grid (&self->opening_ends, empty->grid))
  {
    empty->starts = self->opening_starts;
    empty->ends = self->opening_ends;
  }
  close_step (self);
  gw_document_set_layout (self, empty);
  gw_document_commit (self);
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
  close_step (self);
  gw_history_remember (self->history, self->map);
  gw_map_free (self->map);
  self->map = resized;
  close_step (self);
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
  close_step (self);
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

  close_step (self);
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

  close_step (self);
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
  signals[COMMITTED] = gw_signal_new (klass, "committed");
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
