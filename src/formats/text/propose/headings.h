/* Lines that are as wide as rows and yet are none: a size, or headings with their index. */
#pragma once

#include "formats/text/propose/proposal.h"

/* Takes those out of the proposal's span, and the index out of its columns. */
void gw_leave_out_headings (GwProposal *proposal);
