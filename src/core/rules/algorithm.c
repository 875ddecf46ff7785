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
const GwAlgorithm *const gw_algorithms[] = { ALGORITHMS (ADDRESS_OF) };
const guint gw_n_algorithms = G_N_ELEMENTS (gw_algorithms);

const GwAlgorithm *
gw_algorithm_get_general_purpose (void)
{
  return &gw_astar;
}

const GwAlgorithm *
gw_algorithm_get_cheapest_flood (void)
{
  return &gw_dijkstra;
}

const GwAlgorithm *
gw_algorithm_get_rival (const GwAlgorithm *algorithm, gboolean floods)
{
  if (floods)
    return algorithm == &gw_dijkstra ? &gw_bfs : &gw_dijkstra;
  return algorithm == &gw_astar ? &gw_dijkstra : &gw_astar;
}
