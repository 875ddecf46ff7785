#include "formats/writers/grid-rows.h"

#include "formats/io/writer.h"

/* The markers are spelt as two more values. */
enum
{
  START = GW_MAX_TERRAIN + 1,
  END,
  N_VALUES,
};

/* A cell with the separator that follows it. */
typedef struct
{
  char text[4];
  gsize length;
} Word;

static void
spell_values (GwSpelling spelling, Word words[N_VALUES])
{
  gsize last = strlen (spelling.symbols) - 1;

  for (gsize value = 0; value < N_VALUES; value++)
  {
    Word *word = &words[value];

    *word = (Word){ { spelling.symbols[MIN (value, last)] }, 1 };
    if (value >= START)
      word->text[0] = value == START ? 'S' : 'E';
    else if (value > GW_MAX_DIGIT_TERRAIN && spelling.separator != 0)
      *word = (Word){ { (char) ('0' + value / 10), (char) ('0' + value % 10) }, 2 };
    if (spelling.separator != 0)
      word->text[word->length++] = spelling.separator;
  }
}

static void
mark_row (guint8 *row, int y, const GwMarkers *markers, guint8 value)
{
  for (guint i = 0; i < markers->count; i++)
    if (markers->cells[i].y == y && row[markers->cells[i].x] != GW_WALL)
      row[markers->cells[i].x] = value;
}

gboolean
gw_write_rows (GOutputStream *stream, const char *header, const GwMap *map, GwSpelling spelling,
               const GwJob *job, GError **error)
{
  g_autoptr (GwWriter) writer = gw_writer_new (stream, job);
  const GwGrid *grid = map->grid;
  Word words[N_VALUES];
  guint8 row[GW_MAX_SIDE];
  char line[GW_MAX_SIDE * sizeof words->text];
  /* With no comma after it, a lone 12 would be read back as two cells. */
  gboolean keeps_separator = spelling.separator == ',' && grid->width == 1 && grid->n_dear > 0;

  spell_values (spelling, words);
  gw_write_text (writer, header);
  for (int y = 0; y < grid->height && gw_writer_report (writer, y, grid->height); y++)
  {
    gsize length = 0;

    memcpy (row, gw_grid_row (grid, y), grid->width);
    if (spelling.has_markers)
    {
      mark_row (row, y, &map->ends, END);
      mark_row (row, y, &map->starts, START);
    }
    for (int x = 0; x < grid->width; x++)
    {
      memcpy (line + length, words[row[x]].text, sizeof words->text);
      length += words[row[x]].length;
    }
    gw_write_bytes (writer, line, length - (spelling.separator != 0 && !keeps_separator));
    gw_write_char (writer, '\n');
  }
  return gw_writer_finish (writer, error);
}
