/* Proposes how the lines of a text split into cells. */
#pragma once

#include "formats/text/lines/source-lines.h"

typedef struct
{
  /* A tab, semicolon, comma, bar or space, or 0 where characters are cells. */
  char separator;
  /* If there is no separator, the cells are the characters at the columns offset + n × stride. */
  guint stride, offset;
} GwSplitting;

#define GW_MAX_SPLITTINGS 3

/* Fills in at least one splitting, with the likeliest first, and returns how many there are. */
guint gw_propose_splittings (const GwSourceLines *source, const GwChoices *choices,
                             GwSplitting splittings[GW_MAX_SPLITTINGS]);

/* Returns the value of --split that asks for @splitting. */
GwSplit gw_splitting_get_choice (GwSplitting splitting);

/* Returns @line without the ends that would only give empty fields: the outer bars of a Markdown
 * table, or the outer spaces of a table that is split by spaces. */
GwText gw_trim_for_separator (GwText line, char separator);
