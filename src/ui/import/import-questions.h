/* What a window asks and tells about an imported file. It keeps the open map's import, so that the
 * user can choose another reading at any time. */
#pragma once

#include <adwaita.h>

#include "ui/files/opener.h"

#define GW_TYPE_IMPORT_QUESTIONS (gw_import_questions_get_type ())
G_DECLARE_FINAL_TYPE (GwImportQuestions, gw_import_questions, GW, IMPORT_QUESTIONS, GObject)

/* Adds the actions to @window, which must outlive the result, as @toasts and @opener must. */
GwImportQuestions *gw_import_questions_new (GtkApplicationWindow *window, AdwToastOverlay *toasts,
                                            GwDocument *document, GwOpener *opener);
