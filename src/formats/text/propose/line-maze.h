/* Proposes mazes whose walls are lines between the rooms: +--+, o---o, |_| or box drawing. A maze
 * of n × m rooms becomes (2n + 1) × (2m + 1) cells, and its posts become walls. */
#pragma once

#include "formats/text/propose/proposal.h"

/* If @source holds only such mazes and text, this adds a proposal for each maze and returns
 * TRUE. */
gboolean gw_propose_line_mazes (const GwSourceLines *source, const GwChoices *choices,
                                GPtrArray *proposals);
