/* The flags that say how a file is to be read. */
#pragma once

#include "formats/sheet/choices.h"

/* As they were typed. */
typedef struct
{
  char *lines, *columns, *split;
  char *walls, *legend;
  gboolean terrain;
  char *threshold, *cell_pixels, *layer;
} GwReadingFlags;

/* Adds them to @options, which must not be parsed once @flags has gone. */
void gw_reading_flags_add (GwReadingFlags *flags, GOptionContext *options);
void gw_reading_flags_clear (GwReadingFlags *flags);

/* @threshold is left alone unless it is given. An error names the flag. */
gboolean gw_reading_flags_parse (const GwReadingFlags *flags, GwChoices *choices, int *threshold,
                                 GError **error);

/* The flags that choose the part and the layer in @choices, ready to be pasted into a shell. */
char *gw_reading_flags_describe (const GwChoices *choices);

/* A flag and its value, quoted for a shell if need be. */
char *gw_format_flag (const char *name, const char *value);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwReadingFlags, gw_reading_flags_clear)
