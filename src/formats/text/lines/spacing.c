#include "formats/text/lines/spacing.h"

#include "base/gcd.h"
#include "formats/sheet/symbol.h"
#include "formats/text/lines/line-kinds.h"

/* Two symbols with a space between them are too few to show a pattern. */
#define MIN_COLUMNS 3

/* The columns of characters in which the rows have symbols. */
typedef struct
{
  guint stride, first, last;
  guint n_lines, n_symbols;

} Columns;

static void
add_line (Columns *columns, GwText text)
{
  const char *at = text.data, *end = at + text.length;

  columns->n_lines++;
  for (guint column = 0; at < end && columns->stride != 1; column++)
  {
    if (gw_is_white_space (gw_take_grapheme (&at, end)))
      continue;
    if (columns->n_symbols++ == 0)
      columns->first = columns->last = column;
    columns->stride =
        gw_gcd (columns->stride, MAX (column, columns->first) - MIN (column, columns->first));
    columns->first = MIN (columns->first, column);
    columns->last = MAX (columns->last, column);
  }
}

/* Returns the length of the longest run of cells with the same symbol. A long run is a wall, which
 * shows that the spaces inside it are padding. */
static guint
measure_longest_run (GwText text, guint stride)
{
  const char *at = text.data, *end = at + text.length;
  GwText previous = { "", 0 };
  guint previous_column = 0, run = 0, longest = 0;

  for (guint column = 0; at < end; column++)
  {
    GwText cell = gw_take_grapheme (&at, end);

    if (gw_is_white_space (cell))
      continue;

    gboolean continues = column == previous_column + stride && cell.length == previous.length
                         && memcmp (cell.data, previous.data, cell.length) == 0;

    run = continues ? run + 1 : 1;
    longest = MAX (longest, run);
    previous = cell;
    previous_column = column;
  }
  return longest;
}

/* A size or a pair of coordinates need not be spaced like the rows, so it is never counted. A
 * longer line of numbers may or may not be a row, so the caller tries both. */
static gboolean
is_row (GwText text, gboolean numbers_are_rows)
{
  GwLineNumbers numbers = gw_line_parse_numbers (text);
  gboolean is_short = numbers.count <= 2 && gw_text_find (text, "  ") == NULL;

  return gw_text_trim (text).length > 0 && !gw_line_has_word (text) && !gw_line_is_rule (text)
         && (!numbers.is_whole_line || (numbers_are_rows && !is_short));
}

static Columns
measure_columns (const GwSourceLines *source, gboolean numbers_are_rows)
{
  Columns columns = { 0 };

  for (guint i = 0; i < source->lines->len && columns.stride != 1; i++)
    if (is_row (gw_source_lines_get (source, i)->text, numbers_are_rows))
      add_line (&columns, gw_source_lines_get (source, i)->text);
  return columns;
}

GwSpacing
gw_find_spacing (const GwSourceLines *source)
{
  Columns columns = measure_columns (source, TRUE);
  gboolean numbers_are_rows = columns.stride > 1;
  guint longest_run = 0;

  if (!numbers_are_rows)
    columns = measure_columns (source, FALSE);
  if (columns.stride < 2 || (!numbers_are_rows && columns.n_lines < 2))
    return (GwSpacing){ GW_SPACING_UNLIKELY };

  guint n_columns = (columns.last - columns.first) / columns.stride + 1;
  GwSpacing spacing = { GW_SPACING_UNLIKELY, columns.stride, columns.first % columns.stride,
                        columns.n_symbols < (guint64) n_columns * columns.n_lines };

  for (guint i = 0; i < source->lines->len; i++)
  {
    GwText text = gw_source_lines_get (source, i)->text;

    spacing.has_blank_cell |= gw_text_trim (text).length == 0 && text.length >= columns.last;
    if (longest_run < MIN_COLUMNS && is_row (text, numbers_are_rows))
      longest_run = MAX (longest_run, measure_longest_run (text, columns.stride));
  }
  if (n_columns < MIN_COLUMNS || (columns.n_lines == 1 && columns.stride > 2))
    return spacing;
  if (longest_run >= MIN (columns.stride, MIN_COLUMNS) || !spacing.has_blank_cell)
    spacing.certainty = GW_SPACING_CERTAIN;
  else if (columns.stride == 2)
    spacing.certainty = GW_SPACING_POSSIBLE;
  return spacing;
}
