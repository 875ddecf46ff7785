#include "core/algorithms/jump-map.h"

static int
count_words (int n_places)
{
  return (n_places + 63) / 64;
}

/* A grid with no terrain has only 0 and 1, and one multiplication gathers eight of them into a
 * byte. */
static guint64
pack_cells (const guint8 *cells, int count)
{
  guint64 bits = 0;
  int i = 0;

  for (; i + 8 <= count; i += 8)
  {
    guint64 eight;

    memcpy (&eight, cells + i, sizeof eight);
    bits |= (GUINT64_FROM_LE (eight) * G_GUINT64_CONSTANT (0x0102040810204080) >> 56) << i;
  }
  for (; i < count; i++)
    bits |= (guint64) cells[i] << i;
  return bits;
}

/* Swaps the two corners off the diagonal, then those within each quarter, and so on down. */
static void
transpose (guint64 square[64])
{
  guint64 low_halves = G_MAXUINT32;

  for (int half = 32; half > 0; half /= 2, low_halves ^= low_halves << half)
    for (int block = 0; block < 64; block += 2 * half)
      for (int i = block; i < block + half; i++)
      {
        guint64 differing = (square[i] >> half ^ square[i + half]) & low_halves;

        square[i] ^= differing << half;
        square[i + half] ^= differing;
      }
}

static void
copy_square (GwJumpMap *map, const GwGrid *grid, int left, int top)
{
  int width = MIN (64, map->columns.n_lines - left);
  int height = MIN (64, map->rows.n_lines - top);
  guint64 square[64] = { 0 };

  for (int y = 0; y < height; y++)
  {
    square[y] = pack_cells (grid->cells + (top + y) * grid->stride + left, width);
    gw_lines_word (&map->rows, top + y, left)->open = square[y];
  }
  transpose (square);
  for (int x = 0; x < width; x++)
    gw_lines_word (&map->columns, left + x, top)->open = square[x];
}

static void
find_stops (GwLines *lines, int n_words)
{
  for (int i = 0; i < n_words; i++)
    for (int line = 1; line < lines->n_lines - 1; line++)
    {
      GwLineWord *word = gw_lines_word (lines, line, i * 64);

      word->stops[0] = word->stops[1] = ~word->open;
      for (const GwLineWord *beside = word - 1; beside <= word + 1; beside += 2)
      {
        guint64 before = i > 0 ? beside[-lines->n_lines].open : 0;
        guint64 after = i + 1 < n_words ? beside[lines->n_lines].open : 0;

        word->stops[0] |= beside->open & ~(beside->open << 1 | before >> 63);
        word->stops[1] |= beside->open & ~(beside->open >> 1 | after << 63);
      }
    }
}

gboolean
gw_jump_map_init (GwJumpMap *map, const GwGrid *grid)
{
  int width = grid->width + 2;
  int height = grid->height + 2;

  *map = (GwJumpMap){
    .rows = { g_try_new0 (GwLineWord, count_words (width) * height), height },
    .columns = { g_try_new0 (GwLineWord, count_words (height) * width), width },
    .target = GW_NOWHERE,
  };
  if (map->rows.words == NULL || map->columns.words == NULL)
    return FALSE;

  for (int top = 0; top < height; top += 64)
    for (int left = 0; left < width; left += 64)
      copy_square (map, grid, left, top);
  find_stops (&map->rows, count_words (width));
  find_stops (&map->columns, count_words (height));
  return TRUE;
}

void
gw_jump_map_clear (GwJumpMap *map)
{
  g_free (map->rows.words);
  g_free (map->columns.words);
}

static void
move_target (GwLines *lines, guint64 saved[2], GwPoint from, GwPoint to)
{
  GwLineWord *word = gw_lines_word (lines, to.y + 1, to.x + 1);

  if (gw_point_is_somewhere (from))
    memcpy (gw_lines_word (lines, from.y + 1, from.x + 1)->stops, saved, sizeof word->stops);
  for (int way = 0; way < 2; way++)
  {
    saved[way] = word->stops[way];
    word->stops[way] |= G_GUINT64_CONSTANT (1) << (to.x + 1) % 64;
  }
}

void
gw_jump_map_set_target (GwJumpMap *map, GwPoint target)
{
  move_target (&map->rows, map->stops_without_target[0], map->target, target);
  move_target (&map->columns, map->stops_without_target[1],
               (GwPoint){ map->target.y, map->target.x }, (GwPoint){ target.y, target.x });
  map->target = target;
}
