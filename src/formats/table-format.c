/* Tables whose cells are split by commas, semicolons, tabs or spaces. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/fields.h"
#include "formats/legend.h"
#include "formats/row-span.h"
#include "formats/separator.h"
#include "formats/sheet-builder.h"
#include "formats/symbol.h"

/* Fewer numbers in order could well be cells. */
#define MIN_NUMBERED_COLUMNS 3

#define MANY_CELLS 16

static gboolean
recognise (GwText content)
{
  return gw_find_separator (content) != 0;
}

/* Drops empty cells from the end. */
static GwText
trim (GwText line, char separator)
{
  for (;;)
  {
    const char *end = line.data + line.length;

    if (line.length > 0 && (end[-1] == separator || end[-1] == ' '))
      line.length--;
    else if (line.length >= 2 && end[-1] == '"' && end[-2] == '"'
             && (line.length == 2 || end[-3] == separator))
      line.length -= 2;
    else
      return line;
  }
}

static gsize
count_cells (GwText line, char separator)
{
  GwFields fields = gw_fields_begin (line, separator);
  gsize count = 0;

  for (GwText field; count <= GW_MAX_SIDE && gw_fields_next (&fields, &field);)
    count++;
  return count;
}

/* A word is a field that is neither a number nor one character. */
static guint
count_words (GwText line, char separator, guint *n_cells)
{
  GwFields fields = gw_fields_begin (line, separator);
  guint n_words = 0;

  for (GwText field; gw_fields_next (&fields, &field);)
    if (g_utf8_strlen (field.data, (gssize) field.length) > 1
        && !gw_symbol_parse_number (field, NULL))
      n_words++;
    else if (field.length > 0)
      (*n_cells)++;
  return n_words;
}

/* One word among many cells is a damaged cell, or a number that the sample has cut in two. */
static gboolean
is_prose (GwText line, char separator)
{
  guint n_cells = 0, n_words = count_words (line, separator, &n_cells);

  return n_words > 0 && n_words * MANY_CELLS >= n_cells;
}

static gboolean
is_mostly_cells (GwText line, char separator)
{
  guint n_cells = 0, n_words = count_words (line, separator, &n_cells);

  return n_cells > n_words;
}

/* Whether the fields after the first @skip count up from 0 or 1, as pandas heads its columns. */
static gboolean
is_numbered (GwText line, char separator, guint skip)
{
  GwFields fields = gw_fields_begin (line, separator);
  double number, first = 0;
  guint count = 0;

  for (GwText field; count <= GW_MAX_SIDE + skip && gw_fields_next (&fields, &field); count++)
  {
    if (count < skip ? field.length > 0 : !gw_symbol_parse_number (field, &number))
      return FALSE;
    if (count == skip)
      first = number;
    if (count >= skip && number != first + (count - skip))
      return FALSE;
  }
  return count >= skip + MIN_NUMBERED_COLUMNS && (first == 0 || first == 1);
}

static gboolean
holds_only_bits (GwText line, char separator)
{
  GwFields fields = gw_fields_begin (line, separator);
  double number;

  for (GwText field; gw_fields_next (&fields, &field);)
    if (gw_symbol_parse_number (field, &number) && number != 0 && number != 1)
      return FALSE;
  return TRUE;
}

static gboolean
first_column_counts (const GArray *rows, char separator)
{
  double number, previous = 0;

  for (guint i = 1; i < rows->len; i++)
  {
    GwFields fields = gw_fields_begin (g_array_index (rows, GwRowLine, i).text, separator);
    GwText field;

    if (!gw_fields_next (&fields, &field) || !gw_symbol_parse_number (field, &number)
        || (i > 1 && number != previous + 1))
      return FALSE;
    previous = number;
  }
  return TRUE;
}

/* Leaves out a row of column numbers, and returns whether there is a column of row numbers too. */
static gboolean
drop_numbering (GArray *rows, char separator, GPtrArray *notices)
{
  const GwRowLine *row = &g_array_index (rows, GwRowLine, 0);

  if (rows->len < 2)
    return FALSE;

  gboolean has_column =
      is_numbered (row->text, separator, 1) && first_column_counts (rows, separator);

  if (has_column)
    g_ptr_array_add (notices, g_strdup (_ ("The numbers of the rows and columns were left out.")));
  else if (is_numbered (row->text, separator, 0)
           && holds_only_bits (gw_text_head (row[1].text, GW_SAMPLE_SIZE), separator))
    gw_notice_left_out (notices, row->number, row->number);
  else
    return FALSE;
  g_array_remove_index (rows, 0);
  return has_column;
}

/* A table need not start in a spreadsheet's first column. */
static guint
count_empty_columns (const GArray *rows, char separator)
{
  guint least = GW_MAX_SIDE;

  for (guint i = 0; i < rows->len; i++)
  {
    GwFields fields = gw_fields_begin (g_array_index (rows, GwRowLine, i).text, separator);
    guint count = 0;

    for (GwText field; count < least && gw_fields_next (&fields, &field) && field.length == 0;)
      count++;
    least = count;
  }
  return least;
}

/* The lines between two rows that are rows of empty cells, not merely blank. */
static guint
count_empty_rows (const GwRowLine *above, const GwRowLine *below, char separator)
{
  const char *at = above->text.data + above->text.length;
  gboolean is_counted = TRUE;
  guint count = 0;

  for (; at < below->text.data && separator != ' '; at++)
    if (*at == '\n' || *at == '\r')
      is_counted = FALSE;
    else if (*at == separator && !is_counted)
    {
      is_counted = TRUE;
      count++;
    }
  return count;
}

static gboolean
add_row (GwSheetBuilder *builder, const GwRowLine *row, char separator, guint skip, GError **error)
{
  GwFields fields = gw_fields_begin (row->text, separator);

  if (!gw_sheet_builder_begin_row (builder, row->number, error))
    return FALSE;
  for (GwText field; gw_fields_next (&fields, &field);)
    if (skip > 0)
      skip--;
    else if (!gw_sheet_builder_add_cell (builder, field, error))
      return FALSE;
  return TRUE;
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  char separator = gw_find_separator (reading->content);
  GwRowSyntax syntax = { trim, count_cells, is_prose, is_mostly_cells, separator };
  g_autoptr (GArray) rows = gw_row_span_find (reading, &syntax, error);
  g_autoptr (GwSheetBuilder) builder = gw_sheet_builder_new ();

  if (rows == NULL)
    return NULL;

  guint skip = drop_numbering (rows, separator, reading->notices)
                   ? 1
                   : count_empty_columns (rows, separator);

  for (guint i = 0; i < rows->len; i++)
  {
    const GwRowLine *row = &g_array_index (rows, GwRowLine, i);

    if (i > 0)
      gw_sheet_builder_add_gap (builder, count_empty_rows (row - 1, row, separator));
    if (!add_row (builder, row, separator, skip, error))
      return NULL;
  }
  gw_sheet_builder_notice_short_row (builder, reading->notices);

  GwSheet *sheet = gw_sheet_builder_finish (builder, error);

  if (sheet != NULL)
    gw_legend_assign_usual (sheet, TRUE);
  return sheet;
}

const GwFormat gw_table_format = { .recognise = recognise, .read_sheet = read_sheet };
