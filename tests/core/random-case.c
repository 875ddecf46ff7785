#include "random-case.h"

#include <signal.h>
#include <unistd.h>

#define PICK(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

static GString *description;

GwPoint
random_open_cell (GRand *random, const GwGrid *grid)
{
  GwPoint cell;

  do
  {
    cell.x = g_rand_int_range (random, 0, grid->width);
    cell.y = g_rand_int_range (random, 0, grid->height);
  } while (gw_grid_get (grid, cell) == GW_WALL);
  return cell;
}

GwMap *
random_map (GRand *random, int min_side, int max_side)
{
  static const double wall_shares[] = { 0, 0.1, 0.25, 0.4 }, terrain_shares[] = { 0, 0, 0.2, 1 };
  /* Low costs tie far more often than high ones. */
  static const int dearest_cells[] = { 2, 3, GW_MAX_TERRAIN };
  int width = g_rand_int_range (random, min_side, max_side + 1);
  int height = g_rand_int_range (random, min_side, max_side + 1);
  double walls = PICK (random, wall_shares), terrain = PICK (random, terrain_shares);
  int dearest = PICK (random, dearest_cells);
  g_autoptr (GwGrid) grid = gw_grid_new (width, height, NULL);
  GwMap *map;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (g_rand_double (random) < walls && gw_grid_n_open (grid) > 1)
        gw_grid_set (grid, (GwPoint){ x, y }, GW_WALL);
      else if (g_rand_double (random) < terrain)
        gw_grid_set (grid, (GwPoint){ x, y }, (guint8) g_rand_int_range (random, 1, dearest + 1));

  map = gw_map_new (grid);
  map->start = random_open_cell (random, grid);
  map->end = random_open_cell (random, grid);
  return map;
}

static char *
random_order (GRand *random)
{
  int length = g_rand_boolean (random) ? GW_N_DIRECTIONS : GW_N_STRAIGHT_DIRECTIONS;
  const char *keys[GW_N_DIRECTIONS + 1] = { NULL };

  for (int i = 0; i < length; i++)
  {
    int place = g_rand_int_range (random, 0, i + 1);

    keys[i] = keys[place];
    keys[place] = gw_direction_get_key (i);
  }
  return g_strjoinv (",", (char **) keys);
}

static char *
random_value (GRand *random, GwRule rule)
{
  static const char *const weights[] = { "0",    "0.01", "0.5", "0.99", "1",
                                         "1.01", "1.37", "1.5", "2",    "10" };
  const char *const *choices = gw_rule_get_choices (rule);

  if (rule == GW_RULE_ORDER)
    return random_order (random);
  if (rule == GW_RULE_HEURISTIC_WEIGHT)
    return g_strdup (PICK (random, weights));
  return g_strdup (choices[g_rand_int_range (random, 0, (int) g_strv_length ((char **) choices))]);
}

GwRules
random_rules (GRand *random, const GwAlgorithm *algorithm)
{
  GwRules rules = gw_rules_default ();

  g_assert_true (gw_rules_set (&rules, GW_RULE_ALGORITHM, algorithm->id, NULL));
  for (GwRule rule = GW_RULE_DIAGONALS; rule < GW_N_RULES; rule++)
    if (g_rand_double (random) < 0.75)
    {
      g_autofree char *value = random_value (random, rule);

      g_assert_true (gw_rules_set (&rules, rule, value, NULL));
    }
  return rules;
}

static void
print_description (int signal_number)
{
  G_GNUC_UNUSED gssize written = write (STDERR_FILENO, description->str, description->len);
}

void
describe_on_failure (const GwMap *map, const GwRules *rules)
{
  if (description == NULL)
  {
    description = g_string_new (NULL);
    sigaction (SIGABRT, &(struct sigaction){ .sa_handler = print_description }, NULL);
  }

  g_string_printf (description, "The last random case: --from %d,%d --to %d,%d", map->start.x,
                   map->start.y, map->end.x, map->end.y);
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    g_autofree char *value = gw_rules_get (rules, rule);

    g_string_append_printf (description, " --%s %s", gw_rule_get_key (rule), value);
  }
  for (int y = 0; y < map->grid->height; y++)
  {
    g_string_append_c (description, '\n');
    for (int x = 0; x < map->grid->width; x++)
      g_string_append_c (description, "#.23456789"[gw_grid_row (map->grid, y)[x]]);
  }
  g_string_append_c (description, '\n');
}

void
add_test_for_each_algorithm (const char *path, GTestDataFunc test)
{
  for (guint i = 0; i < gw_algorithm_count (); i++)
  {
    g_autofree char *name = g_strdup_printf ("%s/%s", path, gw_algorithm_get (i)->id);

    g_test_add_data_func (name, gw_algorithm_get (i), test);
  }
}
