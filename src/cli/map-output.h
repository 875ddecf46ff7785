/* The -o option of the commands that write a map. */
#pragma once

#include "formats/writers/map-writers.h"

/* Parsing sets *@path, which the caller frees. */
void gw_map_output_add_option (GOptionContext *options, char **path);

/* The format that @path asks for. @path is NULL if the option was not given, which is an error. */
const GwMapWriter *gw_map_output_find_writer (const char *path, GError **error);

/* Once the file is written, warns of what it does not hold. */
void gw_map_output_write (const char *path, const GwMapWriter *writer, const GwMap *map,
                          GError **error);
