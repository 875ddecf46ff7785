/* The file that a command writes. */
#pragma once

#include "formats/io/atomic-file.h"

/* Writes @path whole or not at all, with progress on a terminal. An interrupt removes what was
 * written before it ends the program. A file that the command has read is refused before @writer
 * is called, unless both are in our own format. An error names the file. */
gboolean gw_output_write (const char *path, GwWriteFunc writer, gconstpointer data, GError **error);
