/* A window's Save and Save As, and the question that comes before unsaved work is lost. */
#pragma once

#include <gtk/gtk.h>

#include "ui/workspace/workspace.h"

typedef void (*GwProceedFunc) (gpointer data);

#define GW_TYPE_SAVER (gw_saver_get_type ())
G_DECLARE_FINAL_TYPE (GwSaver, gw_saver, GW, SAVER, GObject)

/* Adds the actions to @window. Call g_object_run_dispose() on the result when that closes. */
GwSaver *gw_saver_new (GtkApplicationWindow *window, GwWorkspace *workspace);

/* Calls @proceed once there is no unsaved work or the user has given it up, unless the user cancels
 * or another call comes first. @free_data, which may be NULL, is called either way. */
void gw_saver_confirm_unsaved_work (GwSaver *self, GwProceedFunc proceed, gpointer data,
                                    GDestroyNotify free_data);

/* Closes the window with all its dialogs, once there is no unsaved work or it has been given up. */
void gw_saver_close_window (GwSaver *self);

/* Whether the window has work that closing it would ask about. */
gboolean gw_saver_has_unsaved_work (GwSaver *self);

/* How many saves have succeeded. */
guint gw_saver_count_saves (GwSaver *self);
