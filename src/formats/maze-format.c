/* Mazes drawn as text, a character a cell. Pacman layouts differ only in their legend. */
#include "formats/legend.h"
#include "formats/row-span.h"
#include "formats/sheet-builder.h"

/* A spreadsheet with one column quotes its rows, and so does a program's list of strings. */
static GwText
trim (GwText line, char separator)
{
  gsize length = line.length - (line.data[line.length - 1] == ',');

  if (length < 2 || line.data[0] != '"' || line.data[length - 1] != '"')
    return line;
  return gw_text_trim_end ((GwText){ line.data + 1, length - 2 });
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

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  static const GwRowSyntax syntax = { trim, count_cells, is_prose };
  g_autoptr (GArray) rows = gw_row_span_find (reading, &syntax, error);
  g_autoptr (GwSheetBuilder) builder = gw_sheet_builder_new ();

  if (rows == NULL)
    return NULL;
  for (guint i = 0; i < rows->len; i++)
  {
    const GwRowLine *row = &g_array_index (rows, GwRowLine, i);

    if (i > 0)
      gw_sheet_builder_add_gap (builder, row->number - row[-1].number - 1);
    if (!gw_sheet_builder_begin_row (builder, row->number, error)
        || !gw_sheet_builder_add_characters (builder, row->text, error))
      return NULL;
  }

  GwSheet *sheet = gw_sheet_builder_finish (builder, error);

  if (sheet != NULL)
    gw_legend_assign_usual (sheet, FALSE);
  return sheet;
}

const GwFormat gw_maze_format = { .read_sheet = read_sheet };
