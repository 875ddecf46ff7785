#include "formats/text/propose/list-tokens.h"

#include "core/grid/grid.h"

/* This is enough for the longest row with every cell escaped. */
#define MAX_STRING_LENGTH ((gsize) 8 * GW_MAX_SIDE)

#define SPACE (GW_TOKEN_WORD + 1)

/* The kind of token that each byte starts. A byte that can be part of a word has 0. */
static const guint8 kinds[256] = {
  ['['] = GW_TOKEN_OPEN,  ['{'] = GW_TOKEN_OPEN,
  ['('] = GW_TOKEN_OPEN,  [']'] = GW_TOKEN_CLOSE,
  ['}'] = GW_TOKEN_CLOSE, [')'] = GW_TOKEN_CLOSE,
  [','] = GW_TOKEN_COMMA, [';'] = GW_TOKEN_SEMICOLON,
  [' '] = SPACE,          ['\t'] = SPACE,
  ['\r'] = SPACE,         ['\n'] = SPACE,
};

GwTokens
gw_tokens_begin (GwText text)
{
  return (GwTokens){ .at = text.data, .end = text.data + text.length, .line = 1 };
}

static inline char
peek (const GwTokens *tokens, gsize ahead)
{
  return (char) ((gsize) (tokens->end - tokens->at) > ahead ? tokens->at[ahead] : '\0');
}

/* Counts lines as GwLines does. */
static inline void
advance (GwTokens *tokens)
{
  char byte = *tokens->at;

  if (byte == '\n'
      || (byte == '\r' && peek (tokens, 1) != '\n'
          && (peek (tokens, 1) != '\r' || peek (tokens, 2) != '\n')))
    tokens->line++;
  tokens->at++;
}

static gboolean
skip_comment (GwTokens *tokens)
{
  char first = *tokens->at, second = peek (tokens, 1);

  if (first == '/' && second == '*')
  {
    for (tokens->at += 2; tokens->at < tokens->end; advance (tokens))
      if (*tokens->at == '*' && peek (tokens, 1) == '/')
      {
        tokens->at += 2;
        break;
      }
    return TRUE;
  }
  /* Java prints a row of characters as [#, ., #], so a # before a comma or a bracket is not a
   * comment. */
  if (first == '#' ? second == ',' || second == ']' : second != '/')
    return FALSE;
  while (tokens->at < tokens->end && *tokens->at != '\n' && *tokens->at != '\r')
    tokens->at++;
  return TRUE;
}

/* A quote that is not closed on its line is taken for an apostrophe. */
static gboolean
take_string (GwTokens *tokens)
{
  const char *start = tokens->at + 1;
  const char *end = start + MIN ((gsize) (tokens->end - start), MAX_STRING_LENGTH);

  for (const char *at = start; at < end && *at != '\n' && *at != '\r'; at++)
    if (*at == '\\' && at + 1 < end && (at[1] == '\\' || at[1] == *tokens->at))
      at++;
    else if (*at == *tokens->at)
    {
      tokens->text = gw_text_between (start, at);
      tokens->at = at + 1;
      return TRUE;
    }
  return FALSE;
}

static inline GwTokenKind
take_token (GwTokens *tokens)
{
  const char *start = tokens->at, *at = start + 1;
  GwTokenKind kind = kinds[(guchar) *start];

  if ((*start == '"' || *start == '\'') && take_string (tokens))
    return GW_TOKEN_STRING;
  while (kind == 0 && at < tokens->end && kinds[(guchar) *at] == 0 && *at != '/')
    at++;
  tokens->text = gw_text_between (start, at);
  tokens->at = at;
  return kind == 0 ? GW_TOKEN_WORD : kind;
}

GwTokenKind
gw_tokens_next (GwTokens *tokens)
{
  while (tokens->at < tokens->end)
    if (kinds[(guchar) *tokens->at] == SPACE)
      advance (tokens);
    else if ((*tokens->at != '#' && *tokens->at != '/') || !skip_comment (tokens))
      return tokens->kind = take_token (tokens);
  tokens->text = (GwText){ tokens->end, 0 };
  return tokens->kind = GW_TOKEN_END;
}

GwText
gw_tokens_unescape (const GwTokens *tokens, GString *buffer)
{
  GwText text = tokens->text;

  if (memchr (text.data, '\\', text.length) == NULL)
    return text;
  g_string_truncate (buffer, 0);
  for (const char *at = text.data, *end = at + text.length; at < end; at++)
  {
    int code = gw_parse_unicode_escape (at, end);

    if (code > 0 && g_unichar_validate ((gunichar) code))
    {
      g_string_append_unichar (buffer, (gunichar) code);
      at += 5;
    }
    else if (*at != '\\' || at + 1 == end || *++at != 'n')
      g_string_append_c (buffer, *at);
  }
  return (GwText){ buffer->str, buffer->len };
}
