/* Every rule but the algorithm. A rule that does not apply gives the reason in its control's place.
 *
 * Signal: changed (GwRules *), when the user has chosen something. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

#define GW_TYPE_RULES_POPOVER (gw_rules_popover_get_type ())
G_DECLARE_FINAL_TYPE (GwRulesPopover, gw_rules_popover, GW, RULES_POPOVER, GtkPopover)

void gw_rules_popover_set_rules (GwRulesPopover *self, const GwRules *rules);
