/* Nested lists as programs write them: [[0, 1], [1, 0]] in any kind of brackets, a list of strings,
 * or one printed list for each row. Nothing here recurses. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/format.h"
#include "formats/legend.h"
#include "formats/list-tokens.h"
#include "formats/sheet-builder.h"
#include "formats/symbol.h"

/* In the order in which they are looked for. */
typedef enum
{
  NESTED,
  BARE_ROWS,
  STRINGS,
  N_SHAPES,
} Shape;

typedef struct
{
  GwTokens tokens;
  GwSheetBuilder *builder;
  GString *buffer;
} Parser;

static gboolean
begins_line (const GwTokens *tokens, GwText content)
{
  const char *at = tokens->text.data;

  while (at > content.data && (at[-1] == ' ' || at[-1] == '\t'))
    at--;
  return at == content.data || at[-1] == '\n' || at[-1] == '\r';
}

/* A title such as "[1] Mazes" has one cell at most, and goes on after its bracket. */
static gboolean
is_bare_row (GwTokens ahead)
{
  guint n_cells = 0;

  for (; ahead.kind != GW_TOKEN_CLOSE && ahead.kind != GW_TOKEN_END; gw_tokens_next (&ahead))
    if (ahead.kind == GW_TOKEN_OPEN
        || (ahead.text.length > 1 && !gw_symbol_parse_number (ahead.text, NULL)))
      return FALSE;
    else
      n_cells++;
  return n_cells > 1;
}

/* @tokens stands on an opening bracket. */
static gboolean
starts_shape (const GwTokens *tokens, Shape shape, GwText content)
{
  gboolean is_round = *tokens->text.data == '(';
  GwTokens ahead = *tokens;

  gw_tokens_next (&ahead);
  if (shape == BARE_ROWS)
    return !is_round && begins_line (tokens, content) && is_bare_row (ahead);
  if (shape == STRINGS)
    return !is_round && ahead.kind == GW_TOKEN_STRING
           && (gw_tokens_next (&ahead) == GW_TOKEN_COMMA || ahead.kind == GW_TOKEN_CLOSE);
  if (ahead.kind != GW_TOKEN_OPEN || !is_round)
    return ahead.kind == GW_TOKEN_OPEN;

  /* A round bracket may be that of a call, as in array([[0, 1]]). */
  gboolean is_tuple = *ahead.text.data == '(';

  return gw_tokens_next (&ahead) == GW_TOKEN_WORD || (is_tuple && ahead.kind == GW_TOKEN_STRING);
}

/* Moves to the first list of @shape that starts before @limit. */
static gboolean
seek_list (GwTokens *tokens, Shape shape, GwText content, const char *limit)
{
  const char *end = tokens->end;

  /* Looking ahead must not cross a whole large file. */
  tokens->end = limit + MIN ((gsize) (end - limit), GW_SAMPLE_SIZE);
  while (gw_tokens_next (tokens) != GW_TOKEN_END && tokens->text.data < limit)
    if (tokens->kind == GW_TOKEN_OPEN && starts_shape (tokens, shape, content))
    {
      tokens->end = end;
      return TRUE;
    }
  return FALSE;
}

static gboolean
is_drawn (GwText line)
{
  for (const char *at = line.data, *end = at + line.length; at < end;)
  {
    gunichar character = gw_take_character (&at, end);

    if (character != ',' && character != ';' && character != '\t'
        && gw_symbol_usual_role (character) == GW_ROLE_UNKNOWN)
      return FALSE;
  }
  return line.length > 1;
}

/* A list below two rows of a maze or a table is only its footer, such as the path through it. */
static const char *
find_limit (GwText content)
{
  GwText head = gw_text_head (content, GW_SAMPLE_SIZE);
  GwLines lines = gw_lines_begin (head);

  for (guint n_drawn = 0; gw_lines_next_filled (&lines);)
  {
    n_drawn = is_drawn (lines.line) ? n_drawn + 1 : 0;
    if (n_drawn == 2)
      return lines.line.data;
  }
  return head.data + head.length;
}

/* Returns N_SHAPES if there is no list. */
static Shape
find_list (GwText content, GwTokens *tokens)
{
  const char *limit = find_limit (content);
  Shape shape = NESTED;

  for (; shape < N_SHAPES; shape++)
  {
    *tokens = gw_tokens_begin (content);
    if (seek_list (tokens, shape, content, limit))
      break;
  }
  return shape;
}

static gboolean
recognise (GwText content)
{
  GwTokens tokens;

  return find_list (content, &tokens) != N_SHAPES;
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
  g_autofree char *text = gw_text_excerpt (tokens->text);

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
                          _ ("“%s” does not belong in a list of rows."), text);
}

/* Steps to the next item, over one comma at most. */
static inline GwTokenKind
next_item (GwTokens *tokens)
{
  return gw_tokens_next (tokens) == GW_TOKEN_COMMA ? gw_tokens_next (tokens) : tokens->kind;
}

/* From its opening bracket to its closing one. A semicolon starts another row, as in MATLAB. */
static gboolean
read_row (Parser *parser, GError **error)
{
  GwTokens *tokens = &parser->tokens;
  gboolean is_begun = FALSE, is_empty = TRUE;

  for (; next_item (tokens) != GW_TOKEN_CLOSE; is_empty = FALSE)
  {
    if (tokens->kind == GW_TOKEN_SEMICOLON && is_begun)
    {
      is_begun = FALSE;
      continue;
    }
    if ((tokens->kind != GW_TOKEN_WORD && tokens->kind != GW_TOKEN_STRING) || is_ellipsis (tokens))
      return fail_on_token (tokens, error);

    GwText cell = tokens->kind == GW_TOKEN_WORD
                      ? tokens->text
                      : gw_text_trim (gw_tokens_unescape (tokens, parser->buffer));

    if ((!is_begun && !gw_sheet_builder_begin_row (parser->builder, tokens->line, error))
        || !gw_sheet_builder_add_cell (parser->builder, cell, error))
      return FALSE;
    is_begun = TRUE;
  }
  return !is_empty
         || gw_fail_at_line (error, GW_ERROR_INVALID, tokens->line, _ ("This row is empty."));
}

static gboolean
read_string_row (Parser *parser, GError **error)
{
  return gw_sheet_builder_begin_row (parser->builder, parser->tokens.line, error)
         && gw_sheet_builder_add_characters (
             parser->builder, gw_tokens_unescape (&parser->tokens, parser->buffer), error);
}

/* Leaves the tokens on the list's last bracket. */
static gboolean
read_list (Parser *parser, Shape shape, GError **error)
{
  GwTokens *tokens = &parser->tokens;

  while (shape == BARE_ROWS)
  {
    if (!read_row (parser, error))
      return FALSE;

    GwTokens ahead = *tokens;

    if (next_item (&ahead) != GW_TOKEN_OPEN)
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

static gboolean
check_alone (GwTokens rest, Shape shape, GwText content, GError **error)
{
  const char *limit = rest.at + MIN ((gsize) (rest.end - rest.at), GW_SAMPLE_SIZE);

  return shape == STRINGS || !seek_list (&rest, shape, content, limit)
         || gw_fail_at_line (error, GW_ERROR_INVALID, rest.line,
                             _ ("A second list of rows starts here. Keep only the map’s."));
}

static void
notice_lines_between (GwText text, guint first_line, gboolean skips_first, GPtrArray *notices)
{
  GwLines lines = gw_lines_begin (gw_text_head (text, GW_SAMPLE_SIZE));
  guint first = 0, last = 0;

  lines.number = first_line - 1;
  if (skips_first)
    gw_lines_next (&lines);
  /* Text on the list's own lines, and a lone bracket, are part of its syntax. */
  while (gw_lines_next_filled (&lines))
    if (lines.line.length > 2
        && (skips_first || lines.rest.data[-1] == '\n' || lines.rest.data[-1] == '\r'))
    {
      first = first == 0 ? lines.number : first;
      last = lines.number;
    }
  gw_notice_left_out (notices, first, last);
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  GwText content = reading->content;
  g_autoptr (GwSheetBuilder) builder = gw_sheet_builder_new ();
  g_autoptr (GString) buffer = g_string_new (NULL);
  Parser parser = { .builder = builder, .buffer = buffer };
  Shape shape = find_list (content, &parser.tokens);
  GwText before = { content.data, (gsize) (parser.tokens.text.data - content.data) };

  if (!read_list (&parser, shape, error) || !check_alone (parser.tokens, shape, content, error))
    return NULL;
  notice_lines_between (before, 1, FALSE, reading->notices);
  notice_lines_between (
      (GwText){ parser.tokens.at, (gsize) (parser.tokens.end - parser.tokens.at) },
      parser.tokens.line, TRUE, reading->notices);
  gw_sheet_builder_notice_short_row (builder, reading->notices);

  GwSheet *sheet = gw_sheet_builder_finish (builder, error);

  if (sheet != NULL)
    gw_legend_assign_usual (sheet, shape != STRINGS);
  return sheet;
}

const GwFormat gw_list_format = { .recognise = recognise, .read_sheet = read_sheet };
