#include "config.h"

#include "core/rules/rules.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/wording.h"

/* Of a bad value, in a message. */
#define QUOTED_LENGTH 80

static const char *const rule_keys[GW_N_RULES] = {
  "algorithm", "bidirectional", "diagonals", "order", "ties", "heuristic", "heuristic-weight",
};
static const char *const direction_keys[] = {
  "right", "left", "down", "up", "down-right", "down-left", "up-right", "up-left", NULL,
};
static const char *const truth_keys[] = { "false", "true", NULL };
static const char *const diagonals_keys[] = { "never", "both-open", "one-open", "always", NULL };
static const char *const ties_keys[] = { "low-h", "oldest", "newest", NULL };
static const char *const heuristic_keys[] = {
  "manhattan", "octile", "euclidean", "chebyshev", NULL,
};

const char *
gw_rule_get_key (GwRule rule)
{
  return rule_keys[rule];
}

const char *
gw_direction_get_key (GwDirection direction)
{
  return direction_keys[direction];
}

static const char *const *
algorithm_keys (void)
{
  static const char **keys;

  if (g_once_init_enter (&keys))
  {
    const char **ids = g_new0 (const char *, gw_algorithm_count () + 1);

    for (guint i = 0; i < gw_algorithm_count (); i++)
      ids[i] = gw_algorithm_get (i)->id;
    g_once_init_leave (&keys, ids);
  }
  return keys;
}

const char *const *
gw_rule_get_choices (GwRule rule)
{
  switch (rule)
  {
  case GW_RULE_ALGORITHM:
    return algorithm_keys ();
  case GW_RULE_BIDIRECTIONAL:
    return truth_keys;
  case GW_RULE_DIAGONALS:
    return diagonals_keys;
  case GW_RULE_TIES:
    return ties_keys;
  case GW_RULE_HEURISTIC:
    return heuristic_keys;
  default:
    return NULL;
  }
}

gboolean
gw_rules_is_chosen (const GwRules *rules, GwRule rule)
{
  return (rules->chosen & (1U << rule)) != 0;
}

static void
settle_automatic_rules (GwRules *rules)
{
  if (!gw_rules_is_chosen (rules, GW_RULE_ALGORITHM))
    rules->algorithm = gw_algorithm_get (0);
  if (!gw_rules_is_chosen (rules, GW_RULE_BIDIRECTIONAL))
    rules->bidirectional = FALSE;
  if (!gw_rules_is_chosen (rules, GW_RULE_DIAGONALS))
    rules->diagonals = rules->algorithm->jumps ? GW_DIAGONALS_BOTH_OPEN : GW_DIAGONALS_NEVER;
  if (!gw_rules_is_chosen (rules, GW_RULE_ORDER))
    for (int i = 0; i < GW_N_DIRECTIONS; i++)
      rules->order[i] = (guint8) i;
  if (!gw_rules_is_chosen (rules, GW_RULE_TIES))
    rules->ties = GW_TIES_LOW_H;
  if (!gw_rules_is_chosen (rules, GW_RULE_HEURISTIC))
    rules->heuristic =
        rules->diagonals == GW_DIAGONALS_NEVER ? GW_HEURISTIC_MANHATTAN : GW_HEURISTIC_OCTILE;
  if (!gw_rules_is_chosen (rules, GW_RULE_HEURISTIC_WEIGHT))
    rules->weight = GW_WEIGHT_ONE;
}

GwRules
gw_rules_default (void)
{
  GwRules rules = { 0 };

  settle_automatic_rules (&rules);
  return rules;
}

static int
find_key (const char *const *keys, const char *word)
{
  for (int i = 0; keys[i] != NULL; i++)
    if (g_ascii_strcasecmp (keys[i], word) == 0)
      return i;
  return -1;
}

static gboolean
parse_choice (GwRules *rules, GwRule rule, const char *value, GError **error)
{
  const char *const *choices = gw_rule_get_choices (rule);
  int choice = find_key (choices, value);

  if (choice < 0)
  {
    g_autofree char *quoted = gw_plain_line (value, QUOTED_LENGTH);
    g_autofree char *list = g_strjoinv (", ", (char **) choices);

    /* Translators: as in: “dijsktra” is not a value of algorithm. Choose from: bfs, dfs. */
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” is not a value of %s. Choose from: %s."), quoted, rule_keys[rule], list);
    return FALSE;
  }

  if (rule == GW_RULE_ALGORITHM)
    rules->algorithm = gw_algorithm_get (choice);
  else if (rule == GW_RULE_BIDIRECTIONAL)
    rules->bidirectional = choice;
  else if (rule == GW_RULE_DIAGONALS)
    rules->diagonals = choice;
  else if (rule == GW_RULE_TIES)
    rules->ties = choice;
  else
    rules->heuristic = choice;
  return TRUE;
}

static gboolean
parse_order (GwRules *rules, const char *value, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (value, ",; \t", -1);
  guint named = 0;
  int count = 0;

  for (char **word = words; *word != NULL; word++)
  {
    int direction = find_key (direction_keys, *word);

    if (**word == '\0')
      continue;
    if (direction < 0 || (named & (1U << direction)) != 0)
    {
      named = 0;
      break;
    }
    named |= 1U << direction;
    rules->order[count++] = (guint8) direction;
  }

  if (named != (1U << GW_N_STRAIGHT_DIRECTIONS) - 1 && named != (1U << GW_N_DIRECTIONS) - 1)
  {
    g_autofree char *quoted = gw_plain_line (value, QUOTED_LENGTH);

    /* Translators: keep the names of the directions in English, as that is how they are typed. */
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” is not an order. Name each of right, left, down and up once, and either "
                    "all or none of down-right, down-left, up-right and up-left."),
                 quoted);
    return FALSE;
  }

  for (; count < GW_N_DIRECTIONS; count++)
    rules->order[count] = (guint8) count;
  return TRUE;
}

static gboolean
parse_weight (GwRules *rules, const char *value, GError **error)
{
  g_autofree char *pointed = g_strdelimit (g_strdup (value), ",", '.');
  double hundredths = g_ascii_strtod (pointed, NULL) * GW_WEIGHT_ONE;

  if (!g_regex_match_simple ("^([0-9]+\\.?|[0-9]*\\.[0-9]{1,2}0*)$", pointed, 0, 0)
      || hundredths > GW_WEIGHT_MAX)
  {
    g_autofree char *quoted = gw_plain_line (value, QUOTED_LENGTH);

    g_set_error (error, GW_ERROR, GW_ERROR_INVALID,
                 _ ("“%s” is not a heuristic weight. Give a number from 0 to 10, with at most two "
                    "decimal places."),
                 quoted);
    return FALSE;
  }
  rules->weight = (guint) lround (hundredths);
  return TRUE;
}

static gboolean
parse_value (GwRules *rules, GwRule rule, const char *value, GError **error)
{
  g_autofree char *text = g_strstrip (g_utf8_make_valid (value, -1));

  switch (rule)
  {
  case GW_RULE_ORDER:
    return parse_order (rules, text, error);
  case GW_RULE_HEURISTIC_WEIGHT:
    return parse_weight (rules, text, error);
  default:
    return parse_choice (rules, rule, text, error);
  }
}

gboolean
gw_rules_set (GwRules *rules, GwRule rule, const char *value, GError **error)
{
  GwRules changed = *rules;

  g_return_val_if_fail (rule < GW_N_RULES, FALSE);

  if (value == NULL)
    changed.chosen &= ~(1U << rule);
  else if (parse_value (&changed, rule, value, error))
    changed.chosen |= 1U << rule;
  else
    return FALSE;

  settle_automatic_rules (&changed);
  *rules = changed;
  return TRUE;
}

static char *
format_order (const GwRules *rules)
{
  const char *words[GW_N_DIRECTIONS + 1] = { NULL };
  int count = GW_N_STRAIGHT_DIRECTIONS;

  for (int i = GW_N_STRAIGHT_DIRECTIONS; i < GW_N_DIRECTIONS; i++)
    if (rules->order[i] != i)
      count = GW_N_DIRECTIONS;
  for (int i = 0; i < count; i++)
    words[i] = direction_keys[rules->order[i]];
  return g_strjoinv (",", (char **) words);
}

char *
gw_rules_get (const GwRules *rules, GwRule rule)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  switch (rule)
  {
  case GW_RULE_ALGORITHM:
    return g_strdup (rules->algorithm->id);
  case GW_RULE_BIDIRECTIONAL:
    return g_strdup (truth_keys[rules->bidirectional]);
  case GW_RULE_DIAGONALS:
    return g_strdup (diagonals_keys[rules->diagonals]);
  case GW_RULE_ORDER:
    return format_order (rules);
  case GW_RULE_TIES:
    return g_strdup (ties_keys[rules->ties]);
  case GW_RULE_HEURISTIC:
    return g_strdup (heuristic_keys[rules->heuristic]);
  case GW_RULE_HEURISTIC_WEIGHT:
    return g_strdup (
        g_ascii_formatd (number, sizeof number, "%g", (double) rules->weight / GW_WEIGHT_ONE));
  default:
    g_return_val_if_reached (NULL);
  }
}

gboolean
gw_rules_equal (const GwRules *a, const GwRules *b)
{
  return a->algorithm == b->algorithm && a->bidirectional == b->bidirectional
         && a->diagonals == b->diagonals && memcmp (a->order, b->order, sizeof a->order) == 0
         && a->ties == b->ties && a->heuristic == b->heuristic && a->weight == b->weight
         && a->chosen == b->chosen;
}
