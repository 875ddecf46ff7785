/* A trial that takes its list as a path, from either marker to the other. */
#pragma once

#include "core/check/trial.h"

/* What a path is measured by: breadth-first search for the fewest moves, Dijkstra's for the least
 * cost, and one that promises nothing if @rules do not. */
GwSearchModel gw_path_model_new (const GwRules *rules);

/* The marker that the list is heading for. */
GwPoint gw_path_trial_get_destination (const GwTrial *trial, const GwMap *map);

/* Fills in all but the reading and the model. */
void gw_trial_run_path (GwTrial *trial, GwTrialContext *context);

/* Whether the whole list of a trial of a search is also some path. */
gboolean gw_path_trial_joins_markers (const GwTrial *search, GwTrialContext *context);

/* Of GwPoint: the cells that could have followed the entries that are right. @trial has just been
 * run. */
GArray *gw_path_trial_list_allowed (const GwTrial *trial, GwTrialContext *context);

/* Of GwPoint: the entries that are right, and then a best way on to the other marker if there is
 * one. */
GArray *gw_path_trial_complete (const GwTrial *trial, GwTrialContext *context);
