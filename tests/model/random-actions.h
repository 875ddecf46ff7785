/* What the random-action tests of the model and of the window share. */
#pragma once

#include "model/playback/practice.h"

/* $GRIDWAVE_ACTIONS, or @usual. */
guint count_actions (guint usual);

/* Seeded from $GRIDWAVE_SEED, or from @usual. */
GRand *new_random (guint32 usual);

/* Mostly tiny, and now and then too large to be searched at once. */
GwMap *random_editable_map (GRand *random);

/* On the map, or just off it. */
GwPoint random_cell (GRand *random, const GwMap *map);

/* Changes one rule, as one control does. The result may not suit the map. */
GwRules change_random_rule (GRand *random, GwRules rules);

/* Every lane that does not own up to being stale must show what the reference search, run afresh on
 * the present map, has at that step. */
void assert_shows_fresh_search (GwDocument *document, GwPlayback *playback, GwPractice *practice);
