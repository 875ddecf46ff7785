#include "core/rules/rule-edits.h"
#include "support/searches.h"

static void
assert_order (const GwRules *rules, const char *wanted)
{
  g_autofree char *order = gw_rules_get (rules, GW_RULE_ORDER);

  g_assert_cmpstr (order, ==, wanted);
}

static void
test_switch_algorithm (void)
{
  GwRules rules = gw_rules_default ();
  g_autofree char *notice = NULL;

  gw_rules_set (&rules, GW_RULE_DIAGONALS, "always", NULL);
  gw_rules_set (&rules, GW_RULE_BIDIRECTIONAL, "true", NULL);
  g_assert_null (gw_rules_switch_algorithm (&rules, find_algorithm ("astar")));
  g_assert_true (rules.bidirectional);

  notice = gw_rules_switch_algorithm (&rules, find_algorithm ("jps"));
  g_assert_cmpstr (notice, ==,
                   "Diagonals are now “Both Open”, as jumps need. “From Both Ends” is now off.");
  g_assert_cmpint (rules.diagonals, ==, GW_DIAGONALS_BOTH_OPEN);
  g_assert_true (gw_rules_check (&rules, NULL, NULL));
}

static void
test_move_direction (void)
{
  GwRules rules = gw_rules_default ();

  gw_rules_move_direction (&rules, 3, 0);
  assert_order (&rules, "up,right,left,down");
  gw_rules_set (&rules, GW_RULE_DIAGONALS, "always", NULL);
  gw_rules_move_direction (&rules, 7, 1);
  assert_order (&rules, "up,up-left,right,left,down,down-right,down-left,up-right");
  gw_rules_set (&rules, GW_RULE_DIAGONALS, "never", NULL);
  gw_rules_move_direction (&rules, 0, 2);
  assert_order (&rules, "right,up-left,left,up,down,down-right,down-left,up-right");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rule-edits/switch-algorithm", test_switch_algorithm);
  g_test_add_func ("/rule-edits/move-direction", test_move_direction);
  return g_test_run ();
}
