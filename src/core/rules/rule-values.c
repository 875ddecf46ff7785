#include "core/rules/rule-values.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"
#include "base/wording.h"
#include "core/grid/scale.h"

#define QUOTED_LENGTH 80
#define MAX_STRAIGHT_COST 100

char *
gw_quote_rule_value (const char *value)
{
  return gw_plain_line (value, QUOTED_LENGTH);
}

/* People put spaces round their separators, so empty words are dropped. */
static GStrv
split_words (const char *value, const char *separators)
{
  g_auto (GStrv) parts = g_strsplit_set (value, separators, -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **part = parts; *part != NULL; part++)
    if (**part != '\0')
      g_strv_builder_add (words, *part);
  return g_strv_builder_end (words);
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

gboolean
gw_parse_order (GwRules *rules, const char *value, GError **error)
{
  g_auto (GStrv) words = split_words (value, ",; \t");
  guint named = 0;
  int count = 0;

  for (char **word = words; *word != NULL; word++)
  {
    GwDirection direction = 0;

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
    g_autofree char *quoted = gw_quote_rule_value (value);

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
char *
gw_format_order (const GwRules *rules)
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

const GwRuleChoice gw_tie_values[] = {
  [GW_TIES_LOW_H] = { "low-h", N_ ("Nearest End"), N_ ("The lowest h goes first.") },
  [GW_TIES_LOW_G] = { "low-g", N_ ("Nearest Start"), N_ ("The lowest g goes first.") },
  [GW_TIES_NO_VALUE] = { "", N_ ("Neither"), N_ ("Neither h nor g breaks a tie.") },
  { 0 },
};

const GwRuleChoice gw_tie_places[] = {
  [GW_TIES_OLDEST] = { "oldest", N_ ("Oldest"), N_ ("The first to arrive goes first.") },
  [GW_TIES_NEWEST] = { "newest", N_ ("Newest"), N_ ("The last to arrive goes first.") },
  [GW_TIES_ROW_COLUMN] = { "row-column", N_ ("Topmost"),
                           N_ ("The top row goes first, then the left column, as in a heap of "
                               "(row, column).") },
  [GW_TIES_COLUMN_ROW] = { "column-row", N_ ("Leftmost"),
                           N_ ("The left column goes first, then the top row, as in a heap of (x, "
                               "y).") },
  { 0 },
};

/* Moves on from *@word if it is among the first @count of @choices. */
static void
take_choice (char ***word, const GwRuleChoice *choices, guint8 count, guint8 *choice)
{
  for (guint8 i = 0; **word != NULL && i < count; i++)
    if (g_ascii_strcasecmp (**word, choices[i].key) == 0)
    {
      *choice = i;
      ++*word;
      return;
    }
}

gboolean
gw_parse_ties (GwRules *rules, const char *value, GError **error)
{
  g_auto (GStrv) words = split_words (value, ",; \t");
  char **word = words;

  rules->ties = (GwTies){ GW_TIES_NO_VALUE, GW_TIES_OLDEST };
  take_choice (&word, gw_tie_values, GW_TIES_NO_VALUE, &rules->ties.value);
  take_choice (&word, gw_tie_places, GW_TIES_COLUMN_ROW + 1, &rules->ties.place);
  if (word != words && *word == NULL)
    return TRUE;

  g_autofree char *quoted = gw_quote_rule_value (value);

  /* Translators: keep the values in English, as that is how they are typed. */
  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("“%s” is not a rule for ties. Give low-h or low-g; or oldest, newest, "
                     "row-column or column-row; or one of each, as in low-h,newest."),
                  quoted);
}

/* After a value, the oldest goes without saying. */
char *
gw_format_ties (const GwRules *rules)
{
  const char *value = gw_tie_values[rules->ties.value].key;
  const char *place = gw_tie_places[rules->ties.place].key;

  if (rules->ties.value == GW_TIES_NO_VALUE)
    return g_strdup (place);
  return g_strjoin (",", value, rules->ties.place != GW_TIES_OLDEST ? place : NULL, NULL);
}

/* Accepts digits with at most one point or comma, and only zeros after the second decimal place. */
static gboolean
parse_hundredths (const char *text, double maximum, guint *hundredths)
{
  g_autofree char *with_point = g_strdelimit (g_strdup (text), ",", '.');
  gsize n_whole = strspn (with_point, G_CSET_DIGITS);
  const char *decimals = with_point + n_whole + (with_point[n_whole] == '.');
  gsize n_decimals = MIN (strspn (decimals, G_CSET_DIGITS), 2);
  const char *rest = decimals + n_decimals;
  double number = g_ascii_strtod (with_point, NULL);

  if (n_whole + n_decimals == 0 || rest[strspn (rest, "0")] != '\0' || number > maximum)
    return FALSE;
  *hundredths = (guint) lround (number * 100);
  return TRUE;
}

gboolean
gw_parse_weight (GwRules *rules, const char *value, GError **error)
{
  if (parse_hundredths (value, GW_MAX_WEIGHT, &rules->weight))
    return TRUE;

  g_autofree char *quoted = gw_quote_rule_value (value);

  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("“%s” is not a heuristic weight. Give a number from 0 to 10, with at most two "
                     "decimal places."),
                  quoted);
}

char *
gw_format_weight (const GwRules *rules)
{
  return g_strdup (gw_cost_text (rules->weight, GW_WEIGHT_ONE));
}

static gboolean
parse_cost_pair (const char *first, const char *second, GwMoveCosts *costs)
{
  static const char *const roots[] = { "sqrt2", "sqrt(2)", "√2", NULL };
  guint straight, diagonal;

  if (!parse_hundredths (first, MAX_STRAIGHT_COST, &straight) || straight == 0)
    return FALSE;
  if (straight == 100 && g_strv_contains (roots, second))
    *costs = GW_USUAL_MOVE_COSTS;
  else if (parse_hundredths (second, 2 * MAX_STRAIGHT_COST, &diagonal) && diagonal >= straight
           && diagonal <= 2 * straight)
    *costs = gw_move_costs_from_fractions (straight, diagonal, 100);
  else
    return FALSE;
  return TRUE;
}

gboolean
gw_parse_move_costs (GwRules *rules, const char *value, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (value, -1);
  /* Whoever writes a decimal comma parts the two by a semicolon. */
  g_auto (GStrv) words = split_words (lower, strchr (value, ';') != NULL ? "; \t" : ", \t");

  if (g_strv_length (words) == 2 && parse_cost_pair (words[0], words[1], &rules->costs))
    return TRUE;

  g_autofree char *quoted = gw_quote_rule_value (value);

  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("“%s” is not a pair of move costs. Give 1,sqrt2, or two numbers such as 10,14 "
                     "with at most two decimal places. The first is above 0 and at most 100, and "
                     "the second is from once to twice the first."),
                  quoted);
}

char *
gw_format_move_costs (const GwRules *rules)
{
  const GwMoveCosts *costs = &rules->costs;

  if (gw_move_costs_are_usual (costs))
    return g_strdup ("1,sqrt2");
  return g_strjoin (",", gw_cost_for_data (costs->straight, costs->unit),
                    gw_cost_for_data (costs->diagonal, costs->unit), NULL);
}

/* The number is kept as it will be written, so that saving the rule does not change it. */
static gboolean
parse_length (const char *text, double *length, gboolean *in_metres)
{
  g_autofree char *with_point = g_strdelimit (g_strdup (text), ",", '.');

  /* 1,000 could be one or a thousand. */
  if (g_regex_match_simple ("^ *[1-9][0-9]{0,2},[0-9]{3} *$", text, 0, 0)
      || !gw_measure_parse (with_point, length, in_metres) || *length < 0)
    return FALSE;
  *length = g_ascii_strtod (gw_measure_for_setting (*length), NULL);
  return TRUE;
}

gboolean
gw_parse_within (GwRules *rules, const char *value, GError **error)
{
  rules->within = -1;
  if (g_ascii_strcasecmp (value, "none") == 0 || parse_length (value, &rules->within, NULL))
    return TRUE;

  g_autofree char *quoted = gw_quote_rule_value (value);

  /* Translators: keep “none” in English, as that is how it is typed. */
  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("“%s” is not a range. Give a number from 0, such as 12, or none."), quoted);
}

char *
gw_format_within (const GwRules *rules)
{
  return g_strdup (rules->within < 0 ? "none" : gw_measure_for_setting (rules->within));
}

gboolean
gw_parse_radius (GwRules *rules, const char *value, GError **error)
{
  gboolean in_metres;
  double length;

  if (parse_length (value, &length, &in_metres))
  {
    rules->radius = in_metres ? (GwRadius){ .metres = length } : (GwRadius){ .cells = length };
    return TRUE;
  }

  g_autofree char *quoted = gw_quote_rule_value (value);

  return gw_fail (error, GW_ERROR_INVALID,
                  _ ("“%s” is not a radius. Give a number of cells from 0, such as 1.5, or on a "
                     "robot map metres, such as 0.3m."),
                  quoted);
}

char *
gw_format_radius (const GwRules *rules)
{
  return g_strconcat (gw_measure_for_setting (rules->radius.cells + rules->radius.metres),
                      rules->radius.metres > 0 ? "m" : NULL, NULL);
}
