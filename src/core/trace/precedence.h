/* Why one waiting cell leaves the frontier before another.
 *
 * The searches pack this same order into integers for speed. Whatever explains or checks a search
 * asks here instead, and puts the answer into its own words. */
#pragma once

#include "core/trace/trace.h"

typedef enum
{
  GW_REASON_LOWER_KEY, /* see gw_visit_get_key() */
  GW_REASON_LOWER_H,
  GW_REASON_OLDER, /* it took its place in an earlier step */
  GW_REASON_NEWER,
  GW_REASON_EARLIER_NEIGHBOUR, /* of two that took their places in one step */
  GW_REASON_LATER_NEIGHBOUR,
} GwReason;

typedef struct
{
  gboolean a_goes_first;
  GwReason reason;
} GwPrecedence;

/* @a and @b are two different cells, waiting on one side after one step. */
GwPrecedence gw_rules_compare_cells (const GwRules *rules, const GwVisit *a, const GwVisit *b);

/* Whether @reason can ever decide between two cells under @rules. */
gboolean gw_rules_use_reason (const GwRules *rules, GwReason reason);

/* The value that a priority queue is sorted by, and its letter: g, h or f. */
GwCost gw_visit_get_key (const GwVisit *visit, const GwRules *rules);
const char *gw_rules_get_key_letter (const GwRules *rules);
