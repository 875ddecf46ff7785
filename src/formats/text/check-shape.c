/* The rows make one rectangle as they are written. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/text/edges.h"
#include "formats/text/outer-lines.h"
#include "formats/text/proposal-checks.h"

/* The largest block of rows that are equally wide. */
static GwRange
find_even_block (const GwProposalTest *test, guint *width)
{
  const GwProposal *proposal = test->proposal;
  GwRange best = { 0 };
  guint64 best_cells = 0;

  for (guint i = proposal->first, first = i; i < proposal->end; i++)
  {
    first = gw_test_get_row (test, i)->filled == gw_test_get_row (test, first)->filled ? first : i;

    guint64 n_cells =
        (guint64) (i - first + 1) * (i - first + 1) * gw_test_get_row (test, i)->filled;

    if (n_cells <= best_cells)
      continue;
    best = (GwRange){ gw_test_get_row (test, first)->line, gw_test_get_row (test, i)->line };
    best_cells = n_cells;
    *width = gw_test_get_row (test, i)->filled;
  }
  return best;
}

static gboolean
fail_uneven (const GwProposalTest *test, const GwRow *odd)
{
  const GwProposal *proposal = test->proposal;
  guint usual = 0, least = G_MAXUINT;
  GwRange block = find_even_block (test, &usual);

  for (guint i = proposal->rows->len; i-- > 0;)
  {
    const GwRow *row = proposal->rows->pdata[i];

    if (row == NULL || row->filled == 0)
      continue;
    least = MIN (least, row->width);
    if (row->filled > usual || row->width < usual)
      odd = row;
  }
  gw_test_suggest_lines (test, block.first, block.last);
  gw_test_suggest_columns (test, proposal->skip, MIN (least, usual));

  g_autofree char *text = gw_quote_row (odd);
  guint count = MAX (odd->filled, proposal->skip) - proposal->skip;

  return GW_FAIL_AT (test, odd,
                     ngettext ("“%s” has %u cell, but other rows have %u.",
                               "“%s” has %u cells, but other rows have %u.", count),
                     text, count, MAX (usual, proposal->skip) - proposal->skip);
}

gboolean
gw_test_check_limits (const GwProposalTest *test)
{
  const GwProposal *proposal = test->proposal;

  for (guint i = 0; i < proposal->rows->len; i++)
  {
    const GwRow *row = proposal->rows->pdata[i];

    if (row != NULL && i >= GW_MAX_SIDE)
      return gw_fail_too_many_rows (test->error, row->line);
    if (row != NULL
        && MIN (row->width, proposal->skip + proposal->width) > proposal->skip + GW_MAX_SIDE)
      return gw_fail_at_line (test->error, GW_ERROR_LIMIT, row->line,
                              _ ("The row has more cells than the limit of %d."), GW_MAX_SIDE);
  }
  return TRUE;
}

/* Padding would hide a first or last line that is no row, and a first row that has lost its
 * indentation in being copied. Either stands out from rows that are otherwise even. */
static gboolean
stands_out (const GwProposalTest *test, guint index, guint first, guint end)
{
  const GwRow *row = gw_test_get_row (test, index);
  GwSurvey others;

  if (end < first + 2 || row->filled == 0 || test->proposal->has_exact_rows
      || gw_test_get_row (test, first)->width == row->width)
    return FALSE;
  gw_survey_init (&others, test->proposal, first, end);

  GwTally tally = gw_tally_row (&others, row);

  if (!others.is_even || others.n_rows < 2)
    return FALSE;
  if (row->filled > others.width)
    return tally.n_cells > tally.n_shared + 2;
  return index < first && row->lead < others.margin
         && row->filled - row->lead == others.filled - others.margin;
}

gboolean
gw_test_check_rectangle (const GwProposalTest *test)
{
  const GwProposal *proposal = test->proposal;
  guint first = proposal->first, last = proposal->end - 1;

  if (proposal->allows_short_rows && stands_out (test, first, first + 1, last + 1))
    return fail_uneven (test, gw_test_get_row (test, first));
  if (proposal->allows_short_rows && stands_out (test, last, first, last))
    return fail_uneven (test, gw_test_get_row (test, last));
  for (guint i = 0; i < proposal->rows->len && !proposal->allows_short_rows; i++)
  {
    const GwRow *row = proposal->rows->pdata[i];

    if (row != NULL && row->width < proposal->skip + proposal->width)
      return fail_uneven (test, row);
  }
  return TRUE;
}

gboolean
gw_test_check_one_grid (const GwProposalTest *test)
{
  const GwProposal *proposal = test->proposal;
  const GwRow *row = proposal->after_gap;
  GwRange lines = proposal->lines, spaced = proposal->with_spacers;
  guint index = 0;

  if (test->has_stated_size)
    return TRUE;
  if (row != NULL)
  {
    g_autofree char *text = gw_quote_row (row);

    g_ptr_array_find (proposal->rows, row, &index);
    gw_test_suggest_lines (test, lines.first,
                           ((const GwRow *) proposal->rows->pdata[index - 1])->line);
    gw_test_suggest_lines (test, row->line, lines.last);
    gw_test_suggest_lines (test, lines.first, lines.last);
    return GW_FAIL_AT (test, row,
                       _ ("“%s” comes after a blank line, so it may start a second map."), text);
  }
  if (spaced.first == 0 && spaced.last == 0)
    return TRUE;
  gw_test_suggest_lines (test, lines.first, lines.last);
  gw_test_suggest_lines (test, spaced.first != 0 ? spaced.first : lines.first,
                         MAX (spaced.last, lines.last));
  return gw_fail_at_line (
      test->error, GW_ERROR_AMBIGUOUS, spaced.first != 0 ? spaced.first : spaced.last,
      _ ("This empty row may be open cells, or may only set the text beside it apart."));
}

gboolean
gw_test_check_margin (const GwProposalTest *test)
{
  const GwProposal *proposal = test->proposal;
  guint skip = proposal->skip;

  if (skip == 0 || skip != test->grid.margin || !proposal->has_blank_floor
      || !gw_proposal_has_spaces (proposal))
    return TRUE;
  for (guint i = proposal->first; i < proposal->end; i++)
  {
    const GwRow *row = gw_test_get_row (test, i);

    if (row->filled == 0
        || !gw_is_passage (&test->grid, gw_proposal_get_cells (proposal, row)[skip]))
      continue;

    g_autofree char *text = gw_quote_row (row);

    gw_test_suggest_columns (test, skip, skip + proposal->width);
    gw_test_suggest_columns (test, 0, skip + proposal->width);
    return GW_FAIL_AT (
        test, row,
        _ ("“%s” opens on to the spaces that start every row. They may be indentation, "
           "or open cells."),
        text);
  }
  return TRUE;
}
