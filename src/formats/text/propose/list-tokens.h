/* The tokens of a list in a program's source or output. White space and comments are skipped. */
#pragma once

#include "formats/io/text-span.h"

typedef enum
{
  GW_TOKEN_END,
  GW_TOKEN_OPEN, /* any of [ { ( */
  GW_TOKEN_CLOSE,
  GW_TOKEN_COMMA,
  GW_TOKEN_SEMICOLON,
  GW_TOKEN_STRING, /* the text is without its quotes, and still escaped */
  GW_TOKEN_WORD,
} GwTokenKind;

/* An iterator over the tokens of a text, which may be any bytes. Copy it to come back to a token
 * later. */
typedef struct
{
  const char *at, *end;
  guint line;
  GwTokenKind kind;
  GwText text;
} GwTokens;

/* The iterator starts before the first token. */
GwTokens gw_tokens_begin (GwText text);
GwTokenKind gw_tokens_next (GwTokens *tokens);

/* Returns the current string without its escapes. If it had any, the result is held in @buffer. */
GwText gw_tokens_unescape (const GwTokens *tokens, GString *buffer);
