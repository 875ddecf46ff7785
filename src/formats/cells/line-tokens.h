/* A line that a program printed, reduced to a letter for each thing in it, so that a cell can be
 * found by a pattern such as "(n,n)".
 *
 *   n  a whole number               (  any opening bracket    ,  a comma
 *   r  any other number             )  any closing bracket    ;  a semicolon
 *   a  a cell such as D5            x  a label: x or row      :  a colon or an equals sign
 *   w  any other word or symbol     y  y or column            -  other punctuation
 *
 * Spaces, quotes, colour codes and a constructor's name, as in Point(3, 4), leave no token. */
#pragma once

#include "formats/io/text-span.h"

/* Enough for the longest list, all on one line. */
#define GW_MAX_LINE_TOKENS (16 * 1000 * 1000)

/* What a line's words are about. */
typedef enum
{
  GW_ABOUT_PATH = 1 << 0,
  GW_ABOUT_VISITED = 1 << 1, /* all of the cells, as a list's name says */
  GW_ABOUT_TAKING = 1 << 2,
  GW_ABOUT_ADDING = 1 << 3,
} GwLineTopics;

typedef struct
{
  GString *kinds;
  /* Of int, one for each token: a number's value; an a's column × GW_A1_COLUMN + row; and for a
   * comma whether a space follows. */
  GArray *values;
  guint wording; /* a hash of the letters of every word */
  guint constructor;
  guint topics; /* of GwLineTopics */
} GwLineTokens;

#define GW_A1_COLUMN 10000

GwLineTokens gw_line_tokens_new (void);
void gw_line_tokens_clear (GwLineTokens *tokens);

void gw_line_tokens_reset (GwLineTokens *tokens);

/* Adds to those that are there. @line is valid UTF-8. Returns FALSE if that would make too many. */
gboolean gw_line_tokens_add (GwLineTokens *tokens, GwText line);
