/* What a teacher would say about the cell that a one-sided search expands after @step.
 *
 * The trace must already hold that next step. */
#pragma once

#include "core/trace/trace.h"

typedef enum
{
  GW_HINT_RULE,
  GW_HINT_CLUE,
  GW_HINT_ANSWER,
} GwHint;

/* Why @guess, a cell of the map, is not next. */
char *gw_tutor_correct (const GwTrace *trace, guint step, GwPoint guess);

char *gw_tutor_hint (const GwTrace *trace, guint step, GwHint hint);
