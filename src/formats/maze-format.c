/* Mazes drawn as text, a character a cell. One pass finds the grid, and a second fills it. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/format.h"

#define FULL_BLOCK 0x2588

/* Bits, so that a set of them can say what a maze uses. */
typedef enum
{
  UNKNOWN = 0,
  WALL = 1 << 0,
  OPEN = 1 << 1,
  SPACE = 1 << 2,
  ZERO = 1 << 3,
  ONE = 1 << 4,
  TERRAIN = 1 << 5,
  START = 1 << 6,
  END = 1 << 7,
} Role;

static const guint8 legend[128] = {
  ['#'] = WALL,    ['%'] = WALL,    ['@'] = WALL,    ['X'] = WALL,    ['x'] = WALL,
  ['.'] = OPEN,    ['O'] = OPEN,    ['o'] = OPEN,    [' '] = SPACE,   ['0'] = ZERO,
  ['1'] = ONE,     ['2'] = TERRAIN, ['3'] = TERRAIN, ['4'] = TERRAIN, ['5'] = TERRAIN,
  ['6'] = TERRAIN, ['7'] = TERRAIN, ['8'] = TERRAIN, ['9'] = TERRAIN, ['S'] = START,
  ['s'] = START,   ['A'] = START,   ['a'] = START,   ['E'] = END,     ['e'] = END,
  ['G'] = END,     ['g'] = END,     ['B'] = END,     ['b'] = END,     ['F'] = END,
  ['f'] = END,
};

typedef struct
{
  gint64 width;
  guint roles;
  const char *unknown; /* the first such symbol, at which the rest stops counting */
} Row;

typedef struct
{
  GwLines first; /* stands on the first row */
  guint last_line;
  gint64 width, n_filled_rows;
  guint roles;
  guint line_with_one, line_with_space;
} Layout;

/* Also steps past the symbol. */
static inline Role
take_role (const char **at)
{
  const char *symbol = *at;

  if ((guchar) *symbol < G_N_ELEMENTS (legend))
  {
    (*at)++;
    return legend[(guchar) *symbol];
  }
  *at = g_utf8_next_char (symbol);
  return g_utf8_get_char (symbol) == FULL_BLOCK ? WALL : UNKNOWN;
}

static Row
scan_row (GwText line)
{
  Row row = { 0 };

  for (const char *at = line.data; at < line.data + line.length; row.width++)
  {
    const char *symbol = at;
    Role role = take_role (&at);

    if (role == UNKNOWN)
    {
      row.unknown = symbol;
      break;
    }
    row.roles |= role;
  }
  return row;
}

/* Steps past a run of characters up to a space. It is a word if it is mostly letters, one of them
 * outside the legend, or is wholly outside it, like the rule under a title. So "#..Q..#" and "S?E"
 * stay rows with a symbol to ask about, even at the top of the maze. */
static gboolean
take_word (const char **at, const char *end)
{
  gsize n_letters = 0, n_drawn = 0, n_unknown = 0, length = 0;
  gboolean has_unknown_letter = FALSE;

  for (; *at < end; length++)
  {
    gboolean is_letter = g_unichar_isalpha (g_utf8_get_char (*at));
    Role role = take_role (at);

    if (role == SPACE)
      break;
    has_unknown_letter |= is_letter && role == UNKNOWN;
    n_letters += is_letter;
    n_drawn += !is_letter && role != UNKNOWN;
    n_unknown += role == UNKNOWN;
  }
  return (has_unknown_letter && n_letters > MAX (n_drawn, 1))
         || (length > 1 && n_unknown == length);
}

static gboolean
holds_word (GwText line)
{
  const char *at = line.data, *end = line.data + line.length;

  while (at < end)
    if (take_word (&at, end))
      return TRUE;
  return FALSE;
}

static gboolean
fail_on_symbol (GError **error, guint line, const char *symbol)
{
  g_autofree char *quoted = gw_quote_symbol (symbol);

  return gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, line,
                          _ ("The symbol %s has no meaning in a maze. Use # for a wall, . for an "
                             "open cell, 2 to 9 for terrain, S for the start and E for the end."),
                          quoted);
}

static void
add_row (Layout *layout, const GwLines *lines, Row row)
{
  if (layout->n_filled_rows++ == 0)
    layout->first = *lines;
  if (row.roles & ~layout->roles & ONE)
    layout->line_with_one = lines->number;
  if (row.roles & ~layout->roles & SPACE)
    layout->line_with_space = lines->number;
  layout->last_line = lines->number;
  layout->width = MAX (layout->width, row.width);
  layout->roles |= row.roles;
}

static gboolean
find_layout (const GwReading *reading, Layout *layout, GError **error)
{
  GwLines lines = gw_lines_begin (reading->content);
  guint first_prose = 0, last_prose = 0; /* since the last row */
  const char *prose_symbol = NULL;

  while (gw_lines_next (&lines))
  {
    Row row = scan_row (lines.line);

    if (lines.line.length == 0)
      continue;
    if (row.unknown != NULL && holds_word (lines.line))
    {
      last_prose = lines.number;
      if (first_prose == 0)
      {
        first_prose = lines.number;
        prose_symbol = row.unknown;
      }
      continue;
    }
    if (first_prose != 0 && layout->n_filled_rows > 0)
      return fail_on_symbol (error, first_prose, prose_symbol);
    if (row.unknown != NULL)
      return fail_on_symbol (error, lines.number, row.unknown);
    gw_notice_left_out (reading->notices, first_prose, last_prose);
    first_prose = 0;
    add_row (layout, &lines, row);
  }
  if (layout->n_filled_rows == 0 && first_prose != 0)
    return fail_on_symbol (error, first_prose, prose_symbol);
  if (layout->n_filled_rows == 0)
  {
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("The file is empty."));
    return FALSE;
  }
  gw_notice_left_out (reading->notices, first_prose, last_prose);
  return TRUE;
}

static gboolean
check_numbers (const Layout *layout, GPtrArray *notices, GError **error)
{
  guint roles = layout->roles;

  if ((roles & SPACE) && (roles & (ZERO | ONE | TERRAIN)) && !(roles & (WALL | OPEN)))
    return gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, layout->line_with_space,
                            _ ("The spaces could be open cells, or gaps between numbers. Write one "
                               "character for each cell, with . for an open one."));
  if ((roles & ONE) && (roles & TERRAIN))
    return gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, layout->line_with_one,
                            _ ("Among other numbers, the symbol “1” could be a wall or a cost. Use "
                               "# for a wall and . for an open cell."));
  if (roles & ONE)
    g_ptr_array_add (notices, g_strdup (_ ("Each 1 was read as a wall.")));
  return TRUE;
}

/* Editors strip trailing spaces, which leaves nothing of a row that had only those. */
static gboolean
blank_lines_are_rows (const Layout *layout)
{
  return !(layout->roles & (OPEN | ZERO))
         && ((layout->roles & SPACE) || !(layout->roles & TERRAIN));
}

static gboolean
place_marker (GwMap *map, Role role, GwPoint cell, char symbol, guint line, GError **error)
{
  GwPoint *marker = role == START ? &map->start : &map->end;

  if (gw_point_is_somewhere (*marker))
    return gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, line,
                            role == START ? _ ("“%c” is a second start; the first is at %d,%d.")
                                          : _ ("“%c” is a second end; the first is at %d,%d."),
                            symbol, marker->x, marker->y);
  *marker = cell;
  return TRUE;
}

static gboolean
read_row (const GwLines *lines, GwMap *map, int y, GError **error)
{
  guint8 values[GW_MAX_SIDE];
  const char *at = lines->line.data, *end = at + lines->line.length;

  for (int x = 0; x < map->grid->width; x++)
  {
    const char *symbol = at;
    Role role = at < end ? take_role (&at) : SPACE;

    values[x] = role & (WALL | ONE) ? GW_WALL : GW_OPEN;
    if (role == TERRAIN)
      values[x] = (guint8) (*symbol - '0');
    else if ((role & (START | END))
             && !place_marker (map, role, (GwPoint){ x, y }, *symbol, lines->number, error))
      return FALSE;
  }
  gw_grid_set_row (map->grid, y, values);
  return TRUE;
}

static GwMap *
read_map (const GwReading *reading, GError **error)
{
  Layout layout = { 0 };

  if (!find_layout (reading, &layout, error) || !check_numbers (&layout, reading->notices, error))
    return NULL;

  gboolean keep_blank = blank_lines_are_rows (&layout);
  GwLines lines = layout.first;
  gint64 height = keep_blank ? layout.last_line - lines.number + 1 : layout.n_filled_rows;

  if (!gw_grid_check_size (layout.width, height, error))
    return NULL;

  GwGrid *grid = gw_grid_new ((int) layout.width, (int) height, error);

  if (grid == NULL)
    return NULL;

  g_autoptr (GwMap) map = gw_map_new (grid);

  /* A grid may change only while it has one holder. */
  gw_grid_unref (grid);
  for (int y = 0; y < height; gw_lines_next (&lines))
    if ((keep_blank || lines.line.length > 0) && !read_row (&lines, map, y++, error))
      return NULL;
  return g_steal_pointer (&map);
}

const GwFormat gw_maze_format = { .read = read_map };
