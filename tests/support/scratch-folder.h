/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks in GLib 2.74 and so fails under LeakSanitizer. */
#pragma once

#include <glib.h>

/* It becomes the user's data folder, so call this before g_test_init(). */
char *scratch_folder_new (void);

/* Removes it, and returns whether a partial file or a draft had been left in it. */
gboolean scratch_folder_free (char *folder);
