#include "formats/io/text-span.h"

#include <glib/gi18n.h>

#define SHORT_LINE 4
#define SEARCH_BLOCK 512
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

GwText
gw_text_from_bytes (GBytes *bytes)
{
  GwText content = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  gsize mark = strlen (BYTE_ORDER_MARK);

  if (gw_text_has_prefix (content, BYTE_ORDER_MARK))
    return (GwText){ content.data + mark, content.length - mark };
  return content;
}

int
gw_parse_unicode_escape (const char *at, const char *end)
{
  int code = 0;

  if (end - at < 6 || at[0] != '\\' || at[1] != 'u')
    return -1;
  for (int i = 2; i < 6; i++)
  {
    if (!g_ascii_isxdigit (at[i]))
      return -1;
    code = 16 * code + g_ascii_xdigit_value (at[i]);
  }
  return code;
}

GwText
gw_text_head (GwText text, gsize length)
{
  if (text.length <= length)
    return text;
  while (length > 0 && (text.data[length] & 0xC0) == 0x80)
    length--;
  return (GwText){ text.data, length };
}

GwText
gw_text_trim_end (GwText text)
{
  while (text.length > 0 && g_ascii_isspace (text.data[text.length - 1]))
    text.length--;
  return text;
}

GwText
gw_text_trim (GwText text)
{
  for (; text.length > 0 && g_ascii_isspace (*text.data); text.data++)
    text.length--;
  return gw_text_trim_end (text);
}

gboolean
gw_text_has_prefix (GwText text, const char *prefix)
{
  return text.length >= strlen (prefix) && memcmp (text.data, prefix, strlen (prefix)) == 0;
}

gboolean
gw_text_holds_only (GwText text, const char *bytes)
{
  for (gsize i = 0; i < text.length; i++)
    if (strchr (bytes, text.data[i]) == NULL)
      return FALSE;
  return TRUE;
}

const char *
gw_text_find (GwText text, const char *word)
{
  return g_strstr_len (text.data, (gssize) text.length, word);
}

GwLines
gw_lines_begin (GwText text)
{
  return (GwLines){ .rest = text };
}

static gsize
measure_ending (const char *at, gsize available)
{
  /* CRLF that was written through a text-mode stream on Windows gains a second CR. */
  if (available >= 3 && at[0] == '\r' && at[1] == '\r' && at[2] == '\n')
    return 3;
  if (available >= 2 && at[0] == '\r' && at[1] == '\n')
    return 2;
  return MIN (available, 1);
}

/* The search goes a block at a time. Otherwise, in a file whose lines end with CR, the search for
 * LF would cross the whole file for every line. */
static gsize
measure_line (GwText text)
{
  for (gsize i = 0; i < MIN (text.length, SHORT_LINE); i++)
    if (text.data[i] == '\n' || text.data[i] == '\r')
      return i;
  for (gsize done = 0; done < text.length; done += SEARCH_BLOCK)
  {
    const char *at = text.data + done;
    gsize count = MIN (text.length - done, SEARCH_BLOCK);
    const char *feed = memchr (at, '\n', count);
    const char *carriage = memchr (at, '\r', feed != NULL ? (gsize) (feed - at) : count);

    if (carriage != NULL || feed != NULL)
      return (gsize) ((carriage != NULL ? carriage : feed) - text.data);
  }
  return text.length;
}

gboolean
gw_lines_next (GwLines *lines)
{
  GwText rest = lines->rest;

  if (rest.length == 0)
    return FALSE;

  gsize length = measure_line (rest);
  gsize taken = length + measure_ending (rest.data + length, rest.length - length);

  lines->whole = (GwText){ rest.data, length };
  lines->line = gw_text_trim_end (lines->whole);
  lines->rest = (GwText){ rest.data + taken, rest.length - taken };
  lines->number++;
  return TRUE;
}

guint
gw_lines_skip_empty (GwLines *lines)
{
  GwText rest = lines->rest;
  guint count = 0;

  for (; rest.length > 0 && (*rest.data == '\n' || *rest.data == '\r'); count++)
  {
    gsize taken = measure_ending (rest.data, rest.length);

    rest = (GwText){ rest.data + taken, rest.length - taken };
  }
  lines->rest = rest;
  lines->number += count;
  return count;
}

gboolean
gw_lines_next_nonblank (GwLines *lines)
{
  for (gw_lines_skip_empty (lines); gw_lines_next (lines);)
    if (lines->line.length > 0)
      return TRUE;
  return FALSE;
}

gboolean
gw_lines_next_trimmed (GwLines *lines)
{
  if (!gw_lines_next_nonblank (lines))
    return FALSE;
  lines->line = gw_text_trim (lines->line);
  return TRUE;
}

gboolean
gw_text_is (GwText text, const char *word)
{
  return text.length == strlen (word) && g_ascii_strncasecmp (text.data, word, text.length) == 0;
}

const char *
gw_text_write_excerpt (GwText text, char buffer[GW_EXCERPT_SIZE])
{
  g_autofree char *head = g_strndup (text.data, MIN (text.length, 4 * GW_EXCERPT_LENGTH + 1));
  g_autofree char *line = gw_plain_line (head != NULL ? head : "", GW_EXCERPT_LENGTH);

  g_strlcpy (buffer, line, GW_EXCERPT_SIZE);
  return buffer;
}

char *
gw_quote_character (const char *at)
{
  gunichar character = g_utf8_get_char (at);

  if (character != ' ' && !g_unichar_isgraph (character))
    return g_strdup_printf ("U+%04X", character);
  return g_strdup_printf ("“%.*s”", (int) (g_utf8_next_char (at) - at), at);
}

gboolean
gw_text_check_utf8 (GwText text, GError **error)
{
  const char *bad;

  if (g_utf8_validate_len (text.data, text.length, &bad))
    return TRUE;

  GwLines lines = gw_lines_begin ((GwText){ text.data, (gsize) (bad - text.data) + 1 });

  while (gw_lines_next (&lines))
    continue;
  return gw_fail_at_line (
      error, GW_ERROR_INVALID, lines.number,
      _ ("This is not UTF-8 text. If the file is a map or a list, save it as UTF-8."));
}

gboolean
gw_blame_line (GError **error, guint line)
{
  if (line > 0)
    /* Translators: a sentence that says what is wrong follows. */
    g_prefix_error (error, _ ("Line %u: "), line);
  return FALSE;
}

void
gw_notice_left_out (GPtrArray *notices, guint first, guint last)
{
  if (first > 0 && first == last)
    gw_add_notice (notices, _ ("Line %u was left out, as it is not a row."), first);
  else if (first > 0)
    gw_add_notice (notices, _ ("Lines %u to %u were left out, as they are not rows."), first, last);
}
