#include "formats/text/propose/outer-lines.h"

#include "formats/sheet/symbol.h"

#define MAX_TALLIED_CELLS 256

/* With this many different letters for cells, any word could be a row. */
#define MANY_LETTERS 4

GwTally
gw_tally_row (const GwSurvey *grid, const GwRow *row)
{
  const guint16 *cells = gw_proposal_get_cells (grid->proposal, row) + row->lead;
  GwTally tally = { 0 };

  for (guint x = 0; x < MIN (row->filled - row->lead, MAX_TALLIED_CELLS); x++)
  {
    GwSymbolFacts facts = grid->symbols[cells[x]];
    gboolean is_shared = facts.is_present || facts.is_named;
    guint first = 0;

    tally.has_gap |= cells[x] == GW_BLANK;
    if (cells[x] == GW_BLANK)
      continue;
    tally.n_cells++;
    tally.n_shared += is_shared;
    tally.shares_word |= is_shared && facts.is_word;
    tally.n_words += !is_shared && facts.is_word;
    tally.starts_with_word |= x == 0 && !is_shared && facts.is_word;
    if (is_shared || facts.role != GW_ROLE_UNKNOWN)
      continue;
    while (cells[first] != cells[x])
      first++;
    tally.n_foreign += first == x;
  }
  return tally;
}

gboolean
gw_numbers_state_size (GwNumbers numbers, guint height, guint width)
{
  const guint *values = numbers.values;

  return numbers.count >= 2
         && ((values[0] == height && values[1] == width)
             || (values[0] == width && values[1] == height));
}

static GwLineKind
judge_numbers (const GwSurvey *grid, const GwRow *row, GwTally tally)
{
  gboolean has_blanks =
      gw_survey_allows_blanks (grid) && grid->proposal->splitting.separator != ' ';
  gboolean is_alike =
      tally.n_shared == tally.n_cells || (row->lead > grid->margin && row->filled <= grid->width);
  guint number = gw_line_parse_numbers (row->text).values[0];
  gboolean is_a_side = number > 9 && (number == grid->n_rows || number == grid->filled);

  /* A size such as 11 is spelt like a short row of a maze whose walls are 1. */
  if (has_blanks && is_alike && !(tally.n_cells == 2 && !tally.has_gap && is_a_side))
    return GW_LINE_ROW;
  if (!gw_survey_is_as_wide (grid, row) || tally.n_words > 0)
    return GW_LINE_NUMBERS;
  /* Among characters, the gap in "3 3" shows that it is not three cells. */
  return grid->proposal->is_table || (!tally.has_gap && tally.n_foreign == 0) ? GW_LINE_ROW
                                                                              : GW_LINE_NUMBERS;
}

static GwLineKind
judge_fields (const GwSurvey *grid, const GwRow *row, GwTally tally)
{
  gboolean is_as_wide = gw_survey_is_as_wide (grid, row);
  guint n_like_cells = tally.starts_with_word ? tally.n_shared : tally.n_cells - tally.n_words;

  if (tally.n_cells == 1 && tally.n_foreign == 1 && tally.n_words == 0 && !is_as_wide)
    return GW_LINE_TITLE;
  if (tally.n_words == 0 || (is_as_wide && tally.shares_word)
      || (is_as_wide ? n_like_cells * 2 > tally.n_cells
                     : tally.n_shared * 2 > tally.n_cells && !tally.starts_with_word))
    return GW_LINE_ROW;
  return gw_line_is_drawn (row->text) ? GW_LINE_UNKNOWN : GW_LINE_TITLE;
}

static guint
count_unusual_symbols (const GwSurvey *grid, gboolean only_letters)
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

static gboolean
could_be_spoken (GwText text)
{
  for (gsize i = 0; i < MIN (text.length, MAX_TALLIED_CELLS); i++)
    if ((guchar) text.data[i] >= 0x80 || strchr ("aeiouy", g_ascii_tolower (text.data[i])) != NULL)
      return TRUE;
  return FALSE;
}

/* As in "Goal". */
static gboolean
is_capitalised (GwText text)
{
  text = gw_text_trim (text);
  return text.length > 2 && g_ascii_isupper (text.data[0]) && g_ascii_islower (text.data[1])
         && g_ascii_islower (text.data[2]);
}

/* The next line outwards that is not blank, or NULL. */
static const GwRow *
find_beyond (const GwSurvey *grid, guint index, int step)
{
  int outer = gw_proposal_step (grid->proposal, (int) index, step);

  return outer >= 0 ? gw_proposal_get_row (grid->proposal, (guint) outer) : NULL;
}

/* The outer wall of a maze in unusual symbols can look like the rule under a title. */
static gboolean
is_rule_of_same_width (const GwSurvey *grid, guint index, int step)
{
  const GwRow *beyond = find_beyond (grid, index, step);

  return gw_line_is_rule (gw_proposal_get_row (grid->proposal, index)->text)
         && (count_unusual_symbols (grid, FALSE) == 0
             || (step < 0 && beyond != NULL && gw_line_holds_word (beyond->text)));
}

/* A word that is just as wide as the grid. */
static gboolean
is_title_of_same_width (const GwSurvey *grid, guint index, int step, GwTally tally)
{
  const GwRow *row = gw_proposal_get_row (grid->proposal, index);
  const GwRow *beyond = find_beyond (grid, index, step);
  const char *start = gw_text_trim (row->text).data;

  if (count_unusual_symbols (grid, TRUE) >= MANY_LETTERS
      || (beyond != NULL && gw_survey_is_as_wide (grid, beyond) && !gw_line_is_rule (beyond->text)
          && !is_capitalised (beyond->text)))
    return FALSE;
  /* Once the walls are named, any letter is an open cell. */
  if (gw_choices_name_symbols (grid->proposal->choices) && !tally.has_gap && (guchar) *start < 0x80
      && (g_ascii_islower (*start) || (step > 0 && !is_capitalised (row->text))))
    return FALSE;
  return could_be_spoken (row->text)
         && ((tally.n_foreign > 1 && tally.n_shared * 2 < tally.n_cells)
             || (tally.n_foreign > 0 && is_capitalised (row->text)) || tally.n_foreign > 2);
}

/* As in "..#. <- start": the line begins or ends with a whole row, set apart from its words. */
static gboolean
holds_row (const GwSurvey *grid, const GwRow *row, guint from)
{
  const guint16 *cells = gw_proposal_get_cells (grid->proposal, row);
  guint end = from + grid->filled - grid->margin, n_shared = 0;

  if (end > row->filled || (from > 0 && cells[from - 1] != GW_BLANK)
      || (end < row->filled && cells[end] != GW_BLANK))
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
judge_characters (const GwSurvey *grid, guint index, int step, GwTally tally)
{
  const GwRow *row = gw_proposal_get_row (grid->proposal, index);
  gboolean is_as_wide = gw_survey_is_as_wide (grid, row);
  guint width = grid->filled - grid->margin;
  gboolean is_title;

  if (row->filled > grid->filled + 1 && gw_line_holds_word (row->text)
      && (holds_row (grid, row, grid->margin) || holds_row (grid, row, row->filled - width)))
    return GW_LINE_UNKNOWN;
  if (gw_line_holds_word (row->text) && is_as_wide)
    is_title = is_title_of_same_width (grid, index, step, tally);
  else if (gw_line_holds_word (row->text))
    is_title =
        tally.n_foreign > 1 || tally.n_shared * 4 < tally.n_cells * (tally.n_foreign > 0 ? 3 : 2);
  else if (is_as_wide)
    is_title = is_rule_of_same_width (grid, index, step);
  else
    is_title = tally.n_foreign > 0 && tally.n_shared * 2 < tally.n_cells;
  return is_title ? GW_LINE_TITLE : GW_LINE_ROW;
}

GwLineKind
gw_judge_outer_line (const GwSurvey *grid, guint index, int step)
{
  const GwRow *row = gw_proposal_get_row (grid->proposal, index);
  GwTally tally = gw_tally_row (grid, row);

  if (gw_line_is_few_numbers (row->text))
    return judge_numbers (grid, row, tally);
  if (tally.n_shared == tally.n_cells && (tally.n_cells > 1 || grid->filled == 1))
    return GW_LINE_ROW;
  if (tally.n_foreign > 0 && gw_line_is_code (row->text))
    return GW_LINE_TITLE;
  return grid->proposal->is_table ? judge_fields (grid, row, tally)
                                  : judge_characters (grid, index, step, tally);
}
