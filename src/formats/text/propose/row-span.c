/* The search starts from a run of lines that can only be rows, and grows outwards from it. */
#include "formats/text/propose/row-span.h"

#include "formats/text/propose/outer-lines.h"

/* One word among this many cells is a damaged cell, not a title. */
#define MANY_CELLS 16

typedef struct
{
  guint first, end, n_rows;
  guint64 n_cells;
} Run;

/* @symbols summarises no rows, so it holds only what is known about each symbol. */
static gboolean
is_obvious_row (const GwRowSummary *symbols, const GwRow *row)
{
  GwRowMatch match = gw_match_row (symbols, row);

  if (match.n_unknown > 0 && (match.n_cells == 1 || gw_line_is_code (row->text)))
    return FALSE;
  if (symbols->proposal->is_table)
    return match.n_words * MANY_CELLS < match.n_cells - match.n_words;
  return match.n_unknown == 0
         || !(gw_line_has_word (row->text) || gw_line_has_ornament (row->text));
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
  run->n_cells += row->used_width;
}

static Run
find_obvious_run (const GwRowSummary *symbols)
{
  const GwProposal *proposal = symbols->proposal;
  Run best = { 0 }, run = { 0 };

  for (int i = -1; (i = gw_proposal_next_row (proposal, i, 1)) >= 0;)
  {
    const GwRow *row = gw_proposal_get_row (proposal, (guint) i);
    gboolean is_numbers = gw_line_is_few_numbers (row->text);

    /* A few numbers may be a size. If they could be cells they neither start nor break a run, so
     * they are included only between other rows. */
    if (is_numbers && (proposal->is_table || holds_only_bits (row->text)))
      continue;
    if (!is_numbers && is_obvious_row (symbols, row))
      extend_run (&run, (guint) i, row);
    else
      run = (Run){ 0 };
    best = run.n_cells > best.n_cells ? run : best;
  }
  return best;
}

static guint64
rate_equal_run (const GwProposal *proposal, Run run)
{
  const GwRow *row = gw_proposal_get_row (proposal, run.first);

  if (run.n_rows > 1 && row->used_width > 1)
    return run.n_cells * row->used_width + 2 * (guint64) GW_MAX_ROW_CELLS;
  return gw_line_has_word (row->text) ? 1 : 1 + MIN (run.n_cells, GW_MAX_ROW_CELLS);
}

/* Finds the largest block of lines that have the same width. This is for grids with no obvious
 * rows, such as a table of words or a small table of numbers. */
static Run
find_equal_run (const GwProposal *proposal)
{
  Run best = { 0 }, run = { 0 };
  guint64 best_rating = 0;

  for (int i = -1; (i = gw_proposal_next_row (proposal, i, 1)) >= 0;)
  {
    const GwRow *row = gw_proposal_get_row (proposal, (guint) i);
    const GwRow *first = gw_proposal_get_row (proposal, run.first);

    if (row->used_width != first->used_width
        || gw_line_is_rule (first->text) != gw_line_is_rule (row->text)
        || (gw_line_is_few_numbers (row->text) && gw_line_has_word (first->text) && run.n_rows > 1
            && !proposal->is_table))
      run = (Run){ 0 };
    extend_run (&run, (guint) i, row);

    guint64 rating = rate_equal_run (proposal, run);

    best = rating > best_rating ? run : best;
    best_rating = MAX (rating, best_rating);
  }
  /* A title or a footer may have the same width by chance, so the outer lines are dropped. If they
   * are rows, they come back when the run grows. */
  if (best.n_rows > 2)
    best.end = (guint) gw_proposal_next_row (proposal, (int) best.end - 1, -1) + 1;
  if (best.n_rows > 1)
    best.first = (guint) gw_proposal_next_row (proposal, (int) best.first, 1);
  return best;
}

/* Adds to @grid the rows that lie beyond @index, and returns the index of the outermost. */
static guint
grow (GwRowSummary *grid, guint index, int direction)
{
  for (int next; (next = gw_proposal_next_row (grid->proposal, (int) index, direction)) >= 0
                 && gw_judge_outer_line (grid, (guint) next, direction) == GW_LINE_ROW;
       index = (guint) next)
    gw_summary_add (grid, gw_proposal_get_row (grid->proposal, (guint) next));
  return index;
}

void
gw_find_row_span (GwProposal *proposal)
{
  GwRowSummary grid;

  gw_summary_init (&grid, proposal, 0, 0);

  Run core = find_obvious_run (&grid);
  Run equal = core.n_rows == 0 || proposal->is_table ? find_equal_run (proposal) : (Run){ 0 };

  /* In a table of words, the only obvious rows may be those that are all walls. */
  if (core.n_rows == 0
      || (equal.first <= core.end && equal.end >= core.first && equal.n_rows > core.n_rows + 2))
    core = equal;
  proposal->first = core.first;
  proposal->end = core.end;
  if (core.end - core.first == proposal->builder->rows->len)
    return;
  gw_summary_init (&grid, proposal, core.first, core.end);
  /* Rows that are found on one side may hold the symbols that explain those on the other. */
  for (guint count = 0; count != grid.n_rows;)
  {
    count = grid.n_rows;
    proposal->end = grow (&grid, proposal->end - 1, 1) + 1;
    proposal->first = grow (&grid, proposal->first, -1);
  }
}
