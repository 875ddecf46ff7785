/* Short forms for the signals and properties of the model and the widgets. */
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

static inline GParamSpec *
gw_boolean_property (const char *name, GParamFlags flags)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, flags);
}

/* The first of @values is the default. Actions and settings use their nicknames. */
static inline GParamSpec *
gw_enum_property (const char *name, const char *type_name, const GEnumValue *values)
{
  return g_param_spec_enum (name, NULL, NULL, g_enum_register_static (type_name, values),
                            values[0].value, G_PARAM_READWRITE);
}

/* Sets @field, which holds @object's @property, and notifies only if that changes it. */
static inline void
gw_set_and_notify (gpointer object, gboolean *field, gboolean value, GParamSpec *property)
{
  if (*field == value)
    return;
  *field = value;
  g_object_notify_by_pspec (object, property);
}

/* Calls @function (@receiver, ...) on @signal, for as long as @receiver lives. */
#define gw_listen(sender, signal, function, receiver)                                              \
  g_signal_connect_object (sender, signal, G_CALLBACK (function), receiver, G_CONNECT_SWAPPED)
