/* A grid and the queries to time on it. Anything that cannot be loaded ends the program. */
#pragma once

#include "core/grid/grid.h"

#define MAX_QUERIES 100

typedef struct
{
  GwGrid *grid;
  int n_queries;
  GwPoint starts[MAX_QUERIES], ends[MAX_QUERIES];
} Workload;

/* @name is a Moving AI map with NAME.scen beside it, or one of these with a side, as "flood:400":
 *   flood    open but for the walls round the end, so that one side reaches every cell
 *   rubble   the same with a tenth of the cells walls, which gives JPS somewhere to stop
 *   halves   a wall down the middle, so that each of two sides floods its half
 *   short    open, with the end ten moves from the start */
Workload workload_load (const char *name);

void exit_on_error (const GError *error);

double cpu_seconds (void);
