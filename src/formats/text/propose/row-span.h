/* Guesses which lines are the rows of the grid. */
#pragma once

#include "formats/text/propose/proposal.h"

/* Sets the proposal's first and end. The proposal must have a row that is not blank. */
void gw_find_row_span (GwProposal *proposal);
