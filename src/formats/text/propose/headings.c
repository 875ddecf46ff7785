#include "formats/text/propose/headings.h"

#include <glib/gi18n.h>

#include "formats/text/propose/outer-lines.h"

/* Fewer labels in order than this could well be cells, unless the rows have labels too. */
#define MIN_HEADINGS 3

#define N_LETTERS 26
#define FIRST_LETTER 100000
#define NO_LABEL (-2)

/* Returns a label's position in its series. A number is its own position, and letters count from
 * FIRST_LETTER, so that the two series cannot meet. */
static int
get_ordinal (const GwProposal *proposal, guint symbol)
{
  const char *key = gw_proposal_get_symbol (proposal, symbol)->key;
  gint64 number;

  if (g_ascii_islower (key[0]) && key[1] == '\0')
    return FIRST_LETTER + key[0] - 'a';
  return g_ascii_string_to_signed (key, 10, 0, GW_MAX_SIDE, &number, NULL) ? (int) number
                                                                           : NO_LABEL;
}

/* Whether @ordinal comes @count after @first, in a series that starts from 0, 1 or A. If @may_wrap
 * is set, numbers may be written with only their last digit. */
static gboolean
continues_series (int first, guint count, int ordinal, gboolean may_wrap)
{
  int expected = first + (int) count;

  if (first == FIRST_LETTER)
    return count >= N_LETTERS || ordinal == expected;
  return (first == 0 || first == 1)
         && (ordinal == expected || (may_wrap && ordinal == expected % 10));
}

/* If a series of at least @least labels fills @row from @column on, returns its first ordinal.
 * Otherwise returns NO_LABEL. */
static int
find_series (const GwProposal *proposal, const GwRow *row, guint column, guint least)
{
  const guint16 *cells = gw_proposal_get_cells (proposal, row) + column;

  if (row->used_width < column + least)
    return NO_LABEL;

  int first = get_ordinal (proposal, cells[0]);

  for (guint i = 0; i < row->used_width - column; i++)
    if (!continues_series (first, i, get_ordinal (proposal, cells[i]), TRUE))
      return NO_LABEL;
  return first;
}

/* Whether @column of the rows from @first on counts up or down, or holds a word in each. */
static gboolean
are_row_labels (const GwRowSummary *grid, guint first, guint column, gboolean may_be_words)
{
  const GwProposal *proposal = grid->proposal;
  gboolean counts_up = TRUE, counts_down = TRUE, is_words = may_be_words;
  int first_ordinal = NO_LABEL;
  guint count = 0;

  for (guint i = first; i < proposal->end; i++)
  {
    const GwRow *row = gw_proposal_get_row (proposal, i);

    if (row->used_width == 0)
      continue;

    const guint16 *cells = gw_proposal_get_cells (proposal, row);
    guint16 label = cells[proposal->is_table ? MIN (column, row->used_width - 1) : row->indent];
    GwLineNumbers numbers = gw_line_parse_numbers (row->text);
    /* Where each character is a cell, a label of several digits has been split into several
     * cells. */
    gboolean is_long = !proposal->is_table && column > 0 && numbers.count > 0;
    int ordinal = is_long ? (int) numbers.values[0] : get_ordinal (proposal, label);

    first_ordinal = count == 0 ? ordinal : first_ordinal;
    counts_down &= ordinal >= 0 && ordinal == first_ordinal - (int) count;
    counts_up &= continues_series (first_ordinal, count++, ordinal, !proposal->is_table);
    is_words &= grid->symbols[label].is_word;
  }
  counts_down &= count > 2 && first_ordinal <= (int) count;
  return count > 1 && (counts_up || counts_down || is_words);
}

static GwSymbolFacts
get_first_symbol (const GwRowSummary *grid, const GwRow *row)
{
  return grid->symbols[gw_proposal_get_cells (grid->proposal, row)[row->indent]];
}

/* If the row at @heading is headings and the rows below it have labels, returns the number of
 * columns that the labels take. Otherwise returns 0. */
static guint
count_label_columns (const GwRowSummary *grid, guint heading)
{
  const GwProposal *proposal = grid->proposal;
  const GwRow *row = gw_proposal_get_row (proposal, heading);
  gboolean is_table = proposal->is_table, has_empty_corner = row->indent > grid->indent;
  gboolean are_words = is_table && gw_match_row (grid, row).n_words > 1;
  gboolean are_series = find_series (proposal, row, row->indent, 2) != NO_LABEL;

  if (has_empty_corner && (are_series || (are_words && row->used_width >= grid->used_width)))
    return are_row_labels (grid, heading + 1, row->indent - 1, is_table && are_series) ? row->indent
                                                                                       : 0;
  /* Spaces cannot show an empty corner, so the headings are one short. */
  if (proposal->splitting.separator == ' ' && row->used_width + 1 == grid->used_width
      && (are_words || (are_series && g_ascii_isspace (*row->text.data))))
    return are_row_labels (grid, heading + 1, 0, are_series) ? 1 : 0;
  /* A corner may have a label, as in "row,0,1,2". */
  if (is_table && row->used_width == grid->used_width && get_first_symbol (grid, row).is_word
      && (find_series (proposal, row, row->indent + 1, 2) != NO_LABEL
          || (are_words && grid->n_rows >= MIN_HEADINGS && !proposal->choices->has_terrain)))
    return are_row_labels (grid, heading + 1, row->indent, FALSE) ? row->indent + 1 : 0;
  return 0;
}

static gboolean
are_headings (const GwRowSummary *rest, const GwRow *row)
{
  const GwProposal *proposal = rest->proposal;
  int first = find_series (proposal, row, row->indent, 2);
  GwRowMatch match = gw_match_row (rest, row);
  gboolean are_many = match.n_cells >= MIN_HEADINGS;

  if (first == NO_LABEL || match.n_shared == match.n_cells)
    return FALSE;
  if (first == FIRST_LETTER && proposal->is_table)
    return are_many || !rest->symbols[GW_BLANK].is_present;
  if (first == FIRST_LETTER)
    return are_many && match.n_shared * 2 < match.n_cells;
  /* Numbers in order are headings only where they could not be cells like the rest. */
  if (proposal->choices->has_terrain)
    return are_many && first == 0
           && (match.n_unknown > 0 || !get_first_symbol (rest, row).is_named);
  return are_many && !gw_summary_has_larger_numbers (rest) && (proposal->is_table || first == 0);
}

static gboolean
states_size (const GwRowSummary *rest, const GwRow *row, guint n_lines)
{
  GwLineNumbers numbers = gw_line_parse_numbers (row->text);
  GwRowMatch match = gw_match_row (rest, row);
  gboolean is_as_wide = gw_summary_is_as_wide (rest, row);
  guint heights[] = { rest->n_rows, n_lines };
  guint widths[] = { rest->used_width - rest->indent, rest->width };

  /* Other numbers may follow a size on its line. But a row in a table of costs can start with the
   * same numbers by chance, so a line that fits the table is kept as a row. */
  if (rest->proposal->is_table && is_as_wide
      && (row->used_width > 2
              ? gw_summary_has_larger_numbers (rest) || match.n_shared == match.n_cells
              : gw_summary_has_larger_numbers (rest) && rest->proposal->splitting.separator == ','))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (heights) * G_N_ELEMENTS (widths); i++)
  {
    guint height = heights[i / 2], width = widths[i % 2];
    gboolean is_height = numbers.count == 1 && numbers.is_whole_line && numbers.values[0] == height;

    if (height > 1
        && (gw_numbers_state_size (numbers, height, width)
            || (is_height && (height == width || !is_as_wide))))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_pair (const GwProposal *proposal, guint index)
{
  GwLineNumbers numbers = gw_line_parse_numbers (gw_proposal_get_row (proposal, index)->text);

  return numbers.is_whole_line && numbers.count == 2;
}

/* A size, a start and an end are each a pair of numbers, and can pass for rows of a maze that is
 * drawn in digits and spaces. They are left out if the size then matches the rows that remain. */
static void
leave_out_pairs (GwProposal *proposal)
{
  guint size = (guint) gw_proposal_next_row (proposal, -1, 1), first = proposal->first,
        end = proposal->end;
  GwRowSummary rest;

  while (first < end && is_pair (proposal, first))
    first++;
  while (first < end && is_pair (proposal, end - 1))
    end--;
  if (end - first == proposal->end - proposal->first || first == end || !is_pair (proposal, size)
      || gw_proposal_get_row (proposal, first)->used_width == 2)
    return;
  gw_summary_init (&rest, proposal, first, end);
  if (rest.n_rows == end - first
      && gw_numbers_state_size (gw_line_parse_numbers (gw_proposal_get_row (proposal, size)->text),
                                rest.n_rows, rest.used_width - rest.indent))
  {
    proposal->first = first;
    proposal->end = end;
  }
}

static gboolean
starts_with_label (const GwProposal *proposal, const GwRow *row)
{
  return gw_line_parse_numbers (row->text).count > 0
         || find_series (proposal, row, row->indent, 2) != NO_LABEL
         || find_series (proposal, row, row->indent + 1, 2) != NO_LABEL
         || (proposal->is_table && row->indent > 0);
}

/* Without headings, a column that counts up is taken for labels only if the rest of the table has
 * no numbers but 0 and 1. */
static gboolean
has_labels_without_headings (const GwProposal *proposal, const GwRow *top)
{
  GwRowSummary rest;

  if (!proposal->is_table || proposal->choices->has_terrain || top->used_width < top->indent + 3
      || get_ordinal (proposal, gw_proposal_get_cells (proposal, top)[top->indent]) > 1)
    return FALSE;
  gw_summary_init (&rest, proposal, 0, 0);
  if (!are_row_labels (&rest, proposal->first, top->indent, FALSE))
    return FALSE;
  for (guint i = proposal->first; i < proposal->end; i++)
  {
    GwRow row = *gw_proposal_get_row (proposal, i);

    row.indent++;
    gw_summary_add (&rest, &row);
  }
  return rest.n_rows > MIN_HEADINGS && !gw_summary_has_larger_numbers (&rest);
}

static void
leave_out_row_labels (GwProposal *proposal, guint n_columns)
{
  proposal->first_column = n_columns;
  gw_add_notice (proposal->notices, _ ("The labels of the rows were left out."));
}

void
gw_leave_out_headings (GwProposal *proposal)
{
  leave_out_pairs (proposal);

  const GwRow *top = gw_proposal_get_row (proposal, proposal->first);
  int above = gw_proposal_next_row (proposal, (int) proposal->first, -1);
  int second = gw_proposal_next_row (proposal, (int) proposal->first, 1);
  GwRowSummary grid;
  guint n_columns = 0;

  if (second >= 0 && (guint) second < proposal->end && starts_with_label (proposal, top))
  {
    gw_summary_init (&grid, proposal, (guint) second, proposal->end);
    n_columns = count_label_columns (&grid, proposal->first);
    if (n_columns > 0 || are_headings (&grid, top)
        || states_size (&grid, top, proposal->builder->rows->len - proposal->first - 1))
    {
      proposal->first = (guint) second;
      proposal->has_header_row = TRUE;
      if (n_columns > 0)
        leave_out_row_labels (proposal, n_columns);
      return;
    }
  }
  if (above >= 0)
  {
    gw_summary_init (&grid, proposal, proposal->first, proposal->end);
    n_columns = count_label_columns (&grid, (guint) above);
    proposal->has_header_row = n_columns > 0;
  }
  if (n_columns > 0 || has_labels_without_headings (proposal, top))
    leave_out_row_labels (proposal, n_columns > 0 ? n_columns : top->indent + 1);
}
