/* A student's attempt to say which cell a search expands next, step after step.
 *
 * The question is always about the playhead, so it follows edits and steps back. Removing the
 * search, as opening another map does, stops the practice.
 *
 * Property: asking, while a question waits for its answer.
 * Signal: changed, when it starts or stops, or has something to say, even the same again. */
#pragma once

#include "model/playback/playback.h"

typedef enum
{
  GW_PRACTICE_OFF,
  GW_PRACTICE_IMPOSSIBLE, /* under these rules; the message says why */
  GW_PRACTICE_SEARCHING,  /* the answer is not known yet */
  GW_PRACTICE_ASKING,
  GW_PRACTICE_FINISHED,
  GW_PRACTICE_REVIEWING, /* a step that was missed */
} GwPracticeState;

typedef enum
{
  GW_TONE_PLAIN,
  GW_TONE_RIGHT,
  GW_TONE_WRONG,
  GW_TONE_HINT,
} GwTone;

typedef struct
{
  guint answered;
  guint first_time; /* with no wrong guess and no hint */
} GwTally;

typedef struct
{
  GwPracticeState state;
  char *message;
  char *rules; /* those by which the answer is marked */
  GwTone tone;
  GwTally tally;
  GwPoint wrong_cell, right_cell, named_cell; /* those that the message names, or GW_NOWHERE */
  gboolean has_more_to_review;
} GwPracticeStatus;

#define GW_TYPE_PRACTICE (gw_practice_get_type ())
G_DECLARE_FINAL_TYPE (GwPractice, gw_practice, GW, PRACTICE, GObject)

GwPractice *gw_practice_new (GwDocument *document, GwPlayback *playback);

/* From the playhead, or from step 0 if there is no search or it has ended. A second lane is put
 * away until gw_practice_stop(). */
void gw_practice_start (GwPractice *self);
void gw_practice_stop (GwPractice *self);

/* A right guess advances one step, and the search goes on from that cell. When no question is being
 * asked, a guess goes on with the review instead. */
void gw_practice_guess (GwPractice *self, GwPoint cell);

/* Gives a clue, then the answer. Returns the cell once it has been given away, and
 * otherwise GW_NOWHERE. */
GwPoint gw_practice_hint (GwPractice *self);

/* Shows the next step that was missed, or stops if there is none. An edit forgets them. */
void gw_practice_review (GwPractice *self);

const GwPracticeStatus *gw_practice_get_status (GwPractice *self);
