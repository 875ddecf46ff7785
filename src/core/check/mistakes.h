/* The usual mistakes in a student's search. Each is a row of one table. */
#pragma once

#include "core/check/search-model.h"

typedef struct
{
  const char *name;          /* in JSON */
  const char *algorithms[3]; /* the ids of those that it can be made in; none for any */
  gboolean shows_in_paths;   /* it changes the moves or their costs, not only their order */

  /* Either a rule that the program follows instead, or a function that changes the model. A mistake
   * may have several forms, and the function returns FALSE for one that cannot be made here. */
  GwRule rule;
  const char *value;
  gboolean (*make) (GwSearchModel *model, const GwGrid *grid, guint form);

  /* Untranslated: what the program does, and what to look for in its code. A missing direction has
   * no symptom here, as the advice names the direction. */
  const char *symptom, *advice;
} GwMistake;

#define GW_N_MISTAKES 13
#define GW_MAX_MISTAKE_FORMS GW_N_DIRECTIONS

extern const GwMistake gw_mistakes[GW_N_MISTAKES];

/* Changes @model to make one form of @mistake. Returns FALSE if it cannot. */
gboolean gw_mistake_make (const GwMistake *mistake, guint form, GwSearchModel *model,
                          const GwGrid *grid);
