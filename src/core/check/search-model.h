/* How a student's program is supposed to search: the rules, which of them it is held to, and any
 * mistake that it makes. */
#pragma once

#include "core/rules/rules.h"
#include "core/trace/step.h"

typedef struct
{
  GwRules rules;
  guint binding;              /* a GW_RULE_BIT() for each rule that the program must follow */
  gboolean may_stop_at_offer; /* so the end is allowed as soon as it is waiting */
  gboolean reopens;           /* a cheaper route makes a visited cell wait again */
  gboolean backward;          /* a move costs the cell that it leaves */

  /* Mistakes that no rule can express. */
  gboolean never_updates, ignores_terrain, has_cheap_diagonals, squares_h, skips_edge;
  guint missing_directions; /* a bit for each GwDirection */
} GwSearchModel;

/* The rules that have been chosen bind. */
GwSearchModel gw_search_model_new (const GwRules *rules);

/* Sets a rule, and makes it bind. */
void gw_search_model_require (GwSearchModel *model, GwRule rule, const char *value);

static inline gboolean
gw_search_model_requires (const GwSearchModel *model, GwRule rule)
{
  return (model->binding & GW_RULE_BIT (rule)) != 0;
}

/* Why a cell cannot come next. */
typedef enum
{
  GW_CAUSE_NONE,
  GW_CAUSE_OFF_MAP,
  GW_CAUSE_WALL,
  GW_CAUSE_NOT_REACHED,
  GW_CAUSE_NOT_FIRST,
  GW_CAUSE_OTHER_TIE,
  GW_CAUSE_NOT_A_MOVE, /* these two are for paths */
  GW_CAUSE_NOT_LEAST,
} GwCause;

/* Why @visit may not be taken while @first, which may come next, is waiting. */
GwCause gw_search_model_judge (const GwSearchModel *model, const GwVisit *first,
                               const GwVisit *visit);

/* Whether the order of the frontier depends on what a diagonal costs. */
gboolean gw_search_model_uses_diagonal_cost (const GwSearchModel *model);

/* Of GwSearchModel: each mix of values that a correct program might give the rules that do not
 * bind. The values in force come first. */
GArray *gw_search_model_list_choices (const GwSearchModel *model);
