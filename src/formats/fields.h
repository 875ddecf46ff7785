/* The fields of one line of a table. A separator of ' ' stands for any run of white space. */
#pragma once

#include "formats/text.h"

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

static inline gboolean
gw_fields_is_separator (const GwFields *fields, char byte)
{
  return byte == fields->separator || (fields->separator == ' ' && byte == '\t');
}

/* Gives a field without its quotes or the spaces round it. */
static inline gboolean
gw_fields_next (GwFields *fields, GwText *field)
{
  const char *at = fields->at, *end = fields->end, *start, *closing = NULL;

  if (at == NULL)
    return FALSE;
  while (at < end && (*at == ' ' || (*at == '\t' && fields->separator != '\t')))
    at++;
  start = at;
  if (at < end && (*at == '"' || *at == '\''))
    closing = memchr (at + 1, *at, (gsize) (end - at - 1));
  if (closing != NULL)
    at = closing;
  while (at < end && !gw_fields_is_separator (fields, *at))
    at++;
  fields->at = at < end ? at + 1 : NULL;

  while (at > start && (at[-1] == ' ' || at[-1] == '\t'))
    at--;
  *field = (GwText){ start, (gsize) (at - start) };
  if (closing != NULL && closing + 1 == at)
    *field = gw_text_trim ((GwText){ start + 1, field->length - 2 });
  return TRUE;
}
