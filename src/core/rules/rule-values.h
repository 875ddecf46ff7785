/* Reads and writes the values of the rules that are more than a choice from a list. */
#pragma once

#include "core/rules/rule-fields.h"

#define GW_MAX_WEIGHT 10

/* As written in the order rule, such as "down-right". */
const char *gw_direction_get_key (GwDirection direction);

/* The start of a bad value, for an error to quote. */
char *gw_quote_rule_value (const char *value);

gboolean gw_parse_order (GwRules *rules, const char *value, GError **error);
char *gw_format_order (const GwRules *rules);

/* The two parts of the rule for ties, by GwTieValue and by GwTiePlace. */
extern const GwRuleChoice gw_tie_values[], gw_tie_places[];
gboolean gw_parse_ties (GwRules *rules, const char *value, GError **error);
char *gw_format_ties (const GwRules *rules);

gboolean gw_parse_weight (GwRules *rules, const char *value, GError **error);
char *gw_format_weight (const GwRules *rules);

gboolean gw_parse_move_costs (GwRules *rules, const char *value, GError **error);
char *gw_format_move_costs (const GwRules *rules);

gboolean gw_parse_within (GwRules *rules, const char *value, GError **error);
char *gw_format_within (const GwRules *rules);

gboolean gw_parse_radius (GwRules *rules, const char *value, GError **error);
char *gw_format_radius (const GwRules *rules);
