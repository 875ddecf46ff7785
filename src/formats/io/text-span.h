/* Spans of a file's bytes, the lines in them, and errors that name a line. */
#pragma once

#include "base/error.h"
#include "base/wording.h"

/* A span of bytes that something else owns. It does not end with a zero. */
typedef struct
{
  const char *data;
  gsize length;
} GwText;

/* Leaves out any byte order mark. */
GwText gw_text_from_bytes (GBytes *bytes);

static inline GwText
gw_text_from_string (const char *string)
{
  return (GwText){ string, strlen (string) };
}

static inline GwText
gw_text_between (const char *start, const char *end)
{
  return (GwText){ start, (gsize) (end - start) };
}

static inline const char *
gw_skip_spaces (const char *at, const char *end)
{
  while (at < end && g_ascii_isspace (*at))
    at++;
  return at;
}

/* Returns the number in an escape such as \u00e9 that starts at @at, or -1 if there is none. */
int gw_parse_unicode_escape (const char *at, const char *end);

/* How much of a file is looked at to tell its format. */
#define GW_SAMPLE_SIZE ((gsize) 1024 * 1024)

/* Returns at most the first @length bytes, without cutting a character in two. */
GwText gw_text_head (GwText text, gsize length);

GwText gw_text_trim (GwText text);
GwText gw_text_trim_end (GwText text);
gboolean gw_text_has_prefix (GwText text, const char *prefix);
gboolean gw_text_holds_only (GwText text, const char *bytes);

/* Returns the first place of @word in @text, or NULL. It stops looking at a zero byte. */
const char *gw_text_find (GwText text, const char *word);

/* An iterator over the lines of a text. Copy it to come back to a line later. */
typedef struct
{
  GwText rest;
  GwText line;  /* without its ending or trailing white space */
  GwText whole; /* with the white space */
  guint number; /* from 1 */
} GwLines;

/* The iterator starts before the first line. */
GwLines gw_lines_begin (GwText text);
gboolean gw_lines_next (GwLines *lines);

/* Skips the empty lines that come next, and returns how many there were. */
guint gw_lines_skip_empty (GwLines *lines);

/* Goes to the next line that is not blank. */
gboolean gw_lines_next_nonblank (GwLines *lines);

/* Does the same, and also drops the indentation of the line that it finds. */
gboolean gw_lines_next_trimmed (GwLines *lines);

/* Compares without regard to ASCII letter case. */
gboolean gw_text_is (GwText text, const char *word);

/* The start of @text as one short line, to quote in a message. It needs no freeing, and lasts until
 * the end of the enclosing block. */
#define GW_EXCERPT(text) gw_text_write_excerpt (text, (char[GW_EXCERPT_SIZE]){ 0 })
#define GW_EXCERPT_LENGTH 40
#define GW_EXCERPT_SIZE (4 * (GW_EXCERPT_LENGTH + 1))
const char *gw_text_write_excerpt (GwText text, char buffer[GW_EXCERPT_SIZE]);

/* Returns the character at @at in quotes, or its code point if it would be invisible. */
char *gw_quote_character (const char *at);

gboolean gw_text_check_utf8 (GwText text, GError **error);

/* The first sets an error that starts with the line's number, and the second adds that number to an
 * error that is already set. Line 0 adds nothing. Both return FALSE. */
#define gw_fail_at_line(error, code, line, ...)                                                    \
  (gw_fail (error, code, __VA_ARGS__), gw_blame_line (error, line))
gboolean gw_blame_line (GError **error, guint line);

/* Adds a notice that the lines from @first to @last were left out, unless @first is 0. */
void gw_notice_left_out (GPtrArray *notices, guint first, guint last);
