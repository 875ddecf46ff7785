#include "core/grid/path.h"
#include "support/drawn-map.h"

#define COST(whole, roots) (GW_COST_STRAIGHT * (whole) + GW_COST_DIAGONAL * (roots))

/* Pell's pairs, p² - 2q² = ±1, are where p comes closest to q√2: if they order, all pairs do. */
static void
test_closest_calls (void)
{
  const guint64 dearest_path = (guint64) GW_MAX_SIDE * GW_MAX_SIDE * GW_MAX_TERRAIN;

  for (guint64 p = 1, q = 1; p <= dearest_path; p += 2 * q, q = p - q)
  {
    g_assert_cmpuint (COST (p, 0), !=, COST (0, q));
    g_assert_cmpint (COST (p, 0) > COST (0, q), ==, p * p > 2 * q * q);
  }
  g_assert_cmpuint (dearest_path, <, G_MAXINT64 / GW_COST_DIAGONAL);
}

/* The dearest path on the largest map neither overflows nor loses a hundredth. */
static void
test_decimal_costs (void)
{
  const guint64 dearest_path = (guint64) GW_MAX_SIDE * GW_MAX_SIDE * GW_MAX_TERRAIN;

  for (guint straight = 1; straight <= 10000; straight++)
  {
    GwMoveCosts costs = gw_move_costs_from_fractions (straight, 2 * straight, 100);
    guint64 hundredths = (2 * dearest_path + 1) * straight;
    g_autofree char *want = g_strdup_printf ("%" G_GUINT64_FORMAT ".%02u", hundredths / 100,
                                             (guint) (hundredths % 100));
    const char *text =
        gw_cost_for_data (dearest_path * costs.diagonal + costs.straight, costs.unit);

    g_assert_true (g_str_has_prefix (want, text)
                   && g_ascii_strtod (want, NULL) == g_ascii_strtod (text, NULL));
  }
}

static void
test_format (void)
{
  static const struct
  {
    GwCost cost;
    int decimals;
    const char *text;
  } cases[] = {
    { 0, 6, "0" },
    { COST (2, 0), 6, "2" },
    { COST (100, 0), 2, "100" },
    { COST (100, 0), 0, "100" },
    { COST (1, 1), 6, "2.414214" },
    { COST (0, 2), 2, "2.83" },
    { COST (0, 7), 2, "9.9" },
    { COST (0, 7), 0, "10" },
    { COST (0, 70), 1, "99" },
    { COST (0, 150994944), 3, "213539097.655" },
  };
  char buffer[GW_COST_TEXT_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (gw_cost_format (cases[i].cost, GW_COST_STRAIGHT, cases[i].decimals, buffer),
                     ==, cases[i].text);
  g_assert_cmpfloat_with_epsilon (gw_cost_to_double (COST (3, 2), GW_COST_STRAIGHT),
                                  3 + 2 * G_SQRT2, 1e-12);
}

static void
test_moves_pay_for_the_cell_entered (void)
{
  g_autoptr (GwMap) map = drawn_map ("53...\n..7..\n.....");
  g_autoptr (GwPath) path = gw_path_try_new (3);

  g_assert_cmpuint (
      gw_move_cost (map->grid, &map->rules.costs, (GwPoint){ 1, 0 }, (GwPoint){ 0, 0 }), ==,
      COST (5, 0));
  g_assert_cmpuint (
      gw_move_cost (map->grid, &map->rules.costs, (GwPoint){ 0, 2 }, (GwPoint){ 4, 2 }), ==,
      COST (4, 0));
  g_assert_cmpuint (
      gw_move_cost (map->grid, &map->rules.costs, (GwPoint){ 2, 2 }, (GwPoint){ 4, 0 }), ==,
      COST (0, 2));

  gw_path_set (path, 0, (GwPoint){ 0, 0 });
  gw_path_set (path, 1, (GwPoint){ 1, 0 });
  gw_path_set (path, 2, (GwPoint){ 2, 1 });
  g_assert_cmpuint (gw_path_cost (path, map->grid, &map->rules.costs), ==, COST (3, 7));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cost/closest-calls", test_closest_calls);
  g_test_add_func ("/cost/format", test_format);
  g_test_add_func ("/cost/moves-pay-for-the-cell-entered", test_moves_pay_for_the_cell_entered);
  g_test_add_func ("/cost/decimals", test_decimal_costs);
  return g_test_run ();
}
