#include "formats/text/propose/line-maze.h"

#include <glib/gi18n.h>

#include "formats/sheet/symbol.h"
#include "formats/text/lines/line-kinds.h"
#include "formats/text/propose/line-drawing.h"
#include "formats/text/propose/splitter.h"

/* A drawing with a wall on every side of every room is a ruled table, and only its rooms are
 * cells. */
static gboolean
is_ruled_table (const GwDrawing *drawing, guint width, guint height)
{
  for (guint row = 0; row < height; row++)
    for (guint column = (row + 1) % 2; column < width; column += 2)
      if (gw_drawing_read_cell (drawing, column, row) != GW_DRAWN_WALL)
        return FALSE;
  return width > 3 && height > 3;
}

static void
copy_text (GwProposal *maze, const GwDrawing *drawing, guint first, guint end)
{
  for (guint y = first; y < end && maze->error == NULL; y++)
  {
    const GwRow *from = gw_proposal_get_row (drawing->characters, y);

    if (gw_sheet_builder_begin_row (
            maze->builder, (GwRow){ from->text, from->line, from->n_empty_above }, &maze->error))
      gw_sheet_builder_add_characters (maze->builder, from->text, &maze->error);
  }
}

static void
copy_cells (GwProposal *maze, const GwDrawing *drawing)
{
  guint width = gw_drawing_count_columns (drawing), height = gw_drawing_count_rows (drawing);
  guint inset = is_ruled_table (drawing, width, height);

  for (guint row = inset; row < height && maze->error == NULL; row += 1 + inset)
  {
    const GwRow *from =
        gw_proposal_get_row (drawing->characters, drawing->top + (row * drawing->stride_y + 1) / 2);

    gw_sheet_builder_begin_row (maze->builder, (GwRow){ from->text, from->line }, &maze->error);
    for (guint column = inset; column < width && maze->error == NULL; column += 1 + inset)
    {
      int cell = gw_drawing_read_cell (drawing, column, row);
      const char *text = cell == GW_DRAWN_WALL
                             ? GW_DRAWN_LINE_KEY
                             : gw_proposal_get_symbol (drawing->characters, (guint) cell)->text;

      gw_sheet_builder_add_cell (maze->builder, gw_text_from_string (text), &maze->error);
    }
  }
  if (inset == 0)
    gw_add_notice (maze->notices,
                   _ ("The maze has %u × %u rooms. Its rooms and its walls "
                      "are cells, so from one room to the next is two moves."),
                   width / 2, height / 2);
}

gboolean
gw_propose_line_mazes (const GwSourceLines *source, const GwChoices *choices, GPtrArray *proposals)
{
  if (choices->part.split != GW_SPLIT_AUTOMATIC || !gw_may_have_outer_wall (source))
    return FALSE;

  g_autoptr (GwProposal) characters = gw_split_lines (source, (GwSplitting){ 0, 1 }, choices);
  g_autoptr (GPtrArray) mazes = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_proposal_free);
  GwDrawing drawing = { characters };
  guint from = 0, count = characters->builder->rows->len;

  if (characters->error != NULL || !gw_drawing_classify_symbols (&drawing))
    return FALSE;
  for (; mazes->len < GW_MAX_PROPOSALS && gw_drawing_find_frame (&drawing, from);
       from = drawing.bottom + 1)
  {
    GwProposal *maze = gw_proposal_new (characters->choices);

    g_ptr_array_add (mazes, maze);
    maze->is_in_program = characters->is_in_program;
    maze->has_known_rows = maze->has_known_ends = TRUE;
    copy_text (maze, &drawing, from, drawing.top);
    maze->first = maze->builder->rows->len;
    if (!gw_drawing_find_lattice (&drawing) || !gw_drawing_refine_lattice (&drawing))
      return FALSE;
    copy_cells (maze, &drawing);
    maze->end = maze->builder->rows->len;
  }
  if (mazes->len == 0)
    return FALSE;
  /* If a maze's outer wall is damaged, some of its rows fall outside the frame. They must not be
   * left out as a title, so upright lines there rule out this way of reading the text. */
  for (guint i = 0; i < mazes->len; i++)
  {
    GwProposal *maze = mazes->pdata[i];

    if (i + 1 == mazes->len && mazes->len < GW_MAX_PROPOSALS)
      copy_text (maze, &drawing, from, count);
    for (guint y = 0; y < maze->builder->rows->len; y++)
    {
      GwText text = gw_proposal_get_row (maze, y)->text;

      if ((y < maze->first || y >= maze->end) && !gw_line_has_word (text)
          && (gw_text_find (text, "|") != NULL || gw_text_find (text, "│") != NULL))
        return FALSE;
    }
  }
  g_ptr_array_extend_and_steal (proposals, g_steal_pointer (&mazes));
  return TRUE;
}
