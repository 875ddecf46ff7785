/* The search starts from lines that can only be rows, and grows outwards. */
#include "formats/text/propose/row-span.h"

#include "formats/text/propose/outer-lines.h"

/* One word among this many cells is a damaged cell, not a title. */
#define MANY_CELLS 16

typedef struct
{
  guint first, end, n_rows;
  guint64 n_cells;
} Run;

/* @symbols is a survey of no rows. */
static gboolean
is_plain_row (const GwSurvey *symbols, const GwRow *row)
{
  GwTally tally = gw_tally_row (symbols, row);

  if (tally.n_foreign > 0 && (tally.n_cells == 1 || gw_line_is_code (row->text)))
    return FALSE;
  if (symbols->proposal->is_table)
    return tally.n_words * MANY_CELLS < tally.n_cells - tally.n_words;
  return tally.n_foreign == 0
         || !(gw_line_holds_word (row->text) || gw_line_holds_ornament (row->text));
}

static gboolean
holds_only_bits (GwText text)
{
  for (gsize i = 0; i < text.length; i++)
    if (text.data[i] > '1' && text.data[i] <= '9')
      return FALSE;
  return TRUE;
}

static void
extend_run (Run *run, guint index, const GwRow *row)
{
  run->first = run->n_rows++ == 0 ? index : run->first;
  run->end = index + 1;
  run->n_cells += row->filled;
}

static Run
find_plain_run (const GwSurvey *symbols)
{
  const GwProposal *proposal = symbols->proposal;
  Run best = { 0 }, run = { 0 };

  for (int i = -1; (i = gw_proposal_step (proposal, i, 1)) >= 0;)
  {
    const GwRow *row = gw_proposal_get_row (proposal, (guint) i);
    gboolean is_numbers = gw_line_is_few_numbers (row->text);

    /* Numbers may be a size, so they are rows here only between others, and if they look it. */
    if (is_numbers && (proposal->is_table || holds_only_bits (row->text)))
      continue;
    if (!is_numbers && is_plain_row (symbols, row))
      extend_run (&run, (guint) i, row);
    else
      run = (Run){ 0 };
    best = run.n_cells > best.n_cells ? run : best;
  }
  return best;
}

static guint64
rate_even_run (const GwProposal *proposal, Run run)
{
  const GwRow *row = gw_proposal_get_row (proposal, run.first);

  if (run.n_rows > 1 && row->filled > 1)
    return run.n_cells * row->filled + 2 * (guint64) GW_MAX_ROW_CELLS;
  return gw_line_holds_word (row->text) ? 1 : 1 + MIN (run.n_cells, GW_MAX_ROW_CELLS);
}

/* For a grid that is all words, or a small one of numbers: the largest block of one width. */
static Run
find_even_run (const GwProposal *proposal)
{
  Run best = { 0 }, run = { 0 };
  guint64 best_rating = 0;

  for (int i = -1; (i = gw_proposal_step (proposal, i, 1)) >= 0;)
  {
    const GwRow *row = gw_proposal_get_row (proposal, (guint) i);
    const GwRow *first = gw_proposal_get_row (proposal, run.first);

    if (row->filled != first->filled || gw_line_is_rule (first->text) != gw_line_is_rule (row->text)
        || (gw_line_is_few_numbers (row->text) && gw_line_holds_word (first->text) && run.n_rows > 1
            && !proposal->is_table))
      run = (Run){ 0 };
    extend_run (&run, (guint) i, row);

    guint64 rating = rate_even_run (proposal, run);

    best = rating > best_rating ? run : best;
    best_rating = MAX (rating, best_rating);
  }
  /* A title or a footer may be as wide by chance. Rows are taken back as the span grows. */
  if (best.n_rows > 2)
    best.end = (guint) gw_proposal_step (proposal, (int) best.end - 1, -1) + 1;
  if (best.n_rows > 1)
    best.first = (guint) gw_proposal_step (proposal, (int) best.first, 1);
  return best;
}

/* Returns the index of the outermost row. */
static guint
grow (GwSurvey *grid, guint index, int step)
{
  for (int next; (next = gw_proposal_step (grid->proposal, (int) index, step)) >= 0
                 && gw_judge_outer_line (grid, (guint) next, step) == GW_LINE_ROW;
       index = (guint) next)
    gw_survey_add (grid, gw_proposal_get_row (grid->proposal, (guint) next));
  return index;
}

void
gw_find_row_span (GwProposal *proposal)
{
  GwSurvey grid;

  gw_survey_init (&grid, proposal, 0, 0);

  Run core = find_plain_run (&grid);
  Run even = core.n_rows == 0 || proposal->is_table ? find_even_run (proposal) : (Run){ 0 };

  /* In a table of words, only the rows that are all walls may be plain. */
  if (core.n_rows == 0
      || (even.first <= core.end && even.end >= core.first && even.n_rows > core.n_rows + 2))
    core = even;
  proposal->first = core.first;
  proposal->end = core.end;
  if (core.end - core.first == proposal->builder->rows->len)
    return;
  gw_survey_init (&grid, proposal, core.first, core.end);
  /* Rows that are found on one side may hold the symbols that explain those on the other. */
  for (guint count = 0; count != grid.n_rows;)
  {
    count = grid.n_rows;
    proposal->end = grow (&grid, proposal->end - 1, 1) + 1;
    proposal->first = grow (&grid, proposal->first, -1);
  }
}
