/* What the readers of text formats share: lines, rows of symbols, and messages that name a line. */
#pragma once

#include "base/error.h"
#include "core/grid/grid.h"

/* A stretch of someone else's bytes, with no terminator. */
typedef struct
{
  const char *data;
  gsize length;
} GwText;

/* Without a byte order mark. */
GwText gw_text_from_bytes (GBytes *bytes);

/* How much of a file is looked at to tell its format. */
#define GW_SAMPLE_SIZE ((gsize) 1024 * 1024)

/* At most @length bytes, and no part of a character. */
GwText gw_text_head (GwText text, gsize length);

GwText gw_text_trim (GwText text);
GwText gw_text_trim_end (GwText text);
gboolean gw_text_has_prefix (GwText text, const char *prefix);

/* The first place of @word in @text, before any zero byte, or NULL. */
const char *gw_text_find (GwText text, const char *word);

/* A place in a text. Copy it to come back later. */
typedef struct
{
  GwText rest;
  GwText line;  /* without its ending or trailing white space */
  GwText whole; /* with the white space */
  guint number; /* from 1 */
} GwLines;

/* Stands before the first line. */
GwLines gw_lines_begin (GwText text);
gboolean gw_lines_next (GwLines *lines);

/* Passes the empty lines that come next, and returns how many there were. */
guint gw_lines_skip_empty (GwLines *lines);

/* Skips blank lines. */
gboolean gw_lines_next_unblank (GwLines *lines);

/* Skips blank lines, and drops the indentation of the line that it finds. */
gboolean gw_lines_next_filled (GwLines *lines);

/* In any letter case. */
gboolean gw_text_is (GwText text, const char *word);

/* Enough of @text for a message. */
char *gw_text_excerpt (GwText text);

/* The character at @symbol in quotes, or its code if it would not show. */
char *gw_quote_symbol (const char *symbol);

gboolean gw_text_check_utf8 (GwText text, GError **error);

/* For a format with one byte a cell. The table holds GW_SYMBOL() for each byte that has a
 * meaning. */
#define GW_SYMBOL(value) ((value) + 1)
typedef guint8 GwSymbolTable[256];

/* Fills row @y from the present line, which must be just as wide as the grid. */
gboolean gw_lines_read_row (const GwLines *lines, const GwSymbolTable symbols, GwGrid *grid, int y,
                            GError **error);

/* Both return FALSE. Line 0 is none. */
gboolean gw_fail_at_line (GError **error, GwError code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
gboolean gw_blame_line (GError **error, guint line);

/* Tells of a title or footer. Does nothing if @first is 0. */
void gw_notice_left_out (GPtrArray *notices, guint first, guint last);
