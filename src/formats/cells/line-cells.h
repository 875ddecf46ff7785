/* Finds the cells among one line's tokens. */
#pragma once

#include "core/check/cell-list.h"
#include "formats/cells/line-tokens.h"

typedef enum
{
  GW_LINE_NOTHING,     /* words or punctuation with no cell, such as a title */
  GW_LINE_LONE_NUMBER, /* such as a count */
  GW_LINE_BROKEN,      /* numbers that are meant as a cell, but are not a pair */
  GW_LINE_CELLS,
  GW_LINE_NAMED_LIST,      /* as in "visited: (0, 0), (0, 1)" */
  GW_LINE_BARE_NUMBERS,    /* more than two, with nothing to show which go together */
  GW_LINE_WORDS_AND_CELLS, /* several cells, and no telling which was expanded */
} GwLineKind;

/* Fills @cells, an array of GwListEntry, with their two numbers only. */
GwLineKind gw_line_find_cells (const GwLineTokens *tokens, GArray *cells, gboolean *is_a1);

/* Whether the line stops within a pair, as those of indented JSON do. */
gboolean gw_line_is_unfinished (const GwLineTokens *tokens);
