/* What a line above or below a grid is. Finding the grid and testing it both ask this. */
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

/* @step is -1 if the row at @index is above the rows of @grid, and 1 if it is below. */
GwLineKind gw_judge_outer_line (const GwSurvey *grid, guint index, int step);

/* How a row's symbols compare with a grid's. Blanks are not counted. */
typedef struct
{
  guint n_cells;
  guint n_shared;  /* that the grid has too, or that the user has named */
  guint n_words;   /* of the others */
  guint n_foreign; /* different symbols among the others that have no role either */
  gboolean shares_word, starts_with_word, has_gap;
} GwTally;

GwTally gw_tally_row (const GwSurvey *grid, const GwRow *row);

/* Whether @numbers are the height and the width of a grid, in either order. */
gboolean gw_numbers_state_size (GwNumbers numbers, guint height, guint width);
