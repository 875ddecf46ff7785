#include "config.h"

#include "formats/text/proposal-check.h"

#include <glib/gi18n-lib.h>

#include "formats/sheet/legend.h"
#include "formats/sheet/symbol.h"
#include "formats/text/propose/blanks.h"
#include "formats/text/propose/outer-lines.h"

#define MAX_RECORD_FIELDS 8

/* Matched against the headings in lower case, with a comma on each side of each. */
#define PLACE_HEADINGS "^,(x,y|row,col(umn)?),[^\\d#.]"
#define COMPASS_HEADINGS "^(?=.*,n(orth)?,)(?=.*,s(outh)?,)(?=.*,e(ast)?,)(?=.*,w(est)?,)"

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

static char *
gw_quote_row (const GwRow *row)
{
  return gw_text_excerpt (gw_text_trim (row->text));
}

static void
gw_test_suggest_lines (const GwProposalTest *test, guint first, guint last)
{
  GwTextPart part = { .lines = { first, last } };

  g_array_append_val (test->remedies, part);
}

static void
gw_test_suggest_columns (const GwProposalTest *test, guint skip, guint end)
{
  guint before = MAX (test->proposal->choices->part.columns.first, 1) - 1;
  GwTextPart part = { test->proposal->lines, { before + skip + 1, before + end } };

  if (test->proposal->is_in_program
      || test->proposal->end - test->proposal->first == test->proposal->builder->rows->len)
    part.lines = (GwRange){ 0 };
  if (skip < end)
    g_array_append_val (test->remedies, part);
}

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

static gboolean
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

static gboolean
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

static gboolean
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

static gboolean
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

static gboolean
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

static gboolean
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

static gboolean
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

static gboolean
gw_test_has_record_headings (const GwProposalTest *test, int index)
{
  const GwRow *row = index >= 0 ? gw_test_get_row (test, (guint) index) : NULL;

  if (row == NULL || !test->proposal->is_table || test->proposal->has_exact_rows
      || row->filled != test->grid.filled || row->filled > MAX_RECORD_FIELDS)
    return FALSE;

  const guint16 *cells = gw_proposal_get_cells (test->proposal, row);
  g_autoptr (GString) keys = g_string_new (",");

  for (guint x = 0; x < row->filled; x++)
    g_string_append_printf (keys, "%s,", gw_proposal_get_symbol (test->proposal, cells[x])->key);
  return g_regex_match_simple (PLACE_HEADINGS "|" COMPASS_HEADINGS, keys->str, 0, 0);
}

static gboolean
gw_test_check_not_records (const GwProposalTest *test, const GwSheet *sheet, gboolean lists_cells)
{
  const GwProposal *proposal = test->proposal;
  const GwRow *last = gw_test_get_row (test, proposal->end - 1);
  gboolean has_labels = sheet->height > 2 && sheet->width > 1;

  if (!proposal->is_table)
    return TRUE;
  for (int y = 0; y < sheet->height && has_labels; y++)
  {
    const GwSymbol *label = &sheet->symbols[sheet->cells[(gsize) y * (gsize) sheet->width]];

    has_labels = label->count == 1 && gw_key_is_word (label->key);
  }
  if (!has_labels && !lists_cells)
    return TRUE;

  g_autofree char *text = gw_quote_row (last);

  if (has_labels && strchr (sheet->symbols[sheet->cells[sheet->width]].key, ',') == NULL)
    gw_test_suggest_columns (test, proposal->skip + 1, proposal->skip + proposal->width);
  return GW_FAIL_AT (
      test, last,
      _ ("This is a table with a labelled record on each line, such as “%s”, and not a "
         "grid with a field for each cell."),
      text);
}

/* Such as "1 # the door", "DATA 1", "0;1" among commas, or "S.#". */
static gboolean
is_several_cells (const GwProposalTest *test, const GwSymbol *symbol)
{
  GwText key = { symbol->key, strlen (symbol->key) };
  const char *space = strrchr (key.data, ' ');
  gboolean has_number =
      g_ascii_isdigit (*key.data) || (space != NULL && gw_key_is_number (space + 1));

  if (gw_choices_get_role (test->proposal->choices, key.data) != GW_ROLE_UNKNOWN)
    return FALSE;
  return (has_number && strpbrk (key.data, " \t,;") != NULL)
         || (key.length > 2 && gw_symbol_is_word (key) && gw_line_is_drawn (key)
             && memcmp (key.data, key.data + 1, key.length - 1) != 0);
}

static gboolean
gw_test_check_symbols (const GwProposalTest *test, const GwSheet *sheet)
{
  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];
    GwText whole = { symbol->text, strlen (symbol->text) };

    if (whole.length <= GW_MAX_SYMBOL_LENGTH && !is_several_cells (test, symbol))
      continue;

    g_autofree char *text = gw_text_excerpt (whole);

    return gw_fail_at_line (test->error, GW_ERROR_AMBIGUOUS, symbol->line,
                            _ ("“%s” is too long to be one cell."), text);
  }
  return TRUE;
}

static gboolean
is_uniform_column (const GwSheet *sheet, int x)
{
  for (int y = 1; y < sheet->height; y++)
    if (sheet->cells[(gsize) y * (gsize) sheet->width + (gsize) x] != sheet->cells[x])
      return FALSE;
  return TRUE;
}

static gboolean
is_margin_column (const GwSheet *sheet, const GwChoices *choices, int x)
{
  guint16 symbol = sheet->cells[x];

  return is_uniform_column (sheet, x) && sheet->legend.roles[symbol] != GW_WALL
         && gw_choices_get_role (choices, sheet->symbols[symbol].key) == GW_ROLE_UNKNOWN;
}

static gboolean
gw_test_check_no_syntax (const GwProposalTest *test, const GwSheet *sheet)
{
  const GwProposal *proposal = test->proposal;
  const GwChoices *choices = proposal->choices;
  guint16 n_columns[GW_MAX_SYMBOLS] = { 0 };
  int first = 0, last = sheet->width - 1;

  if (proposal->is_table || sheet->height < 2 || !gw_choices_name_symbols (choices)
      || choices->part.split == GW_SPLIT_NONE)
    return TRUE;
  for (int x = 0; x < sheet->width; x++)
    n_columns[sheet->cells[x]] += is_uniform_column (sheet, x);
  for (int x = 0; x < sheet->width; x++)
  {
    const GwSymbol *symbol = &sheet->symbols[sheet->cells[x]];
    gboolean is_comment =
        x == 0 && g_str_equal (symbol->key, "*") && sheet->width > 1 && sheet->cells[1] == GW_BLANK;

    if (symbol->count != n_columns[sheet->cells[x]] * (guint) sheet->height
        || gw_choices_get_role (choices, symbol->key) != GW_ROLE_UNKNOWN
        || !(is_comment || strpbrk (symbol->key, ",;[]{}()\"'/=|") != NULL))
      continue;

    const GwRow *row = gw_test_get_row (test, proposal->first);
    g_autofree char *text = gw_quote_row (row);

    while (first < last && is_margin_column (sheet, choices, first))
      first++;
    while (last > first && is_margin_column (sheet, choices, last))
      last--;
    gw_test_suggest_columns (test, proposal->skip + (guint) first,
                             proposal->skip + (guint) last + 1);
    return GW_FAIL_AT (
        test, row,
        _ ("“%s” has a “%s” where every other row has one too, so that may be code and "
           "not a cell."),
        text, symbol->text);
  }
  return TRUE;
}

GwSheet *
gw_proposal_test (GwProposal *proposal, GArray *remedies, GError **error)
{
  GwProposalTest test = { .proposal = proposal, .remedies = remedies, .error = error };

  gw_survey_init (&test.grid, proposal, proposal->first, proposal->end);
  if (!gw_test_check_limits (&test) || !gw_test_check_stated_size (&test)
      || !gw_test_check_one_grid (&test) || !gw_test_check_rectangle (&test)
      || !gw_test_check_outer_lines (&test, -1) || !gw_test_check_outer_lines (&test, 1)
      || !gw_test_check_not_prose (&test) || !gw_test_check_margin (&test))
    return NULL;

  gboolean lists_cells = gw_test_has_record_headings (&test, (int) proposal->first)
                         || gw_test_has_record_headings (
                             &test, gw_proposal_step (proposal, (int) proposal->first, -1));
  g_autoptr (GwSheet) sheet = gw_sheet_builder_cut (proposal->builder, proposal->rows,
                                                    proposal->skip, proposal->width, error);

  if (sheet == NULL)
    return NULL;
  gw_legend_assign_usual (sheet, proposal->is_table, proposal->choices);
  if (!gw_test_check_symbols (&test, sheet)
      || !gw_test_check_not_records (&test, sheet, lists_cells)
      || !gw_test_check_no_syntax (&test, sheet))
    return NULL;
  return g_steal_pointer (&sheet);
}
