/* An algorithm's pseudocode as it is shown, and which of its lines to light for a step. */
#pragma once

#include "core/lanes/lane.h"

#define GW_MAX_CODE_LINES 16

typedef struct
{
  guint n_lines;
  struct
  {
    guint depth;
    const char *text; /* translated */
    gboolean ran;
  } lines[GW_MAX_CODE_LINES];
} GwPseudocode;

/* Lights the lines that changed something, and not the loops and tests that every step runs. If
 * @neighbour is one of the step's, it lights the lines that ran for that one instead. None is lit
 * if @view has no trace. */
GwPseudocode gw_pseudocode_at (const GwRules *rules, const GwLaneView *view,
                               const GwNeighbour *neighbour);
