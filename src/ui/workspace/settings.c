#include "config.h"

#include "ui/workspace/settings.h"

#include <stdlib.h>

/* The schema's folder is named, because GSettings does not look in every prefix. */
static GSettingsSchema *
find_schema (const char *folder)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;

  return source != NULL ? g_settings_schema_source_lookup (source, GW_APP_ID, TRUE) : NULL;
}

static GSettings *
open_settings (void)
{
  const char *folder = g_getenv ("GRIDWAVE_SCHEMA_DIR");
  g_autoptr (GSettingsSchema) schema = find_schema (folder != NULL ? folder : GW_SCHEMA_DIR);

  if (schema == NULL)
  {
    g_printerr ("gridwave: The settings schema is not installed. To run Gridwave where it was "
                "built, use build-aux/run or meson devenv.\n");
    exit (EXIT_FAILURE);
  }
  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
gw_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings ();
  return settings;
}

void
gw_settings_remember (const char *key, gpointer object, const char *property)
{
  g_settings_bind (gw_settings_get (), key, object, property,
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET);
}

static void
store_size (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (gw_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (gw_settings_get (), "window-maximized", gtk_window_is_maximized (window));
}

void
gw_settings_remember_size (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (gw_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (gw_settings_get (), "window-maximized"))
    gtk_window_maximize (window);
  g_signal_connect (window, "unmap", G_CALLBACK (store_size), NULL);
}

/* A rule or a value that this release does not know is passed over. */
GwRules
gw_settings_get_rules (void)
{
  g_autoptr (GVariant) stored = g_settings_get_value (gw_settings_get (), "rules");
  GwRules rules = gw_rules_default ();
  const char *value;

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (g_variant_lookup (stored, gw_rule_get_key (rule), "&s", &value))
      gw_rules_set (&rules, rule, value, NULL);
  return rules;
}

void
gw_settings_set_rules (const GwRules *rules)
{
  GVariantBuilder chosen;

  g_variant_builder_init (&chosen, G_VARIANT_TYPE ("a{ss}"));
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (gw_rules_is_chosen (rules, rule))
    {
      g_autofree char *value = gw_rules_get (rules, rule);

      g_variant_builder_add (&chosen, "{ss}", gw_rule_get_key (rule), value);
    }
  g_settings_set_value (gw_settings_get (), "rules", g_variant_builder_end (&chosen));
}
