#include "formats/sheet/symbol.h"

#include "formats/sheet/sheet.h"

#define FULL_BLOCK 0x2588
#define ZERO_WIDTH_JOINER 0x200D
#define FIRST_VARIATION_SELECTOR 0xFE00
#define LAST_VARIATION_SELECTOR 0xFE0F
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
  if (gw_text_is (text, "true") || gw_text_is (text, "false"))
    return g_strdup (gw_text_is (text, "true") ? "1" : "0");

  g_autoptr (GString) kept = g_string_new (NULL);
  gboolean is_blank = TRUE;

  while (at < end)
  {
    gunichar character = gw_take_character (&at, end);

    if (character < FIRST_VARIATION_SELECTOR || character > LAST_VARIATION_SELECTOR)
      g_string_append_unichar (kept, character);
    is_blank &= g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR;
  }
  return is_blank ? g_strdup ("") : g_utf8_casefold (kept->str, -1);
}

gunichar
gw_key_get_character (const char *key)
{
  if (*key == '\0')
    return ' ';
  return *g_utf8_next_char (key) == '\0' ? g_utf8_get_char (key) : 0;
}

gboolean
gw_key_is_number (const char *key)
{
  return gw_symbol_parse_number (gw_text_from_string (key), NULL);
}

gboolean
gw_key_is_word (const char *key)
{
  return gw_symbol_is_word (gw_text_from_string (key));
}

gboolean
gw_symbol_is_word (GwText text)
{
  return text.length > 1
         && gw_find_grapheme_end (text.data, text.data + text.length) < text.data + text.length
         && !gw_symbol_parse_number (text, NULL);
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

guint8
gw_key_get_cost (const char *key)
{
  guint64 cost = 0;

  g_ascii_string_to_unsigned (key, 10, GW_OPEN, GW_MAX_TERRAIN, &cost, NULL);
  return (guint8) cost;
}

guint8
gw_key_get_usual_role (const char *key)
{
  guint8 cost = gw_key_get_cost (key);

  return cost > GW_MAX_DIGIT_TERRAIN ? cost : gw_symbol_usual_role (gw_key_get_character (key));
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

static gboolean
continues_grapheme (gunichar previous, gunichar next, gboolean is_second)
{
  if (previous == ZERO_WIDTH_JOINER)
    return TRUE;
  switch (g_unichar_break_type (next))
  {
  case G_UNICODE_BREAK_COMBINING_MARK:
  case G_UNICODE_BREAK_ZERO_WIDTH_JOINER:
  case G_UNICODE_BREAK_EMOJI_MODIFIER:
  case G_UNICODE_BREAK_HANGUL_V_JAMO:
  case G_UNICODE_BREAK_HANGUL_T_JAMO:
    return TRUE;
  case G_UNICODE_BREAK_REGIONAL_INDICATOR:
    return is_second && g_unichar_break_type (previous) == G_UNICODE_BREAK_REGIONAL_INDICATOR;
  default:
    return g_unichar_ismark (next);
  }
}

/* Pango finds clusters too, but only along with words and sentences, and far too slowly for the
 * millions of cells in a large map. */
const char *
gw_find_grapheme_end (const char *at, const char *end)
{
  for (const char *start = at;;)
  {
    const char *previous = at;

    at = g_utf8_next_char (at);
    if (at >= end)
      return end;
    if (gw_starts_grapheme (at)
        || !continues_grapheme (g_utf8_get_char (previous), g_utf8_get_char (at),
                                previous == start))
      return at;
  }
}
