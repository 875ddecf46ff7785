/* A short form for an action that only calls a function. */
#pragma once

#include <gio/gio.h>

#include "model/support/signals.h"

/* Adds an action to @map that calls @function (@receiver, parameter) for as long as @receiver
 * lives. @parameter_type may be NULL. Returns the action, which @map owns. */
static inline GSimpleAction *
gw_action_map_add (gpointer map, const char *name, const GVariantType *parameter_type,
                   GCallback function, gpointer receiver)
{
  GSimpleAction *action = g_simple_action_new (name, parameter_type);

  gw_listen (action, "activate", function, receiver);
  g_action_map_add_action (map, G_ACTION (action));
  g_object_unref (action);
  return action;
}

#define gw_add_action_with(map, name, type, function, receiver)                                    \
  gw_action_map_add (map, name, type, G_CALLBACK (function), receiver)
#define gw_add_action(map, name, function, receiver)                                               \
  gw_add_action_with (map, name, NULL, function, receiver)
