/* Proposes which blanks in and around a grid are its cells. */
#pragma once

#include "formats/text/propose/proposal.h"

/* Fills in the proposal's rows, its columns and what is known of its blanks, from its span. */
void gw_find_edges (GwProposal *proposal);

/* Whether a cell is not known to be a wall, nor could be one. */
static inline gboolean
gw_is_passage (const GwSurvey *grid, guint symbol)
{
  return grid->symbols[symbol].role != GW_WALL && grid->symbols[symbol].role != GW_ROLE_UNKNOWN;
}
