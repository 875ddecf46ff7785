/* Mazes drawn as text, a character a cell. Pacman layouts differ only in their legend. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/legend.h"
#include "formats/row-span.h"
#include "formats/sheet-builder.h"

/* A spreadsheet with one column quotes its rows, and so does a program's list of strings. */
static GwText
trim (GwText line, char separator)
{
  GwText quoted = gw_text_trim (line);

  quoted.length -= quoted.length > 0 && quoted.data[quoted.length - 1] == ',';
  if (quoted.length < 2 || quoted.data[0] != '"' || quoted.data[quoted.length - 1] != '"')
    return line;
  return gw_text_trim_end ((GwText){ quoted.data + 1, quoted.length - 2 });
}

static gsize
count_cells (GwText line, char separator)
{
  /* Any row that is longer is refused. */
  return (gsize) g_utf8_strlen (line.data, (gssize) MIN (line.length, 8 * (gsize) GW_MAX_SIDE));
}

static gboolean
is_prose (GwText line, char separator)
{
  return gw_line_holds_word (line);
}

/* The spaces and tabs that every row starts with. */
static GwText
find_margin (const GwRowLine *rows, guint n_rows)
{
  GwText margin = rows[0].text;

  for (guint i = 0; i < n_rows; i++)
  {
    GwText text = rows[i].text;
    gsize length = 0;

    while (length < MIN (margin.length, text.length) && text.data[length] == margin.data[length]
           && (text.data[length] == ' ' || text.data[length] == '\t'))
      length++;
    margin.length = length;
  }
  return margin;
}

static gboolean
any_row_holds (const GwRowLine *rows, guint n_rows, gsize from, char character)
{
  for (guint i = 0; i < n_rows; i++)
    if (memchr (rows[i].text.data + from, character, rows[i].text.length - from) != NULL)
      return TRUE;
  return FALSE;
}

/* A maze from a handout or a program is often indented. Read as open cells, the margin would be a
 * way round its walls. Where the open cells may be spaces, it can only be pointed out. */
static void
remove_indent (GwRowLine *rows, guint n_rows, GPtrArray *notices)
{
  GwText margin = find_margin (rows, n_rows);
  gsize from = margin.length;

  if (from == 0)
    return;
  if (memchr (margin.data, '\t', from) == NULL
      && (any_row_holds (rows, n_rows, from, ' ')
          || !(any_row_holds (rows, n_rows, from, '.') || any_row_holds (rows, n_rows, from, '0'))))
  {
    g_ptr_array_add (notices,
                     g_strdup (_ ("Every row starts with spaces, which were read as open cells.")));
    return;
  }
  for (guint i = 0; i < n_rows; i++)
    rows[i].text = (GwText){ rows[i].text.data + from, rows[i].text.length - from };
  g_ptr_array_add (notices, g_strdup (_ ("The indentation of the rows was left out.")));
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  static const GwRowSyntax syntax = { trim, count_cells, is_prose };
  g_autoptr (GArray) rows = gw_row_span_find (reading, &syntax, error);
  g_autoptr (GwSheetBuilder) builder = gw_sheet_builder_new ();

  if (rows == NULL)
    return NULL;
  remove_indent (&g_array_index (rows, GwRowLine, 0), rows->len, reading->notices);
  for (guint i = 0; i < rows->len; i++)
  {
    const GwRowLine *row = &g_array_index (rows, GwRowLine, i);

    if (i > 0)
      gw_sheet_builder_add_gap (builder, row->number - row[-1].number - 1);
    if (!gw_sheet_builder_begin_row (builder, row->number, error)
        || !gw_sheet_builder_add_characters (builder, row->text, error))
      return NULL;
  }
  gw_sheet_builder_notice_short_row (builder, reading->notices);

  GwSheet *sheet = gw_sheet_builder_finish (builder, error);

  if (sheet != NULL)
    gw_legend_assign_usual (sheet, FALSE);
  return sheet;
}

const GwFormat gw_maze_format = { .read_sheet = read_sheet };
