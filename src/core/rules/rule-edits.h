/* Changes to the rules as a user makes them, one control at a time. */
#pragma once

#include "core/rules/rules.h"

/* Also gives up any rule that @algorithm cannot run with. Returns translated sentences that say
 * what else changed, or NULL if nothing did. */
char *gw_rules_switch_algorithm (GwRules *rules, const GwAlgorithm *algorithm);

/* Fills @directions with the four or eight that are tried, in order, and returns how many. */
guint gw_rules_list_directions (const GwRules *rules, GwDirection directions[GW_N_DIRECTIONS]);

/* @from and @to are places in that list. Directions that are not in it keep their places. */
void gw_rules_move_direction (GwRules *rules, guint from, guint to);
