#include "model/playback/practice.h"

#include <glib/gi18n.h>

#include "model/explain/tutor.h"
#include "model/support/signals.h"

struct _GwPractice
{
  GObject parent_instance;

  GwPlayback *playback;
  GwPracticeStatus status;

  guint step; /* the question is which cell follows this step */
  GwHint next_hint;
  gboolean helped;
  gboolean edited;     /* since the question was asked */
  GwPoint right_guess; /* until the next message has confirmed it; else GW_NOWHERE */
  gboolean seeking;    /* the playback is changing at our own request */
};

G_DEFINE_FINAL_TYPE (GwPractice, gw_practice, G_TYPE_OBJECT)

enum
{
  PROP_ASKING = 1,
};

static guint changed_signal;

/* Takes @message. */
static void
set_message (GwPractice *self, GwTone tone, char *message)
{
  g_free (self->status.message);
  self->status.message = message;
  self->status.tone = tone;
  g_object_notify (G_OBJECT (self), "asking");
  g_signal_emit (self, changed_signal, 0);
}

static GwLaneView
get_view (GwPractice *self)
{
  return gw_playback_get_view (self->playback, 0);
}

static void
seek (GwPractice *self, guint step)
{
  self->seeking = TRUE;
  gw_playback_seek (self->playback, step);
  self->seeking = FALSE;
}

static const char *
explain_impossible (GwPractice *self)
{
  if (gw_playback_get_map (self->playback)->rules.bidirectional)
    return _ ("Practice follows one frontier, and a search from both ends has two. Turn off From "
              "Both Ends in Rules to go on.");
  return get_view (self).failure;
}

static GwPracticeState
find_state (GwPractice *self)
{
  GwLaneView view = get_view (self);

  if (explain_impossible (self) != NULL)
    return GW_PRACTICE_IMPOSSIBLE;
  if (view.trace == NULL || view.stale)
    return GW_PRACTICE_SEARCHING;
  if (view.result != NULL)
    return GW_PRACTICE_FINISHED;
  return view.step < gw_trace_get_steps (view.trace) ? GW_PRACTICE_ASKING : GW_PRACTICE_SEARCHING;
}

static void
begin_question (GwPractice *self)
{
  GwPoint right_guess = self->right_guess;
  gboolean edited = self->edited;

  self->right_guess = GW_NOWHERE;
  self->edited = FALSE;
  self->helped = FALSE;
  self->next_hint = GW_HINT_RULE;

  if (self->status.state == GW_PRACTICE_FINISHED && get_view (self).result->path != NULL)
    set_message (self, GW_TONE_RIGHT,
                 g_strdup (gw_trace_takes_target (get_view (self).trace, self->step)
                               ? _ ("Right. That is the end, so the search stops.")
                               : _ ("Right. That reaches the end, so the search stops.")));
  else if (self->status.state == GW_PRACTICE_FINISHED)
    set_message (
        self, GW_TONE_RIGHT,
        g_strdup (_ ("Right. Nothing is left waiting, so the search stops with no path.")));
  else if (edited)
    set_message (self, GW_TONE_PLAIN,
                 g_strdup (_ ("The search has changed. Which cell is expanded next?")));
  else if (gw_point_is_somewhere (right_guess))
    set_message (self, GW_TONE_RIGHT,
                 g_strdup_printf (_ ("Right, %s. Which cell is next?"),
                                  gw_trace_cell_text (get_view (self).trace, right_guess)));
  else
    set_message (
        self, GW_TONE_PLAIN,
        g_strdup (_ ("Which cell is expanded next? Click it, or move to it with the arrow keys "
                     "and press Space.")));
}

static void
update_question (GwPractice *self)
{
  /* An edit has ended the search before the playhead, so the student starts again. */
  if (find_state (self) == GW_PRACTICE_FINISHED && !gw_point_is_somewhere (self->right_guess))
    seek (self, 0);

  self->status.state = find_state (self);
  self->step = get_view (self).step;
  if (self->status.state == GW_PRACTICE_IMPOSSIBLE)
    set_message (self, GW_TONE_PLAIN, g_strdup (explain_impossible (self)));
  else if (self->status.state == GW_PRACTICE_SEARCHING)
    set_message (self, GW_TONE_PLAIN, g_strdup (_ ("Searching…")));
  else
    begin_question (self);
}

void
gw_practice_stop (GwPractice *self)
{
  if (self->status.state == GW_PRACTICE_OFF)
    return;

  self->status.state = GW_PRACTICE_OFF;
  set_message (self, GW_TONE_PLAIN, g_strdup (""));
  gw_playback_set_first_lane_only (self->playback, FALSE);
}

static void
on_playback_changed (GwPractice *self)
{
  GwPracticeState state;

  if (self->status.state == GW_PRACTICE_OFF || self->seeking)
    return;
  if (gw_playback_get_phase (self->playback) == GW_PHASE_IDLE
      || gw_playback_is_playing (self->playback))
  {
    gw_practice_stop (self);
    return;
  }

  state = find_state (self);
  if (state != self->status.state
      || (state == GW_PRACTICE_ASKING && get_view (self).step != self->step))
    update_question (self);
}

static void
on_map_changed (GwPractice *self)
{
  if (self->status.state == GW_PRACTICE_OFF)
    return;

  self->edited = TRUE;
  self->right_guess = GW_NOWHERE;
  update_question (self);
}

void
gw_practice_start (GwPractice *self)
{
  guint step = gw_playback_get_step (self->playback);

  if (self->status.state != GW_PRACTICE_OFF)
    return;

  self->status.tally = (GwTally){ 0 };
  self->right_guess = GW_NOWHERE;
  self->edited = FALSE;
  seek (self, step < gw_playback_get_length (self->playback) ? step : 0);
  gw_playback_set_first_lane_only (self->playback, TRUE);
  update_question (self);
}

void
gw_practice_guess (GwPractice *self, GwPoint cell)
{
  const GwTrace *trace = get_view (self).trace;

  if (self->status.state != GW_PRACTICE_ASKING
      || !gw_grid_contains (gw_trace_get_grid (trace), cell))
    return;

  if (!gw_point_equal (cell, gw_trace_get_expanded (trace, self->step + 1)))
  {
    /* The second half of a double click is no mistake. */
    self->helped |=
        self->step == 0 || !gw_point_equal (cell, gw_trace_get_expanded (trace, self->step));
    set_message (self, GW_TONE_WRONG, gw_tutor_correct (trace, self->step, cell));
    return;
  }

  self->status.tally.answered++;
  self->status.tally.first_time += !self->helped;
  self->right_guess = cell;
  seek (self, self->step + 1);
  update_question (self);
}

GwPoint
gw_practice_hint (GwPractice *self)
{
  const GwTrace *trace = get_view (self).trace;
  GwHint hint = self->next_hint;

  if (self->status.state != GW_PRACTICE_ASKING)
    return GW_NOWHERE;

  self->helped |= hint != GW_HINT_RULE;
  self->next_hint = MIN (hint + 1, GW_HINT_ANSWER);
  set_message (self, GW_TONE_HINT, gw_tutor_hint (trace, self->step, hint));
  return hint == GW_HINT_ANSWER ? gw_trace_get_expanded (trace, self->step + 1) : GW_NOWHERE;
}

const GwPracticeStatus *
gw_practice_get_status (GwPractice *self)
{
  return &self->status;
}

static void
gw_practice_finalize (GObject *object)
{
  GwPractice *self = GW_PRACTICE (object);

  g_object_unref (self->playback);
  g_free (self->status.message);

  G_OBJECT_CLASS (gw_practice_parent_class)->finalize (object);
}

static void
gw_practice_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ASKING)
    g_value_set_boolean (value, GW_PRACTICE (object)->status.state == GW_PRACTICE_ASKING);
}

static void
gw_practice_class_init (GwPracticeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = gw_practice_get_property;
  object_class->finalize = gw_practice_finalize;

  g_object_class_install_property (object_class, PROP_ASKING,
                                   gw_boolean_property ("asking", G_PARAM_READABLE));
  changed_signal = gw_signal_new (klass, "changed");
}

static void
gw_practice_init (GwPractice *self)
{
  self->status.message = g_strdup ("");
  self->status.wrong_cell = self->status.right_cell = self->status.named_cell = GW_NOWHERE;
}

GwPractice *
gw_practice_new (GwDocument *document, GwPlayback *playback)
{
  GwPractice *self = g_object_new (GW_TYPE_PRACTICE, NULL);

  self->playback = g_object_ref (playback);
  gw_listen (playback, "changed", on_playback_changed, self);
  gw_listen (document, "changed", on_map_changed, self);
  return self;
}
