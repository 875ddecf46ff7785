#include "formats/text/proposal-check.h"

#include <glib/gi18n.h>

#include "formats/sheet/legend.h"
#include "formats/sheet/symbol.h"
#include "formats/text/propose/blanks.h"
#include "formats/text/propose/outer-lines.h"

#define MAX_RECORD_FIELDS 8

/* These are matched against the headings in lower case, with a comma before and after each. */
#define PLACE_HEADINGS "^,(x,y|row,col(umn)?),[^\\d#.]"
#define COMPASS_HEADINGS "^(?=.*,n(orth)?,)(?=.*,s(outh)?,)(?=.*,e(ast)?,)(?=.*,w(est)?,)"

/* Each check below fails with its cause, and suggests parts of the text that the user might have
 * meant. */
typedef struct
{
  const GwProposal *proposal;
  GwRowSummary grid;
  GArray *suggestions;
  GError **error;
  gboolean has_stated_size; /* a line above the grid gives its size correctly */
} Check;

static inline const GwRow *
get_row (const Check *check, guint index)
{
  return gw_proposal_get_row (check->proposal, index);
}

#define QUOTE(row) GW_EXCERPT (gw_text_trim ((row)->text))
#define FAIL_AT(check, row, ...)                                                                   \
  gw_fail_at_line ((check)->error, GW_ERROR_AMBIGUOUS, (row)->line, __VA_ARGS__)

static void
suggest_lines (const Check *check, guint first, guint last)
{
  GwTextPart part = { .lines = { first, last } };

  g_array_append_val (check->suggestions, part);
}

/* @skip and @end count the builder's cells from 0, and @end is not included. */
static void
suggest_columns (const Check *check, guint skip, guint end)
{
  guint before = MAX (check->proposal->choices->part.columns.first, 1) - 1;
  GwTextPart part = { check->proposal->lines, { before + skip + 1, before + end } };

  if (check->proposal->is_in_program
      || check->proposal->end - check->proposal->first == check->proposal->builder->rows->len)
    part.lines = (GwRange){ 0 };
  if (skip < end)
    g_array_append_val (check->suggestions, part);
}

/* Returns the lines of the block of equally wide rows that is likeliest to be the map, and sets
 * @width to their width. The height is squared, so that one long line does not outweigh it. */
static GwRange
find_equal_block (const Check *check, guint *width)
{
  const GwProposal *proposal = check->proposal;
  GwRange best = { 0 };
  guint64 best_score = 0;

  for (guint i = proposal->first, first = i; i < proposal->end; i++)
  {
    first = get_row (check, i)->used_width == get_row (check, first)->used_width ? first : i;

    guint64 score = (guint64) (i - first + 1) * (i - first + 1) * get_row (check, i)->used_width;

    if (score <= best_score)
      continue;
    best = (GwRange){ get_row (check, first)->line, get_row (check, i)->line };
    best_score = score;
    *width = get_row (check, i)->used_width;
  }
  return best;
}

static gboolean
fail_uneven (const Check *check, const GwRow *odd)
{
  const GwProposal *proposal = check->proposal;
  guint usual = 0, least = G_MAXUINT;
  GwRange block = find_equal_block (check, &usual);

  for (guint i = proposal->rows->len; i-- > 0;)
  {
    const GwRow *row = proposal->rows->pdata[i];

    if (row == NULL || row->used_width == 0)
      continue;
    least = MIN (least, row->width);
    if (row->used_width > usual || row->width < usual)
      odd = row;
  }
  suggest_lines (check, block.first, block.last);
  suggest_columns (check, proposal->first_column, MIN (least, usual));

  guint count = MAX (odd->used_width, proposal->first_column) - proposal->first_column;

  return FAIL_AT (check, odd,
                  ngettext ("“%s” has %u cell, but other rows have %u.",
                            "“%s” has %u cells, but other rows have %u.", count),
                  QUOTE (odd), count, MAX (usual, proposal->first_column) - proposal->first_column);
}

static gboolean
check_limits (const Check *check)
{
  const GwProposal *proposal = check->proposal;

  for (guint i = 0; i < proposal->rows->len; i++)
  {
    const GwRow *row = proposal->rows->pdata[i];

    if (row != NULL && i >= GW_MAX_SIDE)
      return gw_fail_too_many_rows (check->error, row->line);
    if (row != NULL
        && MIN (row->width, proposal->first_column + proposal->width)
               > proposal->first_column + GW_MAX_SIDE)
      return gw_fail_at_line (check->error, GW_ERROR_LIMIT, row->line,
                              _ ("The row has more cells than the limit of %d."), GW_MAX_SIDE);
  }
  return TRUE;
}

/* Where short rows are allowed, padding them would hide two mistakes: a first or last line that is
 * not a row at all, and a first row that lost its indentation when it was copied. Both show when
 * the other rows, from @first to @end, are all equally wide. */
static gboolean
is_odd_row_out (const Check *check, guint index, guint first, guint end)
{
  const GwRow *row = get_row (check, index);
  GwRowSummary others;

  if (end < first + 2 || row->used_width == 0 || check->proposal->has_known_rows
      || get_row (check, first)->width == row->width)
    return FALSE;
  gw_summary_init (&others, check->proposal, first, end);

  GwRowMatch match = gw_match_row (&others, row);

  if (!others.has_equal_widths || others.n_rows < 2)
    return FALSE;
  if (row->used_width > others.width)
    return match.n_cells > match.n_shared + 2;
  return index < first && row->indent < others.indent
         && row->used_width - row->indent == others.used_width - others.indent;
}

static gboolean
check_rectangle (const Check *check)
{
  const GwProposal *proposal = check->proposal;
  guint first = proposal->first, last = proposal->end - 1;

  if (proposal->allows_short_rows && is_odd_row_out (check, first, first + 1, last + 1))
    return fail_uneven (check, get_row (check, first));
  if (proposal->allows_short_rows && is_odd_row_out (check, last, first, last))
    return fail_uneven (check, get_row (check, last));
  for (guint i = 0; i < proposal->rows->len && !proposal->allows_short_rows; i++)
  {
    const GwRow *row = proposal->rows->pdata[i];

    if (row != NULL && row->width < proposal->first_column + proposal->width)
      return fail_uneven (check, row);
  }
  return TRUE;
}

/* An empty line among the rows may separate two maps, unless a stated size shows that they are
 * one. */
static gboolean
check_one_grid (const Check *check)
{
  const GwProposal *proposal = check->proposal;
  const GwRow *row = proposal->row_after_gap;
  GwRange lines = proposal->lines, extended = proposal->lines_with_blanks;
  guint index = 0;

  if (check->has_stated_size)
    return TRUE;
  if (row != NULL)
  {
    g_ptr_array_find (proposal->rows, row, &index);
    suggest_lines (check, lines.first, ((const GwRow *) proposal->rows->pdata[index - 1])->line);
    suggest_lines (check, row->line, lines.last);
    suggest_lines (check, lines.first, lines.last);
    return FAIL_AT (check, row, _ ("“%s” comes after a blank line, so it may start a second map."),
                    QUOTE (row));
  }
  if (extended.first == 0 && extended.last == 0)
    return TRUE;
  suggest_lines (check, lines.first, lines.last);
  suggest_lines (check, extended.first != 0 ? extended.first : lines.first,
                 MAX (extended.last, lines.last));
  return gw_fail_at_line (
      check->error, GW_ERROR_AMBIGUOUS, extended.first != 0 ? extended.first : extended.last,
      _ ("This empty row may be open cells, or may only set the text beside it apart."));
}

/* Spaces that start every row are taken for indentation. That is in doubt if the floor is spaces
 * too and a passage leads into them. */
static gboolean
check_indentation (const Check *check)
{
  const GwProposal *proposal = check->proposal;
  guint skip = proposal->first_column;

  if (skip == 0 || skip != check->grid.indent || !proposal->has_blank_floor
      || !gw_blanks_are_spaces (proposal))
    return TRUE;
  for (guint i = proposal->first; i < proposal->end; i++)
  {
    const GwRow *row = get_row (check, i);

    if (row->used_width == 0
        || !gw_is_passage (&check->grid, gw_proposal_get_cells (proposal, row)[skip]))
      continue;
    suggest_columns (check, skip, skip + proposal->width);
    suggest_columns (check, 0, skip + proposal->width);
    return FAIL_AT (check, row,
                    _ ("“%s” opens on to the spaces that start every row. They may be indentation, "
                       "or open cells."),
                    QUOTE (row));
  }
  return TRUE;
}

static gboolean
fail_other_height (const Check *check, const GwRow *row, guint stated)
{
  const GwProposal *proposal = check->proposal;
  const GwRow *last = stated < proposal->rows->len ? proposal->rows->pdata[stated - 1] : NULL;

  if (last != NULL)
    suggest_lines (check, proposal->lines.first, last->line);
  suggest_lines (check, proposal->lines.first, proposal->lines.last);
  return FAIL_AT (check, row,
                  ngettext ("“%s” looks like the size of the map, but %u row follows.",
                            "“%s” looks like the size of the map, but %u rows follow.",
                            proposal->rows->len),
                  QUOTE (row), proposal->rows->len);
}

/* If the lines above the grid give a size, on one line or two, it must agree with the rows. */
static gboolean
check_stated_size (Check *check)
{
  guint height = check->proposal->rows->len, width = check->proposal->width, stated = 0;
  const GwRow *size_row = NULL;
  GwLineNumbers previous = { 0 };

  for (int i = -1; (i = gw_proposal_next_row (check->proposal, i, 1)) >= 0
                   && (guint) i < check->proposal->first;)
  {
    GwLineNumbers numbers = gw_line_parse_numbers (get_row (check, (guint) i)->text),
                  pair = numbers;

    if (!numbers.is_whole_line)
      continue;
    if (numbers.count == 1)
      pair = (GwLineNumbers){
        2, { previous.count == 1 ? previous.values[0] : numbers.values[0], numbers.values[0] }
      };
    check->has_stated_size |= gw_numbers_state_size (pair, height, width)
                              || (numbers.count == 1 && numbers.values[0] == height);
    if (size_row == NULL && numbers.count > 1)
    {
      size_row = get_row (check, (guint) i);
      stated = pair.values[1] == width   ? pair.values[0]
               : pair.values[0] == width ? pair.values[1]
                                         : 0;
    }
    previous = numbers;
  }
  return check->has_stated_size || size_row == NULL || stated < 2
         || fail_other_height (check, size_row, stated);
}

/* A lone line of numbers beside the grid could be a row that was cut short. */
static gboolean
could_be_short_row (const Check *check, guint index)
{
  const GwRow *row = get_row (check, index);
  GwRowMatch match = gw_match_row (&check->grid, row);

  for (guint i = 0; i < check->proposal->builder->rows->len; i++)
    if (i != index && (i < check->proposal->first || i >= check->proposal->end)
        && gw_line_is_few_numbers (get_row (check, i)->text))
      return FALSE;
  if (check->has_stated_size || *row->text.data == '('
      || (match.has_blank && !check->proposal->is_table))
    return FALSE;
  /* The numbers did not split into cells, so they have a different separator from the rows. */
  if (match.n_words > 0)
    return check->proposal->width > 2
           && gw_line_parse_numbers (row->text).count == check->proposal->width;
  if (check->proposal->is_table && match.n_cells > 1 && match.n_cells * 2 > check->proposal->width)
    return TRUE;
  if (index >= check->proposal->end && check->proposal->has_blank_floor
      && row->used_width <= check->grid.used_width)
    return TRUE;
  if (match.n_cells > 1 && !check->proposal->is_table
      && gw_summary_has_larger_numbers (&check->grid))
    return TRUE;
  return match.n_shared == match.n_cells && (match.n_cells > 1 || index >= check->proposal->end);
}

/* A size and some coordinates are only a few numbers. If there are more than the grid has cells, or
 * several long lines of them, they are probably a grid themselves. @count is the running total. */
static gboolean
are_many_numbers (const Check *check, const GwRow *row, const GwRow *previous, guint *count)
{
  guint n_cells = gw_match_row (&check->grid, row).n_cells;

  *count += n_cells;
  return !check->has_stated_size
         && (*count > MAX (check->proposal->rows->len * check->proposal->width, 2)
             || (previous != NULL && n_cells > 2 && n_cells == row->used_width - row->indent
                 && previous->used_width == row->used_width
                 && gw_line_is_few_numbers (previous->text)));
}

static gboolean
is_explained (const Check *check, guint index, GwLineKind kind, const GwRow *previous,
              guint *n_numbers)
{
  const GwRow *row = get_row (check, index);

  if (kind == GW_LINE_TITLE)
    return previous == NULL || !gw_lines_are_letter_rows (previous->text, row->text);
  if (kind == GW_LINE_NUMBERS)
    return !are_many_numbers (check, row, previous, n_numbers)
           && (previous != NULL || !could_be_short_row (check, index));
  return check->has_stated_size && gw_line_is_few_numbers (row->text);
}

/* Suggests the lines from @index outwards, which could be another grid. */
static void
suggest_other_rows (const Check *check, guint index, int direction)
{
  guint outer = index;

  for (int next; (next = gw_proposal_next_row (check->proposal, (int) outer, direction)) >= 0
                 && gw_judge_outer_line (&check->grid, (guint) next, direction)
                        == gw_judge_outer_line (&check->grid, index, direction);)
    outer = (guint) next;
  if (outer != index)
    suggest_lines (check, get_row (check, MIN (index, outer))->line,
                   get_row (check, MAX (index, outer))->line);
}

/* Every line outside the grid must be a title or a few numbers. This checks the lines above the
 * grid if @direction is -1, and those below it if @direction is 1. */
static gboolean
check_outer_lines (const Check *check, int direction)
{
  const GwProposal *proposal = check->proposal;
  int index = (int) (direction < 0 ? proposal->first : proposal->end - 1);
  const GwRow *nearest = NULL, *previous = NULL;
  guint n_numbers = 0;

  if (direction < 0 && proposal->has_header_row)
    index = gw_proposal_next_row (proposal, index, direction);
  while ((index = gw_proposal_next_row (proposal, index, direction)) >= 0)
  {
    const GwRow *row = get_row (check, (guint) index);
    GwLineKind kind = gw_judge_outer_line (&check->grid, (guint) index, direction);

    if (!is_explained (check, (guint) index, kind, previous, &n_numbers))
    {
      suggest_lines (check, proposal->lines.first, proposal->lines.last);
      suggest_other_rows (check, (guint) index, direction);
      if (kind == GW_LINE_ROW && nearest != NULL)
        return FAIL_AT (check, nearest,
                        _ ("“%s” is not like the rows, but there are rows on both sides of it."),
                        QUOTE (nearest));
      return FAIL_AT (check, row, _ ("“%s” is neither a whole row nor a title."), QUOTE (row));
    }
    nearest = nearest != NULL ? nearest : row;
    previous = row;
  }
  return TRUE;
}

/* In a file of prose, one line is still proposed as the grid, though it is no more a row than the
 * others. */
static gboolean
check_not_prose (const Check *check)
{
  const GwRow *row = get_row (check, check->proposal->first);

  return check->grid.n_rows > 1 || check->proposal->builder->rows->len == 1
         || check->proposal->is_table || check->proposal->has_known_rows
         || !(gw_line_has_word (row->text) || gw_line_is_rule (row->text))
         || FAIL_AT (check, row, _ ("“%s” is text like the lines around it. No grid was found."),
                     QUOTE (row));
}

/* Whether the builder's row at @index is such as "x,y,wall" or "cell,E,W,N,S". @index may be -1. */
static gboolean
has_record_headings (const Check *check, int index)
{
  const GwRow *row = index >= 0 ? get_row (check, (guint) index) : NULL;

  if (row == NULL || !check->proposal->is_table || check->proposal->has_known_rows
      || row->used_width != check->grid.used_width || row->used_width > MAX_RECORD_FIELDS)
    return FALSE;

  const guint16 *cells = gw_proposal_get_cells (check->proposal, row);
  g_autoptr (GString) keys = g_string_new (",");

  for (guint x = 0; x < row->used_width; x++)
    g_string_append_printf (keys, "%s,", gw_proposal_get_symbol (check->proposal, cells[x])->key);
  return g_regex_match_simple (PLACE_HEADINGS "|" COMPASS_HEADINGS, keys->str, 0, 0);
}

/* A table with a line for each room or each cell is as rectangular as a grid, so it has to be told
 * by its headings or by a different label on each line. */
static gboolean
check_not_records (const Check *check, const GwSheet *sheet, gboolean lists_cells)
{
  const GwProposal *proposal = check->proposal;
  const GwRow *last = get_row (check, proposal->end - 1);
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
  if (has_labels && strchr (sheet->symbols[sheet->cells[sheet->width]].key, ',') == NULL)
    suggest_columns (check, proposal->first_column + 1, proposal->first_column + proposal->width);
  return FAIL_AT (check, last,
                  _ ("This is a table with a labelled record on each line, such as “%s”, and not a "
                     "grid with a field for each cell."),
                  QUOTE (last));
}

/* Whether @symbol is several cells that were not split, such as "1 # the door", "DATA 1", "0;1"
 * among commas, or "S.#". */
static gboolean
is_several_cells (const Check *check, const GwSymbol *symbol)
{
  GwText key = gw_text_from_string (symbol->key);
  const char *space = strrchr (key.data, ' ');
  gboolean has_number =
      g_ascii_isdigit (*key.data) || (space != NULL && gw_key_is_number (space + 1));

  if (gw_choices_get_role (check->proposal->choices, key.data) != GW_ROLE_UNKNOWN)
    return FALSE;
  return (has_number && strpbrk (key.data, " \t,;") != NULL)
         || (key.length > 2 && gw_symbol_is_word (key) && gw_line_looks_drawn (key)
             && memcmp (key.data, key.data + 1, key.length - 1) != 0);
}

static gboolean
check_symbols (const Check *check, const GwSheet *sheet)
{
  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];
    GwText whole = gw_text_from_string (symbol->text);

    if (whole.length <= GW_MAX_SYMBOL_LENGTH && !is_several_cells (check, symbol))
      continue;
    return gw_fail_at_line (check->error, GW_ERROR_AMBIGUOUS, symbol->line,
                            _ ("“%s” is too long to be one cell."), GW_EXCERPT (whole));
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

/* Once the user has named the walls, every other symbol is open, even a program's brackets and
 * commas. Those can be recognised because they fill whole columns and appear nowhere else. */
static gboolean
check_no_syntax (const Check *check, const GwSheet *sheet)
{
  const GwProposal *proposal = check->proposal;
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

    const GwRow *row = get_row (check, proposal->first);

    while (first < last && is_margin_column (sheet, choices, first))
      first++;
    while (last > first && is_margin_column (sheet, choices, last))
      last--;
    suggest_columns (check, proposal->first_column + (guint) first,
                     proposal->first_column + (guint) last + 1);
    return FAIL_AT (check, row,
                    _ ("“%s” has a “%s” where every other row has one too, so that may be code and "
                       "not a cell."),
                    QUOTE (row), symbol->text);
  }
  return TRUE;
}

GwSheet *
gw_proposal_check (GwProposal *proposal, GArray *suggestions, GError **error)
{
  Check check = { .proposal = proposal, .suggestions = suggestions, .error = error };

  gw_summary_init (&check.grid, proposal, proposal->first, proposal->end);
  if (!check_limits (&check) || !check_stated_size (&check) || !check_one_grid (&check)
      || !check_rectangle (&check) || !check_outer_lines (&check, -1)
      || !check_outer_lines (&check, 1) || !check_not_prose (&check) || !check_indentation (&check))
    return NULL;

  gboolean lists_cells =
      has_record_headings (&check, (int) proposal->first)
      || has_record_headings (&check, gw_proposal_next_row (proposal, (int) proposal->first, -1));
  g_autoptr (GwSheet) sheet = gw_sheet_builder_cut (proposal->builder, proposal->rows,
                                                    proposal->first_column, proposal->width, error);

  if (sheet == NULL)
    return NULL;
  gw_legend_assign_usual (sheet, proposal->is_table, proposal->choices);
  if (!check_symbols (&check, sheet) || !check_not_records (&check, sheet, lists_cells)
      || !check_no_syntax (&check, sheet))
    return NULL;
  return g_steal_pointer (&sheet);
}
