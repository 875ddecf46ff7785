/* Decides what a line above or below a grid is. The same answer is used to find the grid and to
 * check it. */
#pragma once

#include "formats/text/lines/line-kinds.h"
#include "formats/text/propose/proposal.h"

typedef enum
{
  GW_LINE_ROW,
  GW_LINE_TITLE,   /* or a footer, a rule, headings or code */
  GW_LINE_NUMBERS, /* a size, or coordinates */
  GW_LINE_UNKNOWN,
} GwLineKind;

/* @direction is -1 if the row at @index is above the rows of @grid, and 1 if it is below. */
GwLineKind gw_judge_outer_line (const GwRowSummary *grid, guint index, int direction);

/* How the symbols of one row compare with those of a grid. Blanks are not counted. */
typedef struct
{
  guint n_cells;
  guint n_shared;  /* cells whose symbol is in the grid too, or was named by the user */
  guint n_words;   /* unshared cells that are words */
  guint n_unknown; /* different unshared symbols that have no role */
  gboolean shares_word, starts_with_word, has_blank;
} GwRowMatch;

GwRowMatch gw_match_row (const GwRowSummary *grid, const GwRow *row);

/* Whether @numbers are the height and the width of a grid, in either order. */
gboolean gw_numbers_state_size (GwLineNumbers numbers, guint height, guint width);
