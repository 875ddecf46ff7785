#include "model/playback/playback.h"

#include "model/support/signals.h"

#define WORK_MICROSECONDS 5000
#define WORKING_INTERVAL_MS 1
#define ANIMATING_INTERVAL_MS 15

/* Mere progress is reported no oftener than this. A redraw after every tick would leave the search
 * a fifth of the time. */
#define PROGRESS_MICROSECONDS 100000

/* Up to this size an edit is searched again at once, so that nothing stale is ever drawn, and even
 * while no search is shown, so that the timeline has its length. */
#define SMALL_MAP_CELLS (192 * 192)

/* On a larger map the search stays dimmed this long after an edit. Otherwise it would flash bright
 * each time that it caught up between two movements of the pointer. */
#define SETTLE_MICROSECONDS 150000

/* Past this size a search cannot catch up between two movements of the pointer. It waits for a
 * lull, since every start costs a copy of the grid at the next edit. */
#define HUGE_MAP_CELLS (1500 * 1500)
#define LULL_MICROSECONDS 60000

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
  GwLane lanes[GW_MAX_LANES];
  guint n_lanes;
  guint n_slices;       /* so that the lanes take turns */
  guint guessed_length; /* that of the last search to end, or 0 */

  gboolean shown;
  gboolean playing;
  gboolean cut_short; /* stopped because an edit ended the search before the playhead */
  double playhead;    /* a step, or GW_THE_END */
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

static guint changed_signal;

static gint64
now (GwPlayback *self)
{
  return self->test_clock != NULL ? *self->test_clock : g_get_monotonic_time ();
}

static guint
wanted_step (GwPlayback *self)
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
all_done (GwPlayback *self)
{
  for (guint i = 0; i < self->n_lanes; i++)
    if (!gw_lane_is_done (&self->lanes[i]))
      return FALSE;
  return TRUE;
}

static gboolean
all_caught_up (GwPlayback *self)
{
  for (guint i = 0; i < self->n_lanes; i++)
    if (!gw_lane_has_caught_up (&self->lanes[i], wanted_step (self)))
      return FALSE;
  return TRUE;
}

static guint
count_steps (GwPlayback *self)
{
  guint steps = 0;

  for (guint i = 0; i < self->n_lanes; i++)
    steps = MAX (steps, gw_lane_get_steps (&self->lanes[i]));
  return steps;
}

static gboolean
is_at_end (GwPlayback *self)
{
  return all_done (self) && wanted_step (self) >= count_steps (self);
}

static gboolean
has_work (GwPlayback *self)
{
  return (self->shown || count_cells (self) <= SMALL_MAP_CELLS) && !all_done (self);
}

static void
work (GwPlayback *self)
{
  const GwMap *map = gw_document_get_map (self->document);
  gint64 deadline = g_get_monotonic_time () + WORK_MICROSECONDS;

  if (count_cells (self) > HUGE_MAP_CELLS && self->settling_until != 0
      && now (self) < self->settling_until - SETTLE_MICROSECONDS + LULL_MICROSECONDS)
    return;

  while (has_work (self))
  {
    guint lane = self->n_slices++ % self->n_lanes;

    gw_lane_work (&self->lanes[lane], map, gw_map_get_rules (map, lane), wanted_step (self));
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
announce (GwPlayback *self)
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
  if (all_done (self))
    speed = MIN (speed, count_steps (self) / SHORTEST_SECONDS);
  return MAX (speed, BASE_SPEED);
}

static double
steps_a_second (GwPlayback *self)
{
  return self->speed == GW_SPEED_AUTOMATIC ? gw_playback_get_automatic_speed (self) : self->speed;
}

static guint
count_path_moves (GwPlayback *self)
{
  guint moves = 0;

  for (guint i = 0; i < self->n_lanes; i++)
  {
    const GwResult *result = gw_lane_get_view (&self->lanes[i], GW_THE_END).result;

    moves = MAX (moves, result != NULL ? result->moves : 0);
  }
  return moves;
}

static void
draw_path (GwPlayback *self, double seconds)
{
  guint moves = count_path_moves (self);
  double speed = MAX (BASE_PATH_SPEED, self->speed / 2.0);

  if (count_cells (self) > GW_DEFAULT_SIDE * GW_DEFAULT_SIDE)
    speed = MAX (speed, moves / PATH_SECONDS);
  self->path_moves += speed * seconds;
  if (self->path_moves < moves && self->speed != GW_SPEED_INSTANT)
    return;

  self->path_moves = WHOLE_PATH;
  self->playing = FALSE;
  self->cut_short = wanted_step (self) != GW_THE_END;
}

static void
flood (GwPlayback *self, double seconds)
{
  self->playhead = MIN (self->playhead + steps_a_second (self) * seconds, count_steps (self));
  if (is_at_end (self))
    self->playhead = GW_THE_END;
}

static void
move_playhead (GwPlayback *self, double seconds)
{
  if (self->speed == GW_SPEED_INSTANT)
    self->playhead = GW_THE_END;

  if (is_at_end (self))
    draw_path (self, seconds);
  else if (all_caught_up (self))
    flood (self, seconds);
}

/* Within a tick, this rises whenever a view would change in more than its step. */
static guint
count_milestones (GwPlayback *self)
{
  guint count = self->settling_until == 0;

  for (guint i = 0; i < self->n_lanes; i++)
  {
    const GwLane *lane = &self->lanes[i];
    GwLaneView view = gw_lane_get_view (lane, wanted_step (self));

    count += (guint) ((view.trace != NULL || view.failure != NULL)
                      + gw_lane_has_caught_up (lane, wanted_step (self)) + gw_lane_is_done (lane));
  }
  return count;
}

void
gw_playback_tick (GwPlayback *self)
{
  guint milestones_before = count_milestones (self);
  guint step_before = wanted_step (self);
  gint64 time = now (self);

  work (self);
  if (self->playing)
    move_playhead (self, (double) (time - self->last_tick) / G_USEC_PER_SEC);
  self->last_tick = time;
  if (time >= self->settling_until)
    self->settling_until = 0;

  update_source (self);
  if (count_milestones (self) != milestones_before || wanted_step (self) != step_before
      || is_at_end (self) || (has_work (self) && time >= self->last_report + PROGRESS_MICROSECONDS))
  {
    self->last_report = time;
    g_signal_emit (self, changed_signal, 0);
  }
}

static void
start_clock (GwPlayback *self)
{
  self->playing = TRUE;
  self->cut_short = FALSE;
  self->last_tick = now (self);
}

void
gw_playback_play (GwPlayback *self)
{
  gboolean mid_path = self->path_moves < WHOLE_PATH;

  if (self->playing)
    return;

  if (!self->shown || ((wanted_step (self) == GW_THE_END || is_at_end (self)) && !mid_path))
    self->playhead = 0;
  if (!is_at_end (self))
    self->path_moves = 0;
  self->shown = TRUE;
  start_clock (self);
  announce (self);
}

void
gw_playback_pause (GwPlayback *self)
{
  self->playing = FALSE;
  self->cut_short = FALSE;
  if (!is_at_end (self))
    self->path_moves = WHOLE_PATH;
  announce (self);
}

void
gw_playback_seek (GwPlayback *self, guint step)
{
  self->shown = TRUE;
  self->playhead = all_done (self) && step >= count_steps (self) ? GW_THE_END : step;
  self->path_moves = WHOLE_PATH;
  gw_playback_pause (self);
}

gboolean
gw_playback_knows_length (GwPlayback *self)
{
  return all_done (self);
}

guint
gw_playback_get_length (GwPlayback *self)
{
  if (all_done (self))
    return count_steps (self);
  if (self->guessed_length == 0)
    return gw_grid_n_open (gw_document_get_map (self->document)->grid);
  return MAX (self->guessed_length, count_steps (self));
}

guint
gw_playback_get_step (GwPlayback *self)
{
  return MIN (wanted_step (self), gw_playback_get_length (self));
}

guint
gw_playback_get_wanted_step (GwPlayback *self)
{
  return wanted_step (self);
}

const GwMap *
gw_playback_get_map (GwPlayback *self)
{
  return gw_document_get_map (self->document);
}

guint
gw_playback_get_n_lanes (GwPlayback *self)
{
  return self->n_lanes;
}

static void
drop_search (GwPlayback *self)
{
  for (guint i = 0; i < GW_MAX_LANES; i++)
    gw_lane_clear (&self->lanes[i]);
  self->n_lanes = gw_map_count_lanes (gw_document_get_map (self->document));
  self->guessed_length = 0;
  self->shown = FALSE;
  self->playhead = 0;
  self->path_moves = WHOLE_PATH;
  self->settling_until = 0;
}

void
gw_playback_clear (GwPlayback *self)
{
  drop_search (self);
  gw_playback_pause (self);
}

static void
on_map_changed (GwPlayback *self)
{
  if (all_done (self))
    self->guessed_length = count_steps (self);
  self->n_lanes = gw_map_count_lanes (gw_document_get_map (self->document));
  for (guint i = self->n_lanes; i < GW_MAX_LANES; i++)
    gw_lane_clear (&self->lanes[i]);

  for (guint i = 0; i < self->n_lanes; i++)
    gw_lane_invalidate (&self->lanes[i], wanted_step (self));

  if (self->shown && count_cells (self) > SMALL_MAP_CELLS)
    self->settling_until = now (self) + SETTLE_MICROSECONDS;
  if (self->cut_short)
  {
    self->path_moves = 0;
    start_clock (self);
  }
  else if (!self->playing)
    self->path_moves = WHOLE_PATH;
  announce (self);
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
  if (!all_caught_up (self) || self->settling_until != 0)
    return GW_PHASE_SEARCHING;
  return is_at_end (self) ? GW_PHASE_ENDED : GW_PHASE_UNDER_WAY;
}

GwLaneView
gw_playback_get_view (GwPlayback *self, guint lane)
{
  GwLaneView view = { 0 };

  g_return_val_if_fail (lane < GW_MAX_LANES, view);

  if (self->shown)
    view = gw_lane_get_view (&self->lanes[lane], wanted_step (self));
  else
    view.failure = self->lanes[lane].failure;
  view.stale |= self->settling_until != 0;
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
  announce (self);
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
  drop_search (self);
  g_object_unref (self->document);

  G_OBJECT_CLASS (gw_playback_parent_class)->finalize (object);
}

static void
gw_playback_class_init (GwPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_playback_finalize;

  changed_signal = gw_signal_new (klass, "changed");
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
  gw_listen (document, "changed", on_map_changed, self);
  gw_playback_clear (self);
  return self;
}
