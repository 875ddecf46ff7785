/* The choice of a search and its rules.
 *
 * Signals:
 *   changed        the user has chosen something
 *   notice (text)  that choice has changed another rule too */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

#define GW_TYPE_RULES_BAR (gw_rules_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwRulesBar, gw_rules_bar, GW, RULES_BAR, GtkBox)

const GwRules *gw_rules_bar_get_rules (GwRulesBar *self);
void gw_rules_bar_set_rules (GwRulesBar *self, const GwRules *rules);
