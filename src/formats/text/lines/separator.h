/* Proposes how the lines of a text split into cells. */
#pragma once

#include "formats/text/lines/source-lines.h"

typedef struct
{
  /* A tab, semicolon, comma, bar or space, or 0 where characters are cells. */
  char separator;
  /* With no separator: the cells are every so many characters, from the one at @offset. */
  guint pitch, offset;
} GwSplitting;

#define GW_MAX_SPLITTINGS 3

/* Gives at least one, the likeliest first, and returns how many. */
guint gw_propose_splittings (const GwSourceLines *source, const GwChoices *choices,
                             GwSplitting splittings[GW_MAX_SPLITTINGS]);

/* The user's choice that stands for @splitting. */
GwSplit gw_splitting_get_choice (GwSplitting splitting);

/* A row of a Markdown table has bars at its ends, which part nothing. */
GwText gw_remove_outer_bars (GwText line);
