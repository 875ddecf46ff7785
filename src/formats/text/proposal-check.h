/* The test that every proposal has to pass: it must explain the whole file. */
#pragma once

#include "formats/text/propose/proposal.h"

/* Checks that the rows make one rectangle as they are written, that every line left out is of a
 * known kind, and that the cells are not really labels or code. Returns a sheet with the usual
 * legend, which may leave some symbols without a role.
 *
 * On failure, the error quotes a line, and each GwTextPart that the user might have meant is added
 * to @suggestions. */
GwSheet *gw_proposal_check (GwProposal *proposal, GArray *suggestions, GError **error);
