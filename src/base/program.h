/* How both programs start, and where their own files are, whether they have been installed or run
 * where they were built. */
#pragma once

#include <glib.h>

/* @in_build_folder is relative to that folder, and @installed is absolute. */
char *gw_program_locate (const char *in_build_folder, const char *installed);

/* Call first thing in main(). */
void gw_program_set_up (void);
