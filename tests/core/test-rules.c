#include "base/error.h"
#include "core/rules/rules.h"

#define DIAGONAL_ORDER "down-right,down-left,up-right,up-left"
#define MIXED_ORDER "up,up-right,right,down-right,down,down-left,left,up-left"

static void
choose (GwRules *rules, GwRule rule, const char *value)
{
  g_autoptr (GError) error = NULL;

  gw_rules_set (rules, rule, value, &error);
  g_assert_no_error (error);
}

static void
assert_rule (const GwRules *rules, GwRule rule, const char *want)
{
  g_autofree char *value = gw_rules_get (rules, rule);

  g_assert_cmpstr (value, ==, want);
}

static void
test_defaults (void)
{
  static const guint8 order[] = { GW_RIGHT,      GW_LEFT,      GW_DOWN,     GW_UP,
                                  GW_DOWN_RIGHT, GW_DOWN_LEFT, GW_UP_RIGHT, GW_UP_LEFT };
  GwRules rules = gw_rules_default ();

  assert_rule (&rules, GW_RULE_ALGORITHM, "bfs");
  assert_rule (&rules, GW_RULE_DIAGONALS, "never");
  assert_rule (&rules, GW_RULE_TIES, "low-h");
  assert_rule (&rules, GW_RULE_HEURISTIC, "manhattan");
  assert_rule (&rules, GW_RULE_HEURISTIC_WEIGHT, "1");
  g_assert_cmpmem (rules.order, sizeof rules.order, order, sizeof order);
  g_assert_cmpuint (rules.chosen, ==, 0);
}

static void
test_names_mean_their_values (void)
{
  static const char *const diagonals[] = { [GW_DIAGONALS_NEVER] = "never",
                                           [GW_DIAGONALS_BOTH_OPEN] = "Both-Open",
                                           [GW_DIAGONALS_ONE_OPEN] = "one-open",
                                           [GW_DIAGONALS_ALWAYS] = "ALWAYS" };
  static const char *const heuristics[] = { [GW_HEURISTIC_MANHATTAN] = "Manhattan",
                                            [GW_HEURISTIC_OCTILE] = "octile",
                                            [GW_HEURISTIC_EUCLIDEAN] = "euclidean",
                                            [GW_HEURISTIC_CHEBYSHEV] = "chebyshev" };
  static const char *const ties[] = {
    [GW_TIES_LOW_H] = "low-h", [GW_TIES_OLDEST] = "oldest", [GW_TIES_NEWEST] = "newest"
  };
  GwRules rules = gw_rules_default ();

  for (guint i = 0; i < 4; i++)
  {
    choose (&rules, GW_RULE_DIAGONALS, diagonals[i]);
    choose (&rules, GW_RULE_HEURISTIC, heuristics[i]);
    choose (&rules, GW_RULE_TIES, ties[i % 3]);
    g_assert_cmpuint (rules.diagonals, ==, i);
    g_assert_cmpuint (rules.heuristic, ==, i);
    g_assert_cmpuint (rules.ties, ==, i % 3);
  }
  choose (&rules, GW_RULE_ALGORITHM, "AStar");
  g_assert_cmpstr (rules.algorithm->id, ==, "astar");
}

static void
test_automatic_heuristic (void)
{
  GwRules rules = gw_rules_default (), untouched = rules;

  choose (&rules, GW_RULE_DIAGONALS, "one-open");
  assert_rule (&rules, GW_RULE_HEURISTIC, "octile");
  g_assert_false (gw_rules_is_chosen (&rules, GW_RULE_HEURISTIC));

  choose (&rules, GW_RULE_HEURISTIC, "octile");
  choose (&rules, GW_RULE_DIAGONALS, NULL);
  assert_rule (&rules, GW_RULE_HEURISTIC, "octile");
  g_assert_true (gw_rules_is_chosen (&rules, GW_RULE_HEURISTIC));
  g_assert_false (gw_rules_equal (&rules, &untouched));

  choose (&rules, GW_RULE_HEURISTIC, NULL);
  assert_rule (&rules, GW_RULE_HEURISTIC, "manhattan");
  g_assert_true (gw_rules_equal (&rules, &untouched));
}

static void
test_automatic_diagonals (void)
{
  GwRules rules = gw_rules_default ();

  choose (&rules, GW_RULE_ALGORITHM, "jps");
  assert_rule (&rules, GW_RULE_DIAGONALS, "both-open");
  assert_rule (&rules, GW_RULE_HEURISTIC, "octile");
  g_assert_false (gw_rules_is_chosen (&rules, GW_RULE_DIAGONALS));
  choose (&rules, GW_RULE_ALGORITHM, "astar");
  assert_rule (&rules, GW_RULE_DIAGONALS, "never");
  assert_rule (&rules, GW_RULE_HEURISTIC, "manhattan");
}

static void
test_order (void)
{
  static const guint8 mixed[] = { GW_UP,   GW_UP_RIGHT,  GW_RIGHT, GW_DOWN_RIGHT,
                                  GW_DOWN, GW_DOWN_LEFT, GW_LEFT,  GW_UP_LEFT };
  GwRules four = gw_rules_default (), eight = four;

  choose (&eight, GW_RULE_ORDER, MIXED_ORDER);
  g_assert_cmpmem (eight.order, sizeof eight.order, mixed, sizeof mixed);
  assert_rule (&eight, GW_RULE_ORDER, MIXED_ORDER);

  four = eight;
  choose (&four, GW_RULE_ORDER, "Up, Right, Down, Left");
  choose (&eight, GW_RULE_ORDER, "up,right,down,left," DIAGONAL_ORDER);
  g_assert_true (gw_rules_equal (&four, &eight));
}

static void
test_every_weight (void)
{
  GwRules rules = gw_rules_default ();

  for (guint hundredths = 0; hundredths <= 1000; hundredths++)
  {
    g_autofree char *typed = g_strdup_printf ("%u.%02u", hundredths / 100, hundredths % 100);
    g_autofree char *saved = NULL;

    choose (&rules, GW_RULE_HEURISTIC_WEIGHT, typed);
    g_assert_cmpuint (rules.weight, ==, hundredths);
    saved = gw_rules_get (&rules, GW_RULE_HEURISTIC_WEIGHT);
    choose (&rules, GW_RULE_HEURISTIC_WEIGHT, saved);
    g_assert_cmpuint (rules.weight, ==, hundredths);
  }
}

static void
test_bad_values_change_nothing (void)
{
  static const struct
  {
    GwRule rule;
    const char *value, *hint;
  } cases[] = {
    { GW_RULE_ALGORITHM, "quantum", "astar" },
    { GW_RULE_BIDIRECTIONAL, "perhaps", "true" },
    { GW_RULE_DIAGONALS, "", "both-open" },
    { GW_RULE_TIES, "old", "oldest" },
    { GW_RULE_HEURISTIC, "taxi", "chebyshev" },
    { GW_RULE_ORDER, "", "left" },
    { GW_RULE_ORDER, "up,down,right", "left" },
    { GW_RULE_ORDER, "up,up,down,right", "left" },
    { GW_RULE_ORDER, DIAGONAL_ORDER, "left" },
    { GW_RULE_ORDER, "up,down,left,right,up-left", "left" },
    { GW_RULE_ORDER, MIXED_ORDER ",up", "left" },
    { GW_RULE_HEURISTIC_WEIGHT, "", "10" },
    { GW_RULE_HEURISTIC_WEIGHT, "-1", "10" },
    { GW_RULE_HEURISTIC_WEIGHT, "10.01", "10" },
    { GW_RULE_HEURISTIC_WEIGHT, "1.234", "10" },
    { GW_RULE_HEURISTIC_WEIGHT, "nan", "10" },
    { GW_RULE_HEURISTIC_WEIGHT, "2x", "10" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    GwRules rules = gw_rules_default (), before = rules;
    g_autoptr (GError) error = NULL;

    g_test_message ("Trying “%s”", cases[i].value);
    g_assert_false (gw_rules_set (&rules, cases[i].rule, cases[i].value, &error));
    g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
    g_assert_nonnull (g_strrstr (error->message, cases[i].hint));
    g_assert_true (gw_rules_equal (&rules, &before));
  }
}

static void
test_overestimate (void)
{
  GwRules rules = gw_rules_default ();

  choose (&rules, GW_RULE_ALGORITHM, "astar");
  g_assert_false (gw_rules_overestimate (&rules));
  choose (&rules, GW_RULE_HEURISTIC_WEIGHT, "1.01");
  g_assert_true (gw_rules_overestimate (&rules));
  choose (&rules, GW_RULE_HEURISTIC_WEIGHT, NULL);
  choose (&rules, GW_RULE_DIAGONALS, "always");
  g_assert_false (gw_rules_overestimate (&rules));
  choose (&rules, GW_RULE_HEURISTIC, "manhattan");
  g_assert_true (gw_rules_overestimate (&rules));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/defaults", test_defaults);
  g_test_add_func ("/rules/names-mean-their-values", test_names_mean_their_values);
  g_test_add_func ("/rules/automatic-heuristic", test_automatic_heuristic);
  g_test_add_func ("/rules/automatic-diagonals", test_automatic_diagonals);
  g_test_add_func ("/rules/order", test_order);
  g_test_add_func ("/rules/every-weight", test_every_weight);
  g_test_add_func ("/rules/bad-values-change-nothing", test_bad_values_change_nothing);
  g_test_add_func ("/rules/overestimate", test_overestimate);
  return g_test_run ();
}
