/* Why one waiting cell leaves the frontier before another.
 *
 * The searches pack this same order into integers for speed. Whatever explains or checks a search
 * asks here instead, and puts the answer into its own words. */
#pragma once

#include "core/rules/rules.h"
#include "core/trace/step.h"

typedef struct
{
  gboolean a_goes_first;
  GwReason reason;
  gboolean was_tie; /* the main reason could not tell them apart */
} GwPrecedence;

/* @a and @b are two different cells, waiting on one side after one step. */
GwPrecedence gw_rules_compare_cells (const GwRules *rules, const GwVisit *a, const GwVisit *b);

/* The reason that is tried first. */
GwReason gw_rules_get_main_reason (const GwRules *rules);

/* Whether @reason is among those that are tried after it. */
gboolean gw_rules_break_ties_by (const GwRules *rules, GwReason reason);

/* The rule that breaks a tie by @reason: the order of neighbours, or else ties. */
GwRule gw_reason_get_tie_rule (GwReason reason);

/* Whether the main reason is a key, which is g, h or f, and not age. */
gboolean gw_rules_use_priority_queue (const GwRules *rules);

/* For a priority queue: a cell's key. */
GwCost gw_visit_get_key (const GwVisit *visit, const GwRules *rules);

/* For a reason that is a lower g, h or f: that letter, and the two cells' values of it, as in
 * "f = 6 against 8", with as many decimals as it takes to show the difference. */
const char *gw_reason_get_letter (GwReason reason);
char *gw_contrast_values (const GwRules *rules, GwReason reason, const GwVisit *a,
                          const GwVisit *b);
