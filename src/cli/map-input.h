/* Reads the map that the user names. */
#pragma once

#include "core/map.h"

/* The flags that overrule a file's legend, as they were typed. */
typedef struct
{
  char *walls, *threshold, *cell_pixels, *layer;
  gboolean terrain;
} GwInputFlags;

/* Adds them to @options, which must not be parsed once @flags has gone. */
void gw_input_flags_add (GwInputFlags *flags, GOptionContext *options);
void gw_input_flags_clear (GwInputFlags *flags);

/* Reports the notices, and names the file in an error. */
GwMap *gw_input_load_map (const char *path, const GwInputFlags *flags, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwInputFlags, gw_input_flags_clear)
