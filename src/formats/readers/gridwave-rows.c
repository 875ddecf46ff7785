#include "formats/readers/gridwave-rows.h"

#include <glib/gi18n.h>

#include "base/error.h"

/* The cell that each byte stands for. A byte that stands for none is left as 0. */
#define CELL(value) ((value) + 1)
static const guint8 symbols[256] = {
  ['#'] = CELL (GW_WALL), ['.'] = CELL (GW_OPEN), ['1'] = CELL (1), ['2'] = CELL (2),
  ['3'] = CELL (3),       ['4'] = CELL (4),       ['5'] = CELL (5), ['6'] = CELL (6),
  ['7'] = CELL (7),       ['8'] = CELL (8),       ['9'] = CELL (9),
};

typedef struct
{
  guint8 values[GW_MAX_SIDE];
  gsize width; /* it may be more than there are values */
} Row;

static gboolean
refuse_symbol (const char *quoted, GError **error)
{
  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("The symbol %s is not a kind of cell in this format."), quoted);
}

static gboolean
read_characters (GwText line, Row *row, GError **error)
{
  row->width = line.length;
  for (gsize x = 0; x < MIN (line.length, GW_MAX_SIDE); x++)
  {
    guint8 symbol = symbols[(guchar) line.data[x]];

    if (symbol == 0)
    {
      g_autofree char *quoted = gw_quote_character (line.data + x);

      return refuse_symbol (quoted, error);
    }
    row->values[x] = symbol - CELL (0);
  }
  return TRUE;
}

static gboolean
read_word (GwText word, guint8 *value, GError **error)
{
  const char *at = word.data;

  if (word.length == 1 && symbols[(guchar) *at] != 0)
    *value = symbols[(guchar) *at] - CELL (0);
  else if (word.length == 2 && *at >= '1' && *at <= '9' && g_ascii_isdigit (at[1]))
    *value = (guint8) (10 * (*at - '0') + at[1] - '0');
  else if (gw_text_holds_only (word, G_CSET_DIGITS))
    return gw_fail (error, GW_ERROR_LIMIT, _ ("“%s” is not a cost from 1 to %d."),
                    GW_EXCERPT (word), GW_MAX_TERRAIN);
  else
  {
    g_autofree char *quoted = g_strdup_printf ("“%s”", GW_EXCERPT (word));

    return refuse_symbol (quoted, error);
  }
  return TRUE;
}

static gboolean
read_words (GwText line, Row *row, GError **error)
{
  const char *end = line.data + line.length;

  row->width = 0;
  for (const char *at = line.data; at < end; at = gw_skip_spaces (at, end), row->width++)
  {
    const char *start = at;

    while (at < end && !g_ascii_isspace (*at))
      at++;
    if (row->width < GW_MAX_SIDE
        && !read_word (gw_text_between (start, at), &row->values[row->width], error))
      return FALSE;
  }
  return TRUE;
}

GwGrid *
gw_gridwave_read_rows (GwLines lines, gboolean is_spaced, GError **error)
{
  g_autoptr (GwGrid) grid = NULL;
  gint64 height = 0;
  Row row;

  for (GwLines ahead = lines; gw_lines_next_trimmed (&ahead); height++)
    if (height == 0)
      is_spaced |=
          gw_text_find (ahead.line, " ") != NULL || gw_text_find (ahead.line, "\t") != NULL;
  if (height == 0)
    gw_fail_at_line (error, GW_ERROR_INVALID, lines.number, _ ("There are no rows under [Grid]."));

  for (int y = 0; gw_lines_next_trimmed (&lines); y++)
  {
    if (!(is_spaced ? read_words : read_characters) (lines.line, &row, error))
    {
      gw_blame_line (error, lines.number);
      return NULL;
    }
    if (y == 0
        && (!gw_grid_check_size ((gint64) row.width, height, error)
            || (grid = gw_grid_new ((int) row.width, (int) height, error)) == NULL))
      return NULL;
    if (row.width != (gsize) grid->width)
    {
      gw_fail_at_line (error, GW_ERROR_INVALID, lines.number,
                       _ ("The width of this row is %u, but that of the map is %d."),
                       (guint) row.width, grid->width);
      return NULL;
    }
    gw_grid_set_row (grid, y, row.values);
  }
  return g_steal_pointer (&grid);
}
