/* Splits lines into the cells of a proposal. */
#pragma once

#include "formats/text/propose/proposal.h"

/* Always returns a proposal. If the lines cannot be split, its error is set. */
GwProposal *gw_split_lines (const GwSourceLines *source, GwSplitting splitting,
                            const GwChoices *choices);
