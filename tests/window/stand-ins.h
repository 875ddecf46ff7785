/* Takes the place, at link time, of what a test cannot reach from inside the program: the file
 * chooser, the session manager, the state of the mouse, the screen's scale, and what the painter
 * was last given. */
#pragma once

#include <gtk/gtk.h>

#include "render/scene.h"
#include "render/viewport.h"

/* The name offered for saving, "" for opening, or NULL if no file is being asked for. */
const char *chooser_get_suggestion (void);

/* The path that it starts in, or NULL if that is left to the chooser. */
const char *chooser_get_folder (void);

/* @path is NULL to cancel. */
void chooser_answer (const char *path);

guint count_logout_inhibitors (void);

void mouse_set_button (guint button);

/* Meanwhile, the event that any controller is handling is the release of a button. */
void mouse_set_releasing (gboolean releasing);

/* As if @window had moved to a screen of this scale, which X11 cannot give. */
void screen_set_scale (GtkNative *window, double scale);

/* Whether the latest picture of some canvas with the watched viewport was of @scene or, if it
 * @may_lag, of an earlier step of the same search. */
void watch_painting (const GwViewport *viewport);
gboolean was_painted (const GwScene *scene, gboolean may_lag);

/* The print dialog is cancelled, unless this has named a PDF for it to print to. */
void printer_set_file (const char *path);
