/* The tokens of a list in a program's source or output. White space and comments are skipped. */
#pragma once

#include "formats/sheet/text.h"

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

/* A place in a text, which may be any bytes. Copy it to come back later. */
typedef struct
{
  const char *at, *end;
  guint line;
  GwTokenKind kind;
  GwText text;
} GwTokens;

/* Stands before the first token. */
GwTokens gw_tokens_begin (GwText text);
GwTokenKind gw_tokens_next (GwTokens *tokens);

/* The present string without its escapes, held in @buffer if it had any. */
GwText gw_tokens_unescape (const GwTokens *tokens, GString *buffer);
