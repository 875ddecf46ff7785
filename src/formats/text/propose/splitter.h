/* Splits lines into the cells of a proposal. */
#pragma once

#include "formats/text/propose/proposal.h"

/* A failure is left in the proposal. */
GwProposal *gw_split_lines (const GwSourceLines *source, GwSplitting splitting,
                            const GwChoices *choices);
