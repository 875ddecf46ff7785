/* Maps and rules drawn from a seeded generator, so that a failure can be had again. */
#pragma once

#include "core/map.h"

/* With walls and terrain in varying amounts, and both markers on open cells. */
GwMap *random_map (GRand *random, int min_side, int max_side);

GwRules random_rules (GRand *random, const GwAlgorithm *algorithm);
GwPoint random_open_cell (GRand *random, const GwGrid *grid);

/* From now on, a failed assertion prints this case as a text maze and its rules. */
void describe_on_failure (const GwMap *map, const GwRules *rules);

/* Adds @test once for each algorithm, which is its data, as @path/ID. */
void add_test_for_each_algorithm (const char *path, GTestDataFunc test);
