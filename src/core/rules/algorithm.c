#include "core/rules/algorithm.h"

/* In the order of the menus. */
#define ALGORITHMS(ROW)                                                                            \
  ROW (gw_bfs)                                                                                     \
  ROW (gw_dfs)                                                                                     \
  ROW (gw_dijkstra)                                                                                \
  ROW (gw_astar)                                                                                   \
  ROW (gw_greedy)                                                                                  \
  ROW (gw_jps)

#define DECLARE(name) extern const GwAlgorithm name;
ALGORITHMS (DECLARE)

#define ADDRESS_OF(name) &(name),
static const GwAlgorithm *const algorithms[] = { ALGORITHMS (ADDRESS_OF) };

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
gw_algorithm_get_general_purpose (void)
{
  return &gw_astar;
}

const GwAlgorithm *
gw_algorithm_get_rival (const GwAlgorithm *algorithm)
{
  return algorithm == &gw_astar ? &gw_dijkstra : &gw_astar;
}
