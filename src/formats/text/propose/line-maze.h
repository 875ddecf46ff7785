/* Mazes whose walls are lines between the rooms: +--+, o---o, |_| or box drawing. One of n × m
 * rooms becomes (2n + 1) × (2m + 1) cells, of which the posts are walls. */
#pragma once

#include "formats/text/propose/proposal.h"

/* If @source is wholly such mazes and text, this adds a proposal for each maze and returns TRUE. */
gboolean gw_propose_line_mazes (const GwSourceLines *source, const GwChoices *choices,
                                GPtrArray *proposals);
