/* A check as two recordings that play side by side, with a step for each entry of the list. */
#pragma once

#include "core/check/check.h"
#include "core/lanes/lane-list.h"

/* Adds to @lanes, which is empty, first the student's own search or path. The second is a correct
 * one, which makes the student's choices for as long as they are allowed. */
gboolean gw_check_record_lanes (const GwCheck *check, GwLaneList *lanes, const GwJob *job,
                                GError **error);
