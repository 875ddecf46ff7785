/* Reads a map off the main thread, and puts it in a window once no unsaved work is in the way.
 *
 * Signals:
 *   needs-answer (GwImport *)  the import raises a question; answer with gw_opener_import()
 *   opened (GwImport *)        after the document has been replaced */
#pragma once

#include "model/import/import.h"
#include "ui/files/saver.h"

#define GW_TYPE_OPENER (gw_opener_get_type ())
G_DECLARE_FINAL_TYPE (GwOpener, gw_opener, GW, OPENER, GObject)

/* Adds the actions to @window. Call g_object_run_dispose() on the result when that closes. */
GwOpener *gw_opener_new (GtkApplicationWindow *window, GwWorkspace *workspace, GwSaver *saver);

void gw_opener_open (GwOpener *self, GFile *file);

/* Takes @import, which has yet to be read. Any import that is still being read is dropped. */
void gw_opener_import (GwOpener *self, GwImport *import);

void gw_opener_show_notice (GwOpener *self, const char *text);

/* Opens a new map or a lesson, which has no file. */
void gw_opener_open_map (GwOpener *self, const GwMap *map);
