/* The names of the rules, and the struct that holds their values. */
#pragma once

#include "core/grid/cost.h"
#include "core/grid/notation.h"
#include "core/rules/algorithm.h"

/* Files and help list the rules in this order. An automatic value can depend on the course, and
 * on a rule that comes earlier. */
typedef enum
{
  GW_RULE_ALGORITHM,
  GW_RULE_BIDIRECTIONAL,
  GW_RULE_DIAGONALS,
  GW_RULE_ORDER,
  GW_RULE_TIES,
  GW_RULE_HEURISTIC,
  GW_RULE_HEURISTIC_WEIGHT,
  GW_RULE_MOVE_COSTS,
  GW_RULE_COURSE,
  GW_RULE_COORDINATES,
  GW_RULE_END_TEST,
  GW_RULE_COUNT_END,
  GW_RULE_DFS_PUSH,
  GW_RULE_DFS_WAITING,
  GW_RULE_FLOOD,
  GW_RULE_WITHIN,
  GW_RULE_NEAREST,
  GW_RULE_RADIUS,
  GW_N_RULES,
} GwRule;

typedef enum
{
  GW_DIAGONALS_NEVER,
  GW_DIAGONALS_BOTH_OPEN,
  GW_DIAGONALS_ONE_OPEN,
  GW_DIAGONALS_ALWAYS,
} GwDiagonals;

typedef enum
{
  GW_TIES_LOW_H,
  GW_TIES_LOW_G,
  GW_TIES_NO_VALUE,
} GwTieValue;

typedef enum
{
  GW_TIES_OLDEST,
  GW_TIES_NEWEST,
  GW_TIES_ROW_COLUMN,
  GW_TIES_COLUMN_ROW,
} GwTiePlace;

/* A tie is broken by a value, and then by the cell's place in time or on the map. */
typedef struct
{
  guint8 value; /* a GwTieValue */
  guint8 place; /* a GwTiePlace */
} GwTies;

typedef enum
{
  GW_HEURISTIC_MANHATTAN,
  GW_HEURISTIC_OCTILE,
  GW_HEURISTIC_EUCLIDEAN,
  GW_HEURISTIC_CHEBYSHEV,
} GwHeuristic;

typedef enum
{
  GW_END_TEST_VISIT,
  GW_END_TEST_OFFER,
} GwEndTest;

typedef enum
{
  GW_DFS_PUSH_REVERSED,
  GW_DFS_PUSH_IN_ORDER,
} GwDfsPush;

typedef enum
{
  GW_DFS_WAITING_REPLACE,
  GW_DFS_WAITING_KEEP,
} GwDfsWaiting;

typedef enum
{
  GW_COURSE_NONE,
  GW_COURSE_CS50,
  GW_COURSE_BERKELEY,
  GW_N_COURSES,
} GwCourse;

typedef enum
{
  GW_FLOOD_OFF,
  GW_FLOOD_FROM_START,
  GW_FLOOD_FROM_END,
} GwFlood;

/* At most one of these is above 0. Only a map can turn metres into cells. */
typedef struct
{
  double cells, metres;
} GwRadius;

#define GW_WEIGHT_ONE 100

/* The fields always hold the values in force. Change them only through gw_rules_set(). */
typedef struct
{
  const GwAlgorithm *algorithm;
  gboolean bidirectional;
  GwDiagonals diagonals;
  guint8 order[GW_N_DIRECTIONS]; /* of GwDirection */
  GwTies ties;
  GwHeuristic heuristic;
  guint weight; /* in hundredths */
  GwMoveCosts costs;
  GwCourse course;
  GwCoordinates coordinates;
  GwEndTest end_test;
  gboolean count_end;
  GwDfsPush dfs_push;
  GwDfsWaiting dfs_waiting;
  GwFlood flood;
  double within; /* negative for no limit */
  gboolean nearest;
  GwRadius radius;
  guint chosen; /* a GW_RULE_BIT() for each rule that is not automatic */
} GwRules;

/* A value that a control offers. The strings are untranslated. */
typedef struct
{
  const char *key;
  const char *label, *meaning;
} GwRuleChoice;
