/* Every choice that decides a search's order, as a plain value.
 *
 * The fields always hold the values in force. A rule that the user has not chosen is automatic: it
 * follows the other rules, and is not saved. Change rules through gw_rules_set(), which keeps that
 * so. */
#pragma once

#include "core/grid/grid.h"
#include "core/rules/algorithm.h"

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
  GW_TIES_OLDEST,
  GW_TIES_NEWEST,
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
  GW_RULE_ALGORITHM,
  GW_RULE_BIDIRECTIONAL,
  GW_RULE_DIAGONALS,
  GW_RULE_ORDER,
  GW_RULE_TIES,
  GW_RULE_HEURISTIC,
  GW_RULE_HEURISTIC_WEIGHT,
  GW_N_RULES,
} GwRule;

#define GW_WEIGHT_ONE 100
#define GW_WEIGHT_MAX 1000

typedef struct
{
  const GwAlgorithm *algorithm;
  gboolean bidirectional;
  GwDiagonals diagonals;
  guint8 order[GW_N_DIRECTIONS]; /* of GwDirection */
  GwTies ties;
  GwHeuristic heuristic;
  guint weight; /* in hundredths */
  guint chosen; /* a bit for each GwRule */
} GwRules;

/* The key in files, which is also the command line's flag, such as "heuristic-weight". */
const char *gw_rule_get_key (GwRule rule);

/* The values that @rule takes, in the order of its enum; or NULL if it is not a choice from
 * a list. */
const char *const *gw_rule_get_choices (GwRule rule);

/* As written in the order rule, such as "down-right". */
const char *gw_direction_get_key (GwDirection direction);

/* Every rule automatic. */
GwRules gw_rules_default (void);

/* Chooses a value, written as in a file, in any letter case. NULL makes the rule automatic. A bad
 * value changes nothing, and the error lists the good ones. */
gboolean gw_rules_set (GwRules *rules, GwRule rule, const char *value, GError **error);

/* The value in force, written as gw_rules_set() reads it. */
char *gw_rules_get (const GwRules *rules, GwRule rule);

gboolean gw_rules_is_chosen (const GwRules *rules, GwRule rule);
gboolean gw_rules_equal (const GwRules *a, const GwRules *b);

/* Whether weight × h can exceed the true remaining cost. */
gboolean gw_rules_overestimate (const GwRules *rules);

/* Why @rule can make no difference to this algorithm, in a translated sentence; or NULL if
 * it can. */
const char *gw_rules_explain_unused (const GwRules *rules, GwRule rule);

/* Refuses an impossible combination, with the reason and what to change. @grid may be NULL. */
gboolean gw_rules_check (const GwRules *rules, const GwGrid *grid, GError **error);
