/* A search's rules in words, for someone who does not have the controls in front of them.
 * Everything returned is translated, plain text. */
#pragma once

#include "core/rules/rules.h"

/* The algorithm, and what sets @rules apart from @other, as "A* · Weight: 2". If @other is NULL,
 * that is the algorithm's automatic rules. */
char *gw_rules_name_search (const GwRules *rules, const GwRules *other);

/* How the next cell is chosen, apart from ties. */
char *gw_rules_state_choice (const GwRules *rules);

/* One rule's value in whole sentences, or NULL if it can make no difference to this search. */
char *gw_rules_state (const GwRules *rules, GwRule rule, const GwGrid *grid);

/* All that is needed to work the search by hand, an item for each topic. */
GStrv gw_rules_state_all (const GwRules *rules, const GwGrid *grid);
