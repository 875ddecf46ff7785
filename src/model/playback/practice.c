#include "model/playback/practice.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/check/detour.h"
#include "model/explain/tutor.h"
#include "model/support/signals.h"

/* The end of the practice lists no more missed steps than this. */
#define MAX_LISTED_MISSES 12

typedef struct
{
  guint step;    /* after which the question was asked */
  GwPoint guess; /* the first wrong one, or GW_NOWHERE if a hint was taken instead */
} Miss;

typedef struct
{
  GwPoint wrong, right, named;
} Marks;

#define NO_MARKS ((Marks){ GW_NOWHERE, GW_NOWHERE, GW_NOWHERE })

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
  GwPoint tied_cell;   /* the one that Gridwave would have taken instead, or GW_NOWHERE */
  GArray *misses;      /* of Miss, by step */
  guint n_reviewed;
  gboolean seeking; /* the playback is changing at our own request */
};

G_DEFINE_FINAL_TYPE (GwPractice, gw_practice, G_TYPE_OBJECT)

enum
{
  PROP_ASKING = 1,
};

static guint changed_signal;

/* Takes @message. */
static void
set_message (GwPractice *self, GwTone tone, char *message, Marks marks)
{
  g_free (self->status.message);
  self->status.message = message;
  self->status.tone = tone;
  self->status.wrong_cell = marks.wrong;
  self->status.right_cell = marks.right;
  self->status.named_cell = marks.named;
  self->status.has_more_to_review = self->n_reviewed < self->misses->len;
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

static char *
list_misses (GwPractice *self)
{
  guint count = self->misses->len;
  g_autoptr (GString) steps = g_string_new (NULL);

  if (count == 0)
    return g_strdup (_ ("There is nothing to review."));
  for (guint i = 0; i < MIN (count, MAX_LISTED_MISSES); i++)
    g_string_append_printf (steps, "%s%u", i > 0 ? C_ ("between items in a list", ", ") : "",
                            g_array_index (self->misses, Miss, i).step + 1);
  g_string_append (steps, count > MAX_LISTED_MISSES ? "…" : "");
  return g_strdup_printf (ngettext ("Press Space to review the step that you missed: %s",
                                    "Press Space to review the steps that you missed: %s", count),
                          steps->str);
}

static char *
describe_ending (GwPractice *self)
{
  GwLaneView view = get_view (self);
  char *text;

  if (view.result->is_cut_short)
    text = g_strdup (_ ("Right. No later step is shown."));
  else if (gw_result_is_flood (view.result))
    text = g_strdup (_ ("Right. Nothing is left waiting, so the flood is complete."));
  else if (view.result->path == NULL)
    text = g_strdup (_ ("Right. Nothing is left waiting, so the search stops with no path."));
  else
    text = g_strdup (gw_trace_takes_target (view.trace, self->step)
                         ? _ ("Right. That is the end, so the search stops.")
                         : _ ("Right. That reaches the end, so the search stops."));
  gw_append_and_free (&text, list_misses (self));
  return text;
}

static char *
confirm (const GwTrace *trace, GwPoint guess, GwPoint tied_cell)
{
  if (gw_point_is_somewhere (tied_cell))
    return g_strdup_printf (
        _ ("Right, %s. It tied with %s, so either would do. Which cell is next?"),
        gw_trace_cell_text (trace, guess), gw_trace_cell_text (trace, tied_cell));
  return g_strdup_printf (_ ("Right, %s. Which cell is next?"), gw_trace_cell_text (trace, guess));
}

static void
begin_question (GwPractice *self)
{
  const GwTrace *trace = get_view (self).trace;
  GwPoint right_guess = self->right_guess;
  gboolean edited = self->edited;

  self->right_guess = GW_NOWHERE;
  self->edited = FALSE;
  self->helped = FALSE;
  self->next_hint = GW_HINT_CLUE;
  g_free (self->status.rules);
  self->status.rules = gw_tutor_state_rules (trace, self->step);

  if (self->status.state == GW_PRACTICE_FINISHED)
    set_message (self, GW_TONE_RIGHT, describe_ending (self), NO_MARKS);
  else if (edited)
    set_message (self, GW_TONE_PLAIN,
                 g_strdup (_ ("The search has changed. Which cell is expanded next?")), NO_MARKS);
  else if (gw_point_is_somewhere (right_guess))
    set_message (self, GW_TONE_RIGHT, confirm (trace, right_guess, self->tied_cell),
                 (Marks){ GW_NOWHERE, right_guess, self->tied_cell });
  else
    set_message (
        self, GW_TONE_PLAIN,
        g_strdup (_ ("Which cell is expanded next? Click it, or move to it with the arrow keys "
                     "and press Space.")),
        NO_MARKS);
}

static void
update_question (GwPractice *self)
{
  /* An edit has ended the search before the playhead, so the student starts again. */
  if (find_state (self) == GW_PRACTICE_FINISHED && !gw_point_is_somewhere (self->right_guess))
    seek (self, 0);

  self->status.state = find_state (self);
  self->step = get_view (self).step;
  self->n_reviewed = 0;
  if (self->status.state == GW_PRACTICE_IMPOSSIBLE)
    *self->status.rules = '\0';
  if (self->status.state == GW_PRACTICE_IMPOSSIBLE)
    set_message (self, GW_TONE_PLAIN, g_strdup (explain_impossible (self)), NO_MARKS);
  else if (self->status.state == GW_PRACTICE_SEARCHING)
    set_message (self, GW_TONE_PLAIN, g_strdup (_ ("Searching…")), NO_MARKS);
  else
    begin_question (self);
}

void
gw_practice_stop (GwPractice *self)
{
  if (self->status.state == GW_PRACTICE_OFF)
    return;

  self->status.state = GW_PRACTICE_OFF;
  set_message (self, GW_TONE_PLAIN, g_strdup (""), NO_MARKS);
  gw_playback_set_detour (self->playback, NULL);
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
  if (self->status.state == GW_PRACTICE_REVIEWING && state == GW_PRACTICE_ASKING
      && get_view (self).step == self->step)
    return;
  if (state != self->status.state
      || (state == GW_PRACTICE_ASKING && get_view (self).step != self->step))
    update_question (self);
}

static void
on_map_changed (GwPractice *self)
{
  if (self->status.state == GW_PRACTICE_OFF)
    return;

  g_array_set_size (self->misses, 0);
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
  g_array_set_size (self->misses, 0);
  self->right_guess = GW_NOWHERE;
  self->edited = FALSE;
  seek (self, step < gw_playback_get_length (self->playback) ? step : 0);
  gw_playback_set_first_lane_only (self->playback, TRUE);
  update_question (self);
}

/* A step that is asked again after stepping back is reviewed only once. */
static void
note_miss (GwPractice *self, GwPoint guess)
{
  Miss miss = { self->step, guess };
  guint place = 0;

  self->helped = TRUE;
  while (place < self->misses->len && g_array_index (self->misses, Miss, place).step < self->step)
    place++;
  if (place == self->misses->len || g_array_index (self->misses, Miss, place).step > self->step)
    g_array_insert_val (self->misses, place, miss);
  else if (!gw_point_is_somewhere (g_array_index (self->misses, Miss, place).guess))
    g_array_index (self->misses, Miss, place) = miss;
}

static gboolean
take_detour (GwPractice *self, GwPoint cell)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwRun) detour = gw_detour_record (get_view (self).trace, self->step, cell, &error);

  if (detour == NULL)
  {
    set_message (self, GW_TONE_PLAIN, g_strdup (error->message), NO_MARKS);
    return FALSE;
  }
  /* Later misses were in a search that no longer happens. */
  while (self->misses->len > 0
         && g_array_index (self->misses, Miss, self->misses->len - 1).step > self->step)
    g_array_set_size (self->misses, self->misses->len - 1);
  self->seeking = TRUE;
  gw_playback_set_detour (self->playback, detour);
  self->seeking = FALSE;
  return TRUE;
}

static void
refuse (GwPractice *self, GwPoint cell)
{
  const GwTrace *trace = get_view (self).trace;
  Marks marks = { cell, GW_NOWHERE };
  char *why = gw_tutor_correct (trace, self->step, cell, &marks.named);

  /* The second half of a double click is no mistake. */
  if (self->step == 0 || !gw_point_equal (cell, gw_trace_get_expanded (trace, self->step)))
    note_miss (self, cell);
  set_message (self, GW_TONE_WRONG, why, marks);
}

void
gw_practice_guess (GwPractice *self, GwPoint cell)
{
  const GwTrace *trace = get_view (self).trace;
  GwPoint expected;

  if (self->status.state >= GW_PRACTICE_FINISHED && self->status.has_more_to_review)
  {
    gw_practice_review (self);
    return;
  }
  if (self->status.state != GW_PRACTICE_ASKING
      || !gw_grid_contains (gw_trace_get_grid (trace), cell))
    return;
  if (!gw_tutor_accepts (trace, self->step, cell))
  {
    refuse (self, cell);
    return;
  }

  expected = gw_trace_get_expanded (trace, self->step + 1);
  if (!gw_point_equal (cell, expected) && !take_detour (self, cell))
    return;
  self->status.tally.answered++;
  self->status.tally.first_time += !self->helped;
  self->right_guess = cell;
  self->tied_cell = gw_point_equal (cell, expected) ? GW_NOWHERE : expected;
  seek (self, self->step + 1);
  update_question (self);
}

GwPoint
gw_practice_hint (GwPractice *self)
{
  GwHint hint = self->next_hint;
  Marks marks = NO_MARKS;
  char *text;

  if (self->status.state != GW_PRACTICE_ASKING)
    return GW_NOWHERE;
  note_miss (self, GW_NOWHERE);
  self->next_hint = GW_HINT_ANSWER;
  text = gw_tutor_hint (get_view (self).trace, self->step, hint, &marks.named);
  set_message (self, GW_TONE_HINT, text, marks);
  return hint == GW_HINT_ANSWER ? marks.named : GW_NOWHERE;
}

void
gw_practice_review (GwPractice *self)
{
  if (self->status.state < GW_PRACTICE_ASKING || self->n_reviewed == self->misses->len)
  {
    gw_practice_stop (self);
    return;
  }

  Miss miss = g_array_index (self->misses, Miss, self->n_reviewed++);
  char *text = g_strdup_printf (_ ("Review %u of %u: step %u."), self->n_reviewed,
                                self->misses->len, miss.step + 1);

  seek (self, miss.step);
  self->step = miss.step;
  self->status.state = GW_PRACTICE_REVIEWING;

  const GwTrace *trace = get_view (self).trace;
  Marks marks = { miss.guess, gw_trace_get_expanded (trace, miss.step + 1), GW_NOWHERE };

  if (gw_point_is_somewhere (miss.guess))
    gw_append_and_free (&text, gw_tutor_correct (trace, miss.step, miss.guess, &marks.named));
  else
    gw_append_sentence (&text, _ ("You took a hint."));
  gw_append_printf (&text, _ ("The search took %s."), gw_trace_cell_text (trace, marks.right));
  if (gw_point_equal (marks.named, marks.right))
    marks.named = GW_NOWHERE;
  set_message (self, GW_TONE_HINT, text, marks);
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
  g_free (self->status.rules);
  g_array_unref (self->misses);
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
  self->status.rules = g_strdup ("");
  self->misses = g_array_new (FALSE, FALSE, sizeof (Miss));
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
