/* The place and the name that a new file is offered under. */
#pragma once

#include "model/document.h"
#include "ui/dialogs.h"

/* Asks where to write, starting beside the document's file, under its name and with @suffix. */
void gw_choose_file_for_document (GtkWindow *parent, const char *title, GwDocument *document,
                                  const char *suffix, GwFileFunc callback, gpointer owner);
