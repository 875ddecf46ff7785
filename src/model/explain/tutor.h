/* What a teacher would say about the cell that a one-sided search expands after @step.
 *
 * The trace must already hold that next step. */
#pragma once

#include "core/trace/trace.h"

typedef enum
{
  GW_HINT_CLUE,
  GW_HINT_ANSWER,
} GwHint;

/* Why @guess, a cell of the map, is not next. Each of these two sets *@named to the other cell that
 * it names, or to GW_NOWHERE. */
char *gw_tutor_correct (const GwTrace *trace, guint step, GwPoint guess, GwPoint *named);
char *gw_tutor_hint (const GwTrace *trace, guint step, GwHint hint, GwPoint *named);

/* Whether @guess may come next. Where no rule that is set breaks a tie, any tied cell may. */
gboolean gw_tutor_accepts (const GwTrace *trace, guint step, GwPoint guess);

/* Every rule by which that is decided. */
char *gw_tutor_state_rules (const GwTrace *trace, guint step);
