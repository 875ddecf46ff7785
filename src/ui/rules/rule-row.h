/* One rule in a grid: its title, its control with a note below, and its Auto check box. The grid
 * holds the widgets, and this object only keeps them up to date.
 *
 * Signal: changed (const GwRules *), with the rules as the user would now have them. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

#define GW_TYPE_RULE_ROW (gw_rule_row_get_type ())
G_DECLARE_FINAL_TYPE (GwRuleRow, gw_rule_row, GW, RULE_ROW, GObject)

GwRuleRow *gw_rule_row_new (GwRule rule, GtkGrid *grid, int line);

void gw_rule_row_set_rules (GwRuleRow *self, const GwRules *rules);

/* Fails if the control is not on show. */
gboolean gw_rule_row_grab_focus (GwRuleRow *self);
