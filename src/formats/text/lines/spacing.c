#include "formats/text/lines/spacing.h"

#include "formats/sheet/gcd.h"
#include "formats/sheet/symbol.h"
#include "formats/text/lines/line-kinds.h"

/* Two symbols with a gap between them show no pitch. */
#define MIN_COLUMNS 3

typedef struct
{
  guint pitch, first, last; /* in columns of characters */
  guint n_lines, n_symbols;
  gboolean is_begun;
} Lattice;

static void
add_line (Lattice *lattice, GwText text)
{
  const char *at = text.data, *end = at + text.length;

  lattice->n_lines++;
  for (guint column = 0; at < end && lattice->pitch != 1; column++)
  {
    if (gw_is_gap (gw_take_grapheme (&at, end)))
      continue;
    if (!lattice->is_begun)
      lattice->first = lattice->last = column;
    lattice->is_begun = TRUE;
    lattice->n_symbols++;
    lattice->pitch = gw_greatest_common_divisor (
        lattice->pitch, MAX (column, lattice->first) - MIN (column, lattice->first));
    lattice->first = MIN (lattice->first, column);
    lattice->last = MAX (lattice->last, column);
  }
}

/* The most cells in a row that have the same symbol, as those of a wall do. */
static guint
measure_longest_run (GwText text, guint pitch)
{
  const char *at = text.data, *end = at + text.length;
  GwText previous = { "", 0 };
  guint previous_column = 0, run = 0, longest = 0;

  for (guint column = 0; at < end; column++)
  {
    GwText cell = gw_take_grapheme (&at, end);

    if (gw_is_gap (cell))
      continue;

    gboolean continues = column == previous_column + pitch && cell.length == previous.length
                         && memcmp (cell.data, previous.data, cell.length) == 0;

    run = continues ? run + 1 : 1;
    longest = MAX (longest, run);
    previous = cell;
    previous_column = column;
  }
  return longest;
}

/* A size or a cell's place need not keep to the pitch of the rows. Longer lines of numbers may be
 * either. */
static gboolean
is_row (GwText text, gboolean numbers_are_rows)
{
  GwNumbers numbers = gw_line_parse_numbers (text);
  gboolean is_short = numbers.count <= 2 && gw_text_find (text, "  ") == NULL;

  return gw_text_trim (text).length > 0 && !gw_line_holds_word (text) && !gw_line_is_rule (text)
         && (!numbers.is_whole_line || (numbers_are_rows && !is_short));
}

static Lattice
find_lattice (const GwSourceLines *source, gboolean numbers_are_rows)
{
  Lattice lattice = { 0 };

  for (guint i = 0; i < source->lines->len && lattice.pitch != 1; i++)
    if (is_row (gw_source_lines_get (source, i)->text, numbers_are_rows))
      add_line (&lattice, gw_source_lines_get (source, i)->text);
  return lattice;
}

GwPitch
gw_find_pitch (const GwSourceLines *source)
{
  Lattice lattice = find_lattice (source, TRUE);
  gboolean numbers_are_rows = lattice.pitch > 1;
  guint longest_run = 0;

  if (!numbers_are_rows)
    lattice = find_lattice (source, FALSE);
  if (lattice.pitch < 2 || (!numbers_are_rows && lattice.n_lines < 2))
    return (GwPitch){ GW_PITCH_UNLIKELY };

  guint n_columns = (lattice.last - lattice.first) / lattice.pitch + 1;
  GwPitch pitch = { GW_PITCH_UNLIKELY, lattice.pitch, lattice.first % lattice.pitch,
                    lattice.n_symbols < (guint64) n_columns * lattice.n_lines };

  for (guint i = 0; i < source->lines->len; i++)
  {
    GwText text = gw_source_lines_get (source, i)->text;

    pitch.has_blank_cell |= gw_text_trim (text).length == 0 && text.length >= lattice.last;
    if (longest_run < MIN_COLUMNS && is_row (text, numbers_are_rows))
      longest_run = MAX (longest_run, measure_longest_run (text, lattice.pitch));
  }
  if (n_columns < MIN_COLUMNS || (lattice.n_lines == 1 && lattice.pitch > 2))
    return pitch;
  if (longest_run >= MIN (lattice.pitch, MIN_COLUMNS) || !pitch.has_blank_cell)
    pitch.certainty = GW_PITCH_CERTAIN;
  else if (lattice.pitch == 2)
    pitch.certainty = GW_PITCH_POSSIBLE;
  return pitch;
}
