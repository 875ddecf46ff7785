#include "core/algorithm.h"

extern const GwAlgorithm gw_bfs, gw_dfs, gw_dijkstra, gw_astar, gw_greedy, gw_jps;

static const GwAlgorithm *const algorithms[] = {
  &gw_bfs, &gw_dfs, &gw_dijkstra, &gw_astar, &gw_greedy, &gw_jps,
};

guint
gw_algorithm_count (void)
{
  return G_N_ELEMENTS (algorithms);
}

const GwAlgorithm *
gw_algorithm_get (guint position)
{
  g_return_val_if_fail (position < G_N_ELEMENTS (algorithms), NULL);

  return algorithms[position];
}

const GwAlgorithm *
gw_algorithm_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (algorithms); i++)
    if (g_str_equal (algorithms[i]->id, id))
      return algorithms[i];
  return NULL;
}
