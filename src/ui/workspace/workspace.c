#include "ui/workspace/workspace.h"

#include "model/playback/comparison.h"
#include "model/support/signals.h"

struct _GwWorkspace
{
  GObject parent_instance;

  GwDocument *document;
  GwPlayback *playback;
  GwPractice *practice;
  GwChecker *checker;
  GwJobs *jobs;

  GwEditor *editor;
  int numbers_choice; /* a GwNumbers, or GW_AUTOMATIC_CHOICE */
  int arrows_choice;  /* a boolean, or GW_AUTOMATIC_CHOICE */
  gboolean inspecting, presenting, comparing, practising;
  int rules_lane;
  GwViewport viewport;
  GwPoint pointer, cursor, described_cell;
};

G_DEFINE_FINAL_TYPE (GwWorkspace, gw_workspace, G_TYPE_OBJECT)

enum
{
  PROP_NUMBERS_CHOICE = 1,
  PROP_ARROWS_CHOICE,
  PROP_INSPECTING,
  PROP_RULES_LANE,
  PROP_PRESENTING,
  PROP_COMPARING,
  PROP_PRACTISING,
  PROP_VIEWPORT,
  PROP_POINTER,
  PROP_CURSOR,
  PROP_DESCRIBED_CELL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint notice_signal;

void
gw_workspace_show_notice (GwWorkspace *self, const char *text)
{
  g_signal_emit (self, notice_signal, 0, text);
}

GwDocument *
gw_workspace_get_document (GwWorkspace *self)
{
  return self->document;
}

GwPlayback *
gw_workspace_get_playback (GwWorkspace *self)
{
  return self->playback;
}

GwPractice *
gw_workspace_get_practice (GwWorkspace *self)
{
  return self->practice;
}

GwChecker *
gw_workspace_get_checker (GwWorkspace *self)
{
  return self->checker;
}

GwJobs *
gw_workspace_get_jobs (GwWorkspace *self)
{
  return self->jobs;
}

GwEditor *
gw_workspace_get_editor (GwWorkspace *self)
{
  return self->editor;
}

const GwMap *
gw_workspace_get_map (GwWorkspace *self)
{
  return gw_document_get_map (self->document);
}

gboolean
gw_workspace_get_practising (GwWorkspace *self)
{
  return self->practising;
}

gboolean
gw_workspace_get_presenting (GwWorkspace *self)
{
  return self->presenting;
}

int
gw_workspace_get_rules_lane (GwWorkspace *self)
{
  return self->rules_lane;
}

const GwViewport *
gw_workspace_get_viewport (GwWorkspace *self)
{
  return &self->viewport;
}

void
gw_workspace_set_viewport (GwWorkspace *self, const GwViewport *viewport)
{
  self->viewport = *viewport;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_VIEWPORT]);
}

static gboolean
set_cell (GwWorkspace *self, GwPoint *field, GwPoint cell, guint property)
{
  if (gw_point_equal (*field, cell))
    return FALSE;
  *field = cell;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
  return TRUE;
}

GwPoint
gw_workspace_get_pointer (GwWorkspace *self)
{
  return self->pointer;
}

void
gw_workspace_set_pointer (GwWorkspace *self, GwPoint cell)
{
  if (!gw_grid_contains (gw_workspace_get_map (self)->grid, cell))
    cell = GW_NOWHERE;
  if (set_cell (self, &self->pointer, cell, PROP_POINTER))
    gw_workspace_set_described_cell (self, cell);
}

GwPoint
gw_workspace_get_cursor (GwWorkspace *self)
{
  return self->cursor;
}

void
gw_workspace_set_cursor (GwWorkspace *self, GwPoint cell)
{
  const GwGrid *grid = gw_workspace_get_map (self)->grid;

  cell = (GwPoint){ CLAMP (cell.x, 0, grid->width - 1), CLAMP (cell.y, 0, grid->height - 1) };
  set_cell (self, &self->cursor, cell, PROP_CURSOR);
}

GwPoint
gw_workspace_get_described_cell (GwWorkspace *self)
{
  return self->described_cell;
}

void
gw_workspace_set_described_cell (GwWorkspace *self, GwPoint cell)
{
  set_cell (self, &self->described_cell, cell, PROP_DESCRIBED_CELL);
}

/* A slide has numbers, but no arrows. */
static GwNumbers
get_automatic_numbers (GwWorkspace *self)
{
  return self->inspecting || self->presenting ? GW_NUMBERS_SCORES : GW_NUMBERS_NONE;
}

/* The arrows are what a flood is for. */
static gboolean
get_automatic_arrows (GwWorkspace *self)
{
  const GwLaneList *list = gw_playback_get_lanes (self->playback);

  for (guint lane = 0; lane < list->count; lane++)
    if (gw_rules_flood (&list->lanes[lane].rules))
      return TRUE;
  return self->inspecting && !self->presenting;
}

static void
set_choice (GwWorkspace *self, const char *property, int choice, int automatic)
{
  g_object_set (self, property, choice == automatic ? GW_AUTOMATIC_CHOICE : choice, NULL);
}

GwNumbers
gw_workspace_get_numbers (GwWorkspace *self)
{
  return self->numbers_choice == GW_AUTOMATIC_CHOICE ? get_automatic_numbers (self)
                                                     : (GwNumbers) self->numbers_choice;
}

gboolean
gw_workspace_get_arrows (GwWorkspace *self)
{
  return self->arrows_choice == GW_AUTOMATIC_CHOICE ? get_automatic_arrows (self)
                                                    : self->arrows_choice;
}

void
gw_workspace_cycle_numbers (GwWorkspace *self)
{
  set_choice (self, "numbers-choice",
              (int) (gw_workspace_get_numbers (self) + 1) % (GW_NUMBERS_SCORES + 1),
              (int) get_automatic_numbers (self));
}

void
gw_workspace_toggle_arrows (GwWorkspace *self)
{
  set_choice (self, "arrows-choice", !gw_workspace_get_arrows (self), get_automatic_arrows (self));
}

static void
on_map_resized (GwWorkspace *self)
{
  const GwGrid *grid = gw_workspace_get_map (self)->grid;
  GwViewport fitted =
      gw_viewport_new (grid->width, grid->height, self->viewport.width, self->viewport.height);

  gw_viewport_set_scale (&fitted, self->viewport.scale);
  gw_viewport_magnify (&fitted, self->viewport.magnification);
  gw_workspace_set_cursor (self, self->cursor);
  gw_workspace_set_pointer (self, GW_NOWHERE);
  gw_workspace_set_described_cell (self, GW_NOWHERE);
  gw_workspace_set_viewport (self, &fitted);
}

static void
on_map_replaced (GwWorkspace *self)
{
  gw_workspace_set_cursor (self, gw_map_get_start (gw_workspace_get_map (self)));
  on_map_resized (self);
}

static void
on_lanes_changed (GwWorkspace *self)
{
  gw_set_and_notify (self, &self->comparing,
                     gw_playback_get_n_lanes (self->playback) > 1
                         && !gw_playback_has_given_lanes (self->playback),
                     properties[PROP_COMPARING]);
  if (self->rules_lane > 0 && !self->comparing)
    g_object_set (self, "rules-lane", -1, NULL);
}

static void
on_practice_changed (GwWorkspace *self)
{
  /* Practice uses no tool, so none may be left half used. */
  if (!self->practising && gw_practice_get_status (self->practice)->state != GW_PRACTICE_OFF)
    gw_editor_cancel (self->editor);

  gw_set_and_notify (self, &self->practising,
                     gw_practice_get_status (self->practice)->state != GW_PRACTICE_OFF,
                     properties[PROP_PRACTISING]);
}

static void
set_comparing (GwWorkspace *self, gboolean comparing)
{
  GwRules second = gw_comparison_suggest (&gw_workspace_get_map (self)->rules);

  gw_document_set_comparison (self->document, comparing ? &second : NULL);
}

/* While the rules cover the inspector, its button brings it back, whichever way that toggles. */
static void
set_inspecting (GwWorkspace *self, gboolean inspecting)
{
  self->inspecting = inspecting || self->rules_lane >= 0;
  if (self->rules_lane >= 0)
    g_object_set (self, "rules-lane", -1, NULL);
}

static void
gw_workspace_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwWorkspace *self = GW_WORKSPACE (object);

  if (id == PROP_NUMBERS_CHOICE)
    g_value_set_enum (value, self->numbers_choice);
  else if (id == PROP_ARROWS_CHOICE)
    g_value_set_enum (value, self->arrows_choice);
  else if (id == PROP_INSPECTING)
    g_value_set_boolean (value, self->inspecting);
  else if (id == PROP_RULES_LANE)
    g_value_set_int (value, self->rules_lane);
  else if (id == PROP_PRESENTING)
    g_value_set_boolean (value, self->presenting);
  else if (id == PROP_COMPARING)
    g_value_set_boolean (value, self->comparing);
  else if (id == PROP_PRACTISING)
    g_value_set_boolean (value, self->practising);
  else if (id == PROP_VIEWPORT)
    g_value_set_pointer (value, &self->viewport);
  else if (id == PROP_POINTER)
    g_value_set_pointer (value, &self->pointer);
  else if (id == PROP_CURSOR)
    g_value_set_pointer (value, &self->cursor);
  else if (id == PROP_DESCRIBED_CELL)
    g_value_set_pointer (value, &self->described_cell);
}

static void
gw_workspace_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GwWorkspace *self = GW_WORKSPACE (object);

  if (id == PROP_NUMBERS_CHOICE)
    self->numbers_choice = g_value_get_enum (value);
  else if (id == PROP_ARROWS_CHOICE)
    self->arrows_choice = g_value_get_enum (value);
  else if (id == PROP_INSPECTING)
    set_inspecting (self, g_value_get_boolean (value));
  else if (id == PROP_RULES_LANE)
    self->rules_lane = g_value_get_int (value);
  else if (id == PROP_PRESENTING)
    self->presenting = g_value_get_boolean (value);
  else if (id == PROP_COMPARING)
    set_comparing (self, g_value_get_boolean (value));
  else if (id == PROP_PRACTISING)
    (g_value_get_boolean (value) ? gw_practice_start : gw_practice_stop) (self->practice);
}

static void
gw_workspace_finalize (GObject *object)
{
  GwWorkspace *self = GW_WORKSPACE (object);

  g_object_unref (self->editor);
  g_object_unref (self->checker);
  g_object_unref (self->jobs);
  g_object_unref (self->practice);
  g_object_unref (self->playback);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gw_workspace_parent_class)->finalize (object);
}

static void
gw_workspace_class_init (GwWorkspaceClass *klass)
{

  static const GEnumValue numbers[] = {
    G_DEFINE_ENUM_VALUE (GW_AUTOMATIC_CHOICE, "automatic"),
    G_DEFINE_ENUM_VALUE (GW_NUMBERS_NONE, "none"),
    G_DEFINE_ENUM_VALUE (GW_NUMBERS_DISTANCE, "distance"),
    G_DEFINE_ENUM_VALUE (GW_NUMBERS_ORDER, "order"),
    G_DEFINE_ENUM_VALUE (GW_NUMBERS_SCORES, "scores"),
    { 0 },
  };
  static const GEnumValue arrows[] = {
    G_DEFINE_ENUM_VALUE (GW_AUTOMATIC_CHOICE, "automatic"),
    G_DEFINE_ENUM_VALUE (FALSE, "hidden"),
    G_DEFINE_ENUM_VALUE (TRUE, "shown"),
    { 0 },
  };
  /* Setting such a property only asks the model to change. It is notified once the model has. */
  const GParamFlags follows_model = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_workspace_get_property;
  object_class->set_property = gw_workspace_set_property;
  object_class->finalize = gw_workspace_finalize;

  properties[PROP_NUMBERS_CHOICE] = gw_enum_property ("numbers-choice", "GwNumbersChoice", numbers);
  properties[PROP_ARROWS_CHOICE] = gw_enum_property ("arrows-choice", "GwArrowsChoice", arrows);
  properties[PROP_INSPECTING] = gw_boolean_property ("inspecting", G_PARAM_READWRITE);
  properties[PROP_RULES_LANE] =
      g_param_spec_int ("rules-lane", NULL, NULL, -1, GW_MAX_LANES - 1, -1, G_PARAM_READWRITE);
  properties[PROP_PRESENTING] = gw_boolean_property ("presenting", G_PARAM_READWRITE);
  properties[PROP_COMPARING] = gw_boolean_property ("comparing", follows_model);
  properties[PROP_PRACTISING] = gw_boolean_property ("practising", follows_model);
  properties[PROP_VIEWPORT] = g_param_spec_pointer ("viewport", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_POINTER] = g_param_spec_pointer ("pointer", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_CURSOR] = g_param_spec_pointer ("cursor", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_DESCRIBED_CELL] =
      g_param_spec_pointer ("described-cell", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  notice_signal = gw_signal_new_with (klass, "notice", G_TYPE_STRING);
}

static void
gw_workspace_init (GwWorkspace *self)
{
  self->document = gw_document_new ();
  self->playback = gw_playback_new (self->document);
  self->practice = gw_practice_new (self->document, self->playback);
  self->jobs = gw_jobs_new ();
  self->checker = gw_checker_new (self->document, self->playback, self->jobs);
  self->editor = gw_editor_new (self->document, self->jobs);
  self->rules_lane = -1;
  self->viewport.magnification = self->viewport.scale = 1;

  self->numbers_choice = self->arrows_choice = GW_AUTOMATIC_CHOICE;
  gw_listen (self->document, "replaced", on_map_replaced, self);
  gw_listen (self->document, "resized", on_map_resized, self);
  gw_listen (self->playback, "lanes-changed", on_lanes_changed, self);
  gw_listen (self->practice, "changed", on_practice_changed, self);
  gw_listen (self->editor, "notice", gw_workspace_show_notice, self);
  on_map_replaced (self);
}
