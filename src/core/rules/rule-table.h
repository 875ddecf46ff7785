/* The table of the rules that a search can follow.
 *
 * Files, flags, help, the man page, captions and the window's controls are all made from the table.
 * A new rule needs a GwRule, a field of GwRules, and a row in rule-table.c. */
#pragma once

#include "core/grid/geometry.h"
#include "core/rules/algorithm.h"

/* Files and help list the rules in this order. An automatic value can depend on a rule that comes
 * earlier. */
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

#define GW_WEIGHT_ONE 100

/* How much of a bad value an error quotes. */
#define GW_QUOTED_VALUE_LENGTH 80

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
  guint chosen; /* a GW_RULE_BIT() for each rule that is not automatic */
} GwRules;

/* The kind decides a rule's flag and its control. */
typedef enum
{
  GW_RULE_KIND_ALGORITHM,
  GW_RULE_KIND_SWITCH,
  GW_RULE_KIND_CHOICE,
  GW_RULE_KIND_NUMBER,
  GW_RULE_KIND_DIRECTIONS,
} GwRuleKind;

/* The window groups the rules by topic, in this order. */
typedef enum
{
  GW_TOPIC_MOVES, /* only these can change what the cheapest path costs */
  GW_TOPIC_SEARCH,
  GW_N_TOPICS,
} GwRuleTopic;

typedef struct
{
  const char *key;
  const char *label, *meaning;
} GwRuleChoice;

/* A row of the table. Its strings are untranslated, and the sentences that its functions return
 * are translated. Values are written as in a file. */
typedef struct GwRuleInfo
{
  const char *key; /* in files, and as a flag */
  GwRuleKind kind;
  GwRuleTopic topic;
  gsize offset, size; /* of its field in GwRules */

  /* The field is an index into @choices, whose last element has no key. A rule whose field is
   * anything else gives @parse and @format, and may still offer some values as choices. */
  const GwRuleChoice *choices;
  gboolean (*parse) (GwRules *rules, const char *value, GError **error);
  char *(*format) (const GwRules *rules);
  double maximum; /* of a number */

  /* Its value until one is chosen. The function is for a value that depends on other rules. */
  const char *automatic;
  const char *(*get_automatic) (const GwRules *rules);

  const char *title;
  const char *note;     /* shown under its control, unless a choice's meaning is */
  const char *help;     /* for --help, which otherwise lists the choices */
  const char *help_off; /* the same for a switch's --no- flag */

  /* The man page's name for the value, and its entry. There, @CHOICES@ lists the choices, and
   * @ALGORITHMS@ lists the algorithms that follow the rule. */
  const char *man_value, *man_text;

  /* A rule that has this sentence is optional: an algorithm follows it only if its descriptor says
   * so. If the algorithm also ignores the rule that this one @refines, that rule's sentence is
   * shown instead. */
  const char *why_unused;
  const struct GwRuleInfo *refines;

  /* Optional. Says why the search cannot run with this value and what to change, or returns NULL.
   * When the user switches algorithm, the window makes the rule automatic and shows
   * @reset_notice. */
  char *(*refuse) (const GwRules *rules);
  const char *reset_notice;

  /* Optional. Says what is risky about this value, or returns NULL. */
  const char *(*warn) (const GwRules *rules);
} GwRuleInfo;

const GwRuleInfo *gw_rule_get_info (GwRule rule);
const char *gw_rule_get_key (GwRule rule);

/* The keys of @rule's choices, or NULL if it has none. */
const char *const *gw_rule_get_choices (GwRule rule);

/* The ids of the algorithms that follow @rule. */
GStrv gw_rule_list_algorithms (GwRule rule);

/* As written in the order rule, such as "down-right". */
const char *gw_direction_get_key (GwDirection direction);

gboolean gw_algorithm_follows (const GwAlgorithm *algorithm, GwRule rule);

/* Why @rule can make no difference to this algorithm, in a translated sentence; or NULL if
 * it can. */
const char *gw_rules_explain_unused (const GwRules *rules, GwRule rule);

static inline gboolean
gw_rules_use_heuristic (const GwRules *rules)
{
  return (rules->algorithm->follows & GW_RULE_BIT (GW_RULE_HEURISTIC)) != 0;
}

/* Whether weight × h can exceed the true remaining cost. */
gboolean gw_rules_overestimate (const GwRules *rules);
