/* The searches of a document as they are being watched: the lanes, the playhead and the speed.
 *
 * One timeout source does all of the work, a few milliseconds a tick, and exists only while there
 * is any. The playhead follows elapsed time. It is remembered as "step n" or "the end" and clamped
 * only for display, so an edit that shortens the search for a moment does not lose the user's
 * place.
 *
 * Properties:
 *   playing        whether the playhead is moving
 *   shown          whether there is a search on the map
 *   speed          steps a second; the only one that can be set
 *
 * Signals:
 *   lanes-changed  the number of lanes, or their rules, may be different; "changed" follows
 *   changed        anything that is shown may be different */
#pragma once

#include "core/lanes/lane-list.h"
#include "model/document/document.h"

/* In steps a second, or one of these. */
#define GW_SPEED_AUTOMATIC 0U
#define GW_SPEED_INSTANT G_MAXUINT

typedef enum
{
  GW_PHASE_IDLE,      /* no search is shown */
  GW_PHASE_SEARCHING, /* the search has yet to catch up with the playhead */
  GW_PHASE_UNDER_WAY,
  GW_PHASE_ENDED,
} GwPhase;

#define GW_TYPE_PLAYBACK (gw_playback_get_type ())
G_DECLARE_FINAL_TYPE (GwPlayback, gw_playback, GW, PLAYBACK, GObject)

GwPlayback *gw_playback_new (GwDocument *document);

/* Carries on from the playhead, or starts from a clean map if that is at the end. */
void gw_playback_play (GwPlayback *self);
void gw_playback_pause (GwPlayback *self);

/* Shows the search, paused, at @step or at GW_THE_END. */
void gw_playback_seek (GwPlayback *self, guint step);

/* The playhead, from 0 to the length. The length is the longest lane's, and is a guess until
 * every lane has ended. */
guint gw_playback_get_step (GwPlayback *self);
guint gw_playback_get_length (GwPlayback *self);
gboolean gw_playback_knows_length (GwPlayback *self);

/* The playhead before it is clamped to a length, which may be a guess: a step, or GW_THE_END. */
guint gw_playback_get_wanted_step (GwPlayback *self);

const GwMap *gw_playback_get_map (GwPlayback *self);

/* The lanes are the document's searches, unless one of the next functions has changed them. */
const GwLaneList *gw_playback_get_lanes (GwPlayback *self);
guint gw_playback_get_n_lanes (GwPlayback *self);

/* Leaves out the document's second search. */
void gw_playback_set_first_lane_only (GwPlayback *self, gboolean first_lane_only);

/* Shows @recording, which is of the present map, in place of the first search. That comes back
 * after an edit, or if @recording is NULL. The playhead stays where it is. */
void gw_playback_set_detour (GwPlayback *self, GwRun *recording);

/* Shows copies of @lanes, paused at step 0, until the search is removed. An edit only marks them as
 * stale. Playing pauses when it comes to @stop_step, unless that is 0. */
void gw_playback_show_lanes (GwPlayback *self, const GwLaneList *lanes, guint stop_step);
gboolean gw_playback_has_given_lanes (GwPlayback *self);
guint gw_playback_get_stop_step (GwPlayback *self);

/* Removes the search. */
void gw_playback_clear (GwPlayback *self);

gboolean gw_playback_is_playing (GwPlayback *self);
GwPhase gw_playback_get_phase (GwPlayback *self);
GwLaneView gw_playback_get_view (GwPlayback *self, guint lane);

/* How much of a found path has been drawn, in moves. It may be more than the path has. */
double gw_playback_get_path_moves (GwPlayback *self);

void gw_playback_set_speed (GwPlayback *self, guint speed);
guint gw_playback_get_speed (GwPlayback *self);

/* What GW_SPEED_AUTOMATIC comes to for this map. */
guint gw_playback_get_automatic_speed (GwPlayback *self);

/* For tests, which supply the time in microseconds and take the timeout source's place. */
void gw_playback_set_clock (GwPlayback *self, const gint64 *time);
void gw_playback_tick (GwPlayback *self);
gboolean gw_playback_is_ticking (GwPlayback *self);
