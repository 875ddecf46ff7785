/* The rules of the workspace's rules-lane, beside the map so that each change can be seen. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_RULES_PANEL (gw_rules_panel_get_type ())
G_DECLARE_FINAL_TYPE (GwRulesPanel, gw_rules_panel, GW, RULES_PANEL, GwView)

void gw_rules_panel_focus_first_rule (GwRulesPanel *self);
