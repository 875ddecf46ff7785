#include "config.h"

#include "formats/text/propose/headings.h"

#include <glib/gi18n-lib.h>

#include "formats/sheet/symbol.h"
#include "formats/text/propose/outer-lines.h"

/* Fewer labels in order could well be cells, unless there is an index too. */
#define MIN_HEADINGS 3

#define N_LETTERS 26
#define FIRST_LETTER 100000
#define NO_LABEL (-2)

/* The place of a number or a letter in its series. */
static int
get_place (const GwProposal *proposal, guint symbol)
{
  const char *key = gw_proposal_get_symbol (proposal, symbol)->key;
  gint64 number;

  if (g_ascii_islower (key[0]) && key[1] == '\0')
    return FIRST_LETTER + key[0] - 'a';
  return g_ascii_string_to_signed (key, 10, 0, GW_MAX_SIDE, &number, NULL) ? (int) number
                                                                           : NO_LABEL;
}

/* Whether @place is the one @count after @first, in a series from 0, 1 or A. */
static gboolean
continues_series (int first, guint count, int place, gboolean has_one_digit)
{
  int expected = first + (int) count;

  if (first == FIRST_LETTER)
    return count >= N_LETTERS || place == expected;
  return (first == 0 || first == 1)
         && (place == expected || (has_one_digit && place == expected % 10));
}

/* The first place of the series that fills @row from @column on, or NO_LABEL. */
static int
find_series (const GwProposal *proposal, const GwRow *row, guint column, guint least)
{
  const guint16 *cells = gw_proposal_get_cells (proposal, row) + column;

  if (row->filled < column + least)
    return NO_LABEL;

  int first = get_place (proposal, cells[0]);

  for (guint i = 0; i < row->filled - column; i++)
    if (!continues_series (first, i, get_place (proposal, cells[i]), TRUE))
      return NO_LABEL;
  return first;
}

/* Whether @column of the rows from @first on counts up or down, or holds a word in each. */
static gboolean
is_index (const GwSurvey *grid, guint first, guint column, gboolean may_be_words)
{
  const GwProposal *proposal = grid->proposal;
  gboolean counts = TRUE, counts_down = TRUE, is_words = may_be_words;
  int first_place = NO_LABEL;
  guint count = 0;

  for (guint i = first; i < proposal->end; i++)
  {
    const GwRow *row = gw_proposal_get_row (proposal, i);

    if (row->filled == 0)
      continue;

    const guint16 *cells = gw_proposal_get_cells (proposal, row);
    guint16 label = cells[proposal->is_table ? MIN (column, row->filled - 1) : row->lead];
    GwNumbers numbers = gw_line_parse_numbers (row->text);
    /* Among characters, a label of several digits is several cells. */
    gboolean is_long = !proposal->is_table && column > 0 && numbers.count > 0;
    int place = is_long ? (int) numbers.values[0] : get_place (proposal, label);

    first_place = count == 0 ? place : first_place;
    counts_down &= place >= 0 && place == first_place - (int) count;
    counts &= continues_series (first_place, count++, place, !proposal->is_table);
    is_words &= grid->symbols[label].is_word;
  }
  counts_down &= count > 2 && first_place <= (int) count;
  return count > 1 && (counts || counts_down || is_words);
}

static GwSymbolFacts
get_first_symbol (const GwSurvey *grid, const GwRow *row)
{
  return grid->symbols[gw_proposal_get_cells (grid->proposal, row)[row->lead]];
}

/* Returns the columns to leave out, if @heading has headings above an index in the rows below. */
static guint
measure_index (const GwSurvey *grid, guint heading)
{
  const GwProposal *proposal = grid->proposal;
  const GwRow *row = gw_proposal_get_row (proposal, heading);
  gboolean is_table = proposal->is_table, has_empty_corner = row->lead > grid->margin;
  gboolean are_words = is_table && gw_tally_row (grid, row).n_words > 1;
  gboolean are_series = find_series (proposal, row, row->lead, 2) != NO_LABEL;

  if (has_empty_corner && (are_series || (are_words && row->filled >= grid->filled)))
    return is_index (grid, heading + 1, row->lead - 1, is_table && are_series) ? row->lead : 0;
  /* Spaces cannot show an empty corner, so the headings are one short. */
  if (proposal->splitting.separator == ' ' && row->filled + 1 == grid->filled
      && (are_words || (are_series && g_ascii_isspace (*row->text.data))))
    return is_index (grid, heading + 1, 0, are_series) ? 1 : 0;
  /* A corner may have a label, as in "row,0,1,2". */
  if (is_table && row->filled == grid->filled && get_first_symbol (grid, row).is_word
      && (find_series (proposal, row, row->lead + 1, 2) != NO_LABEL
          || (are_words && grid->n_rows >= MIN_HEADINGS && !proposal->choices->has_terrain)))
    return is_index (grid, heading + 1, row->lead, FALSE) ? row->lead + 1 : 0;
  return 0;
}

static gboolean
are_headings (const GwSurvey *rest, const GwRow *row)
{
  const GwProposal *proposal = rest->proposal;
  int first = find_series (proposal, row, row->lead, 2);
  GwTally tally = gw_tally_row (rest, row);
  gboolean are_many = tally.n_cells >= MIN_HEADINGS;

  if (first == NO_LABEL || tally.n_shared == tally.n_cells)
    return FALSE;
  if (first == FIRST_LETTER && proposal->is_table)
    return are_many || !rest->symbols[GW_BLANK].is_present;
  if (first == FIRST_LETTER)
    return are_many && tally.n_shared * 2 < tally.n_cells;
  /* Numbers in order are headings only where they could not be cells like the rest. */
  if (proposal->choices->has_terrain)
    return are_many && first == 0
           && (tally.n_foreign > 0 || !get_first_symbol (rest, row).is_named);
  return are_many && !gw_survey_has_larger_numbers (rest) && (proposal->is_table || first == 0);
}

static gboolean
states_size (const GwSurvey *rest, const GwRow *row, guint n_lines)
{
  GwNumbers numbers = gw_line_parse_numbers (row->text);
  GwTally tally = gw_tally_row (rest, row);
  gboolean is_as_wide = gw_survey_is_as_wide (rest, row);
  guint heights[] = { rest->n_rows, n_lines };
  guint widths[] = { rest->filled - rest->margin, rest->width };

  /* More may follow a size, but in a table of costs a row can start with the same numbers. */
  if (rest->proposal->is_table && is_as_wide
      && (row->filled > 2
              ? gw_survey_has_larger_numbers (rest) || tally.n_shared == tally.n_cells
              : gw_survey_has_larger_numbers (rest) && rest->proposal->splitting.separator == ','))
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
  GwNumbers numbers = gw_line_parse_numbers (gw_proposal_get_row (proposal, index)->text);

  return numbers.is_whole_line && numbers.count == 2;
}

/* A size, a start and an end can pass for rows of a maze that is drawn in digits and spaces. The
 * size then fits only what is left without them. */
static void
leave_out_pairs (GwProposal *proposal)
{
  guint size = (guint) gw_proposal_step (proposal, -1, 1), first = proposal->first,
        end = proposal->end;
  GwSurvey rest;

  while (first < end && is_pair (proposal, first))
    first++;
  while (first < end && is_pair (proposal, end - 1))
    end--;
  if (end - first == proposal->end - proposal->first || first == end || !is_pair (proposal, size)
      || gw_proposal_get_row (proposal, first)->filled == 2)
    return;
  gw_survey_init (&rest, proposal, first, end);
  if (rest.n_rows == end - first
      && gw_numbers_state_size (gw_line_parse_numbers (gw_proposal_get_row (proposal, size)->text),
                                rest.n_rows, rest.filled - rest.margin))
  {
    proposal->first = first;
    proposal->end = end;
  }
}

static gboolean
starts_with_label (const GwProposal *proposal, const GwRow *row)
{
  return gw_line_parse_numbers (row->text).count > 0
         || find_series (proposal, row, row->lead, 2) != NO_LABEL
         || find_series (proposal, row, row->lead + 1, 2) != NO_LABEL
         || (proposal->is_table && row->lead > 0);
}

/* Without headings, numbers in order are an index only where they could not be cells like the
 * rest. */
static gboolean
has_bare_index (const GwProposal *proposal, const GwRow *top)
{
  GwSurvey rest;

  if (!proposal->is_table || proposal->choices->has_terrain || top->filled < top->lead + 3
      || get_place (proposal, gw_proposal_get_cells (proposal, top)[top->lead]) > 1)
    return FALSE;
  gw_survey_init (&rest, proposal, 0, 0);
  if (!is_index (&rest, proposal->first, top->lead, FALSE))
    return FALSE;
  for (guint i = proposal->first; i < proposal->end; i++)
  {
    GwRow row = *gw_proposal_get_row (proposal, i);

    row.lead++;
    gw_survey_add (&rest, &row);
  }
  return rest.n_rows > MIN_HEADINGS && !gw_survey_has_larger_numbers (&rest);
}

static void
leave_out_index (GwProposal *proposal, guint n_columns)
{
  proposal->skip = n_columns;
  g_ptr_array_add (proposal->notices, g_strdup (_ ("The labels of the rows were left out.")));
}

void
gw_leave_out_headings (GwProposal *proposal)
{
  leave_out_pairs (proposal);

  const GwRow *top = gw_proposal_get_row (proposal, proposal->first);
  int above = gw_proposal_step (proposal, (int) proposal->first, -1);
  int second = gw_proposal_step (proposal, (int) proposal->first, 1);
  GwSurvey grid;
  guint n_columns = 0;

  if (second >= 0 && (guint) second < proposal->end && starts_with_label (proposal, top))
  {
    gw_survey_init (&grid, proposal, (guint) second, proposal->end);
    n_columns = measure_index (&grid, proposal->first);
    if (n_columns > 0 || are_headings (&grid, top)
        || states_size (&grid, top, proposal->builder->rows->len - proposal->first - 1))
    {
      proposal->first = (guint) second;
      proposal->n_header_rows = 1;
      if (n_columns > 0)
        leave_out_index (proposal, n_columns);
      return;
    }
  }
  if (above >= 0)
  {
    gw_survey_init (&grid, proposal, proposal->first, proposal->end);
    n_columns = measure_index (&grid, (guint) above);
    proposal->n_header_rows = n_columns > 0;
  }
  if (n_columns > 0 || has_bare_index (proposal, top))
    leave_out_index (proposal, n_columns > 0 ? n_columns : top->lead + 1);
}
