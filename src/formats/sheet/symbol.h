/* The text of one cell: which spellings are the same symbol, and what it usually means. */
#pragma once

#include "formats/io/text-span.h"

/* In bytes. */
#define GW_MAX_SYMBOL_LENGTH 64

/* Accepts forms such as 1, -1, 1.0, 1,0, 1e+00 and 1.0f. @text may be any bytes, and @value may be
 * NULL. */
gboolean gw_symbol_parse_number (GwText text, double *value);

/* The key that stands for a wall in a maze that is drawn with lines. No symbol in a file can have
 * it. */
#define GW_DRAWN_LINE_KEY "\n"

/* Returns a key that is equal for all the spellings of one symbol. It ignores letter case,
 * variation selectors and how a number is written, and True and False count as 1 and 0. The key of
 * any kind of space is "". */
char *gw_symbol_key (GwText text);

/* Returns the role that @character has in most mazes. Among the digits, '0' is open, '1' is a wall,
 * and the rest are costs. */
guint8 gw_symbol_usual_role (gunichar character);

/* The same for a whole symbol, which may also be a cost of two digits. */
guint8 gw_key_get_usual_role (const char *key);

/* The cost that @key is as a number, from 1 to GW_MAX_TERRAIN, or else 0. */
guint8 gw_key_get_cost (const char *key);

/* Steps past a character, or past one byte that is not UTF-8. */
gunichar gw_take_character (const char **at, const char *end);

/* Returns the only character of @key, a space if it is the blank's key, or 0 if it has several. */
gunichar gw_key_get_character (const char *key);

gboolean gw_key_is_number (const char *key);
gboolean gw_key_is_word (const char *key);

/* A word is any text of more than one grapheme cluster that is not a number. */
gboolean gw_symbol_is_word (GwText text);

/* Returns the end of the grapheme cluster that starts at @at. The text must be valid UTF-8. */
const char *gw_find_grapheme_end (const char *at, const char *end);

/* A quick test that spares most cells the full rules. Most maps are drawn in ASCII or in box and
 * block characters, and those never join on to the character before them. */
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
  return gw_text_between (start, *at);
}
