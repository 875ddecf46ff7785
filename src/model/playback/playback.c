#include "model/playback/playback.h"

#include "model/support/signals.h"

#define WORK_MICROSECONDS 5000
#define WORKING_INTERVAL_MS 1
#define ANIMATING_INTERVAL_MS 15

/* Progress alone is reported at most this often. A redraw after every tick would leave the search
 * a fifth of the time. */
#define PROGRESS_MICROSECONDS 100000

/* Up to this size an edit is searched again at once, so that nothing stale is ever drawn, and even
 * while no search is shown, so that the timeline has its length. */
#define SMALL_MAP_CELLS (192 * 192)

/* On a larger map the search stays dimmed this long after an edit. Otherwise it would flash bright
 * each time that it caught up between two movements of the pointer. */
#define SETTLE_MICROSECONDS 150000

/* Past this size a search cannot catch up between two movements of the pointer. It waits until
 * edits pause, since every start costs a copy of the grid at the next edit. */
#define HUGE_MAP_CELLS (1500 * 1500)
#define QUIET_MICROSECONDS 60000

/* The automatic speed, in steps a second, would visit every open cell in FLOOD_SECONDS. */
#define BASE_SPEED 20
#define FLOOD_SECONDS 20
#define SHORTEST_SECONDS 3
#define BASE_PATH_SPEED 10.0
#define PATH_SECONDS 2.0
#define WHOLE_PATH G_MAXDOUBLE

struct _GwPlayback
{
  GObject parent_instance;

  GwDocument *document;
  GwLaneList list;
  gboolean first_lane_only;
  gboolean has_given_lanes, are_given_lanes_stale;
  guint stop_step;      /* 0 for none */
  guint n_slices;       /* so that the lanes take turns */
  guint guessed_length; /* that of the last search to end, or 0 */

  gboolean shown;
  gboolean playing;
  gboolean resumes_on_edit; /* play stopped only because an edit shortened the search */
  double playhead;          /* a step, or GW_THE_END */
  double path_moves;
  guint speed;

  guint source;
  guint interval;
  gint64 last_tick;
  gint64 last_report;
  gint64 settling_until; /* 0 when settled */
  const gint64 *test_clock;
};

G_DEFINE_FINAL_TYPE (GwPlayback, gw_playback, G_TYPE_OBJECT)

enum
{
  PROP_PLAYING = 1,
  PROP_SHOWN,
  PROP_SPEED,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal, lanes_changed_signal;

static gint64
now (GwPlayback *self)
{
  return self->test_clock != NULL ? *self->test_clock : g_get_monotonic_time ();
}

guint
gw_playback_get_wanted_step (GwPlayback *self)
{
  return (guint) self->playhead;
}

static guint
count_cells (GwPlayback *self)
{
  const GwGrid *grid = gw_document_get_map (self->document)->grid;

  return (guint) (grid->width * grid->height);
}

static gboolean
is_at_end (GwPlayback *self)
{
  return gw_lane_list_is_done (&self->list)
         && gw_playback_get_wanted_step (self) >= gw_lane_list_count_steps (&self->list);
}

static gboolean
has_work (GwPlayback *self)
{
  return !gw_lane_list_has_whole_halos (&self->list)
         || ((self->shown || count_cells (self) <= SMALL_MAP_CELLS)
             && !gw_lane_list_is_done (&self->list));
}

static void
work (GwPlayback *self)
{
  const GwMap *map = gw_document_get_map (self->document);
  gint64 deadline = g_get_monotonic_time () + WORK_MICROSECONDS;

  if (!gw_lane_list_has_whole_halos (&self->list))
  {
    gw_lane_list_update_halos (&self->list, gw_playback_get_map (self));
    return;
  }
  if (count_cells (self) > HUGE_MAP_CELLS && self->settling_until != 0
      && now (self) < self->settling_until - SETTLE_MICROSECONDS + QUIET_MICROSECONDS)
    return;

  while (has_work (self))
  {
    guint lane = self->n_slices++ % self->list.count;

    gw_lane_work (&self->list.lanes[lane], map, GW_RUN_TO_VERDICT,
                  gw_playback_get_wanted_step (self));
    if (count_cells (self) > SMALL_MAP_CELLS && g_get_monotonic_time () >= deadline)
      break;
  }
}

static gboolean
on_timeout (gpointer data)
{
  gw_playback_tick (data);
  return G_SOURCE_CONTINUE;
}

static void
update_source (GwPlayback *self)
{
  guint interval = 0;

  if (has_work (self))
    interval = WORKING_INTERVAL_MS;
  else if (self->playing || self->settling_until != 0)
    interval = ANIMATING_INTERVAL_MS;
  if (interval == self->interval)
    return;

  self->interval = interval;
  g_clear_handle_id (&self->source, g_source_remove);
  /* Below the priority of input and redrawing, so that those never wait for more than one tick. */
  if (interval > 0)
    self->source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, interval, on_timeout, self, NULL);
}

static void
emit_changed (GwPlayback *self)
{
  if (count_cells (self) <= SMALL_MAP_CELLS)
    work (self);
  update_source (self);
  g_signal_emit (self, changed_signal, 0);
}

guint
gw_playback_get_automatic_speed (GwPlayback *self)
{
  guint speed = gw_grid_n_open (gw_document_get_map (self->document)->grid) / FLOOD_SECONDS;

  /* A search that touches little of a large map would otherwise be over in a blink. */
  if (gw_lane_list_is_done (&self->list))
    speed = MIN (speed, gw_lane_list_count_steps (&self->list) / SHORTEST_SECONDS);
  return MAX (speed, BASE_SPEED);
}

static double
steps_a_second (GwPlayback *self)
{
  return self->speed == GW_SPEED_AUTOMATIC ? gw_playback_get_automatic_speed (self) : self->speed;
}

static void
advance_path (GwPlayback *self, double seconds)
{
  guint moves = gw_lane_list_count_moves (&self->list);
  double speed = MAX (BASE_PATH_SPEED, self->speed / 2.0);

  if (count_cells (self) > GW_DEFAULT_SIDE * GW_DEFAULT_SIDE)
    speed = MAX (speed, moves / PATH_SECONDS);
  self->path_moves += speed * seconds;
  if (self->path_moves < moves && self->speed != GW_SPEED_INSTANT)
    return;

  self->path_moves = WHOLE_PATH;
  gw_set_and_notify (self, &self->playing, FALSE, properties[PROP_PLAYING]);
  self->resumes_on_edit = gw_playback_get_wanted_step (self) != GW_THE_END;
}

static void
advance_steps (GwPlayback *self, double seconds)
{
  self->playhead = MIN (self->playhead + steps_a_second (self) * seconds,
                        gw_lane_list_count_steps (&self->list));
  if (is_at_end (self))
    self->playhead = GW_THE_END;
}

static void
move_playhead (GwPlayback *self, double seconds)
{
  gboolean was_before_stop = gw_playback_get_wanted_step (self) < self->stop_step;

  if (self->speed == GW_SPEED_INSTANT)
    self->playhead = GW_THE_END;

  if (is_at_end (self))
    advance_path (self, seconds);
  else if (gw_lane_list_has_caught_up (&self->list, gw_playback_get_wanted_step (self)))
    advance_steps (self, seconds);

  if (was_before_stop && gw_playback_get_wanted_step (self) >= self->stop_step)
    gw_playback_seek (self, self->stop_step);
}

/* A milestone is a lane starting, dropping its stale run, catching up or ending; the map settling;
 * or its halo becoming whole. A tick that passes one must be reported, even if the playhead has not
 * moved. */
static guint
count_milestones (GwPlayback *self)
{
  guint count = (guint) ((self->settling_until == 0) + gw_lane_list_has_whole_halos (&self->list));

  for (guint i = 0; i < self->list.count; i++)
  {
    const GwLane *lane = &self->list.lanes[i];
    GwLaneView view = gw_lane_get_view (lane, gw_playback_get_wanted_step (self));

    count += (guint) ((view.trace != NULL || view.failure != NULL)
                      + gw_lane_has_caught_up (lane, gw_playback_get_wanted_step (self))
                      + gw_lane_is_done (lane) + (lane->stale == NULL));
  }
  return count;
}

void
gw_playback_tick (GwPlayback *self)
{
  guint milestones_before = count_milestones (self);
  guint step_before = gw_playback_get_wanted_step (self);
  gint64 time = now (self);

  work (self);
  if (self->playing)
    move_playhead (self, (double) (time - self->last_tick) / G_USEC_PER_SEC);
  self->last_tick = time;
  if (time >= self->settling_until)
    self->settling_until = 0;

  update_source (self);
  if (count_milestones (self) != milestones_before
      || gw_playback_get_wanted_step (self) != step_before || is_at_end (self)
      || (has_work (self) && time >= self->last_report + PROGRESS_MICROSECONDS))
  {
    self->last_report = time;
    g_signal_emit (self, changed_signal, 0);
  }
}

static void
start_clock (GwPlayback *self)
{
  gw_set_and_notify (self, &self->playing, TRUE, properties[PROP_PLAYING]);
  self->resumes_on_edit = FALSE;
  self->last_tick = now (self);
}

void
gw_playback_play (GwPlayback *self)
{
  gboolean mid_path = self->path_moves < WHOLE_PATH;

  if (self->playing)
    return;

  if (!self->shown
      || ((gw_playback_get_wanted_step (self) == GW_THE_END || is_at_end (self)) && !mid_path))
    self->playhead = 0;
  if (!is_at_end (self))
    self->path_moves = 0;
  gw_set_and_notify (self, &self->shown, TRUE, properties[PROP_SHOWN]);
  start_clock (self);
  emit_changed (self);
}

void
gw_playback_pause (GwPlayback *self)
{
  gw_set_and_notify (self, &self->playing, FALSE, properties[PROP_PLAYING]);
  self->resumes_on_edit = FALSE;
  if (!is_at_end (self))
    self->path_moves = WHOLE_PATH;
  emit_changed (self);
}

void
gw_playback_seek (GwPlayback *self, guint step)
{
  gw_set_and_notify (self, &self->shown, TRUE, properties[PROP_SHOWN]);
  self->playhead =
      gw_lane_list_is_done (&self->list) && step >= gw_lane_list_count_steps (&self->list)
          ? GW_THE_END
          : step;
  self->path_moves = WHOLE_PATH;
  gw_playback_pause (self);
}

gboolean
gw_playback_knows_length (GwPlayback *self)
{
  return gw_lane_list_is_done (&self->list);
}

guint
gw_playback_get_length (GwPlayback *self)
{
  if (gw_lane_list_is_done (&self->list))
    return gw_lane_list_count_steps (&self->list);
  if (self->guessed_length == 0)
    return gw_grid_n_open (gw_document_get_map (self->document)->grid);
  return MAX (self->guessed_length, gw_lane_list_count_steps (&self->list));
}

guint
gw_playback_get_step (GwPlayback *self)
{
  return MIN (gw_playback_get_wanted_step (self), gw_playback_get_length (self));
}

const GwMap *
gw_playback_get_map (GwPlayback *self)
{
  return gw_document_get_map (self->document);
}

const GwLaneList *
gw_playback_get_lanes (GwPlayback *self)
{
  return &self->list;
}

guint
gw_playback_get_n_lanes (GwPlayback *self)
{
  return self->list.count;
}

/* Takes @lanes, which have done no work yet. */
static void
reset (GwPlayback *self, GwLaneList lanes, gboolean are_given, guint stop_step)
{
  gw_lane_list_clear (&self->list);
  self->list = lanes;
  self->guessed_length = 0;
  self->has_given_lanes = are_given;
  self->are_given_lanes_stale = FALSE;
  self->stop_step = stop_step;
  gw_set_and_notify (self, &self->shown, are_given, properties[PROP_SHOWN]);
  self->playhead = 0;
  self->path_moves = WHOLE_PATH;
  self->settling_until = 0;
  gw_lane_list_update_halos (&self->list, gw_playback_get_map (self));
  g_signal_emit (self, lanes_changed_signal, 0);
  gw_playback_pause (self);
}

static GwLaneList
get_document_lanes (GwPlayback *self)
{
  GwLaneList lanes = gw_lane_list_of_map (gw_document_get_map (self->document));

  if (self->first_lane_only)
    lanes.count = 1;
  return lanes;
}

void
gw_playback_clear (GwPlayback *self)
{
  reset (self, get_document_lanes (self), FALSE, 0);
}

void
gw_playback_show_lanes (GwPlayback *self, const GwLaneList *lanes, guint stop_step)
{
  reset (self, gw_lane_list_copy (lanes), TRUE, stop_step);
}

gboolean
gw_playback_has_given_lanes (GwPlayback *self)
{
  return self->has_given_lanes;
}

guint
gw_playback_get_stop_step (GwPlayback *self)
{
  return self->stop_step;
}

/* A lane that stays keeps its run as a stale one, to show until the new run catches up. */
static void
follow_document (GwPlayback *self)
{
  GwLaneList lanes = get_document_lanes (self);

  if (self->has_given_lanes)
  {
    self->are_given_lanes_stale = TRUE;
    gw_lane_list_update_halos (&self->list, gw_playback_get_map (self));
    emit_changed (self);
    return;
  }

  if (gw_lane_list_is_done (&self->list))
    self->guessed_length = gw_lane_list_count_steps (&self->list);
  for (guint i = 0; i < MIN (lanes.count, self->list.count); i++)
  {
    gw_lane_invalidate (&self->list.lanes[i], gw_playback_get_wanted_step (self));
    lanes.lanes[i].stale = g_steal_pointer (&self->list.lanes[i].stale);
    lanes.lanes[i].halo = self->list.lanes[i].halo;
    self->list.lanes[i].halo = (GwHalo){ 0 };
  }
  gw_lane_list_clear (&self->list);
  self->list = lanes;
  gw_lane_list_update_halos (&self->list, gw_playback_get_map (self));
  if (self->shown && count_cells (self) > SMALL_MAP_CELLS)
    self->settling_until = now (self) + SETTLE_MICROSECONDS;
  if (self->resumes_on_edit)
  {
    self->path_moves = 0;
    start_clock (self);
  }
  else if (!self->playing)
    self->path_moves = WHOLE_PATH;
  g_signal_emit (self, lanes_changed_signal, 0);
  emit_changed (self);
}

void
gw_playback_set_first_lane_only (GwPlayback *self, gboolean first_lane_only)
{
  self->first_lane_only = first_lane_only;
  if (get_document_lanes (self).count != self->list.count)
    follow_document (self);
}

void
gw_playback_set_detour (GwPlayback *self, GwRun *recording)
{
  GwLane *lane = &self->list.lanes[0];

  if (recording != NULL)
  {
    gw_lane_clear (lane);
    lane->run = gw_run_ref (recording);
    gw_lane_list_update_halos (&self->list, gw_playback_get_map (self));
    emit_changed (self);
  }
  else if (!self->has_given_lanes && lane->run != NULL && gw_run_is_recording (lane->run))
    follow_document (self);
}

gboolean
gw_playback_is_playing (GwPlayback *self)
{
  return self->playing;
}

GwPhase
gw_playback_get_phase (GwPlayback *self)
{
  if (!self->shown)
    return GW_PHASE_IDLE;
  if (!gw_lane_list_has_caught_up (&self->list, gw_playback_get_wanted_step (self))
      || self->settling_until != 0)
    return GW_PHASE_SEARCHING;
  return is_at_end (self) ? GW_PHASE_ENDED : GW_PHASE_UNDER_WAY;
}

GwLaneView
gw_playback_get_view (GwPlayback *self, guint lane)
{
  GwLaneView view = { 0 };

  g_return_val_if_fail (lane < GW_MAX_LANES, view);

  view = gw_lane_get_view (&self->list.lanes[lane], gw_playback_get_wanted_step (self));
  if (!self->shown)
    view = (GwLaneView){ .failure = view.failure, .passable = view.passable };
  view.stale |= self->settling_until != 0 || self->are_given_lanes_stale;
  return view;
}

double
gw_playback_get_path_moves (GwPlayback *self)
{
  return self->path_moves;
}

void
gw_playback_set_speed (GwPlayback *self, guint speed)
{
  self->speed = speed;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
  emit_changed (self);
}

guint
gw_playback_get_speed (GwPlayback *self)
{
  return self->speed;
}

void
gw_playback_set_clock (GwPlayback *self, const gint64 *time)
{
  self->test_clock = time;
}

gboolean
gw_playback_is_ticking (GwPlayback *self)
{
  return self->source != 0;
}

static void
gw_playback_finalize (GObject *object)
{
  GwPlayback *self = GW_PLAYBACK (object);

  g_clear_handle_id (&self->source, g_source_remove);
  gw_lane_list_clear (&self->list);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gw_playback_parent_class)->finalize (object);
}

static void
gw_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwPlayback *self = GW_PLAYBACK (object);

  if (id == PROP_PLAYING)
    g_value_set_boolean (value, self->playing);
  else if (id == PROP_SHOWN)
    g_value_set_boolean (value, self->shown);
  else if (id == PROP_SPEED)
    g_value_set_uint (value, self->speed);
}

static void
gw_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SPEED)
    gw_playback_set_speed (GW_PLAYBACK (object), g_value_get_uint (value));
}

static void
gw_playback_class_init (GwPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_playback_get_property;
  object_class->set_property = gw_playback_set_property;
  object_class->finalize = gw_playback_finalize;

  properties[PROP_PLAYING] = gw_boolean_property ("playing", G_PARAM_READABLE);
  properties[PROP_SHOWN] = gw_boolean_property ("shown", G_PARAM_READABLE);
  properties[PROP_SPEED] = g_param_spec_uint ("speed", NULL, NULL, 0, GW_SPEED_INSTANT,
                                              GW_SPEED_AUTOMATIC, G_PARAM_READWRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = gw_signal_new (klass, "changed");
  lanes_changed_signal = gw_signal_new (klass, "lanes-changed");
}

static void
gw_playback_init (GwPlayback *self)
{
}

GwPlayback *
gw_playback_new (GwDocument *document)
{
  GwPlayback *self = g_object_new (GW_TYPE_PLAYBACK, NULL);

  self->document = g_object_ref (document);
  gw_listen (document, "replaced", gw_playback_clear, self);
  gw_listen (document, "resized", gw_playback_clear, self);
  gw_listen (document, "changed", follow_document, self);
  gw_playback_clear (self);
  return self;
}
