#include "formats/text/propose/line-drawing.h"

#include "base/gcd.h"
#include "formats/sheet/symbol.h"
#include "formats/text/lines/line-kinds.h"

#define ACROSS_SYMBOLS "-=_─━═"
#define UPRIGHT_SYMBOLS "|│┃║"
#define POST_SYMBOLS "+o.*#"
#define FIRST_BOX_SYMBOL 0x2500
#define LAST_BOX_SYMBOL 0x257F
#define RIGHT_ARMS "─━═┌┏╔╭└┗╚╰├┣╠┬┳╦┴┻╩┼╋╬╶╺"
#define DOWN_ARMS "│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻"

#define MAX_LINES_ABOVE 256
#define MAX_WALL_SAMPLE 64
#define USUAL_STRIDE 4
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

/* What reading a cell gives if its characters cannot be part of such a maze. */
#define MISFIT (-2)

static gboolean
is_one_of (const char *symbols, gunichar character)
{
  return character != 0 && g_utf8_strchr (symbols, -1, character) != NULL;
}

gboolean
gw_may_have_outer_wall (const GwSourceLines *source)
{
  for (guint i = 0; i < MIN (source->lines->len, MAX_LINES_ABOVE); i++)
  {
    GwText text =
        gw_text_head (gw_text_trim (gw_source_lines_get (source, i)->text), MAX_WALL_SAMPLE);
    gunichar corner = text.length > 0 ? g_unichar_tolower (g_utf8_get_char (text.data)) : 0;

    if (corner == '_' || (corner >= FIRST_BOX_SYMBOL && corner <= LAST_BOX_SYMBOL)
        || (is_one_of (POST_SYMBOLS, corner)
            && (gw_text_find (text, "-") != NULL || gw_text_find (text, "=") != NULL)))
      return TRUE;
  }
  return FALSE;
}

gboolean
gw_drawing_classify_symbols (GwDrawing *drawing)
{
  guint8 all = 0;

  for (guint i = 0; i < drawing->characters->builder->symbols->len; i++)
  {
    const char *key = gw_proposal_get_symbol (drawing->characters, i)->key;
    gunichar character = gw_key_get_character (key);
    guint8 kind = is_one_of (ACROSS_SYMBOLS, character)                           ? ACROSS
                  : is_one_of (UPRIGHT_SYMBOLS, character)                        ? UPRIGHT
                  : is_one_of (POST_SYMBOLS, character)                           ? POST
                  : character >= FIRST_BOX_SYMBOL && character <= LAST_BOX_SYMBOL ? JOINT
                                                                                  : 0;

    if ((kind & ~POST)
        && gw_choices_get_role (drawing->characters->choices, key) != GW_ROLE_UNKNOWN)
      return FALSE;
    drawing->kinds[i] = kind | (is_one_of (RIGHT_ARMS, character) ? RIGHT_ARM : 0)
                        | (is_one_of (DOWN_ARMS, character) ? DOWN_ARM : 0);
    all |= kind;
  }
  return all & ACROSS;
}

static const GwRow *
get_row (const GwDrawing *drawing, guint y)
{
  return gw_proposal_get_row (drawing->characters, y);
}

static int
get_symbol (const GwDrawing *drawing, guint x, guint y)
{
  const GwRow *row = get_row (drawing, y);

  return x < row->used_width ? gw_proposal_get_cells (drawing->characters, row)[x] : GW_BLANK;
}

static guint8
get_kind (const GwDrawing *drawing, guint x, guint y)
{
  int symbol = get_symbol (drawing, x, y);

  return (drawing->kinds[symbol] & ~POST) | (symbol == drawing->post ? JOINT : 0);
}

static gboolean
row_holds (const GwDrawing *drawing, guint y, guint8 kind)
{
  for (guint x = 0; x < get_row (drawing, y)->used_width; x++)
    if (get_kind (drawing, x, y) & kind)
      return TRUE;
  return FALSE;
}

static gboolean
is_drawn (const GwDrawing *drawing, guint y)
{
  return row_holds (drawing, y, ACROSS | UPRIGHT | JOINT)
         && !gw_line_has_word (get_row (drawing, y)->text);
}

gboolean
gw_drawing_find_frame (GwDrawing *drawing, guint from)
{
  guint count = drawing->characters->builder->rows->len;

  for (guint top = from; top + 1 < count; top++)
  {
    int corner = get_symbol (drawing, get_row (drawing, top)->indent, top);
    const char *key = gw_proposal_get_symbol (drawing->characters, (guint) corner)->key;
    guint spacing = get_row (drawing, top + 1)->n_empty_above;
    /* Other posts, such as o and #, are cells in many mazes whose floor is dashes. So they count as
     * posts only if upright lines are found too. */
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
    for (guint y = top + 1; y < count && get_row (drawing, y)->n_empty_above <= spacing
                            && (is_drawn (drawing, y)
                                || (y + 1 < count && is_drawn (drawing, y + 1)
                                    && !gw_line_has_word (get_row (drawing, y)->text)));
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

/* In a top wall such as " _ _ _", the spaces are the posts. */
static gboolean
is_before_lone_underscore (const GwDrawing *drawing, guint x, guint y)
{
  return drawing->has_underscores && y == drawing->top && get_symbol (drawing, x, y) == GW_BLANK
         && (get_kind (drawing, x + 1, y) & ACROSS) && get_symbol (drawing, x + 2, y) == GW_BLANK;
}

gboolean
gw_drawing_find_lattice (GwDrawing *drawing)
{
  guint origin = G_MAXUINT;

  drawing->left = G_MAXUINT;
  drawing->right = drawing->stride_x = drawing->stride_y = 0;
  for (guint y = drawing->top; y <= drawing->bottom; y++)
  {
    gboolean has_posts = row_holds (drawing, y, ACROSS)
                         || (drawing->post < 0 ? row_holds (drawing, y, JOINT)
                                               : get_symbol (drawing, origin, y) == drawing->post);

    if (has_posts)
      drawing->stride_y = gw_gcd (drawing->stride_y, y - drawing->top);
    for (guint x = 0; x < get_row (drawing, y)->used_width; x++)
    {
      if (!(get_kind (drawing, x, y) & (has_posts ? UPRIGHT | JOINT : UPRIGHT))
          && !is_before_lone_underscore (drawing, x, y))
        continue;
      origin = origin == G_MAXUINT ? x : origin;
      drawing->stride_x = gw_gcd (drawing->stride_x, MAX (x, origin) - MIN (x, origin));
      drawing->left = MIN (drawing->left, x);
      drawing->right = MAX (drawing->right, x);
    }
  }
  if (drawing->has_underscores)
    drawing->stride_y = MIN (drawing->stride_y, 1);
  for (guint y = drawing->top; y <= drawing->bottom; y++)
    if (get_row (drawing, y)->indent < drawing->left
        || get_row (drawing, y)->used_width > drawing->right + 1)
      return FALSE;
  return drawing->stride_x > 0 && drawing->stride_y > 0;
}

/* Returns the only symbol in an area, which may be repeated. Blanks and the kinds in @ignored do
 * not count. A second symbol, or a line, gives MISFIT. */
static int
read_area (const GwDrawing *drawing, guint x, guint y, guint width, guint height, guint8 ignored)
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

/* Whether the two ends of a side are only decoration, as in "+ - +" for a wall or "+- -+" for a
 * door. */
static gboolean
has_loose_ends (const GwDrawing *drawing, guint x, guint y, guint width, guint8 line)
{
  return line == ACROSS && width > 2 && drawing->post >= 0
         && get_symbol (drawing, x, y) == get_symbol (drawing, x + width - 1, y);
}

/* A side of a room is a wall if a line runs all along it. */
static int
read_side (const GwDrawing *drawing, guint x, guint y, guint width, guint height, guint8 line)
{
  guint length = width * height, margin = has_loose_ends (drawing, x, y, width, line), n_drawn = 0;
  int symbol =
      read_area (drawing, x, y, width, height, line | (drawing->has_underscores ? ACROSS : 0));

  for (guint i = margin; i < length - margin; i++)
    n_drawn += (get_kind (drawing, x + i % width, y + i / width) & line) != 0;
  /* A mark in a maze of underscores takes the place of one, so the wall below it is unknown. */
  if (n_drawn == 0)
    return drawing->has_underscores && symbol != GW_BLANK ? MISFIT : symbol;
  return n_drawn == length - 2 * margin && symbol == GW_BLANK ? GW_DRAWN_WALL : MISFIT;
}

int
gw_drawing_read_cell (const GwDrawing *drawing, guint column, guint row)
{
  guint x = drawing->left + column / 2 * drawing->stride_x, width = drawing->stride_x - 1;
  guint y = drawing->top + row / 2 * drawing->stride_y;
  guint height = drawing->has_underscores ? 1 : drawing->stride_y - 1;

  if (column % 2 == 0 && row % 2 == 0)
    return get_symbol (drawing, x, y) == GW_BLANK || get_kind (drawing, x, y) != 0 ? GW_DRAWN_WALL
                                                                                   : MISFIT;
  if (column % 2 == 1 && row % 2 == 1)
    return read_area (drawing, x + 1, y + 1, width, height, drawing->has_underscores ? ACROSS : 0);
  if (row % 2 == 0 && width > 0)
    return read_side (drawing, x + 1, y, width, 1, ACROSS);
  if (row % 2 == 1 && height > 0)
    return read_side (drawing, x, y + 1, 1, height, UPRIGHT);
  return get_kind (drawing, x, y) & (row % 2 == 0 ? RIGHT_ARM : DOWN_ARM) ? GW_DRAWN_WALL
                                                                          : GW_BLANK;
}

guint
gw_drawing_count_columns (const GwDrawing *drawing)
{
  return 2 * (drawing->right - drawing->left) / drawing->stride_x + 1;
}

guint
gw_drawing_count_rows (const GwDrawing *drawing)
{
  return 2 * (drawing->bottom - drawing->top) / drawing->stride_y + 1;
}

static gboolean
fits_lattice (const GwDrawing *drawing)
{
  /* Only box drawing can show a wall between two posts that have no character between them. */
  if (drawing->stride_x < (drawing->post >= 0 || drawing->has_underscores ? 2 : 1)
      || drawing->stride_y < (drawing->post >= 0 ? 2 : 1))
    return FALSE;
  for (guint row = 0; row < gw_drawing_count_rows (drawing); row++)
    for (guint column = 0; column < gw_drawing_count_columns (drawing); column++)
      if (gw_drawing_read_cell (drawing, column, row) == MISFIT)
        return FALSE;
  return gw_drawing_count_columns (drawing) > 3 || gw_drawing_count_rows (drawing) > 3;
}

gboolean
gw_drawing_refine_lattice (GwDrawing *drawing)
{
  guint across = drawing->stride_x, down = drawing->stride_y;

  if (drawing->post < 0 && down % 2 == 0 && across <= USUAL_STRIDE)
    down = 2;
  for (guint i = 0; i < MAX_DIVISOR * MAX_DIVISOR; i++)
  {
    guint across_divisor = 1 + i / MAX_DIVISOR, down_divisor = 1 + i % MAX_DIVISOR;

    drawing->stride_x = across / across_divisor;
    drawing->stride_y = down / down_divisor;
    if (across % across_divisor == 0 && down % down_divisor == 0
        && (across_divisor == 1 || drawing->stride_x > 1)
        && (down_divisor == 1 || drawing->stride_y > 1) && fits_lattice (drawing))
      return TRUE;
  }
  return FALSE;
}
