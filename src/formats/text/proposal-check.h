/* The one test that every reading of text has to pass: it must explain the whole file. */
#pragma once

#include "formats/text/propose/proposal.h"

/* Checks that the rows make one rectangle as written, and that every line that is left out is of a
 * known kind. The sheet has its usual legend, which may leave symbols without a role.
 *
 * A failure quotes a line, and adds to @remedies each GwTextPart that might be what the user meant.
 */
GwSheet *gw_proposal_test (GwProposal *proposal, GArray *remedies, GError **error);
