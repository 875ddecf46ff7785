#include "config.h"

#include "formats/text/line-maze.h"

#include <glib/gi18n-lib.h>

#include "formats/symbol.h"
#include "formats/text/line-kinds.h"
#include "formats/text/pitch.h"
#include "formats/text/splitter.h"

#define ACROSS_SYMBOLS "-=_─━═"
#define UPRIGHT_SYMBOLS "|│┃║"
#define POST_SYMBOLS "+o.*#"
#define FIRST_BOX_SYMBOL 0x2500
#define LAST_BOX_SYMBOL 0x257F
#define RIGHT_ARMS "─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺"
#define DOWN_ARMS "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻"

#define MAX_LINES_ABOVE 256
#define MAX_WALL_SAMPLE 64
#define USUAL_PITCH 4
#define MAX_DIVISOR 4

enum
{
  ACROSS = 1 << 0,
  UPRIGHT = 1 << 1,
  JOINT = 1 << 2,
  POST = 1 << 3, /* only if the maze's first corner is this symbol */
  RIGHT_ARM = 1 << 4,
  DOWN_ARM = 1 << 5,
};

/* What a place in the drawing holds is a symbol's number, or one of these. */
#define WALL (-1)
#define MISFIT (-2)

typedef struct
{
  const GwProposal *characters;
  guint8 kinds[GW_MAX_SYMBOLS];

  guint top, bottom, left, right; /* in the rows and columns of characters, all included */
  guint pitch_across, pitch_down;
  int post;
  gboolean has_underscores; /* so each line of text is a row of rooms, with the walls below them */
} Drawing;

static gboolean
holds (const char *symbols, gunichar character)
{
  return character != 0 && g_utf8_strchr (symbols, -1, character) != NULL;
}

/* Returns whether lines are among the symbols. Where the user has given one of
 * them a role, each character is meant as a cell. */
static gboolean
classify_symbols (Drawing *drawing)
{
  guint8 all = 0;

  for (guint i = 0; i < drawing->characters->builder->symbols->len; i++)
  {
    const char *key = gw_proposal_get_symbol (drawing->characters, i)->key;
    gunichar character = gw_key_get_character (key);
    guint8 kind = holds (ACROSS_SYMBOLS, character)                               ? ACROSS
                  : holds (UPRIGHT_SYMBOLS, character)                            ? UPRIGHT
                  : holds (POST_SYMBOLS, character)                               ? POST
                  : character >= FIRST_BOX_SYMBOL && character <= LAST_BOX_SYMBOL ? JOINT
                                                                                  : 0;

    if ((kind & ~POST)
        && gw_choices_get_role (drawing->characters->choices, key) != GW_ROLE_UNKNOWN)
      return FALSE;
    drawing->kinds[i] = kind | (holds (RIGHT_ARMS, character) ? RIGHT_ARM : 0)
                        | (holds (DOWN_ARMS, character) ? DOWN_ARM : 0);
    all |= kind;
  }
  return all & ACROSS;
}

static const GwRow *
get_row (const Drawing *drawing, guint y)
{
  return gw_proposal_get_row (drawing->characters, y);
}

static int
get_symbol (const Drawing *drawing, guint x, guint y)
{
  const GwRow *row = get_row (drawing, y);

  return x < row->filled ? gw_proposal_get_cells (drawing->characters, row)[x] : GW_BLANK;
}

static guint8
get_kind (const Drawing *drawing, guint x, guint y)
{
  int symbol = get_symbol (drawing, x, y);

  return (drawing->kinds[symbol] & ~POST) | (symbol == drawing->post ? JOINT : 0);
}

static gboolean
row_holds (const Drawing *drawing, guint y, guint8 kind)
{
  for (guint x = 0; x < get_row (drawing, y)->filled; x++)
    if (get_kind (drawing, x, y) & kind)
      return TRUE;
  return FALSE;
}

static gboolean
is_drawn (const Drawing *drawing, guint y)
{
  return row_holds (drawing, y, ACROSS | UPRIGHT | JOINT)
         && !gw_line_holds_word (get_row (drawing, y)->text);
}

/* Finds the next block of lines that starts and ends with an outer wall. */
static gboolean
find_frame (Drawing *drawing, guint from)
{
  guint count = drawing->characters->builder->rows->len;

  for (guint top = from; top + 1 < count; top++)
  {
    int corner = get_symbol (drawing, get_row (drawing, top)->lead, top);
    const char *key = gw_proposal_get_symbol (drawing->characters, (guint) corner)->key;
    guint spacing = get_row (drawing, top + 1)->gap;
    /* The other symbols for posts are cells in many mazes, where dashes may be the floor. */
    gboolean has_uprights = g_str_equal (key, "+");

    drawing->post = drawing->kinds[corner] & POST ? corner : -1;
    drawing->has_underscores = g_str_equal (key, "_");
    if (!(drawing->kinds[corner] & (POST | JOINT | DOWN_ARM | RIGHT_ARM))
        && !drawing->has_underscores)
      continue;
    if (!is_drawn (drawing, top) || !row_holds (drawing, top, ACROSS))
      continue;
    drawing->top = drawing->bottom = top;
    /* A row of rooms may have no line in it at all. */
    for (guint y = top + 1; y < count && get_row (drawing, y)->gap <= spacing
                            && (is_drawn (drawing, y)
                                || (y + 1 < count && is_drawn (drawing, y + 1)
                                    && !gw_line_holds_word (get_row (drawing, y)->text)));
         y++)
    {
      has_uprights |= row_holds (drawing, y, UPRIGHT);
      drawing->bottom = row_holds (drawing, y, ACROSS) ? y : drawing->bottom;
    }
    if (drawing->bottom > top && has_uprights)
      return TRUE;
    top = drawing->bottom;
  }
  return FALSE;
}

/* As in " _ _ _", where the gaps are the posts. */
static gboolean
is_before_lone_underscore (const Drawing *drawing, guint x, guint y)
{
  return drawing->has_underscores && y == drawing->top && get_symbol (drawing, x, y) == GW_BLANK
         && (get_kind (drawing, x + 1, y) & ACROSS) && get_symbol (drawing, x + 2, y) == GW_BLANK;
}

/* Posts and upright lines stand in evenly spaced columns, and lines across in evenly spaced rows.
 */
static gboolean
find_lattice (Drawing *drawing)
{
  guint origin = G_MAXUINT;

  drawing->left = G_MAXUINT;
  drawing->right = drawing->pitch_across = drawing->pitch_down = 0;
  for (guint y = drawing->top; y <= drawing->bottom; y++)
  {
    gboolean has_posts = row_holds (drawing, y, ACROSS)
                         || (drawing->post < 0 ? row_holds (drawing, y, JOINT)
                                               : get_symbol (drawing, origin, y) == drawing->post);

    if (has_posts)
      drawing->pitch_down = gw_greatest_common_divisor (drawing->pitch_down, y - drawing->top);
    for (guint x = 0; x < get_row (drawing, y)->filled; x++)
    {
      if (!(get_kind (drawing, x, y) & (has_posts ? UPRIGHT | JOINT : UPRIGHT))
          && !is_before_lone_underscore (drawing, x, y))
        continue;
      origin = origin == G_MAXUINT ? x : origin;
      drawing->pitch_across =
          gw_greatest_common_divisor (drawing->pitch_across, MAX (x, origin) - MIN (x, origin));
      drawing->left = MIN (drawing->left, x);
      drawing->right = MAX (drawing->right, x);
    }
  }
  if (drawing->has_underscores)
    drawing->pitch_down = MIN (drawing->pitch_down, 1);
  for (guint y = drawing->top; y <= drawing->bottom; y++)
    if (get_row (drawing, y)->lead < drawing->left
        || get_row (drawing, y)->filled > drawing->right + 1)
      return FALSE;
  return drawing->pitch_across > 0 && drawing->pitch_down > 0;
}

/* The one symbol in an area, which may be repeated, apart from blanks and the kinds @ignored. */
static int
read_area (const Drawing *drawing, guint x, guint y, guint width, guint height, guint8 ignored)
{
  int found = GW_BLANK;

  for (guint i = 0; i < width * height; i++)
  {
    int symbol = get_symbol (drawing, x + i % width, y + i / width);

    if (symbol == GW_BLANK || (drawing->kinds[symbol] & ignored))
      continue;
    if ((found != GW_BLANK && symbol != found)
        || (drawing->kinds[symbol] & (ACROSS | UPRIGHT | JOINT)))
      return MISFIT;
    found = symbol;
  }
  return found;
}

/* As in "+ - +" for a wall, or "+- -+" for a door. */
static gboolean
has_loose_ends (const Drawing *drawing, guint x, guint y, guint width, guint8 line)
{
  return line == ACROSS && width > 2 && drawing->post >= 0
         && get_symbol (drawing, x, y) == get_symbol (drawing, x + width - 1, y);
}

/* A side of a room is a wall if a line runs all along it. */
static int
read_side (const Drawing *drawing, guint x, guint y, guint width, guint height, guint8 line)
{
  guint length = width * height, margin = has_loose_ends (drawing, x, y, width, line), n_drawn = 0;
  int symbol =
      read_area (drawing, x, y, width, height, line | (drawing->has_underscores ? ACROSS : 0));

  for (guint i = margin; i < length - margin; i++)
    n_drawn += (get_kind (drawing, x + i % width, y + i / width) & line) != 0;
  /* A mark among underscores hides whether there is one below it. */
  if (n_drawn == 0)
    return drawing->has_underscores && symbol != GW_BLANK ? MISFIT : symbol;
  return n_drawn == length - 2 * margin && symbol == GW_BLANK ? WALL : MISFIT;
}

static int
read_cell (const Drawing *drawing, guint column, guint row)
{
  guint x = drawing->left + column / 2 * drawing->pitch_across, width = drawing->pitch_across - 1;
  guint y = drawing->top + row / 2 * drawing->pitch_down;
  guint height = drawing->has_underscores ? 1 : drawing->pitch_down - 1;

  if (column % 2 == 0 && row % 2 == 0)
    return get_symbol (drawing, x, y) == GW_BLANK || get_kind (drawing, x, y) != 0 ? WALL : MISFIT;
  if (column % 2 == 1 && row % 2 == 1)
    return read_area (drawing, x + 1, y + 1, width, height, drawing->has_underscores ? ACROSS : 0);
  if (row % 2 == 0 && width > 0)
    return read_side (drawing, x + 1, y, width, 1, ACROSS);
  if (row % 2 == 1 && height > 0)
    return read_side (drawing, x, y + 1, 1, height, UPRIGHT);
  return get_kind (drawing, x, y) & (row % 2 == 0 ? RIGHT_ARM : DOWN_ARM) ? WALL : GW_BLANK;
}

static guint
count_columns (const Drawing *drawing)
{
  return 2 * (drawing->right - drawing->left) / drawing->pitch_across + 1;
}

static guint
count_rows (const Drawing *drawing)
{
  return 2 * (drawing->bottom - drawing->top) / drawing->pitch_down + 1;
}

static gboolean
fits_lattice (const Drawing *drawing)
{
  /* Box drawing alone can show a wall between two posts that have nothing between them. */
  if (drawing->pitch_across < (drawing->post >= 0 || drawing->has_underscores ? 2 : 1)
      || drawing->pitch_down < (drawing->post >= 0 ? 2 : 1))
    return FALSE;
  for (guint row = 0; row < count_rows (drawing); row++)
    for (guint column = 0; column < count_columns (drawing); column++)
      if (read_cell (drawing, column, row) == MISFIT)
        return FALSE;
  return count_columns (drawing) > 3 || count_rows (drawing) > 3;
}

/* Where a wall ends with no post to show it, the rooms are smaller than the posts suggest. */
static gboolean
refine_lattice (Drawing *drawing)
{
  guint across = drawing->pitch_across, down = drawing->pitch_down;

  if (drawing->post < 0 && down % 2 == 0 && across <= USUAL_PITCH)
    down = 2;
  for (guint i = 0; i < MAX_DIVISOR * MAX_DIVISOR; i++)
  {
    guint across_divisor = 1 + i / MAX_DIVISOR, down_divisor = 1 + i % MAX_DIVISOR;

    drawing->pitch_across = across / across_divisor;
    drawing->pitch_down = down / down_divisor;
    if (across % across_divisor == 0 && down % down_divisor == 0
        && (across_divisor == 1 || drawing->pitch_across > 1)
        && (down_divisor == 1 || drawing->pitch_down > 1) && fits_lattice (drawing))
      return TRUE;
  }
  return FALSE;
}

/* With a wall on every side of every room, it is a ruled table, and only the rooms are cells. */
static gboolean
is_ruled_table (const Drawing *drawing, guint width, guint height)
{
  for (guint row = 0; row < height; row++)
    for (guint column = (row + 1) % 2; column < width; column += 2)
      if (read_cell (drawing, column, row) != WALL)
        return FALSE;
  return width > 3 && height > 3;
}

static gboolean
copy_row (GwProposal *maze, const GwRow *from, guint gap)
{
  if (!gw_sheet_builder_begin_row (maze->builder, from->line, &maze->error))
    return FALSE;

  GwRow *row = gw_sheet_builder_get_row (maze->builder, maze->builder->rows->len - 1);

  row->text = from->text;
  row->gap = gap;
  return TRUE;
}

static void
copy_text (GwProposal *maze, const Drawing *drawing, guint first, guint end)
{
  for (guint y = first; y < end && maze->error == NULL; y++)
    if (copy_row (maze, get_row (drawing, y), get_row (drawing, y)->gap))
      gw_sheet_builder_add_characters (maze->builder, get_row (drawing, y)->text, &maze->error);
}

static void
copy_cells (GwProposal *maze, const Drawing *drawing)
{
  guint width = count_columns (drawing), height = count_rows (drawing);
  guint inset = is_ruled_table (drawing, width, height);

  for (guint row = inset; row < height && maze->error == NULL; row += 1 + inset)
  {
    copy_row (maze, get_row (drawing, drawing->top + (row * drawing->pitch_down + 1) / 2), 0);
    for (guint column = inset; column < width && maze->error == NULL; column += 1 + inset)
    {
      int cell = read_cell (drawing, column, row);
      const char *text = cell == WALL
                             ? GW_DRAWN_LINE_KEY
                             : gw_proposal_get_symbol (drawing->characters, (guint) cell)->text;

      gw_sheet_builder_add_cell (maze->builder, (GwText){ text, strlen (text) }, &maze->error);
    }
  }
  if (inset == 0)
    g_ptr_array_add (maze->notices,
                     g_strdup_printf (_ ("The maze has %u × %u rooms. Its rooms and its walls "
                                         "are cells, so from one room to the next is two moves."),
                                      width / 2, height / 2));
}

/* Saves splitting a large text into characters for nothing. */
static gboolean
may_have_outer_wall (const GwSourceLines *source)
{
  for (guint i = 0; i < MIN (source->lines->len, MAX_LINES_ABOVE); i++)
  {
    GwText text =
        gw_text_head (gw_text_trim (gw_source_lines_get (source, i)->text), MAX_WALL_SAMPLE);
    gunichar corner = text.length > 0 ? g_unichar_tolower (g_utf8_get_char (text.data)) : 0;

    if (corner == '_' || (corner >= FIRST_BOX_SYMBOL && corner <= LAST_BOX_SYMBOL)
        || (holds (POST_SYMBOLS, corner)
            && (gw_text_find (text, "-") != NULL || gw_text_find (text, "=") != NULL)))
      return TRUE;
  }
  return FALSE;
}

gboolean
gw_propose_line_mazes (const GwSourceLines *source, const GwChoices *choices, GPtrArray *proposals)
{
  if (choices->part.split != GW_SPLIT_AUTOMATIC || !may_have_outer_wall (source))
    return FALSE;

  g_autoptr (GwProposal) characters = gw_split_lines (source, (GwSplitting){ 0, 1 }, choices);
  g_autoptr (GPtrArray) mazes = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_proposal_free);
  Drawing drawing = { characters };
  guint from = 0, count = characters->builder->rows->len;

  if (characters->error != NULL || !classify_symbols (&drawing))
    return FALSE;
  for (; mazes->len < GW_MAX_PROPOSALS && find_frame (&drawing, from); from = drawing.bottom + 1)
  {
    GwProposal *maze = gw_proposal_new (characters->choices);

    g_ptr_array_add (mazes, maze);
    maze->is_in_program = characters->is_in_program;
    maze->has_exact_rows = maze->has_exact_edges = TRUE;
    copy_text (maze, &drawing, from, drawing.top);
    maze->first = maze->builder->rows->len;
    if (!find_lattice (&drawing) || !refine_lattice (&drawing))
      return FALSE;
    copy_cells (maze, &drawing);
    maze->end = maze->builder->rows->len;
  }
  if (mazes->len == 0)
    return FALSE;
  /* A maze whose outer wall is damaged would otherwise lose rows as if they were a title. */
  for (guint i = 0; i < mazes->len; i++)
  {
    GwProposal *maze = mazes->pdata[i];

    if (i + 1 == mazes->len && mazes->len < GW_MAX_PROPOSALS)
      copy_text (maze, &drawing, from, count);
    for (guint y = 0; y < maze->builder->rows->len; y++)
    {
      GwText text = gw_proposal_get_row (maze, y)->text;

      if ((y < maze->first || y >= maze->end) && !gw_line_holds_word (text)
          && (gw_text_find (text, "|") != NULL || gw_text_find (text, "│") != NULL))
        return FALSE;
    }
  }
  g_ptr_array_extend_and_steal (proposals, g_steal_pointer (&mazes));
  return TRUE;
}
