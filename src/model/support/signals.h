/* Short forms for the plain notifications that the model and the widgets send. */
#pragma once

#include <glib-object.h>

static inline guint
gw_signal_new (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static inline guint
gw_signal_new_with (gpointer klass, const char *name, GType argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, argument);
}

/* Calls @function (@receiver, ...) on @signal, for as long as @receiver lives. */
#define gw_listen(sender, signal, function, receiver)                                              \
  g_signal_connect_object (sender, signal, G_CALLBACK (function), receiver, G_CONNECT_SWAPPED)
