/* Enough of a text file to show which part of it is the grid, however large the file is: its
 * start, and the lines round each end of the part. */
#pragma once

#include "formats/io/text-span.h"
#include "formats/sheet/choices.h"

typedef struct
{
  guint number;
  char *text; /* cut short if it is long, and with its control characters replaced */
  guint mark_start, mark_end; /* in bytes of the text; equal if none of it is in the part */
} GwExcerptLine;

/* Returns an array of GwExcerptLine, in order. @content is valid UTF-8. */
GArray *gw_excerpt_new (GwText content, GwTextPart part);
