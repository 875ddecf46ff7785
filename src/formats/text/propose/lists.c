/* Reads lists as programs write them: [[0, 1], [1, 0]] in any kind of brackets, a list of strings,
 * or one list for each row, printed or after YAML's dash. Nothing here recurses, so deep nesting
 * cannot overflow the stack. */
#include "formats/text/propose/lists.h"

#include <glib/gi18n.h>

#include "formats/sheet/symbol.h"
#include "formats/text/lines/line-kinds.h"
#include "formats/text/propose/list-tokens.h"

/* At most this many lists are looked at in one file. */
#define MAX_LISTS 1000

typedef enum
{
  NESTED,    /* a list of lists */
  BARE_ROWS, /* a list for each row, with no outer brackets */
  STRINGS,   /* a list with a string for each row */
  MATRIX,    /* one list, with a row on each line or before each semicolon */
  NO_LIST,
} Shape;

typedef struct
{
  GwTokens tokens;
  GwRange wanted;
  gboolean has_row_per_line;
  GString *buffer;
  GwSheetBuilder *builder; /* for rows of cells */
  GwSourceLines *strings;  /* for rows that are strings */
} Parser;

static const char *
back_over_blanks (const char *at, GwText content)
{
  while (at > content.data && (at[-1] == ' ' || at[-1] == '\t'))
    at--;
  return at;
}

/* The dash of an item in YAML may come first. */
static gboolean
begins_line (const GwTokens *tokens, GwText content)
{
  const char *at = back_over_blanks (tokens->text.data, content);

  if (at > content.data && at < tokens->text.data && at[-1] == '-')
    at = back_over_blanks (at - 1, content);
  return at == content.data || at[-1] == '\n' || at[-1] == '\r';
}

/* A row must have two cells, so that a title such as "[1] Mazes" is not taken for one. A string of
 * several characters is a whole row rather than a cell, so it rules this shape out. */
static gboolean
is_bare_row (GwTokens ahead)
{
  guint n_cells = 0;

  for (; ahead.kind != GW_TOKEN_CLOSE && ahead.kind != GW_TOKEN_END; gw_tokens_next (&ahead))
    if (ahead.kind == GW_TOKEN_OPEN
        || (ahead.text.length > 1
            && (ahead.kind == GW_TOKEN_STRING || !gw_symbol_parse_number (ahead.text, NULL))))
      return FALSE;
    else
      n_cells++;
  return n_cells > 1;
}

/* Whether the list starts with a row of several numbers, followed by the start of another row. */
static gboolean
is_matrix (GwTokens ahead)
{
  guint n_cells = 0;

  for (guint line = ahead.line; ahead.line == line && ahead.kind != GW_TOKEN_SEMICOLON;
       gw_tokens_next (&ahead))
    if (ahead.kind == GW_TOKEN_WORD && gw_symbol_parse_number (ahead.text, NULL))
      n_cells++;
    else if (ahead.kind != GW_TOKEN_COMMA)
      return FALSE;
  if (ahead.kind == GW_TOKEN_SEMICOLON)
    gw_tokens_next (&ahead);
  return n_cells > 1 && ahead.kind == GW_TOKEN_WORD && gw_symbol_parse_number (ahead.text, NULL);
}

/* Strings in round brackets are usually a call's arguments, so they count only if the first two are
 * equally long. */
static gboolean
is_list_of_strings (GwTokens ahead, gboolean is_round)
{
  gsize length = ahead.text.length;

  if (ahead.kind != GW_TOKEN_STRING
      || (gw_tokens_next (&ahead) != GW_TOKEN_COMMA && ahead.kind != GW_TOKEN_CLOSE))
    return FALSE;
  return !is_round
         || (ahead.kind == GW_TOKEN_COMMA && gw_tokens_next (&ahead) == GW_TOKEN_STRING
             && length > 2 && ahead.text.length == length);
}

/* @tokens is on an opening bracket. */
static gboolean
starts_shape (const GwTokens *tokens, Shape shape, GwText content)
{
  gboolean is_round = *tokens->text.data == '(';
  GwTokens ahead = *tokens;

  gw_tokens_next (&ahead);
  if (shape == BARE_ROWS)
    return !is_round && begins_line (tokens, content) && is_bare_row (ahead);
  if (shape == STRINGS)
    return is_list_of_strings (ahead, is_round);
  if (shape == MATRIX)
    return is_matrix (ahead);
  if (ahead.kind != GW_TOKEN_OPEN || !is_round)
    return ahead.kind == GW_TOKEN_OPEN;

  /* A round bracket may be that of a call, as in array([[0, 1]]). */
  gboolean is_tuple = *ahead.text.data == '(';

  return gw_tokens_next (&ahead) == GW_TOKEN_WORD || (is_tuple && ahead.kind == GW_TOKEN_STRING);
}

static gboolean
is_ellipsis (const GwTokens *tokens)
{
  return tokens->kind == GW_TOKEN_WORD && tokens->text.length == 3
         && gw_text_is (tokens->text, "...");
}

static gboolean
fail_on_token (const GwTokens *tokens, GError **error)
{
  if (tokens->kind == GW_TOKEN_END)
    return gw_fail_at_line (error, GW_ERROR_INVALID, tokens->line,
                            _ ("The file ends before the list’s closing bracket."));
  if (is_ellipsis (tokens))
    return gw_fail_at_line (
        error, GW_ERROR_INVALID, tokens->line,
        _ ("The list was printed with “...” in place of some cells. Print all of "
           "it, as NumPy’s tolist() does."));
  if (tokens->kind == GW_TOKEN_OPEN)
    return gw_fail_at_line (
        error, GW_ERROR_INVALID, tokens->line,
        _ ("The lists are nested too deeply. A map is a list of rows, and a row "
           "is a list of cells."));
  return gw_fail_at_line (error, GW_ERROR_INVALID, tokens->line,
                          _ ("“%s” does not belong in a list of rows."), GW_EXCERPT (tokens->text));
}

/* Steps to the next item, over one comma at most. */
static inline GwTokenKind
next_item (GwTokens *tokens)
{
  return gw_tokens_next (tokens) == GW_TOKEN_COMMA ? gw_tokens_next (tokens) : tokens->kind;
}

/* Sets *@row to NULL if the user has not chosen this line. The row's text, which is used only in
 * messages, starts at the current token. */
static gboolean
begin_row (Parser *parser, GwRow **row, GError **error)
{
  const GwTokens *tokens = &parser->tokens;

  *row = NULL;
  if (!gw_range_holds (parser->wanted, tokens->line))
    return TRUE;
  if (!gw_sheet_builder_begin_row (parser->builder, (GwRow){ .line = tokens->line }, error))
    return FALSE;
  *row = gw_sheet_builder_get_last_row (parser->builder);
  (*row)->text.data = tokens->text.data - (tokens->kind == GW_TOKEN_STRING);
  return TRUE;
}

/* Reads from a row's opening bracket to its closing one. A semicolon starts another row, as in
 * MATLAB. */
static gboolean
read_row (Parser *parser, GError **error)
{
  GwTokens *tokens = &parser->tokens;
  gboolean is_begun = FALSE, is_empty = TRUE;
  guint line = 0;
  GwRow *row = NULL; /* stays NULL on a line that the user has not chosen */

  for (; next_item (tokens) != GW_TOKEN_CLOSE; is_empty = FALSE)
  {
    if (tokens->kind == GW_TOKEN_SEMICOLON && is_begun)
    {
      is_begun = FALSE;
      continue;
    }
    if ((tokens->kind != GW_TOKEN_WORD && tokens->kind != GW_TOKEN_STRING) || is_ellipsis (tokens))
      return fail_on_token (tokens, error);

    is_begun &= !parser->has_row_per_line || tokens->line == line;
    line = tokens->line;

    GwText cell = tokens->kind == GW_TOKEN_WORD
                      ? tokens->text
                      : gw_text_trim (gw_tokens_unescape (tokens, parser->buffer));

    if ((!is_begun && !begin_row (parser, &row, error))
        || (row != NULL && !gw_sheet_builder_add_cell (parser->builder, cell, error)))
      return FALSE;
    if (row != NULL)
      row->text.length = (gsize) (tokens->at - row->text.data);
    is_begun = TRUE;
  }
  return !is_empty
         || gw_fail_at_line (error, GW_ERROR_INVALID, tokens->line, _ ("This row is empty."));
}

static gboolean
read_string_row (Parser *parser, GError **error)
{
  GwText text = gw_tokens_unescape (&parser->tokens, parser->buffer);

  if (text.data == parser->buffer->str)
    text.data =
        g_string_chunk_insert_len (parser->strings->copies, text.data, (gssize) text.length);
  return gw_source_lines_add (parser->strings, text, parser->tokens.line, error);
}

/* Leaves the tokens on the list's last bracket. */
static gboolean
read_list (Parser *parser, Shape shape, GError **error)
{
  GwTokens *tokens = &parser->tokens;

  if (shape == MATRIX)
    return read_row (parser, error);
  while (shape == BARE_ROWS)
  {
    if (!read_row (parser, error))
      return FALSE;

    GwTokens ahead = *tokens;

    if (next_item (&ahead) == GW_TOKEN_WORD && ahead.line > tokens->line
        && gw_text_is (ahead.text, "-"))
      gw_tokens_next (&ahead);
    if (ahead.kind != GW_TOKEN_OPEN)
      return TRUE;
    *tokens = ahead;
  }
  while (next_item (tokens) != GW_TOKEN_CLOSE)
  {
    if (tokens->kind != (shape == NESTED ? GW_TOKEN_OPEN : GW_TOKEN_STRING))
      return fail_on_token (tokens, error);
    if (!(shape == NESTED ? read_row : read_string_row) (parser, error))
      return FALSE;
  }
  return TRUE;
}

/* Moves to the next list that starts before @limit. */
static Shape
seek_list (GwTokens *tokens, GwText content, const char *limit)
{
  const char *end = tokens->end;
  Shape shape = NO_LIST;

  /* Looking ahead must not cross a whole large file. */
  tokens->end = limit + MIN ((gsize) (end - limit), GW_SAMPLE_SIZE);
  while (shape == NO_LIST && gw_tokens_next (tokens) != GW_TOKEN_END && tokens->text.data < limit)
    if (tokens->kind == GW_TOKEN_OPEN)
      for (shape = NESTED; shape < NO_LIST && !starts_shape (tokens, shape, content);)
        shape++;
  tokens->end = end;
  return shape;
}

/* Moves from an opening bracket to its closing one. */
static void
skip_list (GwTokens *tokens)
{
  for (gsize depth = 1; depth > 0 && gw_tokens_next (tokens) != GW_TOKEN_END;)
    depth += tokens->kind == GW_TOKEN_OPEN ? 1 : tokens->kind == GW_TOKEN_CLOSE ? -1 : 0;
}

/* Returns the place where the search for lists should stop. A list that comes after two rows of a
 * maze or a table is only a footer, such as the path through it. */
static const char *
find_search_limit (GwText content, guint first_line, GwRange wanted)
{
  GwText head = gw_text_head (content, GW_SAMPLE_SIZE);
  GwLines lines = gw_lines_begin (head);

  lines.number = first_line - 1;
  for (guint n_drawn = 0; gw_lines_next_trimmed (&lines);)
  {
    gboolean is_drawn = gw_line_looks_drawn (lines.line) && gw_range_holds (wanted, lines.number);

    /* A size and a start may come before the list. */
    n_drawn = is_drawn
                      && (gw_line_parse_numbers (lines.line).count != 2
                          || !gw_line_is_few_numbers (lines.line))
                  ? n_drawn + 1
                  : 0;
    if (n_drawn == 2)
      return lines.line.data;
  }
  return head.data + head.length;
}

/* @tokens starts on the opening bracket, and is left on the closing one. */
static GwList
take_list (GwTokens *tokens, Shape shape, const GwChoices *choices)
{
  g_autoptr (GString) buffer = g_string_new (NULL);
  GwList list = { gw_proposal_new (choices), .is_nested = shape == NESTED };
  GwProposal *proposal = list.proposal;
  Parser parser = { *tokens, choices->part.lines, shape == MATRIX, buffer, proposal->builder };
  const char *start = tokens->text.data;

  proposal->splitting.separator = ',';
  proposal->is_table = proposal->is_in_program = TRUE;
  proposal->has_known_rows = proposal->has_known_ends = TRUE;
  proposal->lines.first = tokens->line;
  if (shape == STRINGS)
  {
    list.strings = parser.strings = gw_source_lines_new (choices->part.lines);
    list.strings->is_in_program = list.strings->is_list = TRUE;
  }
  if (read_list (&parser, shape, &proposal->error))
    *tokens = parser.tokens;
  else if (shape == BARE_ROWS || proposal->error->code == GW_ERROR_LIMIT)
    tokens->at = tokens->end;
  else
    skip_list (tokens);
  proposal->lines.last = tokens->line;
  /* A computed list, such as [[0] * n for …], is given the least size, so that any list that is
   * written out is preferred. */
  proposal->n_bytes = proposal->error != NULL && shape == NESTED && proposal->builder->rows->len < 2
                              && proposal->error->code != GW_ERROR_LIMIT
                          ? 1
                          : (gsize) (tokens->at - start);
  return list;
}

static void
clear_list (gpointer data)
{
  GwList *list = data;

  g_clear_pointer (&list->proposal, gw_proposal_free);
  g_clear_pointer (&list->strings, gw_source_lines_free);
}

static gboolean
is_wanted (const GwList *list, GwRange wanted)
{
  const GwProposal *proposal = list->proposal;

  if (proposal->error != NULL)
    return !gw_range_is_set (wanted)
           || (proposal->lines.first <= wanted.last && proposal->lines.last >= wanted.first);
  return (list->strings != NULL ? list->strings->lines : proposal->builder->rows)->len > 0;
}

/* Programs are full of short lists of names and numbers, so a flat list is dropped if it is less
 * than half the size of the largest list. */
static void
drop_minor_lists (GArray *lists)
{
  gsize largest = 0;

  for (guint i = 0; i < lists->len; i++)
    largest = MAX (largest, g_array_index (lists, GwList, i).proposal->n_bytes);
  for (guint i = lists->len; i-- > 0;)
  {
    const GwList *list = &g_array_index (lists, GwList, i);

    if (!list->is_nested && list->proposal->n_bytes * 2 < largest)
      g_array_remove_index (lists, i);
  }
}

GArray *
gw_find_lists (GwText content, guint first_line, const GwChoices *choices)
{
  GArray *lists = g_array_new (FALSE, FALSE, sizeof (GwList));
  const char *limit = find_search_limit (content, first_line, choices->part.lines),
             *end = content.data + content.length;
  GwTokens tokens = gw_tokens_begin (content);
  Shape shape;

  tokens.line = first_line;
  g_array_set_clear_func (lists, clear_list);
  for (guint count = 0; count < MAX_LISTS && lists->len < GW_MAX_PROPOSALS
                        && (shape = seek_list (&tokens, content, limit)) != NO_LIST;
       count++)
  {
    GwList list = take_list (&tokens, shape, choices);

    if (!is_wanted (&list, choices->part.lines))
    {
      clear_list (&list);
      continue;
    }
    g_array_append_val (lists, list);
    drop_minor_lists (lists);
    limit = tokens.at + MIN ((gsize) (end - tokens.at), GW_SAMPLE_SIZE);
  }
  return lists;
}
