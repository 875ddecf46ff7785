/* Lets two sides take turns, until no meeting can be better than the best so far. Private to
 * core. */
#pragma once

#include "core/search/packed-trace.h"

typedef struct
{
  GwIndex cell; /* 0 until both sides have reached one */
  GwCost g;     /* the sum of both sides' g there */
  GwCost last_keys[2];
  guint most_waiting; /* on both sides together */
} GwMeeting;

GwOutcome gw_meeting_advance (GwMeeting *meeting, GwPackedTrace *packed, guint max_steps);
