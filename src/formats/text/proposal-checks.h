/* The parts of the test in proposal-test.h. Each check fails with its cause, and suggests parts of
 * the text that might be what the user meant. */
#pragma once

#include "formats/text/proposal.h"

typedef struct
{
  const GwProposal *proposal;
  GwSurvey grid;
  GArray *remedies;
  GError **error;
  gboolean has_stated_size; /* which agrees with the rows */
} GwProposalTest;

static inline const GwRow *
gw_test_get_row (const GwProposalTest *test, guint index)
{
  return gw_proposal_get_row (test->proposal, index);
}

#define GW_FAIL_AT(test, row, ...)                                                                 \
  gw_fail_at_line ((test)->error, GW_ERROR_AMBIGUOUS, (row)->line, __VA_ARGS__)

char *gw_quote_row (const GwRow *row);
void gw_test_suggest_lines (const GwProposalTest *test, guint first, guint last);

/* Of the builder's cells, from 0. */
void gw_test_suggest_columns (const GwProposalTest *test, guint skip, guint end);

gboolean gw_test_check_limits (const GwProposalTest *test);
gboolean gw_test_check_rectangle (const GwProposalTest *test);
gboolean gw_test_check_one_grid (const GwProposalTest *test);
gboolean gw_test_check_margin (const GwProposalTest *test);

/* A size, on one line or two, must agree with the rows. */
gboolean gw_test_check_stated_size (GwProposalTest *test);

/* Those above the grid if @step is -1, and those below if it is 1. */
gboolean gw_test_check_outer_lines (const GwProposalTest *test, int step);

/* Among lines of words, the one that was taken for the grid is no more a row than the others. */
gboolean gw_test_check_not_prose (const GwProposalTest *test);

/* Whether the builder's row at @index, which may be -1, is such as "x,y,wall" or "cell,E,W,N,S". */
gboolean gw_test_has_record_headings (const GwProposalTest *test, int index);

/* A table with a line for each room or each cell is as rectangular as a grid. */
gboolean gw_test_check_not_records (const GwProposalTest *test, const GwSheet *sheet,
                                    gboolean lists_cells);
gboolean gw_test_check_symbols (const GwProposalTest *test, const GwSheet *sheet);

/* Naming the walls makes every other symbol open, a program's brackets and commas too. They give
 * themselves away by filling whole columns and nothing else. */
gboolean gw_test_check_no_syntax (const GwProposalTest *test, const GwSheet *sheet);
