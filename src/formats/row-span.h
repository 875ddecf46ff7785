/* Which lines of a text are the rows of its grid, and which are a title or footer. */
#pragma once

#include "formats/format.h"

typedef struct
{
  GwText text; /* never empty */
  guint number;
} GwRowLine;

/* How a format cuts a line into cells. */
typedef struct
{
  /* What is left of a line without padding. If that is nothing, the line is blank. */
  GwText (*trim) (GwText line, char separator);
  gsize (*count_cells) (GwText line, char separator);
  gboolean (*is_prose) (GwText line, char separator);
  /* Whether prose could be a row with a damaged cell, if it is as wide as the next. May be NULL. */
  gboolean (*is_mostly_cells) (GwText line, char separator);
  char separator;
} GwRowSyntax;

/* The GwRowLines of the grid, of which there is at least one. Tells of the lines around them. */
GArray *gw_row_span_find (const GwReading *reading, const GwRowSyntax *syntax, GError **error);

/* Whether @line holds a word that is not spelt in the usual symbols. Takes any bytes. */
gboolean gw_line_holds_word (GwText line);
