/* The names that files are shown by, and offered under. */
#pragma once

#include "model/document.h"
#include "ui/dialogs.h"

char *gw_file_dup_display_name (GFile *file);

/* Asks where to write, starting beside the document's file, under its name and with @suffix. */
void gw_choose_file_for_document (GtkWindow *parent, const char *title, GwDocument *document,
                                  const char *suffix, GwFileFunc callback, gpointer owner);
