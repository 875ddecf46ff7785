/* Every line that is left out is of a known kind. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/text/outer-lines.h"
#include "formats/text/proposal-checks.h"

static gboolean
fail_other_height (const GwProposalTest *test, const GwRow *row, guint stated)
{
  const GwProposal *proposal = test->proposal;
  const GwRow *last = stated < proposal->rows->len ? proposal->rows->pdata[stated - 1] : NULL;
  g_autofree char *text = gw_quote_row (row);

  if (last != NULL)
    gw_test_suggest_lines (test, proposal->lines.first, last->line);
  gw_test_suggest_lines (test, proposal->lines.first, proposal->lines.last);
  return GW_FAIL_AT (test, row,
                     ngettext ("“%s” looks like the size of the map, but %u row follows.",
                               "“%s” looks like the size of the map, but %u rows follow.",
                               proposal->rows->len),
                     text, proposal->rows->len);
}

gboolean
gw_test_check_stated_size (GwProposalTest *test)
{
  guint height = test->proposal->rows->len, width = test->proposal->width, stated = 0;
  const GwRow *size_row = NULL;
  GwNumbers previous = { 0 };

  for (int i = -1;
       (i = gw_proposal_step (test->proposal, i, 1)) >= 0 && (guint) i < test->proposal->first;)
  {
    GwNumbers numbers = gw_line_parse_numbers (gw_test_get_row (test, (guint) i)->text),
              pair = numbers;

    if (!numbers.is_whole_line)
      continue;
    if (numbers.count == 1)
      pair = (GwNumbers){
        2, { previous.count == 1 ? previous.values[0] : numbers.values[0], numbers.values[0] }
      };
    test->has_stated_size |= gw_numbers_state_size (pair, height, width)
                             || (numbers.count == 1 && numbers.values[0] == height);
    if (size_row == NULL && numbers.count > 1)
    {
      size_row = gw_test_get_row (test, (guint) i);
      stated = pair.values[1] == width   ? pair.values[0]
               : pair.values[0] == width ? pair.values[1]
                                         : 0;
    }
    previous = numbers;
  }
  return test->has_stated_size || size_row == NULL || stated < 2
         || fail_other_height (test, size_row, stated);
}

/* A lone line of numbers beside the grid could be a row that was cut short. */
static gboolean
could_be_short_row (const GwProposalTest *test, guint index)
{
  const GwRow *row = gw_test_get_row (test, index);
  GwTally tally = gw_tally_row (&test->grid, row);

  for (guint i = 0; i < test->proposal->builder->rows->len; i++)
    if (i != index && (i < test->proposal->first || i >= test->proposal->end)
        && gw_line_is_few_numbers (gw_test_get_row (test, i)->text))
      return FALSE;
  if (test->has_stated_size || *row->text.data == '('
      || (tally.has_gap && !test->proposal->is_table))
    return FALSE;
  /* It has another separator than the rows. */
  if (tally.n_words > 0)
    return test->proposal->width > 2
           && gw_line_parse_numbers (row->text).count == test->proposal->width;
  if (test->proposal->is_table && tally.n_cells > 1 && tally.n_cells * 2 > test->proposal->width)
    return TRUE;
  if (index >= test->proposal->end && test->proposal->has_blank_floor
      && row->filled <= test->grid.filled)
    return TRUE;
  if (tally.n_cells > 1 && !test->proposal->is_table && gw_survey_has_larger_numbers (&test->grid))
    return TRUE;
  return tally.n_shared == tally.n_cells && (tally.n_cells > 1 || index >= test->proposal->end);
}

/* A size and some places are a few numbers. More than the grid has cells, or one long line after
 * another, are a grid themselves. */
static gboolean
are_many_numbers (const GwProposalTest *test, const GwRow *row, const GwRow *previous, guint *count)
{
  guint n_cells = gw_tally_row (&test->grid, row).n_cells;

  *count += n_cells;
  return !test->has_stated_size
         && (*count > MAX (test->proposal->rows->len * test->proposal->width, 2)
             || (previous != NULL && n_cells > 2 && n_cells == row->filled - row->lead
                 && previous->filled == row->filled && gw_line_is_few_numbers (previous->text)));
}

static gboolean
is_explained (const GwProposalTest *test, guint index, GwLineKind kind, const GwRow *previous,
              guint *n_numbers)
{
  const GwRow *row = gw_test_get_row (test, index);

  if (kind == GW_LINE_TITLE)
    return previous == NULL || !gw_lines_are_letter_rows (previous->text, row->text);
  if (kind == GW_LINE_NUMBERS)
    return !are_many_numbers (test, row, previous, n_numbers)
           && (previous != NULL || !could_be_short_row (test, index));
  return test->has_stated_size && gw_line_is_few_numbers (row->text);
}

/* The lines from @index outwards that could be another grid. */
static void
suggest_other_rows (const GwProposalTest *test, guint index, int step)
{
  guint outer = index;

  for (int next; (next = gw_proposal_step (test->proposal, (int) outer, step)) >= 0
                 && gw_judge_outer_line (&test->grid, (guint) next, step)
                        == gw_judge_outer_line (&test->grid, index, step);)
    outer = (guint) next;
  if (outer != index)
    gw_test_suggest_lines (test, gw_test_get_row (test, MIN (index, outer))->line,
                           gw_test_get_row (test, MAX (index, outer))->line);
}

gboolean
gw_test_check_outer_lines (const GwProposalTest *test, int step)
{
  const GwProposal *proposal = test->proposal;
  int index = (int) (step < 0 ? proposal->first : proposal->end - 1);
  const GwRow *nearest = NULL, *previous = NULL;
  guint n_numbers = 0;

  if (step < 0 && proposal->n_header_rows > 0)
    index = gw_proposal_step (proposal, index, step);
  while ((index = gw_proposal_step (proposal, index, step)) >= 0)
  {
    const GwRow *row = gw_test_get_row (test, (guint) index);
    GwLineKind kind = gw_judge_outer_line (&test->grid, (guint) index, step);

    if (!is_explained (test, (guint) index, kind, previous, &n_numbers))
    {
      g_autofree char *text = gw_quote_row (kind == GW_LINE_ROW && nearest != NULL ? nearest : row);

      gw_test_suggest_lines (test, proposal->lines.first, proposal->lines.last);
      suggest_other_rows (test, (guint) index, step);
      if (kind == GW_LINE_ROW && nearest != NULL)
        return GW_FAIL_AT (test, nearest,
                           _ ("“%s” is not like the rows, but there are rows on both sides of it."),
                           text);
      return GW_FAIL_AT (test, row, _ ("“%s” is neither a whole row nor a title."), text);
    }
    nearest = nearest != NULL ? nearest : row;
    previous = row;
  }
  return TRUE;
}

gboolean
gw_test_check_not_prose (const GwProposalTest *test)
{
  const GwRow *row = gw_test_get_row (test, test->proposal->first);
  g_autofree char *text = gw_quote_row (row);

  return test->grid.n_rows > 1 || test->proposal->builder->rows->len == 1
         || test->proposal->is_table || test->proposal->has_exact_rows
         || !(gw_line_holds_word (row->text) || gw_line_is_rule (row->text))
         || GW_FAIL_AT (test, row, _ ("“%s” is text like the lines around it. No grid was found."),
                        text);
}
