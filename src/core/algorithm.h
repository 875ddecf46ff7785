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

/* Returns NULL for an unknown @id. */
const GwAlgorithm *gw_algorithm_find (const char *id);
