#include "formats/text/propose/blanks.h"

#include <glib/gi18n.h>

#include "formats/text/lines/line-kinds.h"

/* This many rows are enough to tell what a map's floor is made of. */
#define MAX_COUNTED_ROWS 256

typedef struct
{
  guint n_blank, n_open;
  guint n_others;  /* terrain, or symbols that have no role yet */
  guint n_leading; /* spaces that start only some rows, and so may be accidental */
} FloorCounts;

static FloorCounts
count_floor (const GwRowSummary *grid)
{
  const GwProposal *proposal = grid->proposal;
  guint row_step = 1 + 2 * ((proposal->end - proposal->first) / (2 * MAX_COUNTED_ROWS));
  FloorCounts floor = { 0 };
  guint n_marks = 0;

  for (guint i = proposal->first; i < proposal->end; i += row_step)
  {
    const GwRow *row = gw_proposal_get_row (proposal, i);
    const guint16 *cells = gw_proposal_get_cells (proposal, row);
    gboolean has_spaces = gw_blanks_are_spaces (proposal);
    guint from = MAX (has_spaces ? row->indent : grid->indent, proposal->first_column);
    guint to =
        has_spaces || row->used_width == 0 ? row->used_width : MIN (row->width, grid->used_width);

    floor.n_leading += has_spaces && row->used_width > 0 ? row->indent - grid->indent : 0;
    for (guint x = from; x < to; x++)
    {
      guint8 role = grid->symbols[cells[x]].role;

      if (cells[x] == GW_BLANK)
        floor.n_blank++;
      else if (role == GW_OPEN)
        floor.n_open++;
      else if (role != GW_WALL && !gw_role_is_mark (role))
        floor.n_others++;
      else if (role != GW_WALL)
        n_marks++;
    }
  }
  /* A letter such as A or F that is on many cells is a floor, not a mark. */
  floor.n_others += n_marks > 2 ? n_marks : 0;
  return floor;
}

static void
decide_floor (GwProposal *proposal, const GwRowSummary *grid)
{
  /* If runs of spaces separate the cells, there is no way to write a blank cell. */
  if (proposal->splitting.separator == ' ')
    return;

  FloorCounts floor = count_floor (grid);

  proposal->has_blank_floor =
      floor.n_blank >= floor.n_open && (floor.n_blank > 0 || floor.n_others <= floor.n_leading);
  proposal->allows_short_rows = proposal->has_blank_floor || floor.n_blank > 0;
}

static void
find_columns (GwProposal *proposal, const GwRowSummary *grid)
{
  gboolean keeps_left = proposal->has_known_ends || proposal->first_column > 0
                        || (proposal->is_in_program && proposal->has_blank_floor)
                        || (proposal->has_blank_floor && !gw_blanks_are_spaces (proposal));
  gboolean keeps_right = proposal->has_known_ends
                             ? proposal->has_blank_floor || grid->has_equal_widths
                             : proposal->has_blank_floor && grid->has_equal_widths;

  if (!keeps_left)
    proposal->first_column = grid->indent;
  proposal->width = (keeps_right ? grid->width : grid->used_width) - proposal->first_column;
  if (grid->n_rows == 0)
    proposal->width = gw_proposal_get_row (proposal, proposal->first)->width;
}

/* A line of only spaces or separators is a row if the map's floor is blank and the line is about as
 * wide as the map. The test is stricter at the top and the bottom, where @is_outer is set. */
static gboolean
is_blank_row (const GwProposal *proposal, const GwRowSummary *grid, const GwRow *row,
              gboolean is_outer)
{
  if (row->used_width > 0 || !(proposal->has_blank_floor || proposal->has_known_ends))
    return FALSE;
  if (proposal->has_known_rows || !is_outer)
    return row->width >= MIN (grid->used_width, gw_blanks_are_spaces (proposal) ? G_MAXUINT : 2)
           || proposal->has_known_ends;
  if (gw_blanks_are_spaces (proposal))
    return grid->has_equal_widths && row->width == grid->width;
  return row->width >= MAX (grid->used_width, 2);
}

static guint
count_passages (const GwRowSummary *grid, const GwRow *row)
{
  const GwProposal *proposal = grid->proposal;
  guint count = 0;

  for (guint x = proposal->first_column; x < proposal->first_column + proposal->width; x++)
    count += x >= row->width || gw_is_passage (grid, gw_proposal_get_cells (proposal, row)[x]);
  return count;
}

/* Extends the grid over the blank rows next to the row at @index. Returns the index of the
 * outermost row that it then has. */
static guint
take_blank_rows (GwProposal *proposal, const GwRowSummary *grid, guint index, int direction)
{
  int n_rows = (int) proposal->builder->rows->len, outer = (int) index, next;

  for (; (next = outer + direction) >= 0 && next < n_rows; outer = next)
    if (!is_blank_row (proposal, grid, gw_proposal_get_row (proposal, (guint) next), TRUE)
        || gw_proposal_get_row (proposal, (guint) MAX (outer, next))->n_empty_above > 0)
      break;

  int beyond = gw_proposal_next_row (proposal, outer, direction);

  if (outer == (int) index || beyond < 0 || (direction < 0 && proposal->has_header_row))
    return (guint) outer;

  const GwRow *title = gw_proposal_get_row (proposal, (guint) beyond);

  if (gw_line_is_few_numbers (title->text)
      || (!gw_blanks_are_spaces (proposal) && title->used_width >= grid->used_width))
    return (guint) outer;
  /* The blank rows may only be there to set the title apart. The user is asked about that only if a
   * path could go through them. */
  if (count_passages (grid, gw_proposal_get_row (proposal, index)) > 0)
    *(direction < 0 ? &proposal->lines_with_blanks.first : &proposal->lines_with_blanks.last) =
        gw_proposal_get_row (proposal, (guint) outer)->line;
  return index;
}

/* Whether an empty line is a row of spaces that an editor has stripped. It is more likely to
 * separate two mazes if the rows on both sides are mostly wall, or if other rows have kept their
 * trailing spaces. */
static gboolean
is_stripped_row (const GwRowSummary *grid, const GwRow *above, const GwRow *below,
                 gboolean is_stripped)
{
  const GwProposal *proposal = grid->proposal;

  if (!proposal->has_blank_floor || !gw_blanks_are_spaces (proposal))
    return FALSE;
  return proposal->has_known_rows
         || (is_stripped
             && 3 * MAX (count_passages (grid, above), count_passages (grid, below))
                    > proposal->width);
}

/* Gathers the rows that are written out, and the number of empty lines above each. */
static void
gather_rows (const GwProposal *proposal, const GwRowSummary *grid, GPtrArray *rows, GArray *gaps)
{
  guint gap = 0;

  for (guint i = proposal->first; i < proposal->end; i++)
  {
    const GwRow *row = gw_proposal_get_row (proposal, i);

    gap += row->n_empty_above;
    if (row->used_width == 0 && !is_blank_row (proposal, grid, row, FALSE))
    {
      gap++;
      continue;
    }
    g_ptr_array_add (rows, (gpointer) row);
    g_array_append_val (gaps, gap);
    gap = 0;
  }
}

/* A single row of known symbols is not a second grid, so an empty line beside it is taken for a
 * mistake. */
static gboolean
is_lone_row (const GwRowSummary *grid, const GwRow *row)
{
  const GwProposal *proposal = grid->proposal;

  for (guint x = 0; x < row->used_width && !proposal->is_table; x++)
    if (grid->symbols[gw_proposal_get_cells (proposal, row)[x]].role == GW_ROLE_UNKNOWN)
      return FALSE;
  return !(proposal->has_blank_floor && gw_blanks_are_spaces (proposal));
}

static void
find_rows (GwProposal *proposal, const GwRowSummary *grid)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (guint));
  guint spacing = G_MAXUINT;
  gboolean is_stripped = TRUE;

  gather_rows (proposal, grid, rows, gaps);
  for (guint i = 0; i < rows->len; i++)
  {
    const GwRow *row = rows->pdata[i];

    spacing = i > 0 ? MIN (spacing, g_array_index (gaps, guint, i)) : spacing;
    is_stripped &= row->width == row->used_width;
  }
  /* The empty lines that come after every row are ignored, but two rows are too few to show such a
   * pattern. */
  if (rows->len == 2 && proposal->has_blank_floor && gw_blanks_are_spaces (proposal))
    spacing = 0;
  for (guint i = 0; i < rows->len; i++)
  {
    guint gap = i > 0 ? g_array_index (gaps, guint, i) - spacing : 0;

    if (gap > 0 && is_stripped_row (grid, rows->pdata[i - 1], rows->pdata[i], is_stripped))
      g_ptr_array_set_size (
          proposal->rows,
          (int) MIN (proposal->rows->len + MAX (gap / (spacing + 1), 1), GW_MAX_LINES));
    else if (gap > 0 && !proposal->has_known_rows && proposal->row_after_gap == NULL
             && !(i == 1 && is_lone_row (grid, rows->pdata[0]))
             && !(i + 1 == rows->len && is_lone_row (grid, rows->pdata[i])))
      proposal->row_after_gap = rows->pdata[i];
    g_ptr_array_add (proposal->rows, rows->pdata[i]);
  }
}

void
gw_resolve_blanks (GwProposal *proposal)
{
  GwRowSummary grid;

  gw_summary_init (&grid, proposal, proposal->first, proposal->end);
  decide_floor (proposal, &grid);
  find_columns (proposal, &grid);
  proposal->first = take_blank_rows (proposal, &grid, proposal->first, -1);
  proposal->end = take_blank_rows (proposal, &grid, proposal->end - 1, 1) + 1;
  find_rows (proposal, &grid);
  if (!proposal->has_known_rows && !proposal->has_known_ends && !proposal->is_in_program
      && (proposal->first_column + proposal->width > grid.used_width
          || proposal->first_column < grid.indent
          || gw_proposal_get_row (proposal, proposal->first)->used_width == 0
          || gw_proposal_get_row (proposal, proposal->end - 1)->used_width == 0))
    gw_add_notice (proposal->notices,
                   _ ("The blank rows or columns at the edge were read as open cells."));
}
