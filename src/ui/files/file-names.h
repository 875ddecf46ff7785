/* Suggests a folder and a name for a file that is about to be saved or exported. */
#pragma once

#include "model/document/document.h"
#include "ui/compat/dialogs.h"

/* Asks where to write, starting beside the document's file, under its name and with @suffix. A
 * number is added if that would be the name of a GFile in @protected_files. */
void gw_choose_file_for_document (GtkWindow *parent, const char *title, GwDocument *document,
                                  const char *suffix, const GPtrArray *protected_files,
                                  GwFileFunc callback, gpointer owner);
