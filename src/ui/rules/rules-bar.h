/* The choice of one lane's search and its rules. A template's bar is for the first lane. */
#pragma once

#include "ui/workspace/view.h"

#define GW_TYPE_RULES_BAR (gw_rules_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwRulesBar, gw_rules_bar, GW, RULES_BAR, GwView)

GtkWidget *gw_rules_bar_new (GwWorkspace *workspace, guint lane);
