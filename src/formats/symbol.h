/* The text of one cell: which spellings are the same symbol, and what it usually means. */
#pragma once

#include "formats/text.h"

/* In bytes. */
#define GW_MAX_SYMBOL_LENGTH 64

/* Takes 1, -1, 1.0, 1,0, 1e+00 and 1.0f, from any bytes. @value may be NULL. */
gboolean gw_symbol_parse_number (GwText text, double *value);

/* Folds letter case and the spellings of a number. Any kind of space gives "". */
char *gw_symbol_key (GwText text);

/* Digits have their roles in a maze where the only other digit is 0. */
guint8 gw_symbol_usual_role (gunichar character);

/* Steps past a character, or past one byte that is not UTF-8. */
gunichar gw_take_character (const char **at, const char *end);
