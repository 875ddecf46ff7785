#include "formats/text/propose/outer-lines.h"

#include "formats/sheet/symbol.h"

#define MAX_COMPARED_CELLS 256

/* With this many different letters for cells, any word could be a row. */
#define MANY_LETTERS 4

GwRowMatch
gw_match_row (const GwRowSummary *grid, const GwRow *row)
{
  const guint16 *cells = gw_proposal_get_cells (grid->proposal, row) + row->indent;
  GwRowMatch match = { 0 };

  for (guint x = 0; x < MIN (row->used_width - row->indent, MAX_COMPARED_CELLS); x++)
  {
    GwSymbolFacts facts = grid->symbols[cells[x]];
    gboolean is_shared = facts.is_present || facts.is_named;
    guint first = 0;

    match.has_blank |= cells[x] == GW_BLANK;
    if (cells[x] == GW_BLANK)
      continue;
    match.n_cells++;
    match.n_shared += is_shared;
    match.shares_word |= is_shared && facts.is_word;
    match.n_words += !is_shared && facts.is_word;
    match.starts_with_word |= x == 0 && !is_shared && facts.is_word;
    if (is_shared || facts.role != GW_ROLE_UNKNOWN)
      continue;
    while (cells[first] != cells[x])
      first++;
    match.n_unknown += first == x;
  }
  return match;
}

gboolean
gw_numbers_state_size (GwLineNumbers numbers, guint height, guint width)
{
  const guint *values = numbers.values;

  return numbers.count >= 2
         && ((values[0] == height && values[1] == width)
             || (values[0] == width && values[1] == height));
}

static GwLineKind
judge_numbers (const GwRowSummary *grid, const GwRow *row, GwRowMatch match)
{
  gboolean has_blanks =
      gw_summary_allows_blanks (grid) && grid->proposal->splitting.separator != ' ';
  gboolean is_alike = match.n_shared == match.n_cells
                      || (row->indent > grid->indent && row->used_width <= grid->width);
  guint number = gw_line_parse_numbers (row->text).values[0];
  gboolean is_a_side = number > 9 && (number == grid->n_rows || number == grid->used_width);

  /* A size such as 11 is spelt like a short row of a maze whose walls are 1. */
  if (has_blanks && is_alike && !(match.n_cells == 2 && !match.has_blank && is_a_side))
    return GW_LINE_ROW;
  if (!gw_summary_is_as_wide (grid, row) || match.n_words > 0)
    return GW_LINE_NUMBERS;
  /* Where each character is a cell, the space in "3 3" shows that it is not three cells. */
  return grid->proposal->is_table || (!match.has_blank && match.n_unknown == 0) ? GW_LINE_ROW
                                                                                : GW_LINE_NUMBERS;
}

static GwLineKind
judge_fields (const GwRowSummary *grid, const GwRow *row, GwRowMatch match)
{
  gboolean is_as_wide = gw_summary_is_as_wide (grid, row);
  guint n_like_cells = match.starts_with_word ? match.n_shared : match.n_cells - match.n_words;

  if (match.n_cells == 1 && match.n_unknown == 1 && match.n_words == 0 && !is_as_wide)
    return GW_LINE_TITLE;
  if (match.n_words == 0 || (is_as_wide && match.shares_word)
      || (is_as_wide ? n_like_cells * 2 > match.n_cells
                     : match.n_shared * 2 > match.n_cells && !match.starts_with_word))
    return GW_LINE_ROW;
  return gw_line_looks_drawn (row->text) ? GW_LINE_UNKNOWN : GW_LINE_TITLE;
}

static guint
count_unusual_symbols (const GwRowSummary *grid, gboolean only_letters)
{
  guint count = 0;

  for (guint i = 0; i < grid->proposal->builder->symbols->len; i++)
  {
    gunichar character = gw_key_get_character (gw_proposal_get_symbol (grid->proposal, i)->key);

    count += grid->symbols[i].is_present && gw_symbol_usual_role (character) == GW_ROLE_UNKNOWN
             && (!only_letters || g_unichar_isalpha (character));
  }
  return count;
}

/* Any character outside ASCII counts, because its language is not known. */
static gboolean
has_vowel (GwText text)
{
  for (gsize i = 0; i < MIN (text.length, MAX_COMPARED_CELLS); i++)
    if ((guchar) text.data[i] >= 0x80 || strchr ("aeiouy", g_ascii_tolower (text.data[i])) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_capitalised (GwText text)
{
  text = gw_text_trim (text);
  return text.length > 2 && g_ascii_isupper (text.data[0]) && g_ascii_islower (text.data[1])
         && g_ascii_islower (text.data[2]);
}

/* Returns the next line away from the grid that is not blank, or NULL. */
static const GwRow *
find_next_outer_row (const GwRowSummary *grid, guint index, int direction)
{
  int outer = gw_proposal_next_row (grid->proposal, (int) index, direction);

  return outer >= 0 ? gw_proposal_get_row (grid->proposal, (guint) outer) : NULL;
}

/* Whether a line that is as wide as the grid is a title's underline. In a maze of unusual symbols
 * it could be the outer wall, so there it must have a title above it. */
static gboolean
is_rule_of_same_width (const GwRowSummary *grid, guint index, int direction)
{
  const GwRow *beyond = find_next_outer_row (grid, index, direction);

  return gw_line_is_rule (gw_proposal_get_row (grid->proposal, index)->text)
         && (count_unusual_symbols (grid, FALSE) == 0
             || (direction < 0 && beyond != NULL && gw_line_has_word (beyond->text)));
}

/* Whether a line of words that is exactly as wide as the grid is a title, and not a row of
 * letters. */
static gboolean
is_title_of_same_width (const GwRowSummary *grid, guint index, int direction, GwRowMatch match)
{
  const GwRow *row = gw_proposal_get_row (grid->proposal, index);
  const GwRow *beyond = find_next_outer_row (grid, index, direction);
  const char *start = gw_text_trim (row->text).data;

  if (count_unusual_symbols (grid, TRUE) >= MANY_LETTERS
      || (beyond != NULL && gw_summary_is_as_wide (grid, beyond) && !gw_line_is_rule (beyond->text)
          && !is_capitalised (beyond->text)))
    return FALSE;
  /* Once the walls are named, any letter is an open cell. */
  if (gw_choices_name_symbols (grid->proposal->choices) && !match.has_blank
      && (guchar) *start < 0x80
      && (g_ascii_islower (*start) || (direction > 0 && !is_capitalised (row->text))))
    return FALSE;
  return has_vowel (row->text)
         && ((match.n_unknown > 1 && match.n_shared * 2 < match.n_cells)
             || (match.n_unknown > 0 && is_capitalised (row->text)) || match.n_unknown > 2);
}

/* Whether a whole row starts at the column @from and is set apart from the rest of the line, as in
 * "..#. <- start". */
static gboolean
holds_row (const GwRowSummary *grid, const GwRow *row, guint from)
{
  const guint16 *cells = gw_proposal_get_cells (grid->proposal, row);
  guint end = from + grid->used_width - grid->indent, n_shared = 0;

  if (end > row->used_width || (from > 0 && cells[from - 1] != GW_BLANK)
      || (end < row->used_width && cells[end] != GW_BLANK))
    return FALSE;
  for (guint x = from; x < end; x++)
  {
    GwSymbolFacts facts = grid->symbols[cells[x]];

    if (!facts.is_present && facts.role == GW_ROLE_UNKNOWN)
      return FALSE;
    n_shared += facts.is_present && cells[x] != GW_BLANK && facts.role <= GW_MAX_TERRAIN;
  }
  return n_shared > 1;
}

static GwLineKind
judge_characters (const GwRowSummary *grid, guint index, int direction, GwRowMatch match)
{
  const GwRow *row = gw_proposal_get_row (grid->proposal, index);
  gboolean is_as_wide = gw_summary_is_as_wide (grid, row);
  guint width = grid->used_width - grid->indent;
  gboolean is_title;

  if (row->used_width > grid->used_width + 1 && gw_line_has_word (row->text)
      && (holds_row (grid, row, grid->indent) || holds_row (grid, row, row->used_width - width)))
    return GW_LINE_UNKNOWN;
  if (gw_line_has_word (row->text) && is_as_wide)
    is_title = is_title_of_same_width (grid, index, direction, match);
  else if (gw_line_has_word (row->text))
    is_title =
        match.n_unknown > 1 || match.n_shared * 4 < match.n_cells * (match.n_unknown > 0 ? 3 : 2);
  else if (is_as_wide)
    is_title = is_rule_of_same_width (grid, index, direction);
  else
    is_title = match.n_unknown > 0 && match.n_shared * 2 < match.n_cells;
  return is_title ? GW_LINE_TITLE : GW_LINE_ROW;
}

GwLineKind
gw_judge_outer_line (const GwRowSummary *grid, guint index, int direction)
{
  const GwRow *row = gw_proposal_get_row (grid->proposal, index);
  GwRowMatch match = gw_match_row (grid, row);

  if (gw_line_is_few_numbers (row->text))
    return judge_numbers (grid, row, match);
  if (match.n_shared == match.n_cells && (match.n_cells > 1 || grid->used_width == 1))
    return GW_LINE_ROW;
  if (match.n_unknown > 0 && gw_line_is_code (row->text))
    return GW_LINE_TITLE;
  return grid->proposal->is_table ? judge_fields (grid, row, match)
                                  : judge_characters (grid, index, direction, match);
}
