/* Works out the values of the automatic rules that a list keeps to. */
#pragma once

#include "core/check/trial.h"

/* @trial is of a search, and has been run. This gives its model's rules the ties, the order and the
 * test for the end under which it lasts as long, where there are any. Returns a GW_RULE_BIT() for
 * each automatic rule whose value then says something about the list. */
guint gw_trial_find_what_it_follows (GwTrial *trial, GwTrialContext *context);
