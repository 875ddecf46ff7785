#include "formats/text/propose/string-literals.h"

#include "formats/text/lines/line-kinds.h"
#include "formats/text/propose/list-tokens.h"
#include "formats/text/propose/proposal.h"

/* A string must open within this many bytes of the start of its line. */
#define MAX_CODE_LENGTH 256

typedef struct
{
  const char *opening, *closing;
  gboolean needs_code; /* the opening alone could be a cell, so code must come before it */
} Quotes;

static const Quotes all_quotes[] = {
  { "\"\"\"", "\"\"\"" },  { "'''", "'''" },      { "R\"(", ")\"", TRUE },
  { "r#\"", "\"#", TRUE }, { "@\"", "\"", TRUE }, { "r\"", "\"", TRUE },
  { "\"", "\"", TRUE },    { "'", "'", TRUE },    { "`", "`", TRUE },
};

static gboolean
may_open_after (GwText before, const Quotes *quotes)
{
  GwText code = gw_text_trim (before);

  /* Python marks kinds of string with a letter. */
  if (!quotes->needs_code && code.length > 0 && strchr ("rfb", code.data[code.length - 1]) != NULL)
    code = gw_text_trim ((GwText){ code.data, code.length - 1 });
  if (code.length == 0)
    return !quotes->needs_code || (before.length > 1 && *quotes->opening != '`');
  return (code.length > 1 && strchr ("=(:", code.data[code.length - 1]) != NULL)
         || gw_text_is (code, "return");
}

/* If @line starts a here document, as "cat <<EOF" does, returns the word that will end it.
 * Otherwise returns NULL. */
static char *
find_here_document (GwText line)
{
  const char *at = gw_text_find (gw_text_head (line, MAX_CODE_LENGTH), "<<"),
             *end = line.data + line.length, *start;

  if (at == NULL || at == line.data || !g_ascii_isalpha (*gw_text_trim (line).data))
    return NULL;
  while (at < end && strchr ("<~-'\"", *at) != NULL)
    at++;
  for (start = at; at < end && g_ascii_isupper (*at);)
    at++;
  return at - start > 1 ? g_strndup (start, (gsize) (at - start)) : NULL;
}

/* If @line opens a string and does not close it, returns its quotes and sets @first_row to the rest
 * of the line. */
static const Quotes *
find_opening (GwText line, GwText *first_row)
{
  GwText head = gw_text_head (line, MAX_CODE_LENGTH);

  for (gsize i = 0; i < G_N_ELEMENTS (all_quotes); i++)
  {
    const Quotes *quotes = &all_quotes[i];
    const char *at = gw_text_find (head, quotes->opening);

    if (at == NULL || !may_open_after (gw_text_between (line.data, at), quotes))
      continue;
    *first_row = gw_text_between (at + strlen (quotes->opening), line.data + line.length);
    return gw_text_find (*first_row, quotes->closing) == NULL ? quotes : NULL;
  }
  return NULL;
}

/* If the first row is on the same line as the opening quote, which ends at @column, the other rows
 * are either indented to that column or not indented at all. */
static void
remove_indentation (GwSourceLines *source, guint opening_line, gsize column)
{
  gboolean has_first_row = gw_source_lines_get (source, 0)->number == opening_line;
  GwText first = gw_source_lines_get (source, 0)->text, margin = { 0 };
  gsize longest = 0;

  for (guint i = has_first_row; i < source->lines->len; i++)
  {
    GwText text = gw_source_lines_get (source, i)->text;

    longest = MAX (longest, text.length);
    if (gw_text_trim (text).length > 0)
      margin = gw_common_indentation (margin.data != NULL ? margin : text, text);
  }
  if (has_first_row && margin.length > column)
    margin.length = column;
  /* Rows that are not aligned with the first may start with spaces of their own. */
  else if (has_first_row && margin.length < column)
    margin.length = MIN (margin.length, MAX (longest, first.length) - first.length);
  for (guint i = has_first_row; i < source->lines->len; i++)
  {
    GwText *text = &gw_source_lines_get (source, i)->text;
    gsize removed = MIN (margin.length, text->length - 1);

    *text = (GwText){ text->data + removed, text->length - removed };
  }
}

/* A program's other long strings are prose, which has words in lines of different lengths. */
static gboolean
could_be_grid (const GwSourceLines *source)
{
  guint n_rows = 0, n_lines = 0;

  for (guint i = 0; i < source->lines->len; i++)
  {
    GwText text = gw_text_trim (gw_source_lines_get (source, i)->text);
    guint other = i > 0 ? i - 1 : MIN (1, source->lines->len - 1);

    if (text.length == 0)
      continue;
    n_lines++;
    n_rows +=
        !gw_line_has_word (text)
        || (other != i
            && gw_text_trim (gw_source_lines_get (source, other)->text).length == text.length);
  }
  return n_rows * 2 > n_lines;
}

/* Removes an escaped line break and the backslash that continues the string on the next line. */
static GwText
remove_continuation (GwText row)
{
  if (row.length >= 3 && memcmp (row.data + row.length - 3, "\\n\\", 3) == 0)
    row.length -= 3;
  return row;
}

/* Leaves @lines on the closing line, or at the end if there is none. */
static gboolean
read_literal (GwLines *lines, const Quotes *quotes, GwText row, GwSourceLines *source,
              gboolean *is_closed, GError **error)
{
  if (row.length > 1 && !gw_text_is (gw_text_trim (row), "\\")
      && !gw_source_lines_add (source, remove_continuation (row), lines->number, error))
    return FALSE;
  for (*is_closed = FALSE; !*is_closed && gw_lines_next (lines);)
  {
    const char *closing = gw_text_find (lines->whole, quotes->closing);

    *is_closed = closing != NULL;
    row = *is_closed ? gw_text_between (lines->whole.data, closing) : lines->whole;
    if (!gw_source_lines_add (source, remove_continuation (row), lines->number, error))
      return FALSE;
  }
  return TRUE;
}

/* Reads a string on one line, such as "S.#\n..E". It adds nothing unless the first two rows are
 * equally long. */
static gboolean
read_escaped_rows (GwText line, guint number, GwSourceLines *source, GError **error)
{
  const char *end = line.data + line.length,
             *start = gw_text_find (gw_text_head (line, GW_SAMPLE_SIZE), "\\n");

  while (start != NULL && start > line.data && start[-1] != '"' && start[-1] != '\'')
    start--;
  if (start == NULL || start == line.data
      || (end = memchr (start, start[-1], (gsize) (end - start))) == NULL)
    return TRUE;
  for (gsize count = 0, first_length = 0; start < end; count++)
  {
    const char *found = gw_text_find (gw_text_between (start, end), "\\n");
    GwText row = gw_text_between (start, found != NULL ? found : end);

    first_length = count == 0 ? row.length : first_length;
    start = found != NULL ? found + 2 : end;
    if (count < 2 && (row.length != first_length || (count == 0 && start == end) || row.length < 2))
    {
      g_array_set_size (source->lines, 0);
      return TRUE;
    }
    if (!gw_source_lines_add (source, row, number, error))
      return FALSE;
  }
  source->is_list = TRUE;
  return TRUE;
}

/* Whether @line is a dash and one string, as an item in YAML is. If so, sets @row to that string.
 */
static gboolean
is_dashed_string (GwText line, GwText *row)
{
  if (!gw_text_is (gw_text_head (gw_text_trim (line), 2), "- "))
    return FALSE;

  GwTokens tokens = gw_tokens_begin (line);

  gw_tokens_next (&tokens);
  if (gw_tokens_next (&tokens) != GW_TOKEN_STRING)
    return FALSE;
  *row = tokens.text;
  return memchr (row->data, '\\', row->length) == NULL && gw_tokens_next (&tokens) == GW_TOKEN_END;
}

/* Under any other line, the dashes may be those of notes above a map. */
static gboolean
is_grid_key (GwText line)
{
  if (line.length > MAX_CODE_LENGTH || memchr (line.data, ':', line.length) == NULL)
    return FALSE;

  g_autofree char *text = g_strndup (line.data, line.length);

  return g_regex_match_simple ("(?i)^ *" GW_GRID_KEYS ":\\s*$", text, G_REGEX_RAW, 0);
}

/* Moves to the next line that is neither blank nor a comment. */
static gboolean
skip_to_item (GwLines *lines)
{
  while (gw_lines_next_nonblank (lines))
    if (!gw_text_has_prefix (gw_text_trim (lines->whole), "#"))
      return TRUE;
  return FALSE;
}

/* Reads those that follow one another, and leaves @lines on the last. */
static gboolean
read_dashed_strings (GwLines *lines, GwSourceLines *source, GError **error)
{
  GwLines ahead = *lines;
  GwText row;

  for (gboolean has_line = TRUE; has_line && is_dashed_string (ahead.whole, &row);
       has_line = skip_to_item (&ahead))
  {
    if (!gw_source_lines_add (source, row, ahead.number, error))
      return FALSE;
    *lines = ahead;
  }
  source->is_list = TRUE;
  return TRUE;
}

gboolean
gw_find_string_literals (GwText content, GwRange wanted, GPtrArray *sources, GError **error)
{
  GwLines lines = gw_lines_begin (content);
  GwText before = { content.data, 0 };

  while (sources->len < GW_MAX_PROPOSALS && gw_lines_next_nonblank (&lines)
         && (gsize) (lines.whole.data - content.data) < GW_SAMPLE_SIZE)
  {
    GwText opening_line = lines.whole, row = { opening_line.data, 0 };
    g_autofree char *last_word = find_here_document (opening_line);
    Quotes here_document = { .closing = last_word };
    const Quotes *quotes = last_word != NULL ? &here_document : find_opening (opening_line, &row);
    guint opening_number = lines.number;
    gboolean is_closed = TRUE;
    gboolean is_dashed =
        quotes == NULL && is_dashed_string (opening_line, &row) && is_grid_key (before);

    before = opening_line;

    if (quotes == NULL && !is_dashed
        && memchr (opening_line.data, '\\', opening_line.length) == NULL)
      continue;

    g_autoptr (GwSourceLines) source = gw_source_lines_new (wanted);

    if (is_dashed        ? !read_dashed_strings (&lines, source, error)
        : quotes == NULL ? !read_escaped_rows (opening_line, opening_number, source, error)
                         : !read_literal (&lines, quotes, row, source, &is_closed, error))
      return FALSE;
    if (!is_closed || source->lines->len == 0)
      continue;
    if (quotes != NULL)
      remove_indentation (source, opening_number,
                          (gsize) g_utf8_strlen (opening_line.data, row.data - opening_line.data));
    source->is_in_program = TRUE;
    if (could_be_grid (source))
      g_ptr_array_add (sources, g_steal_pointer (&source));
  }
  return TRUE;
}
