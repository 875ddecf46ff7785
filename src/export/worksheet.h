/* Makes the pages of a worksheet and of its key: of one map, or of a variant for each student. */
#pragma once

#include "core/generate/variants.h"
#include "export/pages.h"

/* A larger map could not be read on paper. The cost of terrain needs larger cells. */
#define GW_MAX_WORKSHEET_SIDE 60
#define GW_MAX_TERRAIN_WORKSHEET_SIDE 32

typedef struct
{
  const GwMap *map;    /* whose first search is set. Variants take only its rules */
  guint n_steps;       /* 0 for the whole search */
  GwVariants variants; /* with a count of 0 for none */
  gboolean hides_note;
} GwWorksheetOrder;

typedef struct GwWorksheet GwWorksheet;

/* Refuses what it can without searching. The map's search has at most @length steps. */
gboolean gw_worksheet_check (const GwWorksheetOrder *order, guint length, GError **error);

/* The paper has the size that the locale gives. Any thread may call this. */
GwWorksheet *gw_worksheet_new (const GwWorksheetOrder *order, const GwJob *job, GError **error);
void gw_worksheet_free (GwWorksheet *worksheet);

GwPages gw_worksheet_get_pages (GwWorksheet *worksheet, gboolean is_key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWorksheet, gw_worksheet_free)
