/* A map's cells as rows of text, in the spelling of some format. */
#pragma once

#include "base/job.h"
#include "core/map/map.h"

typedef struct
{
  /* The symbol of each value of a cell, starting with the wall. A cost past the last of them is
   * written as a number if there is a separator, and otherwise as that last symbol. */
  const char *symbols;
  char separator; /* or 0 */
  gboolean has_markers;
} GwSpelling;

/* Writes @header and then the rows, and leaves @stream open. */
gboolean gw_write_rows (GOutputStream *stream, const char *header, const GwMap *map,
                        GwSpelling spelling, const GwJob *job, GError **error);

/* As our own format has them, with spaces between the cells if any cost needs two digits. */
static inline GwSpelling
gw_choose_exact_spelling (const GwGrid *grid)
{
  return (GwSpelling){ GW_CELL_SYMBOLS, grid->n_dear > 0 ? ' ' : 0 };
}
