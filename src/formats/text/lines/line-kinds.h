/* Tests of what a line looks like on its own, before anything is known about the grid. Most look
 * only at the start of a long line. */
#pragma once

#include "formats/io/text-span.h"

/* A size, a start and an end make six numbers, so a line with more is not one of those. */
#define GW_FEW_NUMBERS 6

typedef struct
{
  guint count, values[GW_FEW_NUMBERS];
  gboolean is_whole_line; /* nothing else follows them */
} GwLineNumbers;

/* Returns the small whole numbers that @line starts with, as in "10 12", "10x12" or "(0, 3)". */
GwLineNumbers gw_line_parse_numbers (GwText line);

static inline gboolean
gw_line_is_few_numbers (GwText line)
{
  return gw_line_parse_numbers (line).is_whole_line;
}

/* Whether @line has a word in it. A word is a run of characters that are mostly letters, are not
 * all the same, and are not just the usual symbols of a maze. So "#..Q..#" and "WWWW" are not
 * words. */
gboolean gw_line_has_word (GwText line);

/* Whether @line has a run of several characters of which none is a usual symbol, such as "***". */
gboolean gw_line_has_ornament (GwText line);

/* Whether @line looks like a row of a maze: it has only the usual symbols and separators, and any
 * letters come with a sign such as # or a dot. */
gboolean gw_line_looks_drawn (GwText line);

/* Whether @line starts an assignment, or is only the brackets that close one. */
gboolean gw_line_is_code (GwText line);

/* Whether @line is a title's underline, a Markdown fence, or the rule in a Markdown table. */
gboolean gw_line_is_rule (GwText line);

/* Whether both lines could be rows of a grid of letters: equally long, and with no spaces. */
gboolean gw_lines_are_letter_rows (GwText first, GwText second);
