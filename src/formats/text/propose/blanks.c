#include "config.h"

#include "formats/text/propose/blanks.h"

#include <glib/gi18n-lib.h>

#include "formats/text/lines/line-kinds.h"

/* Enough to tell what a map's floor is made of. */
#define MAX_COUNTED_ROWS 256

typedef struct
{
  guint n_blank, n_open;
  guint n_others;  /* terrain, or symbols that have no role yet */
  guint n_leading; /* spaces that start some rows only, and may be stray */
} Floor;

static Floor
count_floor (const GwSurvey *grid)
{
  const GwProposal *proposal = grid->proposal;
  guint step = 1 + 2 * ((proposal->end - proposal->first) / (2 * MAX_COUNTED_ROWS));
  Floor floor = { 0 };
  guint n_marks = 0;

  for (guint i = proposal->first; i < proposal->end; i += step)
  {
    const GwRow *row = gw_proposal_get_row (proposal, i);
    const guint16 *cells = gw_proposal_get_cells (proposal, row);
    gboolean has_spaces = gw_proposal_has_spaces (proposal);
    guint from = MAX (has_spaces ? row->lead : grid->margin, proposal->skip);
    guint to = has_spaces || row->filled == 0 ? row->filled : MIN (row->width, grid->filled);

    floor.n_leading += has_spaces && row->filled > 0 ? row->lead - grid->margin : 0;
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
  /* A letter that is on many cells is a floor, not a mark. */
  floor.n_others += n_marks > 2 ? n_marks : 0;
  return floor;
}

static void
judge_floor (GwProposal *proposal, const GwSurvey *grid)
{
  /* Runs of spaces leave no way to write a blank cell. */
  if (proposal->splitting.separator == ' ')
    return;

  Floor floor = count_floor (grid);

  proposal->has_blank_floor =
      floor.n_blank >= floor.n_open && (floor.n_blank > 0 || floor.n_others <= floor.n_leading);
  proposal->allows_short_rows = proposal->has_blank_floor || floor.n_blank > 0;
}

static void
find_columns (GwProposal *proposal, const GwSurvey *grid)
{
  gboolean keeps_left = proposal->has_exact_edges || proposal->skip > 0
                        || (proposal->is_in_program && proposal->has_blank_floor)
                        || (proposal->has_blank_floor && !gw_proposal_has_spaces (proposal));
  gboolean keeps_right = proposal->has_exact_edges ? proposal->has_blank_floor || grid->is_even
                                                   : proposal->has_blank_floor && grid->is_even;

  if (!keeps_left)
    proposal->skip = grid->margin;
  proposal->width = (keeps_right ? grid->width : grid->filled) - proposal->skip;
  if (grid->n_rows == 0)
    proposal->width = gw_proposal_get_row (proposal, proposal->first)->width;
}

/* A line of only spaces or separators is a row where it is as wide as the map's blank floor. */
static gboolean
is_blank_row (const GwProposal *proposal, const GwSurvey *grid, const GwRow *row, gboolean is_outer)
{
  if (row->filled > 0 || !(proposal->has_blank_floor || proposal->has_exact_edges))
    return FALSE;
  if (proposal->has_exact_rows || !is_outer)
    return row->width >= MIN (grid->filled, gw_proposal_has_spaces (proposal) ? G_MAXUINT : 2)
           || proposal->has_exact_edges;
  if (gw_proposal_has_spaces (proposal))
    return grid->is_even && row->width == grid->width;
  return row->width >= MAX (grid->filled, 2);
}

static guint
count_passages (const GwSurvey *grid, const GwRow *row)
{
  const GwProposal *proposal = grid->proposal;
  guint count = 0;

  for (guint x = proposal->skip; x < proposal->skip + proposal->width; x++)
    count += x >= row->width || gw_is_passage (grid, gw_proposal_get_cells (proposal, row)[x]);
  return count;
}

/* Returns the outermost of the blank rows beside the row at @index, or that itself. */
static guint
take_blank_rows (GwProposal *proposal, const GwSurvey *grid, guint index, int step)
{
  int n_rows = (int) proposal->builder->rows->len, outer = (int) index, next;

  for (; (next = outer + step) >= 0 && next < n_rows; outer = next)
    if (!is_blank_row (proposal, grid, gw_proposal_get_row (proposal, (guint) next), TRUE)
        || gw_proposal_get_row (proposal, (guint) MAX (outer, next))->gap > 0)
      break;

  int beyond = gw_proposal_step (proposal, outer, step);

  if (outer == (int) index || beyond < 0 || (step < 0 && proposal->n_header_rows > 0))
    return (guint) outer;

  const GwRow *title = gw_proposal_get_row (proposal, (guint) beyond);

  if (gw_line_is_few_numbers (title->text)
      || (!gw_proposal_has_spaces (proposal) && title->filled >= grid->filled))
    return (guint) outer;
  /* They may only set the title apart. That matters if a path could go through them. */
  if (count_passages (grid, gw_proposal_get_row (proposal, index)) > 0)
    *(step < 0 ? &proposal->with_spacers.first : &proposal->with_spacers.last) =
        gw_proposal_get_row (proposal, (guint) outer)->line;
  return index;
}

/* An editor strips a row of spaces to an empty line. Between two outer walls, or where other rows
 * have kept their spaces, it is more likely to part two mazes. */
static gboolean
is_stripped_row (const GwSurvey *grid, const GwRow *above, const GwRow *below, gboolean is_stripped)
{
  const GwProposal *proposal = grid->proposal;

  if (!proposal->has_blank_floor || !gw_proposal_has_spaces (proposal))
    return FALSE;
  return proposal->has_exact_rows
         || (is_stripped
             && 3 * MAX (count_passages (grid, above), count_passages (grid, below))
                    > proposal->width);
}

/* Gathers the rows that are written out, and the number of empty lines above each. */
static void
gather_rows (const GwProposal *proposal, const GwSurvey *grid, GPtrArray *rows, GArray *gaps)
{
  guint gap = 0;

  for (guint i = proposal->first; i < proposal->end; i++)
  {
    const GwRow *row = gw_proposal_get_row (proposal, i);

    gap += row->gap;
    if (row->filled == 0 && !is_blank_row (proposal, grid, row, FALSE))
    {
      gap++;
      continue;
    }
    g_ptr_array_add (rows, (gpointer) row);
    g_array_append_val (gaps, gap);
    gap = 0;
  }
}

/* One row of known symbols is no second grid, so a blank line beside it is only a slip. */
static gboolean
is_lone_row (const GwSurvey *grid, const GwRow *row)
{
  const GwProposal *proposal = grid->proposal;

  for (guint x = 0; x < row->filled && !proposal->is_table; x++)
    if (grid->symbols[gw_proposal_get_cells (proposal, row)[x]].role == GW_ROLE_UNKNOWN)
      return FALSE;
  return !(proposal->has_blank_floor && gw_proposal_has_spaces (proposal));
}

static void
find_rows (GwProposal *proposal, const GwSurvey *grid)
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
    is_stripped &= row->width == row->filled;
  }
  /* One blank line shows no habit of spacing. */
  if (rows->len == 2 && proposal->has_blank_floor && gw_proposal_has_spaces (proposal))
    spacing = 0;
  for (guint i = 0; i < rows->len; i++)
  {
    guint gap = i > 0 ? g_array_index (gaps, guint, i) - spacing : 0;

    if (gap > 0 && is_stripped_row (grid, rows->pdata[i - 1], rows->pdata[i], is_stripped))
      g_ptr_array_set_size (
          proposal->rows,
          (int) MIN (proposal->rows->len + MAX (gap / (spacing + 1), 1), GW_MAX_LINES));
    else if (gap > 0 && !proposal->has_exact_rows && proposal->after_gap == NULL
             && !(i == 1 && is_lone_row (grid, rows->pdata[0]))
             && !(i + 1 == rows->len && is_lone_row (grid, rows->pdata[i])))
      proposal->after_gap = rows->pdata[i];
    g_ptr_array_add (proposal->rows, rows->pdata[i]);
  }
}

void
gw_find_edges (GwProposal *proposal)
{
  GwSurvey grid;

  gw_survey_init (&grid, proposal, proposal->first, proposal->end);
  judge_floor (proposal, &grid);
  find_columns (proposal, &grid);
  proposal->first = take_blank_rows (proposal, &grid, proposal->first, -1);
  proposal->end = take_blank_rows (proposal, &grid, proposal->end - 1, 1) + 1;
  find_rows (proposal, &grid);
  if (!proposal->has_exact_rows && !proposal->has_exact_edges && !proposal->is_in_program
      && (proposal->skip + proposal->width > grid.filled || proposal->skip < grid.margin
          || gw_proposal_get_row (proposal, proposal->first)->filled == 0
          || gw_proposal_get_row (proposal, proposal->end - 1)->filled == 0))
    g_ptr_array_add (
        proposal->notices,
        g_strdup (_ ("The blank rows or columns at the edge were read as open cells.")));
}
