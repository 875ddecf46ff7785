/* The text of one cell: which spellings are the same symbol, and what it usually means. */
#pragma once

#include "formats/sheet/text.h"

/* In bytes. */
#define GW_MAX_SYMBOL_LENGTH 64

/* Takes 1, -1, 1.0, 1,0, 1e+00 and 1.0f, from any bytes. @value may be NULL. */
gboolean gw_symbol_parse_number (GwText text, double *value);

/* The key of the walls of a maze that is drawn with lines. No symbol in a file has it. */
#define GW_DRAWN_LINE_KEY "\n"

/* Folds letter case, variation selectors and the spellings of a number, True and False among them.
 * Any kind of space gives "". */
char *gw_symbol_key (GwText text);

/* Digits have their roles in a maze where the only other digit is 0. */
guint8 gw_symbol_usual_role (gunichar character);

/* Steps past a character, or past one byte that is not UTF-8. */
gunichar gw_take_character (const char **at, const char *end);

/* The one character of @key, a space for the blank's, or 0 if it is longer. */
gunichar gw_key_get_character (const char *key);

gboolean gw_key_is_number (const char *key);
gboolean gw_key_is_word (const char *key);

/* Whether @text is more than one grapheme cluster, and no number. */
gboolean gw_symbol_is_word (GwText text);

/* Where the grapheme cluster that starts at @at ends. The text is valid UTF-8. */
const char *gw_find_grapheme_end (const char *at, const char *end);

/* ASCII and the box and block characters, which most maps are drawn in, never join on to the
 * character before them. */
static inline gboolean
gw_starts_grapheme (const char *at)
{
  return (guchar) at[0] < 0x80 || ((guchar) at[0] == 0xE2 && ((guchar) at[1] & 0xFC) == 0x94);
}

/* Steps past what a person sees as one character. */
static inline GwText
gw_take_grapheme (const char **at, const char *end)
{
  const char *start = *at, *next = (guchar) *start < 0x80 ? start + 1 : g_utf8_next_char (start);

  *at = G_LIKELY (next == end || gw_starts_grapheme (next)) ? next
                                                            : gw_find_grapheme_end (start, end);
  return (GwText){ start, (gsize) (*at - start) };
}
