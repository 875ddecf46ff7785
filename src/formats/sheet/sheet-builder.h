/* Rows of symbols, gathered from text with no allocation for each cell. The rows may differ in
 * width and may include titles, so that a sheet can be cut from them afterwards. The text must be
 * valid UTF-8. Errors name the present row's line. */
#pragma once

#include "formats/sheet/sheet.h"
#include "formats/sheet/text.h"

/* Room for the widest map with its gaps or lines, and indentation. Later cells are not kept. */
#define GW_MAX_ROW_CELLS (2 * GW_MAX_SIDE + 512)

/* Room for the tallest map, and a long text around it. */
#define GW_MAX_LINES (2 * GW_MAX_SIDE)

typedef struct
{
  GwText text; /* the line that it was split from, if there is one */
  guint line;
  guint gap;    /* the number of empty lines above it */
  gsize start;  /* in the builder's cells */
  guint width;  /* as written */
  guint lead;   /* the blanks at its start */
  guint filled; /* the width without the blanks at its end; 0 if it has nothing else */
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

static inline const GwSymbol *
gw_sheet_builder_get_symbol (const GwSheetBuilder *builder, guint number)
{
  return &g_array_index (builder->symbols, GwSymbol, number);
}

gboolean gw_sheet_builder_begin_row (GwSheetBuilder *builder, guint line, GError **error);
gboolean gw_sheet_builder_add_cell (GwSheetBuilder *builder, GwText text, GError **error);

/* A cell for each grapheme cluster. */
gboolean gw_sheet_builder_add_characters (GwSheetBuilder *builder, GwText text, GError **error);

/* A cell for each field, as formats/fields.h splits them. */
gboolean gw_sheet_builder_add_fields (GwSheetBuilder *builder, GwText text, char separator,
                                      GError **error);

guint gw_sheet_builder_get_row_width (const GwSheetBuilder *builder);

/* Keeps at most @count cells of every row, after the first @skip. */
void gw_sheet_builder_keep_columns (GwSheetBuilder *builder, guint skip, guint count);

/* A sheet of @width columns of @rows, after the first @skip. A NULL row, and the end of a short
 * one, are blanks. The sheet takes the builder's cells, and leaves it only its rows. The caller
 * fills in the legend. */
GwSheet *gw_sheet_builder_cut (GwSheetBuilder *builder, const GPtrArray *rows, guint skip,
                               guint width, GError **error);

/* The same for every row and column. */
GwSheet *gw_sheet_builder_finish (GwSheetBuilder *builder, GError **error);

/* Refuses a row past the limit, and returns FALSE. */
gboolean gw_fail_too_many_rows (GError **error, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSheetBuilder, gw_sheet_builder_free)
