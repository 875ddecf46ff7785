/* Gathers a sheet from text, a cell at a time, with no allocation for each. The text must be valid
 * UTF-8. Errors name the present row's line. */
#pragma once

#include "formats/sheet.h"
#include "formats/text.h"

typedef struct GwSheetBuilder GwSheetBuilder;

GwSheetBuilder *gw_sheet_builder_new (void);
void gw_sheet_builder_free (GwSheetBuilder *builder);

gboolean gw_sheet_builder_begin_row (GwSheetBuilder *builder, guint line, GError **error);
gboolean gw_sheet_builder_add_cell (GwSheetBuilder *builder, GwText text, GError **error);

/* A cell for each character. */
gboolean gw_sheet_builder_add_characters (GwSheetBuilder *builder, GwText text, GError **error);

guint gw_sheet_builder_get_row_width (const GwSheetBuilder *builder);

/* Blank lines after the present row. They become open rows if another row follows, and if the open
 * cells turn out to be blanks: editors strip such a row to nothing. */
void gw_sheet_builder_add_gap (GwSheetBuilder *builder, guint n_rows);

/* Tells of the first row that will be padded, unless the open cells are blanks. */
void gw_sheet_builder_notice_short_row (const GwSheetBuilder *builder, GPtrArray *notices);

/* Pads short rows with blanks. The caller fills in the legend. */
GwSheet *gw_sheet_builder_finish (GwSheetBuilder *builder, GError **error);

/* Refuses a row past the limit, and returns FALSE. */
gboolean gw_fail_too_many_rows (GError **error, guint line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSheetBuilder, gw_sheet_builder_free)
