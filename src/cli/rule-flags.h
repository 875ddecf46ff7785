/* The flags that choose the search's rules, one for each. */
#pragma once

#include "core/map/map.h"

typedef struct GwRuleFlags GwRuleFlags;

/* Adds them to @options, which must not be parsed once the flags are freed. */
GwRuleFlags *gw_rule_flags_new (GOptionContext *options);
void gw_rule_flags_free (GwRuleFlags *flags);

/* Whether the search that they name finds the least cost, or @by_default if they name none. */
gboolean gw_rule_flags_promise_least_cost (const GwRuleFlags *flags, gboolean by_default);

/* Overrides @map's rules with the flags. Refuses an impossible combination, and reports each flag
 * that can make no difference. */
gboolean gw_rule_flags_apply (const GwRuleFlags *flags, GwMap *map, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRuleFlags, gw_rule_flags_free)
