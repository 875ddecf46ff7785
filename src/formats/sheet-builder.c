#include "config.h"

#include "formats/sheet-builder.h"

#include <glib/gi18n-lib.h>

#include "formats/symbol.h"

#define CACHE_BITS 10

typedef struct
{
  gsize start; /* in the cells */
  guint width, line, gap;
} Row;

struct GwSheetBuilder
{
  guint16 *cells; /* the rows end to end, unpadded */
  gsize capacity;
  Row rows[GW_MAX_SIDE], *row;
  guint n_rows;

  GArray *symbols;
  GHashTable *by_spelling, *by_key; /* to a symbol's number */
  struct
  {
    guint64 spelling; /* its bytes, if they fit; 0 is the blank */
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

  if (g_hash_table_lookup_extended (builder->by_key, key, NULL, &number))
    return GPOINTER_TO_UINT (number);

  GwSymbol symbol = { .text = gw_symbol_parse_number (text, NULL)
                                  ? g_strdup (key)
                                  : g_strndup (text.data, text.length) };

  symbol.key = g_steal_pointer (&key);
  g_hash_table_insert (builder->by_key, symbol.key, GUINT_TO_POINTER (builder->symbols->len));
  g_array_append_val (builder->symbols, symbol);
  return builder->symbols->len - 1;
}

GwSheetBuilder *
gw_sheet_builder_new (void)
{
  GwSheetBuilder *builder = g_new0 (GwSheetBuilder, 1);

  builder->symbols = g_array_new (FALSE, FALSE, sizeof (GwSymbol));
  g_array_set_clear_func (builder->symbols, clear_symbol);
  builder->by_spelling = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  builder->by_key = g_hash_table_new (g_str_hash, g_str_equal);
  find_or_add_symbol (builder, (GwText){ " ", 1 });
  return builder;
}

void
gw_sheet_builder_free (GwSheetBuilder *builder)
{
  g_hash_table_unref (builder->by_spelling);
  g_hash_table_unref (builder->by_key);
  g_array_unref (builder->symbols);
  g_free (builder->cells);
  g_free (builder);
}

static gboolean
resize (GwSheetBuilder *builder, gsize capacity, GError **error)
{
  guint16 *cells = g_try_renew (guint16, builder->cells, capacity);

  if (cells == NULL)
  {
    gw_set_memory_error (error);
    return FALSE;
  }
  builder->cells = cells;
  builder->capacity = capacity;
  return TRUE;
}

static gsize
count_cells (const GwSheetBuilder *builder)
{
  return builder->row != NULL ? builder->row->start + builder->row->width : 0;
}

gboolean
gw_fail_too_many_rows (GError **error, guint line)
{
  return gw_fail_at_line (error, GW_ERROR_LIMIT, line,
                          _ ("The map has more rows than the limit of %d."), GW_MAX_SIDE);
}

gboolean
gw_sheet_builder_begin_row (GwSheetBuilder *builder, guint line, GError **error)
{
  gsize start = count_cells (builder);

  if (builder->n_rows == GW_MAX_SIDE)
    return gw_fail_too_many_rows (error, line);
  builder->row = &builder->rows[builder->n_rows++];
  *builder->row = (Row){ .start = start, .line = line };
  return start + GW_MAX_SIDE <= builder->capacity
         || resize (builder, MAX (2 * builder->capacity, GW_MAX_SIDE), error);
}

/* Returns -1 on failure. */
static int
look_up (GwSheetBuilder *builder, GwText text, GError **error)
{
  char spelling[GW_MAX_SYMBOL_LENGTH + 1];
  gpointer known;

  if (text.length > GW_MAX_SYMBOL_LENGTH)
  {
    g_autofree char *excerpt = gw_text_excerpt (text);

    gw_fail_at_line (error, GW_ERROR_INVALID, builder->row->line,
                     _ ("“%s” is too long to be a cell."), excerpt);
    return -1;
  }
  memcpy (spelling, text.data, text.length);
  spelling[text.length] = '\0';
  if (g_hash_table_lookup_extended (builder->by_spelling, spelling, NULL, &known))
    return GPOINTER_TO_INT (known);

  guint symbol = find_or_add_symbol (builder, text);

  if (symbol >= GW_MAX_SYMBOLS || g_hash_table_size (builder->by_spelling) >= 4 * GW_MAX_SYMBOLS)
  {
    gw_fail_at_line (error, GW_ERROR_LIMIT, builder->row->line,
                     _ ("The file has more different symbols than the limit of %d."),
                     GW_MAX_SYMBOLS - 1);
    return -1;
  }
  g_hash_table_insert (builder->by_spelling, g_strdup (spelling), GUINT_TO_POINTER (symbol));
  return (int) symbol;
}

static inline int
identify (GwSheetBuilder *builder, GwText text, GError **error)
{
  guint64 spelling = 0;

  if (text.length > sizeof spelling)
    return look_up (builder, text, error);
  for (gsize i = 0; i < text.length; i++)
    spelling = spelling << 8 | (guchar) text.data[i];

  gsize slot = spelling * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) >> (64 - CACHE_BITS);

  if (builder->cache[slot].spelling != spelling)
  {
    int symbol = look_up (builder, text, error);

    if (symbol < 0)
      return -1;
    builder->cache[slot].spelling = spelling;
    builder->cache[slot].symbol = (guint16) symbol;
  }
  return builder->cache[slot].symbol;
}

static inline gboolean
add_cell (GwSheetBuilder *builder, GwText text, GError **error)
{
  Row *row = builder->row;

  if (row->width == GW_MAX_SIDE)
    return gw_fail_at_line (error, GW_ERROR_LIMIT, row->line,
                            _ ("The row has more cells than the limit of %d."), GW_MAX_SIDE);

  int symbol = identify (builder, text, error);

  builder->cells[row->start + row->width++] = (guint16) symbol;
  return symbol >= 0;
}

gboolean
gw_sheet_builder_add_cell (GwSheetBuilder *builder, GwText text, GError **error)
{
  return add_cell (builder, text, error);
}

gboolean
gw_sheet_builder_add_characters (GwSheetBuilder *builder, GwText text, GError **error)
{
  for (const char *at = text.data, *end = at + text.length, *next; at < end; at = next)
  {
    next = (guchar) *at < 0x80 ? at + 1 : g_utf8_next_char (at);
    if (!add_cell (builder, (GwText){ at, (gsize) (next - at) }, error))
      return FALSE;
  }
  return TRUE;
}

guint
gw_sheet_builder_get_row_width (const GwSheetBuilder *builder)
{
  return builder->row->width;
}

void
gw_sheet_builder_add_gap (GwSheetBuilder *builder, guint n_rows)
{
  if (builder->row != NULL)
    builder->row->gap += n_rows;
}

static gboolean
has_blank (const GwSheetBuilder *builder)
{
  for (gsize i = 0, count = count_cells (builder); i < count; i++)
    if (builder->cells[i] == GW_BLANK)
      return TRUE;
  return FALSE;
}

static gboolean
open_cells_are_blanks (const GwSheetBuilder *builder)
{
  gboolean has_other_floor = FALSE;

  /* A Pacman layout's dots are food, among corridors of spaces. */
  if (g_hash_table_contains (builder->by_key, "%") && g_hash_table_contains (builder->by_key, "p"))
    return has_blank (builder);
  for (guint i = GW_BLANK + 1; i < builder->symbols->len; i++)
  {
    const char *key = g_array_index (builder->symbols, GwSymbol, i).key;
    guint8 role = g_utf8_strlen (key, -1) == 1 ? gw_symbol_usual_role (g_utf8_get_char (key))
                                               : GW_ROLE_UNKNOWN;

    if (role == GW_OPEN)
      return FALSE;
    has_other_floor |= role == GW_ROLE_UNKNOWN || (role > GW_OPEN && role <= GW_MAX_TERRAIN);
  }
  return !has_other_floor || has_blank (builder);
}

static guint
measure_width (const GwSheetBuilder *builder)
{
  guint width = 0;

  for (guint i = 0; i < builder->n_rows; i++)
    width = MAX (width, builder->rows[i].width);
  return width;
}

void
gw_sheet_builder_notice_short_row (const GwSheetBuilder *builder, GPtrArray *notices)
{
  guint width = measure_width (builder), i = 0;

  while (i < builder->n_rows && builder->rows[i].width == width)
    i++;
  if (i < builder->n_rows && !open_cells_are_blanks (builder))
    g_ptr_array_add (notices,
                     g_strdup_printf (_ ("The row on line %u is shorter than others. Short "
                                         "rows were filled with open cells."),
                                      builder->rows[i].line));
}

/* Returns the height. */
static gint64
settle_gaps (GwSheetBuilder *builder)
{
  gint64 n_blank = 0;

  if (builder->row != NULL)
    builder->row->gap = 0;
  for (guint i = 0; i < builder->n_rows; i++)
    n_blank += builder->rows[i].gap;
  if (n_blank == 0 || open_cells_are_blanks (builder))
    return builder->n_rows + n_blank;
  for (guint i = 0; i < builder->n_rows; i++)
    builder->rows[i].gap = 0;
  return builder->n_rows;
}

/* From the last row, since each moves away from the start. */
static void
spread_rows (GwSheetBuilder *builder, gsize width, guint height, guint *lines)
{
  for (guint i = builder->n_rows, y = height; i-- > 0;)
  {
    const Row *row = &builder->rows[i];

    y -= 1 + row->gap;

    guint16 *cells = builder->cells + y * width;

    memmove (cells, builder->cells + row->start, row->width * sizeof *cells);
    memset (cells + row->width, GW_BLANK, ((1 + row->gap) * width - row->width) * sizeof *cells);
    for (guint below = 0; below <= row->gap; below++)
      lines[y + below] = row->line + below;
  }
}

GwSheet *
gw_sheet_builder_finish (GwSheetBuilder *builder, GError **error)
{
  guint width = measure_width (builder), lines[GW_MAX_SIDE];
  gint64 height = settle_gaps (builder);
  gsize n_symbols;

  if (width == 0)
  {
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("The file is empty."));
    return NULL;
  }
  if (!gw_grid_check_size (width, height, error)
      || !resize (builder, width * (gsize) height, error))
    return NULL;
  spread_rows (builder, width, (guint) height, lines);

  GwSheet *sheet = gw_sheet_new ();

  sheet->width = (int) width;
  sheet->height = (int) height;
  sheet->cells = g_steal_pointer (&builder->cells);
  sheet->symbols = g_array_steal (builder->symbols, &n_symbols);
  sheet->n_symbols = (guint) n_symbols;
  gw_sheet_count_symbols (sheet, lines);
  return sheet;
}
