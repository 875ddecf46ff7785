/* What the rows were split into are cells, and not labels, code or several cells together. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/sheet/symbol.h"
#include "formats/text/line-kinds.h"
#include "formats/text/proposal-checks.h"

#define MAX_RECORD_FIELDS 8

/* Matched against the headings in lower case, with a comma on each side of each. */
#define PLACE_HEADINGS "^,(x,y|row,col(umn)?),[^\\d#.]"
#define COMPASS_HEADINGS "^(?=.*,n(orth)?,)(?=.*,s(outh)?,)(?=.*,e(ast)?,)(?=.*,w(est)?,)"

gboolean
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

gboolean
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

gboolean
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

gboolean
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
