/* The table of the rules that a search can follow.
 *
 * Files, flags, help, the man page, captions and the window's controls are all made from the table.
 * A new rule needs a GwRule and a field in rule-fields.h, and a row in rule-table.c. */
#pragma once

#include "core/rules/rule-fields.h"

/* The kind decides a rule's flag and its control. */
typedef enum
{
  GW_RULE_KIND_ALGORITHM,
  GW_RULE_KIND_SWITCH,
  GW_RULE_KIND_CHOICE,
  GW_RULE_KIND_NUMBER,
  GW_RULE_KIND_DIRECTIONS,
  GW_RULE_KIND_TIES,
  GW_RULE_KIND_TEXT,   /* typed, or else one of the choices */
  GW_RULE_KIND_LENGTH, /* typed, or else set with a slider */
} GwRuleKind;

/* The window groups the rules by topic, in this order. */
typedef enum
{
  GW_TOPIC_COURSE,
  GW_TOPIC_QUESTION,
  GW_TOPIC_MOVES, /* only these can change what the cheapest path costs */
  GW_TOPIC_SEARCH,
  GW_TOPIC_CONVENTIONS,
  GW_N_TOPICS,
} GwRuleTopic;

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

  /* Whether version 1 of our own format can hold the value. Without this, it lacks the rule. */
  gboolean (*is_in_version_1) (const GwRules *rules);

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

  /* Optional. Says why the other rules leave this one nothing to do, or returns NULL. */
  const char *(*explain_idle) (const GwRules *rules);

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

/* The value that @course gives @rule while that is automatic, or NULL if it gives none. */
const char *gw_course_get_value (GwCourse course, GwRule rule);

/* All that it gives, as "ties=oldest; coordinates=row-column". */
char *gw_course_list_values (GwCourse course);

/* The ids of the algorithms that follow @rule. */
GStrv gw_rule_list_algorithms (GwRule rule);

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
