/* Finds lines that are as wide as the rows but are not rows: the grid's size, or column headings. A
 * column of row labels, which pandas calls an index, is found with them. */
#pragma once

#include "formats/text/propose/proposal.h"

/* Leaves such lines out of the proposal's rows, and the labels out of its columns. */
void gw_leave_out_headings (GwProposal *proposal);
