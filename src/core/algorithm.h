/* One constant descriptor for each search. Menus, help and tests iterate over the table. */
#pragma once

#include <glib.h>

typedef enum
{
  GW_PROMISE_SOME_PATH,
  GW_PROMISE_FEWEST_MOVES, /* such a search counts moves in its g, not cost */
  GW_PROMISE_LEAST_COST,   /* unless its heuristic overestimates */
} GwPromise;

typedef enum
{
  GW_FRONTIER_QUEUE,
  GW_FRONTIER_STACK,
  GW_FRONTIER_PRIORITY,
} GwFrontierKind;

typedef struct GwPolicy GwPolicy;

typedef struct
{
  const char *id;      /* in files and on the command line */
  const char *name;    /* untranslated */
  const char *summary; /* untranslated */
  GwPromise promise;
  GwFrontierKind frontier;
  gboolean uses_heuristic;
  const GwPolicy *policy;
} GwAlgorithm;

guint gw_algorithm_count (void);

/* The first is the default. */
const GwAlgorithm *gw_algorithm_get (guint position);

/* Returns NULL for an unknown @id. */
const GwAlgorithm *gw_algorithm_find (const char *id);
