/* A table whose headings say which two fields are the cell, as in the output of trace. */
#pragma once

#include "core/check/cell-list.h"
#include "formats/io/text-span.h"

typedef struct
{
  char separator;
  guint fields[2];   /* the places of x and y, or of the row and the column */
  guint coordinates; /* as in GwCellList; 0 if there is no table */
} GwCellTable;

/* Changes @table only if @line is such a heading. */
gboolean gw_cell_table_read_heading (GwCellTable *table, GwText line);

/* Fills in the two numbers of @entry, if @line has them. */
gboolean gw_cell_table_read_row (const GwCellTable *table, GwText line, GwListEntry *entry);
