/* One constant descriptor for each search. Menus, help and tests iterate over the table. */
#pragma once

#include <glib.h>

typedef enum
{
  GW_PROMISE_SOME_PATH,
  GW_PROMISE_FEWEST_MOVES, /* such a search counts moves in its g, not cost */
  GW_PROMISE_LEAST_COST,   /* unless its heuristic overestimates */
} GwPromise;

/* Which cell leaves the frontier first. */
typedef enum
{
  GW_FIRST_OLDEST, /* a queue */
  GW_FIRST_NEWEST, /* a stack */
  GW_FIRST_LEAST_G,
  GW_FIRST_LEAST_H,
  GW_FIRST_LEAST_F,
} GwOrdering;

/* Which steps run a line of pseudocode. */
typedef enum
{
  GW_RUNS_TO_BEGIN,    /* step 0 */
  GW_RUNS_TO_LOOP,     /* every later step */
  GW_RUNS_TO_TAKE,     /* likewise, inside the loop */
  GW_RUNS_TO_TEST,     /* likewise, to look for the end */
  GW_RUNS_IF_FOUND,    /* the last step of a search that has a path */
  GW_RUNS_IF_EXPANDED, /* a step that looks at its cell's neighbours */
  GW_RUNS_IF_MOVED,    /* ... and can move to one, or start a jump */
  GW_RUNS_IF_OFFERED,  /* ... and offers one that has not been visited */
  GW_RUNS_IF_ACCEPTED, /* ... and becomes the parent of one */
  GW_RUNS_IF_NO_PATH,
} GwRuns;

typedef struct
{
  guint depth;
  const char *text; /* untranslated */
  GwRuns runs;
} GwCodeLine;

typedef struct GwPolicy GwPolicy;

typedef struct
{
  const char *id;      /* in files and on the command line */
  const char *name;    /* untranslated */
  const char *summary; /* untranslated */
  GwPromise promise;
  GwOrdering ordering;
  gboolean can_be_two_sided;
  gboolean jumps; /* along whole lines, which needs the both-open rule and no terrain */
  const GwCodeLine *pseudocode; /* of one side; ends with a line that has no text */
  const GwPolicy *policy;
} GwAlgorithm;

static inline gboolean
gw_algorithm_uses_ties (const GwAlgorithm *algorithm)
{
  return algorithm->ordering >= GW_FIRST_LEAST_G;
}

static inline gboolean
gw_algorithm_uses_heuristic (const GwAlgorithm *algorithm)
{
  return algorithm->ordering >= GW_FIRST_LEAST_H;
}

guint gw_algorithm_count (void);

/* The first is the default. */
const GwAlgorithm *gw_algorithm_get (guint position);
