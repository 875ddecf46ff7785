#include "formats/sheet/sheet-builder.h"

#include <glib/gi18n.h>

#include "formats/io/fields.h"
#include "formats/sheet/symbol.h"

#define CACHE_BITS 10
#define N_ASCII 128
#define NOT_SEEN G_MAXUINT16

/* No map within the limits needs more, so a larger file is refused before it fills the memory. */
#define MAX_CELLS ((gsize) GW_MAX_ROW_CELLS * (GW_MAX_SIDE + 256))

/* Ways to find a symbol's number from its text. A hash table is too slow to ask for every cell, so
 * single bytes have a table of their own, and other short spellings have a cache. */
struct GwSymbolIndex
{
  GHashTable *by_spelling, *by_key;
  guint16 by_byte[N_ASCII];
  struct
  {
    guint64 spelling; /* its bytes packed together; 0 is the blank */
    guint16 symbol;
  } cache[1 << CACHE_BITS];
};

static void
clear_symbol (gpointer data)
{
  g_free (((GwSymbol *) data)->text);
  g_free (((GwSymbol *) data)->key);
}

static guint
find_or_add_symbol (GwSheetBuilder *builder, GwText text)
{
  g_autofree char *key = gw_symbol_key (text);
  gpointer number;

  if (g_hash_table_lookup_extended (builder->index->by_key, key, NULL, &number))
    return GPOINTER_TO_UINT (number);

  GwSymbol symbol = { .text = gw_symbol_parse_number (text, NULL)
                                  ? g_strdup (key)
                                  : g_strndup (text.data, text.length) };

  symbol.key = g_steal_pointer (&key);
  g_hash_table_insert (builder->index->by_key, symbol.key,
                       GUINT_TO_POINTER (builder->symbols->len));
  g_array_append_val (builder->symbols, symbol);
  return builder->symbols->len - 1;
}

GwSheetBuilder *
gw_sheet_builder_new (void)
{
  GwSheetBuilder *builder = g_new0 (GwSheetBuilder, 1);

  builder->rows = g_array_new (FALSE, FALSE, sizeof (GwRow));
  builder->symbols = g_array_new (FALSE, FALSE, sizeof (GwSymbol));
  g_array_set_clear_func (builder->symbols, clear_symbol);
  builder->index = g_new0 (GwSymbolIndex, 1);
  builder->index->by_spelling = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  builder->index->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  memset (builder->index->by_byte, 0xFF, sizeof builder->index->by_byte);
  find_or_add_symbol (builder, (GwText){ " ", 1 });
  return builder;
}

void
gw_sheet_builder_free (GwSheetBuilder *builder)
{
  g_hash_table_unref (builder->index->by_spelling);
  g_hash_table_unref (builder->index->by_key);
  g_free (builder->index);
  g_array_unref (builder->rows);
  g_array_unref (builder->symbols);
  g_free (builder->cells);
  g_free (builder);
}

gboolean
gw_fail_too_many_rows (GError **error, guint line)
{
  return gw_fail_at_line (error, GW_ERROR_LIMIT, line,
                          _ ("The map has more rows than the limit of %d."), GW_MAX_SIDE);
}

static gboolean
resize (GwSheetBuilder *builder, gsize capacity, GError **error)
{
  guint16 *cells = g_try_renew (guint16, builder->cells, capacity);

  if (cells == NULL)
    return gw_fail_memory (error);
  builder->cells = cells;
  builder->capacity = capacity;
  return TRUE;
}

gboolean
gw_sheet_builder_begin_row (GwSheetBuilder *builder, GwRow row, GError **error)
{
  row.start = builder->n_cells;
  if (builder->rows->len == GW_MAX_LINES || row.start + GW_MAX_ROW_CELLS > MAX_CELLS)
    return gw_fail_too_many_rows (error, gw_sheet_builder_get_row (builder, GW_MAX_SIDE)->line);
  g_array_append_val (builder->rows, row);
  return row.start + GW_MAX_ROW_CELLS <= builder->capacity
         || resize (builder, MIN (2 * builder->capacity + GW_MAX_ROW_CELLS, MAX_CELLS), error);
}

/* Returns -1 on failure. */
static int
look_up_spelling (GwSheetBuilder *builder, GwText whole, GError **error)
{
  /* A title can have a very long field. It is cut short, but stays too long to pass for a cell. */
  GwText text = gw_text_head (whole, GW_MAX_SYMBOL_LENGTH + 4);
  char spelling[GW_MAX_SYMBOL_LENGTH + 5];
  GHashTable *by_spelling = builder->index->by_spelling;
  gpointer known;

  memcpy (spelling, text.data, text.length);
  spelling[text.length] = '\0';
  if (g_hash_table_lookup_extended (by_spelling, spelling, NULL, &known))
    return GPOINTER_TO_INT (known);

  guint symbol = find_or_add_symbol (builder, text);

  if (symbol >= GW_MAX_SYMBOLS || g_hash_table_size (by_spelling) >= 4 * GW_MAX_SYMBOLS)
  {
    gw_fail_at_line (error, GW_ERROR_LIMIT, gw_sheet_builder_get_last_row (builder)->line,
                     _ ("The file has more different symbols than the limit of %d."),
                     GW_MAX_SYMBOLS - 1);
    return -1;
  }
  g_hash_table_insert (by_spelling, g_strdup (spelling), GUINT_TO_POINTER (symbol));
  if (text.length == 1)
    builder->index->by_byte[(guchar) *text.data] = (guint16) symbol;
  return (int) symbol;
}

static inline int
find_symbol (GwSheetBuilder *builder, GwText text, GError **error)
{
  GwSymbolIndex *index = builder->index;
  guint64 spelling = 0;

  if (text.length == 1 && index->by_byte[(guchar) *text.data] != NOT_SEEN)
    return index->by_byte[(guchar) *text.data];
  if (text.length == 1 || text.length > sizeof spelling)
    return look_up_spelling (builder, text, error);
  for (gsize i = 0; i < text.length; i++)
    spelling = spelling << 8 | (guchar) text.data[i];

  gsize slot = spelling * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) >> (64 - CACHE_BITS);

  if (index->cache[slot].spelling != spelling)
  {
    int symbol = look_up_spelling (builder, text, error);

    if (symbol < 0)
      return -1;
    index->cache[slot].spelling = spelling;
    index->cache[slot].symbol = (guint16) symbol;
  }
  return index->cache[slot].symbol;
}

static void
measure_row (const GwSheetBuilder *builder, GwRow *row)
{
  const guint16 *cells = builder->cells + row->start;

  for (row->used_width = row->width; row->used_width > 0 && cells[row->used_width - 1] == GW_BLANK;)
    row->used_width--;
  for (row->indent = 0; row->indent < row->used_width && cells[row->indent] == GW_BLANK;)
    row->indent++;
}

gboolean
gw_sheet_builder_add_cell (GwSheetBuilder *builder, GwText text, GError **error)
{
  GwRow *row = gw_sheet_builder_get_last_row (builder);
  int symbol = find_symbol (builder, text, error);

  if (symbol > GW_BLANK)
  {
    row->indent = row->used_width == 0 ? row->width : row->indent;
    row->used_width = MIN (row->width + 1, GW_MAX_ROW_CELLS);
  }
  if (row->width < GW_MAX_ROW_CELLS)
  {
    builder->cells[builder->n_cells++] = (guint16) symbol;
    row->width++;
  }
  return symbol >= 0;
}

/* Callers count the cells in a local variable and store the width only once, because that makes
 * their loops much faster. Returns TRUE. */
static gboolean
set_row_width (GwSheetBuilder *builder, guint width)
{
  GwRow *row = gw_sheet_builder_get_last_row (builder);

  row->width = width;
  builder->n_cells = row->start + width;
  measure_row (builder, row);
  return TRUE;
}

gboolean
gw_sheet_builder_add_characters (GwSheetBuilder *builder, GwText text, GError **error)
{
  guint16 *cells = builder->cells + gw_sheet_builder_get_last_row (builder)->start;
  guint width = gw_sheet_builder_get_last_row (builder)->width;

  for (const char *at = text.data, *end = at + text.length; at < end && width < GW_MAX_ROW_CELLS;)
  {
    int symbol = find_symbol (builder, gw_take_grapheme (&at, end), error);

    if (symbol < 0)
      return FALSE;
    cells[width++] = (guint16) symbol;
  }
  return set_row_width (builder, width);
}

gboolean
gw_sheet_builder_add_fields (GwSheetBuilder *builder, GwText text, char separator, GError **error)
{
  guint16 *cells = builder->cells + gw_sheet_builder_get_last_row (builder)->start;
  guint width = gw_sheet_builder_get_last_row (builder)->width;
  GwFields fields = gw_fields_begin (text, separator);

  for (GwText field; width < GW_MAX_ROW_CELLS && gw_fields_next (&fields, &field);)
  {
    int symbol = find_symbol (builder, field, error);

    if (symbol < 0)
      return FALSE;
    cells[width++] = (guint16) symbol;
  }
  return set_row_width (builder, width);
}

void
gw_sheet_builder_keep_columns (GwSheetBuilder *builder, guint skip, guint count)
{
  for (guint i = 0; i < builder->rows->len; i++)
  {
    GwRow *row = gw_sheet_builder_get_row (builder, i);
    guint skipped = MIN (skip, row->width);

    row->start += skipped;
    row->width = MIN (row->width - skipped, count);
    measure_row (builder, row);
  }
}

/* Adds a copy of @symbol to @sheet, and returns its number there. */
static guint16
copy_symbol (GwSheet *sheet, const GwSymbol *symbol)
{
  sheet->symbols[sheet->n_symbols] =
      (GwSymbol){ .text = g_strdup (symbol->text), .key = g_strdup (symbol->key) };
  return (guint16) sheet->n_symbols++;
}

static guint
count_kept_cells (const GwRow *row, guint skip, guint width)
{
  return row != NULL && row->width > skip ? MIN (row->width - skip, width) : 0;
}

/* Moves the cells that are kept to the front of the array, and renumbers their symbols in the order
 * that they appear. Returns the number of cells. */
static gsize
pack_rows (GwSheetBuilder *builder, const GPtrArray *rows, guint skip, GwSheet *sheet)
{
  guint16 numbers[GW_MAX_SYMBOLS], *to = builder->cells;

  memset (numbers, 0xFF, sizeof numbers);
  numbers[GW_BLANK] = copy_symbol (sheet, gw_sheet_builder_get_symbol (builder, GW_BLANK));
  for (guint y = 0; y < rows->len; y++)
  {
    const GwRow *row = rows->pdata[y];

    for (guint x = 0, count = count_kept_cells (row, skip, (guint) sheet->width); x < count; x++)
    {
      guint16 symbol = builder->cells[row->start + skip + x];

      if (G_UNLIKELY (numbers[symbol] == NOT_SEEN))
        numbers[symbol] = copy_symbol (sheet, gw_sheet_builder_get_symbol (builder, symbol));
      *to++ = numbers[symbol];
    }
  }
  return (gsize) (to - builder->cells);
}

/* Pads the packed rows to @width, in place. It starts from the last row, so that no row is
 * overwritten before it has been moved. */
static void
spread_rows (guint16 *cells, gsize n_packed, const GPtrArray *rows, guint skip, gsize width)
{
  for (gsize y = rows->len; y > 0 && n_packed < y * width; y--)
  {
    guint count = count_kept_cells (rows->pdata[y - 1], skip, (guint) width);
    guint16 *to = cells + (y - 1) * width;

    n_packed -= count;
    memmove (to, cells + n_packed, count * sizeof *cells);
    memset (to + count, GW_BLANK, (width - count) * sizeof *cells);
  }
}

GwSheet *
gw_sheet_builder_cut (GwSheetBuilder *builder, const GPtrArray *rows, guint skip, guint width,
                      GError **error)
{
  g_autoptr (GwSheet) sheet = gw_sheet_new ();
  guint lines[GW_MAX_SIDE];

  if (!gw_grid_check_size (width, rows->len, error))
    return NULL;
  sheet->width = (int) width;
  sheet->height = (int) rows->len;
  sheet->symbols = g_new (GwSymbol, builder->symbols->len);

  gsize n_packed = pack_rows (builder, rows, skip, sheet);

  if (!resize (builder, (gsize) width * rows->len, error))
    return NULL;
  spread_rows (builder->cells, n_packed, rows, skip, width);
  sheet->cells = g_steal_pointer (&builder->cells);
  for (guint y = 0, line = 0; y < rows->len; y++)
    lines[y] = line = rows->pdata[y] != NULL ? ((const GwRow *) rows->pdata[y])->line : line + 1;
  gw_sheet_count_symbols (sheet, lines);
  return g_steal_pointer (&sheet);
}

GwSheet *
gw_sheet_builder_finish (GwSheetBuilder *builder, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  guint width = 0;

  for (guint i = 0; i < builder->rows->len; i++)
  {
    g_ptr_array_add (rows, gw_sheet_builder_get_row (builder, i));
    width = MAX (width, gw_sheet_builder_get_row (builder, i)->width);
  }
  return gw_sheet_builder_cut (builder, rows, 0, width, error);
}
