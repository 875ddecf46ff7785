/* Guesses which of the blanks in and around a grid are cells, and which are only layout. */
#pragma once

#include "formats/text/propose/proposal.h"

/* Once the proposal's first and end are set, this fills in its rows, its columns and what is known
 * about its blanks. */
void gw_resolve_blanks (GwProposal *proposal);

/* Whether a path could certainly go through a cell. One with an unknown role may be a wall. */
static inline gboolean
gw_is_passage (const GwRowSummary *grid, guint symbol)
{
  return grid->symbols[symbol].role != GW_WALL && grid->symbols[symbol].role != GW_ROLE_UNKNOWN;
}
