#include "core/algorithms/jump-map.h"

#include "base/memory.h"

/* The low half of every two bits, of every four, and so on. */
static const guint64 low_halves[] = {
  G_GUINT64_CONSTANT (0x5555555555555555), G_GUINT64_CONSTANT (0x3333333333333333),
  G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f), G_GUINT64_CONSTANT (0x00ff00ff00ff00ff),
  G_GUINT64_CONSTANT (0x0000ffff0000ffff), G_GUINT64_CONSTANT (0x00000000ffffffff),
};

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
  for (int level = 5, half = 32; half > 0; level--, half /= 2)
    for (int block = 0; block < 64; block += 2 * half)
      for (int i = block; i < block + half; i++)
      {
        guint64 differing = (square[i] >> half ^ square[i + half]) & low_halves[level];

        square[i] ^= differing << half;
        square[i + half] ^= differing;
      }
}

static guint64
reverse_places (guint64 bits)
{
  for (int i = 1; i < 3; i++)
    bits = (bits >> (1 << i) & low_halves[i]) | (bits & low_halves[i]) << (1 << i);
  return GUINT64_SWAP_LE_BE (bits);
}

/* Gives each of the low 32 bits an empty one above it. */
static guint64
spread_bits (guint64 bits)
{
  bits &= G_MAXUINT32;
  for (int i = 4; i >= 0; i--)
    bits = (bits | bits << (1 << i)) & low_halves[i];
  return bits;
}

/* Sets 64 places from @first, in the lines of one direction and in those of its opposite, which
 * follow them. */
static void
set_walls (GwLines both[2], int line, int first, guint64 walls)
{
  for (int half = 0; half < 2; half++)
  {
    guint bit = 2 * (guint) first + 64 * (guint) half;
    guint64 stops = spread_bits (walls >> 32 * half);

    gw_lines_get_word (&both[0], line, bit)->stops = stops;
    gw_lines_get_word (&both[1], line, (guint) both->n_words * 64 - 1 - bit)->stops =
        reverse_places (stops);
  }
}

static void
copy_square (GwJumpMap *map, const GwGrid *grid, int left, int top)
{
  int width = MIN (64, grid->width + 2 - left);
  int height = MIN (64, grid->height + 2 - top);
  guint64 square[64] = { 0 };

  for (int y = 0; y < height; y++)
  {
    square[y] = pack_cells (grid->cells + (top + y) * grid->stride + left, width);
    set_walls (&map->lines[GW_RIGHT], top + y, left, ~square[y]);
  }
  transpose (square);
  for (int x = 0; x < width; x++)
    set_walls (&map->lines[GW_DOWN], left + x, top, ~square[x]);
}

/* Tells the word before @word what lies beyond it. */
static void
pass_back_stop (const GwLines *lines, GwLineWord *word)
{
  word[-lines->n_lines].beyond =
      (guint16) (64 + (word->stops != 0 ? __builtin_ctzll (word->stops) : word->beyond));
}

static void
find_jump_points (const GwLines *lines)
{
  const guint64 wall_bits = low_halves[0];

  for (int i = lines->n_words - 1; i >= 0; i--)
    for (int line = 1; line < lines->n_lines - 1; line++)
    {
      GwLineWord *word = gw_lines_get_word (lines, line, (guint) i * 64);
      guint64 openings = 0;

      for (const GwLineWord *beside = word - 1; beside <= word + 1; beside += 2)
      {
        guint64 before = i > 0 ? beside[-lines->n_lines].stops : 0;

        openings |= ~beside->stops & (beside->stops << 2 | before >> 62);
      }
      word->stops |= (openings & ~word->stops & wall_bits) << 1;
      if (i == lines->n_words - 1)
        word->beyond = 64;
      if (i > 0)
        pass_back_stop (lines, word);
    }
}

static guint8
count_alike (const GwLineWord *word, int sideways)
{
  const GwLineWord *beside = word + sideways;

  if ((word->stops | beside->stops) != 0 || word->beyond != beside->beyond)
    return 0;
  return (guint8) MIN (beside->n_alike[sideways < 0] + 1, G_MAXUINT8);
}

static void
summarise_empty_words (const GwLines *lines)
{
  for (int i = 0; i < lines->n_words; i++)
  {
    GwLineWord *words = gw_lines_get_word (lines, 0, (guint) i * 64);

    for (int line = 1, back = lines->n_lines - 2; back > 0; line++, back--)
    {
      words[line].n_alike[1] = count_alike (&words[line], -1);
      words[back].n_alike[0] = count_alike (&words[back], 1);
    }
  }
}

gboolean
gw_jump_map_init (GwJumpMap *map, const GwGrid *grid)
{
  *map = (GwJumpMap){ .target = GW_NOWHERE };
  for (GwDirection direction = 0; direction < GW_N_STRAIGHT_DIRECTIONS; direction++)
  {
    GwLines *lines = &map->lines[direction];
    gboolean is_row = gw_direction_delta (direction).x != 0;

    lines->n_lines = (is_row ? grid->height : grid->width) + 2;
    lines->n_words = ((is_row ? grid->width : grid->height) + 2 + 63) / 64 * 2;
    lines->words =
        gw_try_alloc_cells ((gsize) lines->n_lines * (gsize) lines->n_words, sizeof (GwLineWord));
    if (lines->words == NULL)
      return FALSE;
  }
  return TRUE;
}

void
gw_jump_map_clear (GwJumpMap *map)
{
  for (GwDirection direction = 0; direction < GW_N_STRAIGHT_DIRECTIONS; direction++)
    g_free (map->lines[direction].words);
}

/* A slice is a band of squares, and after those it is the jump points of one direction. */
gboolean
gw_jump_map_fill_slice (GwJumpMap *map, const GwGrid *grid)
{
  int n_bands = map->lines[GW_DOWN].n_words / 2;

  if (map->n_slices == n_bands + GW_N_STRAIGHT_DIRECTIONS)
    return FALSE;
  if (map->n_slices < n_bands)
    for (int left = 0; left < grid->width + 2; left += 64)
      copy_square (map, grid, left, map->n_slices * 64);
  else
  {
    find_jump_points (&map->lines[map->n_slices - n_bands]);
    summarise_empty_words (&map->lines[map->n_slices - n_bands]);
  }
  map->n_slices++;
  return TRUE;
}

/* Gives a word other stops, and tells the words before it that can see it. */
static void
set_stops (const GwLines *lines, GwPlace place, guint64 stops)
{
  place.word->stops = stops;
  for (gboolean is_seen = TRUE; is_seen && place.bit >= 64; place.bit -= 64)
  {
    pass_back_stop (lines, place.word);
    place.word -= lines->n_lines;
    is_seen = place.word->stops == 0;
  }
}

void
gw_jump_map_set_target (GwJumpMap *map, GwPoint target)
{
  for (GwDirection direction = 0; direction < GW_N_STRAIGHT_DIRECTIONS; direction++)
  {
    GwLines *lines = &map->lines[direction];
    GwPlace place = gw_jump_map_find (map, direction, target);

    if (gw_point_is_somewhere (map->target))
      set_stops (lines, gw_jump_map_find (map, direction, map->target),
                 lines->stops_without_target);
    lines->target_bit = place.bit;
    lines->stops_without_target = place.word->stops;
    set_stops (lines, place, place.word->stops | G_GUINT64_CONSTANT (2) << place.bit % 64);
  }
  map->target = target;
}
