/* A constant descriptor for each search algorithm. Menus, help and tests all go through the list in
 * algorithm.c, so a new algorithm needs only a file in core/algorithms and a row there. */
#pragma once

#include <glib.h>

typedef enum
{
  GW_PROMISE_SOME_PATH,
  GW_PROMISE_FEWEST_MOVES, /* such a search counts moves in its g, not cost */
  GW_PROMISE_LEAST_COST,   /* unless its heuristic overestimates */
} GwPromise;

/* Why one waiting cell leaves the frontier before another. */
typedef enum
{
  GW_REASON_LOWER_G,
  GW_REASON_LOWER_H,
  GW_REASON_LOWER_F,
  GW_REASON_OLDER,             /* it took its place in an earlier step, as in a queue */
  GW_REASON_NEWER,             /* in a later step, as in a stack */
  GW_REASON_EARLIER_NEIGHBOUR, /* of two that took their places in one step */
  GW_REASON_LATER_NEIGHBOUR,
  GW_REASON_HIGHER_UP, /* on the map */
  GW_REASON_FURTHER_LEFT,
} GwReason;

/* Which steps run a line of pseudocode. */
typedef enum
{
  GW_RUNS_TO_BEGIN,    /* step 0 */
  GW_RUNS_TO_LOOP,     /* every later step, to go round the loop */
  GW_RUNS_TO_TAKE,     /* every later step, to take a cell */
  GW_RUNS_TO_TEST,     /* every later step, to look for the end */
  GW_RUNS_IF_FOUND,    /* the last step of a search that has a path */
  GW_RUNS_IF_EXPANDED, /* a step that looks at its cell's neighbours */
  GW_RUNS_IF_MOVED,    /* a step that can move to a neighbour, or start a jump */
  GW_RUNS_IF_OFFERED,  /* a step that offers a route to a cell that has not been visited */
  GW_RUNS_IF_ACCEPTED, /* a step whose cell becomes the parent of another */
  GW_RUNS_IF_NO_PATH,
} GwLineCondition;

typedef struct
{
  guint depth;
  const char *text; /* untranslated */
  GwLineCondition runs;

  /* If there is a value, the line is shown only while that GwRule has it. */
  guint rule;
  const char *value;
} GwCodeLine;

/* The code that runs a search. See core/search/side.h. */
typedef struct GwSearchFuncs GwSearchFuncs;

#define GW_RULE_BIT(rule) (1U << (rule))

typedef struct
{
  const char *id;               /* in files and on the command line */
  const char *name;             /* untranslated */
  const char *summary;          /* untranslated */
  const GwCodeLine *pseudocode; /* of one side; ends with a line that has no text */

  /* The rest are private to core, because rules can change what they mean. Other layers ask
   * core/rules/rules.h and core/trace/precedence.h. */
  guint follows; /* a GW_RULE_BIT() for each optional rule that it follows */
  GwPromise promise;
  GwReason main_reason;
  gboolean jumps; /* along whole lines, which needs the both-open rule and no terrain */
  const GwSearchFuncs *funcs;
} GwAlgorithm;

/* The first is the default. */
extern const GwAlgorithm *const gw_algorithms[];
extern const guint gw_n_algorithms;

/* An algorithm that finds the least cost, and runs on every map under every rule. */
const GwAlgorithm *gw_algorithm_get_general_purpose (void);

/* One that floods a map by least cost. */
const GwAlgorithm *gw_algorithm_get_cheapest_flood (void);

/* The algorithm that is first offered beside @algorithm in a comparison. */
const GwAlgorithm *gw_algorithm_get_rival (const GwAlgorithm *algorithm, gboolean floods);
