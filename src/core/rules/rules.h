/* Reads, changes and checks a GwRules, which is a plain value.
 *
 * A rule that the user has not chosen is automatic: it follows the other rules, and is not
 * saved. */
#pragma once

#include "core/grid/grid.h"
#include "core/grid/markers.h"
#include "core/rules/rule-table.h"

/* Every rule is automatic. */
GwRules gw_rules_default (void);

/* Chooses a value, written as in a file, in any letter case. NULL makes the rule automatic. A bad
 * value changes nothing, and the error lists the good ones. */
gboolean gw_rules_set (GwRules *rules, GwRule rule, const char *value, GError **error);

/* The value in force, written as gw_rules_set() reads it. */
char *gw_rules_get (const GwRules *rules, GwRule rule);

/* Chooses each value that is chosen in @other. */
void gw_rules_adopt_chosen (GwRules *rules, const GwRules *other);

gboolean gw_rules_is_chosen (const GwRules *rules, GwRule rule);
gboolean gw_rules_equal (const GwRules *a, const GwRules *b);

/* Refuses an impossible combination, with the reason and what to change. @grid may be NULL. */
gboolean gw_rules_check (const GwRules *rules, const GwGrid *grid, GError **error);

/* Whether the path is sure to be the cheapest. */
gboolean gw_rules_promise_least_cost (const GwRules *rules);

/* Whether every move adds one unit to g instead of its cost, so that the path has the fewest. */
gboolean gw_rules_count_moves (const GwRules *rules);

/* Whether the search jumps along whole lines, so that a cell can be far from its parent. */
gboolean gw_rules_use_jumps (const GwRules *rules);

static inline gboolean
gw_rules_flood (const GwRules *rules)
{
  return rules->flood != GW_FLOOD_OFF;
}

/* A flood needs only the markers that it spreads from. */
static inline gboolean
gw_rules_need_marker (const GwRules *rules, GwMarker kind)
{
  return rules->flood != (kind == GW_MARKER_START ? GW_FLOOD_FROM_END : GW_FLOOD_FROM_START);
}

static inline gboolean
gw_rules_find_nearest (const GwRules *rules)
{
  return rules->nearest && !gw_rules_flood (rules);
}

static inline gboolean
gw_rules_have_radius (const GwRules *rules)
{
  return rules->radius.cells + rules->radius.metres > 0;
}

/* The greatest g that may be offered, or G_MAXUINT64 if there is no limit. */
GwCost gw_rules_get_max_g (const GwRules *rules);

static inline GwNotation
gw_rules_get_notation (const GwRules *rules, const GwGrid *grid)
{
  return (GwNotation){ rules->coordinates, grid->height };
}
