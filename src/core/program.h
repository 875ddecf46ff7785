/* Where a program's own files are, whether it has been installed or runs where it was built. */
#pragma once

#include <glib.h>

/* @in_build_folder is relative to that folder, and @installed is absolute. */
char *gw_program_locate (const char *in_build_folder, const char *installed);

/* Call first thing in main(). */
void gw_program_set_up_language (void);
