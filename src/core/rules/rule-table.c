#include "core/rules/rule-table.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "base/wording.h"

#define MAX_WEIGHT 10

static const char *
get_first_algorithm (const GwRules *rules)
{
  return gw_algorithms[0]->id;
}

static char *
refuse_bidirectional (const GwRules *rules)
{
  if (!rules->bidirectional || gw_algorithm_follows (rules->algorithm, GW_RULE_BIDIRECTIONAL))
    return NULL;

  g_auto (GStrv) ids = gw_rule_list_algorithms (GW_RULE_BIDIRECTIONAL);
  g_autofree char *list = g_strjoinv (", ", ids);

  return g_strdup_printf (
      _ ("%s runs only from the start. Turn bidirectional off, or choose one of: %s."),
      rules->algorithm->id, list);
}

static const char *
get_automatic_diagonals (const GwRules *rules)
{
  return rules->algorithm->jumps ? "both-open" : "never";
}

static char *
refuse_diagonals (const GwRules *rules)
{
  if (!rules->algorithm->jumps || rules->diagonals == GW_DIAGONALS_BOTH_OPEN)
    return NULL;
  return g_strdup (_ ("Jump point search is built on one rule for diagonals. Set diagonals to "
                      "both-open, or choose A* (astar)."));
}

const char *
gw_direction_get_key (GwDirection direction)
{
  static const char *const keys[GW_N_DIRECTIONS] = {
    [GW_RIGHT] = "right",
    [GW_LEFT] = "left",
    [GW_DOWN] = "down",
    [GW_UP] = "up",
    [GW_DOWN_RIGHT] = "down-right",
    [GW_DOWN_LEFT] = "down-left",
    [GW_UP_RIGHT] = "up-right",
    [GW_UP_LEFT] = "up-left",
  };

  return keys[direction];
}

static gboolean
parse_order (GwRules *rules, const char *value, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (value, ",; \t", -1);
  guint named = 0;
  int count = 0;

  for (char **word = words; *word != NULL; word++)
  {
    GwDirection direction = 0;

    if (**word == '\0')
      continue;
    while (direction < GW_N_DIRECTIONS
           && g_ascii_strcasecmp (*word, gw_direction_get_key (direction)) != 0)
      direction++;
    if (direction == GW_N_DIRECTIONS || (named & (1U << direction)) != 0)
    {
      named = 0;
      break;
    }
    named |= 1U << direction;
    rules->order[count++] = (guint8) direction;
  }

  if (named != (1U << GW_N_STRAIGHT_DIRECTIONS) - 1 && named != (1U << GW_N_DIRECTIONS) - 1)
  {
    g_autofree char *quoted = gw_plain_line (value, GW_QUOTED_VALUE_LENGTH);

    /* Translators: keep the names of the directions in English, as that is how they are typed. */
    return gw_fail (
        error, GW_ERROR_INVALID,
        _ ("“%s” is not an order. Name each of right, left, down and up once, and either "
           "all or none of down-right, down-left, up-right and up-left."),
        quoted);
  }

  for (; count < GW_N_DIRECTIONS; count++)
    rules->order[count] = (guint8) count;
  return TRUE;
}

/* Leaves out the diagonals if they come last and in their usual order. */
static char *
format_order (const GwRules *rules)
{
  const char *words[GW_N_DIRECTIONS + 1] = { NULL };
  int count = GW_N_STRAIGHT_DIRECTIONS;

  for (int i = GW_N_STRAIGHT_DIRECTIONS; i < GW_N_DIRECTIONS; i++)
    if (rules->order[i] != i)
      count = GW_N_DIRECTIONS;
  for (int i = 0; i < count; i++)
    words[i] = gw_direction_get_key (rules->order[i]);
  return g_strjoinv (",", (char **) words);
}

static const char *
get_automatic_heuristic (const GwRules *rules)
{
  return rules->diagonals == GW_DIAGONALS_NEVER ? "manhattan" : "octile";
}

gboolean
gw_rules_overestimate (const GwRules *rules)
{
  return gw_rules_use_heuristic (rules)
         && (rules->weight > GW_WEIGHT_ONE
             || (rules->heuristic == GW_HEURISTIC_MANHATTAN
                 && rules->diagonals != GW_DIAGONALS_NEVER));
}

static const char *
warn_of_overestimate (const GwRules *rules)
{
  return rules->algorithm->promise == GW_PROMISE_LEAST_COST && gw_rules_overestimate (rules)
             ? _ ("This overestimates, so the path may not be the cheapest.")
             : NULL;
}

/* The warning is shown once, and by the weight if that is above 1. */
static const char *
warn_of_heuristic (const GwRules *rules)
{
  return rules->weight <= GW_WEIGHT_ONE ? warn_of_overestimate (rules) : NULL;
}

static const char *
warn_of_weight (const GwRules *rules)
{
  return rules->weight > GW_WEIGHT_ONE ? warn_of_overestimate (rules) : NULL;
}

/* Accepts digits with at most one point, and only zeros after the second decimal place. */
static gboolean
is_in_hundredths (const char *text)
{
  gsize n_whole = strspn (text, G_CSET_DIGITS);
  const char *decimals = text + n_whole + (text[n_whole] == '.');
  gsize n_decimals = MIN (strspn (decimals, G_CSET_DIGITS), 2);
  const char *rest = decimals + n_decimals;

  return n_whole + n_decimals > 0 && rest[strspn (rest, "0")] == '\0';
}

static gboolean
parse_weight (GwRules *rules, const char *value, GError **error)
{
  g_autofree char *with_point = g_strdelimit (g_strdup (value), ",", '.');
  double weight = g_ascii_strtod (with_point, NULL);

  if (!is_in_hundredths (with_point) || weight > MAX_WEIGHT)
  {
    g_autofree char *quoted = gw_plain_line (value, GW_QUOTED_VALUE_LENGTH);

    return gw_fail (
        error, GW_ERROR_INVALID,
        _ ("“%s” is not a heuristic weight. Give a number from 0 to 10, with at most two "
           "decimal places."),
        quoted);
  }
  rules->weight = (guint) lround (weight * GW_WEIGHT_ONE);
  return TRUE;
}

static char *
format_weight (const GwRules *rules)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (
      g_ascii_formatd (number, sizeof number, "%g", (double) rules->weight / GW_WEIGHT_ONE));
}

#define FIELD(name)                                                                                \
  .offset = G_STRUCT_OFFSET (GwRules, name), .size = G_SIZEOF_MEMBER (GwRules, name)

static const GwRuleChoice false_or_true[] = { { "false" }, { "true" }, { 0 } };

static const GwRuleInfo table[GW_N_RULES] = {
  [GW_RULE_ALGORITHM] = {
    .key = "algorithm",
    .kind = GW_RULE_KIND_ALGORITHM,
    .topic = GW_TOPIC_SEARCH,
    FIELD (algorithm),
    .get_automatic = get_first_algorithm,
    .man_value = "NAME",
    .man_text = "The search: @CHOICES@.",
  },
  [GW_RULE_BIDIRECTIONAL] = {
    .key = "bidirectional",
    .kind = GW_RULE_KIND_SWITCH,
    .topic = GW_TOPIC_SEARCH,
    FIELD (bidirectional),
    .choices = false_or_true,
    .automatic = "false",
    .title = N_ ("From Both Ends"),
    .note = N_ ("Searches from the start and from the end take turns."),
    .help = N_ ("Search from both ends at once"),
    .help_off = N_ ("Turn that off, if the file turns it on"),
    .man_text = "Search from both ends at once, or not.\nFor @ALGORITHMS@.",
    .why_unused = N_ ("This search runs only from the start."),
    .refuse = refuse_bidirectional,
    .reset_notice = N_ ("“From Both Ends” is now off."),
  },
  [GW_RULE_DIAGONALS] = {
    .key = "diagonals",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_MOVES,
    FIELD (diagonals),
    .choices = (const GwRuleChoice[]){
      [GW_DIAGONALS_NEVER] = { "never", N_ ("Never"),
        N_ ("Moves go only up, down, left and right.") },
      [GW_DIAGONALS_BOTH_OPEN] = { "both-open", N_ ("Both Open"),
        N_ ("A diagonal needs both cells beside it to be open.") },
      [GW_DIAGONALS_ONE_OPEN] = { "one-open", N_ ("One Open"),
        N_ ("A diagonal may cut the corner of a wall.") },
      [GW_DIAGONALS_ALWAYS] = { "always", N_ ("Always"),
        N_ ("A diagonal may even pass between two walls.") },
      { 0 },
    },
    .get_automatic = get_automatic_diagonals,
    .title = N_ ("Diagonals"),
    .man_value = "RULE",
    .man_text = "When a diagonal move is allowed, by the two cells beside it: @CHOICES@.",
    .why_unused = N_ ("Jumps need both cells beside a diagonal to be open."),
    .refuse = refuse_diagonals,
    .reset_notice = N_ ("Diagonals are now “Both Open”, as jumps need."),
  },
  [GW_RULE_ORDER] = {
    .key = "order",
    .kind = GW_RULE_KIND_DIRECTIONS,
    .topic = GW_TOPIC_MOVES,
    FIELD (order),
    .parse = parse_order,
    .format = format_order,
    .automatic = "right,left,down,up",
    .title = N_ ("Neighbour Order"),
    .note = N_ ("Drag an arrow, or move it with Ctrl+Left and Ctrl+Right."),
    .help = N_ ("The order of neighbours, such as up,right,down,left"),
    .man_value = "DIRECTIONS",
    .man_text = "The order in which neighbours are tried: the four straight directions or all "
                "eight, such as up,right,down,left.",
  },
  [GW_RULE_TIES] = {
    .key = "ties",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_SEARCH,
    FIELD (ties),
    .choices = (const GwRuleChoice[]){
      [GW_TIES_LOW_H] = { "low-h", N_ ("Nearest End"),
        N_ ("Of equal cells, the lowest h goes first, then the oldest.") },
      [GW_TIES_OLDEST] = { "oldest", N_ ("Oldest"),
        N_ ("Of equal cells, the first to arrive goes first.") },
      [GW_TIES_NEWEST] = { "newest", N_ ("Newest"),
        N_ ("Of equal cells, the last to arrive goes first.") },
      { 0 },
    },
    .automatic = "low-h",
    .title = N_ ("Ties"),
    .man_value = "RULE",
    .man_text = "Which of two equally good cells is expanded first: @CHOICES@.",
    .why_unused = N_ ("This search goes by age alone, so nothing ties."),
  },
  [GW_RULE_HEURISTIC] = {
    .key = "heuristic",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_SEARCH,
    FIELD (heuristic),
    .choices = (const GwRuleChoice[]){
      [GW_HEURISTIC_MANHATTAN] = { "manhattan", N_ ("Manhattan"),
        N_ ("h is the distance across plus the distance down.") },
      [GW_HEURISTIC_OCTILE] = { "octile", N_ ("Octile"),
        N_ ("h is the distance by straight and diagonal moves.") },
      [GW_HEURISTIC_EUCLIDEAN] = { "euclidean", N_ ("Euclidean"),
        N_ ("h is the distance in a straight line.") },
      [GW_HEURISTIC_CHEBYSHEV] = { "chebyshev", N_ ("Chebyshev"),
        N_ ("h is the greater of the distances across and down.") },
      { 0 },
    },
    .get_automatic = get_automatic_heuristic,
    .title = N_ ("Heuristic"),
    .man_value = "NAME",
    .man_text = "The estimate of the cost that remains: @CHOICES@.",
    .why_unused = N_ ("This search makes no estimates."),
    .warn = warn_of_heuristic,
  },
  [GW_RULE_HEURISTIC_WEIGHT] = {
    .key = "heuristic-weight",
    .kind = GW_RULE_KIND_NUMBER,
    .topic = GW_TOPIC_SEARCH,
    FIELD (weight),
    .parse = parse_weight,
    .format = format_weight,
    .maximum = MAX_WEIGHT,
    .automatic = "1",
    .title = N_ ("Weight"),
    .note = N_ ("Cells go in order of g + weight × h."),
    .help = N_ ("What the heuristic is multiplied by, from 0 to 10"),
    .man_value = "NUMBER",
    .man_text = "What the heuristic is multiplied by, from 0 to 10, in hundredths.",
    .why_unused = N_ ("A weight cannot change the order of h alone."),
    .refines = &table[GW_RULE_HEURISTIC],
    .warn = warn_of_weight,
  },
};

const GwRuleInfo *
gw_rule_get_info (GwRule rule)
{
  return &table[rule];
}

const char *
gw_rule_get_key (GwRule rule)
{
  return table[rule].key;
}

gboolean
gw_algorithm_follows (const GwAlgorithm *algorithm, GwRule rule)
{
  return table[rule].why_unused == NULL || (algorithm->follows & GW_RULE_BIT (rule)) != 0;
}

const char *
gw_rules_explain_unused (const GwRules *rules, GwRule rule)
{
  const GwRuleInfo *refined = table[rule].refines;

  if (refined != NULL && !gw_algorithm_follows (rules->algorithm, (GwRule) (refined - table)))
    return _ (refined->why_unused);
  return gw_algorithm_follows (rules->algorithm, rule) ? NULL : _ (table[rule].why_unused);
}

GStrv
gw_rule_list_algorithms (GwRule rule)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; i < gw_n_algorithms; i++)
    if (gw_algorithm_follows (gw_algorithms[i], rule))
      g_strv_builder_add (ids, gw_algorithms[i]->id);
  return g_strv_builder_end (ids);
}

static GStrv
list_keys (const GwRuleChoice *choices)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  for (; choices->key != NULL; choices++)
    g_strv_builder_add (keys, choices->key);
  return g_strv_builder_end (keys);
}

const char *const *
gw_rule_get_choices (GwRule rule)
{
  static GStrv keys[GW_N_RULES];

  if (rule != GW_RULE_ALGORITHM && table[rule].choices == NULL)
    return NULL;
  if (g_once_init_enter (&keys[rule]))
    g_once_init_leave (&keys[rule], rule == GW_RULE_ALGORITHM ? gw_rule_list_algorithms (rule)
                                                              : list_keys (table[rule].choices));
  return (const char *const *) keys[rule];
}
