/* One rule: its title, its control, a line of explanation, and an arrow that resets it once set.
 *
 * Signal: changed (const GwRules *), with the rules as the user would now have them. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

#define GW_TYPE_RULE_ROW (gw_rule_row_get_type ())
G_DECLARE_FINAL_TYPE (GwRuleRow, gw_rule_row, GW, RULE_ROW, GtkBox)

GwRuleRow *gw_rule_row_new (GwRule rule);

/* @resolution is the map's, or 0 if it has none. */
void gw_rule_row_set_rules (GwRuleRow *self, const GwRules *rules, double resolution);

void gw_rule_row_grab_focus (GwRuleRow *self);
