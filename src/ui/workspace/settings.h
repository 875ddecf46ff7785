/* What is remembered from one window to the next. Open windows do not follow each other. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

GSettings *gw_settings_get (void);

/* Sets @property from @key now, and stores each later change. */
void gw_settings_remember (const char *key, gpointer object, const char *property);

void gw_settings_remember_size (GtkWindow *window);

/* The rules that a new window, and a new map, start with. */
GwRules gw_settings_get_rules (void);
void gw_settings_set_rules (const GwRules *rules);
