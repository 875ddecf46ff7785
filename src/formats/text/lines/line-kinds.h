/* What a line of text is by its own spelling, before anything is known of the grid. These look
 * only at the start of a long line. */
#pragma once

#include "formats/sheet/text.h"

/* A size, a start and an end. */
#define GW_FEW_NUMBERS 6

typedef struct
{
  guint count, values[GW_FEW_NUMBERS];
  gboolean is_whole_line;
} GwNumbers;

/* The small whole numbers that @line starts with, as in "10 12", "10x12" or "(0, 3)". */
GwNumbers gw_line_parse_numbers (GwText line);

static inline gboolean
gw_line_is_few_numbers (GwText line)
{
  return gw_line_parse_numbers (line).is_whole_line;
}

/* Whether it holds a word: a run that is mostly different letters, and is not spelt in the usual
 * symbols. So "#..Q..#" and "WWWW" hold none. */
gboolean gw_line_holds_word (GwText line);

/* Whether it holds a run of several characters that are all outside the usual symbols. */
gboolean gw_line_holds_ornament (GwText line);

/* Whether it is spelt in the usual symbols and separators, and is more than letters and digits. */
gboolean gw_line_is_drawn (GwText line);

/* Whether it is an assignment, or only the brackets that close one. */
gboolean gw_line_is_code (GwText line);

/* Whether it underlines a title, or fences or parts a Markdown table. */
gboolean gw_line_is_rule (GwText line);

/* Whether both could be rows of a grid of letters: as long as each other, and with no gaps. */
gboolean gw_lines_are_letter_rows (GwText first, GwText second);
