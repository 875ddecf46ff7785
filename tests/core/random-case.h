/* Maps and rules drawn from a seeded generator, so that a failure can be had again. */
#pragma once

#include "core/map/map.h"

/* A search, one-sided or two. */
typedef struct
{
  const GwAlgorithm *algorithm;
  gboolean bidirectional;
} Variant;

/* With walls in varying amounts and shapes, terrain if @variant allows it, both markers on open
 * cells, and any rules that suit @variant. */
GwMap *random_map_of_size (GRand *random, const Variant *variant, int width, int height);
GwMap *random_map (GRand *random, const Variant *variant, int min_side, int max_side);

/* One side is 1 to 7 cells, and the other near a multiple of 64, where a row of bits changes word.
 */
GwMap *random_strip (GRand *random, const Variant *variant);

/* Half of the time, gives @map whatever its search allows of several starts and ends, a flood and
 * its range, a radius, and nearest with an end on a wall. */
void add_random_question (GRand *random, GwMap *map);

/* @usual, times $GRIDWAVE_TEST_SCALE if that is set. */
int count_cases (int usual);

/* As written in a file. */
char *random_rule_value (GRand *random, GwRule rule);

GwPoint random_open_cell (GRand *random, const GwGrid *grid);

/* From now on, a failed assertion prints this case as a text maze and its rules. */
void describe_on_failure (const GwMap *map);

/* Adds @test once for each Variant, which is its data, under @path. */
void add_test_for_each_variant (const char *path, GTestDataFunc test);
