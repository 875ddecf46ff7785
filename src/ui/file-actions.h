/* A window's New, Open and Save, and the question that comes before unsaved work is lost.
 *
 * Signal: notice (text), for something that the user should know but need not answer. */
#pragma once

#include <gtk/gtk.h>

#include "model/document.h"

#define GW_TYPE_FILE_ACTIONS (gw_file_actions_get_type ())
G_DECLARE_FINAL_TYPE (GwFileActions, gw_file_actions, GW, FILE_ACTIONS, GObject)

/* Adds the actions to @window. Call g_object_run_dispose() on the result when that closes. */
GwFileActions *gw_file_actions_new (GtkApplicationWindow *window, GwDocument *document);

void gw_file_actions_open (GwFileActions *self, GFile *file);
