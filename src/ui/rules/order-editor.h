/* The order of neighbours, as a row of arrows that can be dragged or moved with the keys.
 *
 * Signal: changed (text), with the rule's new value, when the user has moved one. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

#define GW_TYPE_ORDER_EDITOR (gw_order_editor_get_type ())
G_DECLARE_FINAL_TYPE (GwOrderEditor, gw_order_editor, GW, ORDER_EDITOR, GtkBox)

void gw_order_editor_set_rules (GwOrderEditor *self, const GwRules *rules);
