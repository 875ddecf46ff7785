/* Splits one line of a table into fields. A separator of ' ' stands for any run of spaces and tabs.
 * The functions are inline because they run for every cell of a large table. */
#pragma once

#include "formats/io/text-span.h"

typedef struct
{
  const char *at, *end; /* at is NULL after the last field */
  char separator;
} GwFields;

static inline GwFields
gw_fields_begin (GwText line, char separator)
{
  return (GwFields){ line.data, line.data + line.length, separator };
}

/* Returns the quote that closes a field whose text starts at @at, or NULL. In RFC 4180, two quotes
 * together are part of the text. */
static inline const char *
gw_find_closing_quote (const char *at, const char *end)
{
  while ((at = memchr (at, '"', (gsize) (end - at))) != NULL && at + 1 < end && at[1] == '"')
    at += 2;
  return at;
}

/* Gives the next field without its quotes or the spaces round it. Only double quotes can protect a
 * separator, so a lone apostrophe is a field like any other. */
static inline gboolean
gw_fields_next (GwFields *fields, GwText *field)
{
  const char *at = fields->at, *end = fields->end, *start, *closing = NULL;

  if (at == NULL)
    return FALSE;
  while (at < end && (*at == ' ' || (*at == '\t' && fields->separator != '\t')))
    at++;
  start = at;
  if (at < end && *at == '"')
    closing = gw_find_closing_quote (at + 1, end);
  if (closing != NULL)
    at = closing;
  while (at < end && *at != fields->separator && (*at != '\t' || fields->separator != ' '))
    at++;
  fields->at = at < end ? at + 1 : NULL;

  while (at > start && (at[-1] == ' ' || at[-1] == '\t'))
    at--;
  *field = gw_text_between (start, at);
  if (field->length < 2 || *start != at[-1] || (*start != '"' && *start != '\'' && *start != '`'))
    return TRUE;
  *field = gw_text_trim ((GwText){ start + 1, field->length - 2 });
  if (field->length == 2 && memcmp (field->data, "\"\"", 2) == 0)
    field->length = 1;
  return TRUE;
}
