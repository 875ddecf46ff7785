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
  GwRules rules = gw_rules_default ();

  for (guint i = 0; i < 4; i++)
  {
    choose (&rules, GW_RULE_DIAGONALS, diagonals[i]);
    choose (&rules, GW_RULE_HEURISTIC, heuristics[i]);
    g_assert_cmpuint (rules.diagonals, ==, i);
    g_assert_cmpuint (rules.heuristic, ==, i);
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
test_ways_to_write_a_value (void)
{
  static const struct
  {
    GwRule rule;
    const char *typed, *saved;
  } cases[] = {
    { GW_RULE_HEURISTIC_WEIGHT, "2.", "2" },
    { GW_RULE_HEURISTIC_WEIGHT, ".5", "0.5" },
    { GW_RULE_HEURISTIC_WEIGHT, "1,25", "1.25" },
    { GW_RULE_HEURISTIC_WEIGHT, "1.5000", "1.5" },
    { GW_RULE_HEURISTIC_WEIGHT, " 010 ", "10" },
    { GW_RULE_TIES, "Low-H, Oldest", "low-h" },
    { GW_RULE_TIES, "low-g column-row", "low-g,column-row" },
    { GW_RULE_TIES, "row-column", "row-column" },
    { GW_RULE_MOVE_COSTS, "1.0, √2", "1,sqrt2" },
    { GW_RULE_MOVE_COSTS, "1,Sqrt(2)", "1,sqrt2" },
    { GW_RULE_MOVE_COSTS, "10 14", "10,14" },
    { GW_RULE_MOVE_COSTS, "1; 1,40", "1,1.4" },
  };
  GwRules rules = gw_rules_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    choose (&rules, cases[i].rule, cases[i].typed);
    assert_rule (&rules, cases[i].rule, cases[i].saved);
  }
}

/* Fails for a new row that lacks something that a flag, the man page or a control would read. */
static void
test_rows_are_complete (void)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    const GwRuleInfo *info = gw_rule_get_info (rule);
    gboolean is_switch = info->kind == GW_RULE_KIND_SWITCH;

    g_assert_nonnull (info->key);
    g_test_message ("Checking %s", info->key);
    g_assert_true ((info->automatic == NULL) != (info->get_automatic == NULL));
    g_assert_true ((info->parse == NULL) == (info->format == NULL));
    g_assert_true ((info->refuse == NULL) == (info->reset_notice == NULL));
    g_assert_true (info->man_text != NULL && (is_switch || info->man_value != NULL));
    g_assert_true (!is_switch || (info->help != NULL && info->help_off != NULL));
    if (rule == GW_RULE_ALGORITHM)
      continue;

    g_assert_nonnull (info->title);
    g_assert_true (info->parse != NULL || (info->choices != NULL && info->size == sizeof (guint)));
    g_assert_true (info->size > 0 && (info->help != NULL || info->choices != NULL));
    g_assert_true (info->note != NULL
                   || (info->kind == GW_RULE_KIND_CHOICE && info->parse == NULL));
    if (info->kind == GW_RULE_KIND_CHOICE)
      for (const GwRuleChoice *choice = info->choices; choice->key != NULL; choice++)
        g_assert_true (choice->label != NULL && choice->meaning != NULL);
  }
}

static void
test_automatic_rules_suit_every_algorithm (void)
{
  for (guint i = 0; i < gw_n_algorithms; i++)
  {
    GwRules rules = gw_rules_default ();

    choose (&rules, GW_RULE_ALGORITHM, gw_algorithms[i]->id);
    g_assert_true (gw_rules_check (&rules, NULL, NULL));
    for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    {
      const GwRuleInfo *info = gw_rule_get_info (rule);
      GwRules chosen = rules;

      choose (&chosen, rule,
              info->automatic != NULL ? info->automatic : info->get_automatic (&rules));
      chosen.chosen = rules.chosen;
      g_assert_true (rule == GW_RULE_ALGORITHM || gw_rules_equal (&chosen, &rules));
    }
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
    { GW_RULE_TIES, "", "oldest" },
    { GW_RULE_TIES, "newest,low-h", "low-h,newest" },
    { GW_RULE_TIES, "low-h,low-g", "one of each" },
    { GW_RULE_TIES, "oldest,newest", "one of each" },
    { GW_RULE_MOVE_COSTS, "1", "10,14" },
    { GW_RULE_MOVE_COSTS, "0,0", "10,14" },
    { GW_RULE_MOVE_COSTS, "2,sqrt2", "10,14" },
    { GW_RULE_MOVE_COSTS, "1,0.99", "10,14" },
    { GW_RULE_MOVE_COSTS, "1,2.01", "10,14" },
    { GW_RULE_MOVE_COSTS, "1,1.414", "two decimal" },
    { GW_RULE_MOVE_COSTS, "1,1,4", "10,14" },
    { GW_RULE_MOVE_COSTS, "100.01,150", "100" },
    { GW_RULE_COURSE, "mit", "berkeley" },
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
    { GW_RULE_HEURISTIC_WEIGHT, ".", "10" },
    { GW_RULE_HEURISTIC_WEIGHT, "1.2.0", "10" },
    { GW_RULE_HEURISTIC_WEIGHT, "1.2001", "10" },
    { GW_RULE_HEURISTIC_WEIGHT, "1e0", "10" },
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
  choose (&rules, GW_RULE_MOVE_COSTS, "1,2");
  g_assert_false (gw_rules_overestimate (&rules));
  choose (&rules, GW_RULE_HEURISTIC, "euclidean");
  choose (&rules, GW_RULE_MOVE_COSTS, "1,1.41");
  g_assert_true (gw_rules_overestimate (&rules));
  choose (&rules, GW_RULE_MOVE_COSTS, "1,1.42");
  g_assert_false (gw_rules_overestimate (&rules));
  choose (&rules, GW_RULE_MOVE_COSTS, NULL);
  g_assert_false (gw_rules_overestimate (&rules));
}

static void
test_course (void)
{
  GwRules rules = gw_rules_default (), untouched = rules;

  choose (&rules, GW_RULE_TIES, "newest");
  choose (&rules, GW_RULE_COURSE, "Berkeley");
  assert_rule (&rules, GW_RULE_TIES, "newest");
  assert_rule (&rules, GW_RULE_ORDER, "up,down,right,left");
  assert_rule (&rules, GW_RULE_COUNT_END, "false");
  g_assert_false (gw_rules_is_chosen (&rules, GW_RULE_ORDER));

  choose (&rules, GW_RULE_TIES, NULL);
  assert_rule (&rules, GW_RULE_TIES, "oldest");
  choose (&rules, GW_RULE_COURSE, NULL);
  g_assert_true (gw_rules_equal (&rules, &untouched));
}

static void
test_coordinates (void)
{
  static const struct
  {
    const char *coordinates, *text;
    GwPoint cell;
    int first, second;
  } cases[] = {
    { "x-y", "(3, 4)", { 3, 4 }, 3, 4 },
    { "x-y-up", "(3, 5)", { 3, 4 }, 3, 5 },
    { "row-column", "(4, 3)", { 3, 4 }, 4, 3 },
    { "row-column-1", "(5, 4)", { 3, 4 }, 5, 4 },
    { "a1", "D5", { 3, 4 }, 4, 5 },
    { "a1", "Z1", { 25, 0 }, 26, 1 },
    { "a1", "AA1", { 26, 0 }, 27, 1 },
    { "a1", "AAA10", { 702, 9 }, 703, 10 },
  };
  GwRules rules = gw_rules_default ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    choose (&rules, GW_RULE_COORDINATES, cases[i].coordinates);

    GwNotation notation = { rules.coordinates, 10 };

    g_assert_cmpstr (gw_cell_text (notation, cases[i].cell), ==, cases[i].text);
    g_assert_true (gw_point_equal (gw_notation_read (notation, cases[i].first, cases[i].second),
                                   cases[i].cell));
  }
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
  g_test_add_func ("/rules/ways-to-write-a-value", test_ways_to_write_a_value);
  g_test_add_func ("/rules/rows-are-complete", test_rows_are_complete);
  g_test_add_func ("/rules/automatic-rules-suit-every-algorithm",
                   test_automatic_rules_suit_every_algorithm);
  g_test_add_func ("/rules/bad-values-change-nothing", test_bad_values_change_nothing);
  g_test_add_func ("/rules/overestimate", test_overestimate);
  g_test_add_func ("/rules/course", test_course);
  g_test_add_func ("/rules/coordinates", test_coordinates);
  return g_test_run ();
}
