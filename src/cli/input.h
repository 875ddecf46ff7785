/* Files that the user names, where - is standard input. */
#pragma once

#include "core/map.h"

GBytes *gw_input_read (const char *path, GError **error);

/* The flags that overrule a file's legend, as they were typed. */
typedef struct
{
  char *walls, *threshold;
  gboolean terrain;
} GwInputFlags;

/* Adds them to @options, which must not be parsed once @flags has gone. */
void gw_input_flags_add (GwInputFlags *flags, GOptionContext *options);
void gw_input_flags_clear (GwInputFlags *flags);

/* Reports the notices, and names the file in an error. */
GwMap *gw_input_load_map (const char *path, const GwInputFlags *flags, GError **error);

/* Puts the file's name before @error, or before each of @notices on standard error. */
void gw_input_blame (const char *path, GError **error);
void gw_input_report (const char *path, const GPtrArray *notices);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwInputFlags, gw_input_flags_clear)
