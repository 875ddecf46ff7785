/* Actions that follow an object's property. */
#pragma once

#include <gio/gio.h>

/* The action's state is the property. It ignores a value that the property cannot take. */
void gw_add_property_action (GActionMap *window, const char *name, gpointer object,
                             const char *property);
void gw_enable_action_while (GActionMap *window, const char *name, gpointer object,
                             const char *property);
