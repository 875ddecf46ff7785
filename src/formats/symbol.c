#include "formats/symbol.h"

#include "formats/sheet.h"

#define FULL_BLOCK 0x2588
#define REPLACEMENT_CHARACTER 0xFFFD

gboolean
gw_symbol_parse_number (GwText text, double *value)
{
  char copy[GW_MAX_SYMBOL_LENGTH + 1], *end;
  gsize length = text.length;

  if (length == 0 || length > GW_MAX_SYMBOL_LENGTH)
    return FALSE;
  if (text.data[length - 1] == 'f' && memchr (text.data, '.', length) != NULL)
    length--;
  for (gsize i = 0; i < length; i++)
    copy[i] = (char) (text.data[i] == ',' ? '.' : text.data[i]);
  copy[length] = '\0';
  if (strspn (copy, "0123456789+-.eE") != length)
    return FALSE;

  double number = g_ascii_strtod (copy, &end);

  if (value != NULL)
    *value = number == 0 ? 0 : number; /* not -0 */
  return *end == '\0';
}

char *
gw_symbol_key (GwText text)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const char *at = text.data, *end = at + text.length;
  double number;

  if (gw_symbol_parse_number (text, &number))
    return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", number));
  while (at < end)
    if (g_unichar_type (gw_take_character (&at, end)) != G_UNICODE_SPACE_SEPARATOR)
      return g_utf8_casefold (text.data, (gssize) text.length);
  return g_strdup ("");
}

guint8
gw_symbol_usual_role (gunichar character)
{
  switch (character < 0x80 ? (gunichar) g_ascii_toupper ((char) character) : character)
  {
  case '#':
  case '%':
  case '@':
  case 'X':
  case '1':
  case FULL_BLOCK:
    return GW_WALL;
  case '.':
  case ' ':
  case 'O':
  case '0':
    return GW_OPEN;
  case 'S':
  case 'A':
    return GW_ROLE_START;
  case 'E':
  case 'G':
  case 'B':
  case 'F':
    return GW_ROLE_END;
  default:
    return character >= '2' && character <= '9' ? (guint8) (character - '0') : GW_ROLE_UNKNOWN;
  }
}

gunichar
gw_take_character (const char **at, const char *end)
{
  guchar first = **at;

  if (first < 0x80)
  {
    (*at)++;
    return first;
  }

  gunichar character = g_utf8_get_char_validated (*at, end - *at);

  if (!g_unichar_validate (character))
  {
    (*at)++;
    return REPLACEMENT_CHARACTER;
  }
  *at = g_utf8_next_char (*at);
  return character;
}
