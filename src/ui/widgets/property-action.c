#include "ui/widgets/property-action.h"

/* Other programs can activate an action too, with any value of the right type. */
static gboolean
is_valid (GParamSpec *property, GVariant *value)
{
  if (G_IS_PARAM_SPEC_ENUM (property))
    return g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (property)->enum_class,
                                     g_variant_get_string (value, NULL))
           != NULL;
  if (G_IS_PARAM_SPEC_INT (property))
    return g_variant_get_int32 (value) >= G_PARAM_SPEC_INT (property)->minimum
           && g_variant_get_int32 (value) <= G_PARAM_SPEC_INT (property)->maximum;
  return TRUE;
}

static void
change_property (GObject *action, GVariant *value, GParamSpec *property)
{
  if (is_valid (property, value))
    g_action_change_state (g_object_get_data (action, "property-action"), value);
}

/* A GPropertyAction can neither be disabled nor refuse a value, so a simple action stands in front
 * of it. */
void
gw_add_property_action (GActionMap *window, const char *name, gpointer object, const char *property)
{
  GAction *inner = G_ACTION (g_property_action_new (name, object, property));
  g_autoptr (GVariant) state = g_action_get_state (inner);
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful (name, g_action_get_parameter_type (inner), state);

  g_object_set_data_full (G_OBJECT (action), "property-action", inner, g_object_unref);
  g_object_bind_property (inner, "state", action, "state", G_BINDING_DEFAULT);
  g_signal_connect (action, "change-state", G_CALLBACK (change_property),
                    g_object_class_find_property (G_OBJECT_GET_CLASS (object), property));
  g_action_map_add_action (window, G_ACTION (action));
}

void
gw_enable_action_while (GActionMap *window, const char *name, gpointer object, const char *property)
{
  g_object_bind_property (object, property, g_action_map_lookup_action (window, name), "enabled",
                          G_BINDING_SYNC_CREATE);
}
