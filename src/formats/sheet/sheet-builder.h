/* Collects rows of symbols from text, without allocating memory for each cell. The rows may differ
 * in width and may include titles, because the sheet is cut out of them afterwards. The text must
 * be valid UTF-8. Errors name the line of the last row. */
#pragma once

#include "formats/io/text-span.h"
#include "formats/sheet/sheet.h"

/* This is enough for the widest map with gaps or lines between its cells, and with indentation.
 * Cells beyond it are dropped. */
#define GW_MAX_ROW_CELLS (2 * GW_MAX_SIDE + 512)

/* This is enough for the tallest map with a long text around it. */
#define GW_MAX_LINES (2 * GW_MAX_SIDE)

typedef struct
{
  GwText text; /* the line that it was split from, if there is one */
  guint line;
  guint n_empty_above; /* the empty lines just above it */
  gsize start;         /* the index of its first cell in the builder's cells */
  guint width;         /* in cells, as it is written */
  guint indent;        /* the number of blanks at its start */
  guint used_width;    /* the width without the blanks at its end; 0 if it is all blank */
} GwRow;

typedef struct GwSymbolIndex GwSymbolIndex;

typedef struct
{
  GArray *rows;    /* of GwRow */
  GArray *symbols; /* of GwSymbol, with only their texts and keys */
  guint16 *cells;

  gsize n_cells, capacity;
  GwSymbolIndex *index;
} GwSheetBuilder;

GwSheetBuilder *gw_sheet_builder_new (void);
void gw_sheet_builder_free (GwSheetBuilder *builder);

static inline GwRow *
gw_sheet_builder_get_row (const GwSheetBuilder *builder, guint index)
{
  return &g_array_index (builder->rows, GwRow, index);
}

static inline GwRow *
gw_sheet_builder_get_last_row (const GwSheetBuilder *builder)
{
  return gw_sheet_builder_get_row (builder, builder->rows->len - 1);
}

static inline const GwSymbol *
gw_sheet_builder_get_symbol (const GwSheetBuilder *builder, guint number)
{
  return &g_array_index (builder->symbols, GwSymbol, number);
}

/* Adds a row with no cells. @row gives only its text, its line and the empty lines above it. */
gboolean gw_sheet_builder_begin_row (GwSheetBuilder *builder, GwRow row, GError **error);
gboolean gw_sheet_builder_add_cell (GwSheetBuilder *builder, GwText text, GError **error);

/* Adds a cell for each grapheme cluster. */
gboolean gw_sheet_builder_add_characters (GwSheetBuilder *builder, GwText text, GError **error);

/* Adds a cell for each field, as fields.h splits them. */
gboolean gw_sheet_builder_add_fields (GwSheetBuilder *builder, GwText text, char separator,
                                      GError **error);

/* Keeps at most @count cells of every row, after the first @skip. */
void gw_sheet_builder_keep_columns (GwSheetBuilder *builder, guint skip, guint count);

/* Makes a sheet from @rows, taking @width columns after the first @skip. A NULL row is all blanks,
 * and a short row is padded with them. The sheet takes over the builder's cells, so afterwards only
 * the builder's rows may be used. The caller fills in the legend. */
GwSheet *gw_sheet_builder_cut (GwSheetBuilder *builder, const GPtrArray *rows, guint skip,
                               guint width, GError **error);

/* Makes a sheet in the same way from every row and column. */
GwSheet *gw_sheet_builder_finish (GwSheetBuilder *builder, GError **error);

/* Sets the error for a row past the limit, and returns FALSE. */
gboolean gw_fail_too_many_rows (GError **error, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSheetBuilder, gw_sheet_builder_free)
