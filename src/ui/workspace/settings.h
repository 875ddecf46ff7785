/* What is remembered from one window to the next. Open windows do not follow each other. */
#pragma once

#include <gtk/gtk.h>

GSettings *gw_settings_get (void);

/* Starts a stateful action from the key of the same name, and stores each change. */
void gw_settings_remember_action (GActionMap *actions, const char *name);

void gw_settings_remember_size (GtkWindow *window);
