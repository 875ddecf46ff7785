/* An algorithm's pseudocode as it is shown, and which of its lines a step ran. */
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

/* No line has run if @view has no trace. */
GwPseudocode gw_pseudocode_at (const GwRules *rules, const GwLaneView *view);
