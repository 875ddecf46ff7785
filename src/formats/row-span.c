#include "config.h"

#include "formats/row-span.h"

#include <glib/gi18n-lib.h>

#include "formats/sheet-builder.h"
#include "formats/symbol.h"

/* Room for the tallest map, and a long text around it. */
#define MAX_LINES (2 * GW_MAX_SIDE)

/* A title shows itself early in its line. */
#define PROSE_SAMPLE 1024

#define WORD_BREAKS " \t,;\""

typedef struct
{
  const GwRowSyntax *syntax;
  const GwRowLine *lines;
  guint n_lines, first, last;
  guint8 in_grid[256]; /* for each byte, once the grid is known to have unusual symbols */
} Span;

/* Steps past a run of characters. It is a word if it is mostly letters, one of them outside the
 * legend, or is wholly outside it, like the rule under a title. So "#..Q..#" and "S?E" stay rows
 * with a symbol to ask about, even at the top of the maze. */
static gboolean
take_word (const char **at, const char *end)
{
  gsize n_letters = 0, n_drawn = 0, n_unknown = 0, length = 0;
  gsize n_unknown_letters = 0;
  gboolean has_wall = FALSE;

  for (; *at < end; length++)
  {
    gunichar character = gw_take_character (at, end);
    gboolean is_letter = g_unichar_isalpha (character);
    gboolean is_unknown = gw_symbol_usual_role (character) == GW_ROLE_UNKNOWN;

    if (character < 0x80 ? strchr (WORD_BREAKS, (int) character) != NULL
                         : g_unichar_isspace (character))
      break;
    n_unknown_letters += is_letter && is_unknown;
    has_wall |= character == '#';
    n_letters += is_letter;
    n_drawn += !is_letter && !is_unknown;
    n_unknown += is_unknown;
  }
  return (n_unknown_letters > (has_wall ? 1 : 0) && n_letters > MAX (n_drawn, 1))
         || (length > 1 && n_unknown == length);
}

gboolean
gw_line_holds_word (GwText line)
{
  const char *at = line.data, *end = at + gw_text_head (line, PROSE_SAMPLE).length;

  while (at < end)
    if (take_word (&at, end))
      return TRUE;
  return FALSE;
}

static gboolean
is_prose (const Span *span, guint i)
{
  return span->syntax->is_prose (gw_text_head (span->lines[i].text, PROSE_SAMPLE),
                                 span->syntax->separator);
}

static gsize
count_cells (const Span *span, guint i)
{
  return span->syntax->count_cells (span->lines[i].text, span->syntax->separator);
}

/* For a grid that is all words, as one of W and P is: the lines as wide as the middle one. */
static void
span_by_width (Span *span)
{
  gsize width = count_cells (span, span->n_lines / 2);

  for (span->first = 0; count_cells (span, span->first) != width;)
    span->first++;
  for (span->last = span->n_lines - 1; count_cells (span, span->last) != width;)
    span->last--;
}

/* Returns whether any of the bytes belongs to an unusual symbol. */
static gboolean
note_grid_bytes (Span *span)
{
  gboolean is_unusual = FALSE;

  for (guint i = span->first; i <= span->last; i++)
    for (gsize at = 0, length = span->lines[i].text.length; at < length; at++)
      span->in_grid[(guchar) span->lines[i].text.data[at]] = TRUE;
  for (int byte = 1; byte < 256; byte++)
    is_unusual |= span->in_grid[byte] && strchr (WORD_BREAKS "█", byte) == NULL
                  && gw_symbol_usual_role ((gunichar) byte) == GW_ROLE_UNKNOWN;
  return is_unusual;
}

/* The outer wall of a maze drawn in * or +-| looks like the rule under a title. */
static gboolean
resembles_grid (const Span *span, guint i, guint neighbour)
{
  GwText text = gw_text_head (span->lines[i].text, PROSE_SAMPLE);
  gboolean shares_all = TRUE, shares_some = FALSE, has_letter = FALSE;
  gsize n_cells = count_cells (span, i);

  for (const char *at = text.data, *end = at + text.length; at < end;)
  {
    const char *start = at;

    has_letter |= g_unichar_isalpha (gw_take_character (&at, end));
    shares_some |= span->in_grid[(guchar) *start] && strchr (WORD_BREAKS, *start) == NULL;
    for (; start < at; start++)
      shares_all &= span->in_grid[(guchar) *start];
  }
  return (shares_all && n_cells > 1)
         || (shares_some && !has_letter && n_cells == count_cells (span, neighbour));
}

static gboolean
belongs (const Span *span, guint i, guint neighbour, gboolean is_unusual)
{
  const GwRowSyntax *syntax = span->syntax;

  return (is_unusual && resembles_grid (span, i, neighbour))
         || (syntax->is_mostly_cells != NULL
             && count_cells (span, i) == count_cells (span, neighbour)
             && syntax->is_mostly_cells (gw_text_head (span->lines[i].text, PROSE_SAMPLE),
                                         syntax->separator));
}

/* Programming exercises often put the numbers of rows and columns first. */
static gboolean
starts_with_size (const Span *span)
{
  GwText line = span->lines[span->first].text;
  g_autofree char *text = g_strndup (line.data, MIN (line.length, PROSE_SAMPLE));
  char *rest;
  guint64 a = g_ascii_strtoull (text, &rest, 10), height = span->last - span->first;
  guint64 b = g_ascii_strtoull (rest + strspn (rest, WORD_BREAKS), &rest, 10);

  if (*rest != '\0' || height == 0 || (a != height && b != height))
    return FALSE;

  gsize width = count_cells (span, span->first + 1);

  return width != count_cells (span, span->first) && width == (a == height ? b : a);
}

static void
find_span (Span *span)
{
  while (span->first < span->n_lines && is_prose (span, span->first))
    span->first++;
  if (span->first == span->n_lines)
    span_by_width (span);
  else
    for (span->last = span->n_lines - 1; is_prose (span, span->last);)
      span->last--;

  gboolean is_unusual = span->last - span->first + 1 < span->n_lines && note_grid_bytes (span);

  while (span->first > 0 && belongs (span, span->first - 1, span->first, is_unusual))
    span->first--;
  while (span->last + 1 < span->n_lines && belongs (span, span->last + 1, span->last, is_unusual))
    span->last++;
  if (starts_with_size (span))
    span->first++;
}

GArray *
gw_row_span_find (const GwReading *reading, const GwRowSyntax *syntax, GError **error)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (GwRowLine));
  GwLines lines = gw_lines_begin (reading->content);

  while (gw_lines_next_unblank (&lines))
  {
    GwRowLine line = { syntax->trim (lines.line, syntax->separator), lines.number };

    if (line.text.length > 0)
      g_array_append_val (found, line);
    if (found->len > MAX_LINES)
    {
      gw_fail_too_many_rows (error, g_array_index (found, GwRowLine, GW_MAX_SIDE).number);
      return NULL;
    }
  }
  if (found->len == 0)
  {
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("The file is empty."));
    return NULL;
  }

  Span span = { syntax, &g_array_index (found, GwRowLine, 0), found->len };

  find_span (&span);
  if (span.first > 0)
    gw_notice_left_out (reading->notices, span.lines[0].number, span.lines[span.first - 1].number);
  if (span.last + 1 < span.n_lines)
    gw_notice_left_out (reading->notices, span.lines[span.last + 1].number,
                        span.lines[span.n_lines - 1].number);
  g_array_set_size (found, span.last + 1);
  g_array_remove_range (found, 0, span.first);
  return g_steal_pointer (&found);
}
