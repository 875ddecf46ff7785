/* The ways that another map comes into a window.
 *
 * Signal: notice (text), for something that the user should know but need not answer. */
#pragma once

#include "ui/saver.h"

#define GW_TYPE_OPENER (gw_opener_get_type ())
G_DECLARE_FINAL_TYPE (GwOpener, gw_opener, GW, OPENER, GObject)

/* Adds the actions to @window. Call g_object_run_dispose() on the result when that closes. */
GwOpener *gw_opener_new (GtkApplicationWindow *window, GwWorkspace *workspace, GwSaver *saver);

void gw_opener_open (GwOpener *self, GFile *file);
