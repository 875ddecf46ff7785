#include "random-case.h"

#include <signal.h>
#include <unistd.h>

#include "core/rules/rule-values.h"
#include "reference-search.h"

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

static void
build_wall (GwGrid *grid, GwPoint cell)
{
  if (gw_grid_contains (grid, cell) && gw_grid_n_open (grid) > 1)
    gw_grid_set (grid, cell, GW_WALL);
}

/* Long walls make detours and dead ends, which scattered ones seldom do. */
static void
add_long_walls (GRand *random, GwGrid *grid)
{
  for (int n = g_rand_int_range (random, 1, 3 + MIN (grid->width, grid->height)); n > 0; n--)
  {
    GwPoint from = random_open_cell (random, grid);
    GwDirection direction = g_rand_int_range (random, GW_RIGHT, GW_DOWN_LEFT + 1);

    for (int i = g_rand_int_range (random, 0, 1 + (grid->width + grid->height) / 4); i >= 0; i--)
      build_wall (grid, gw_point_moved (from, direction, i));
  }
}

static GwGrid *
random_grid (GRand *random, int width, int height, gboolean allow_terrain)
{
  static const double wall_shares[] = { 0, 0.02, 0.1, 0.2, 0.3, 0.4 },
                      terrain_shares[] = { 0, 0, 0.2, 1 };
  /* Low costs tie far more often than high ones. */
  static const int dearest_cells[] = { 2, 3, GW_MAX_DIGIT_TERRAIN, GW_MAX_TERRAIN };
  double walls = PICK (random, wall_shares);
  double terrain = allow_terrain ? PICK (random, terrain_shares) : 0;
  int dearest = PICK (random, dearest_cells);
  GwGrid *grid = gw_grid_new (width, height, NULL);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (g_rand_double (random) < walls)
        build_wall (grid, (GwPoint){ x, y });
      else if (g_rand_double (random) < terrain)
        gw_grid_set (grid, (GwPoint){ x, y }, (guint8) g_rand_int_range (random, 1, dearest + 1));
  if (walls < 0.2 && g_rand_boolean (random))
    add_long_walls (random, grid);
  return grid;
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

char *
random_rule_value (GRand *random, GwRule rule)
{
  static const char *const weights[] = { "0",    "0.01", "0.5", "0.99", "1",
                                         "1.01", "1.37", "1.5", "2",    "10" };
  static const char *const ties[] = { "low-h", "low-g", "", "" };
  static const char *const places[] = { "oldest", "newest", "row-column", "column-row" };
  /* The limits, the usual values, and those on either side of √2. */
  static const char *const costs[] = { "1,sqrt2",   "1,sqrt2",   "1,sqrt2", "10,14",  "1,1.4",
                                       "1,1",       "1,2",       "2,3",     "1,1.41", "1,1.42",
                                       "0.01,0.02", "99.99,100", "100,200" };
  static const char *const ranges[] = { "none", "0", "1", "2.5", "2.83", "4", "7", "30", "140" };
  static const char *const radii[] = {
    "0", "0.045m", "1", "1", "1.41", "1.42", "2", "2.3", "0.1m"
  };
  const char *const *choices = gw_rule_get_choices (rule);

  if (rule == GW_RULE_TIES)
  {
    const char *value = PICK (random, ties);

    return g_strjoin (",", value, PICK (random, places), NULL);
  }
  if (rule == GW_RULE_MOVE_COSTS)
    return g_strdup (PICK (random, costs));
  if (rule == GW_RULE_WITHIN)
    return g_strdup (PICK (random, ranges));
  if (rule == GW_RULE_RADIUS)
    return g_strdup (PICK (random, radii));
  if (rule == GW_RULE_ORDER)
    return random_order (random);
  if (rule == GW_RULE_HEURISTIC_WEIGHT)
    return g_strdup (PICK (random, weights));
  return g_strdup (choices[g_rand_int_range (random, 0, (int) g_strv_length ((char **) choices))]);
}

static GwRules
random_rules (GRand *random, const Variant *variant)
{
  GwRules rules = gw_rules_default ();

  g_assert_true (gw_rules_set (&rules, GW_RULE_ALGORITHM, variant->algorithm->id, NULL));
  if (variant->bidirectional)
    g_assert_true (gw_rules_set (&rules, GW_RULE_BIDIRECTIONAL, "true", NULL));
  for (GwRule rule = 0; rule < GW_RULE_FLOOD; rule++)
    if (rule != GW_RULE_ALGORITHM && rule != GW_RULE_BIDIRECTIONAL && g_rand_double (random) < 0.75)
    {
      g_autofree char *value = random_rule_value (random, rule);

      g_assert_true (gw_rules_set (&rules, rule, value, NULL));
      if (!gw_rules_check (&rules, NULL, NULL))
        gw_rules_set (&rules, rule, NULL, NULL);
    }
  return rules;
}

GwMap *
random_map_of_size (GRand *random, const Variant *variant, int width, int height)
{
  g_autoptr (GwGrid) grid = random_grid (random, width, height, !variant->algorithm->jumps);
  GwMap *map = gw_map_new (grid);

  GwPoint start = random_open_cell (random, grid);

  gw_map_set_markers (map, start, random_open_cell (random, grid));
  map->rules = random_rules (random, variant);
  return map;
}

GwMap *
random_map (GRand *random, const Variant *variant, int min_side, int max_side)
{
  int width = g_rand_int_range (random, min_side, max_side + 1);

  return random_map_of_size (random, variant, width,
                             g_rand_int_range (random, min_side, max_side + 1));
}

GwMap *
random_strip (GRand *random, const Variant *variant)
{
  static const int words[] = { 64, 64, 128, 128, 192 }, breadths[] = { 1, 1, 2, 3, 4, 7 };
  int length = PICK (random, words), breadth = PICK (random, breadths);

  length += g_rand_int_range (random, -3, 3);
  return g_rand_boolean (random) ? random_map_of_size (random, variant, length, breadth)
                                 : random_map_of_size (random, variant, breadth, length);
}

static void
place_markers (GRand *random, GwMarkers *markers, const GwGrid *grid)
{
  static const int counts[] = { 1, 1, 2, 3, 5, 12, GW_MAX_MARKERS };

  markers->count = 0;
  for (int n = PICK (random, counts); n > 0; n--)
    gw_markers_add (markers, GW_MARKER_START, random_open_cell (random, grid), NULL);
}

void
add_random_question (GRand *random, GwMap *map)
{
  if (g_rand_boolean (random))
    return;
  map->scale.resolution = 0.05;
  for (GwRule rule = GW_RULE_FLOOD; rule < GW_N_RULES; rule++)
  {
    g_autofree char *value = g_rand_double (random) < 0.6 ? random_rule_value (random, rule) : NULL;

    g_assert_true (gw_rules_set (&map->rules, rule, value, NULL));

    g_autoptr (GwGrid) passable = reference_new_passable (map);

    if (!gw_rules_check (&map->rules, NULL, NULL) || gw_grid_n_open (passable) == 0)
      gw_rules_set (&map->rules, rule, NULL, NULL);
  }

  g_autoptr (GwGrid) grid = reference_new_passable (map);

  place_markers (random, &map->starts, grid);
  place_markers (random, &map->ends, grid);
  if (map->rules.bidirectional || map->rules.algorithm->jumps)
    map->starts.count = map->ends.count = 1;
  if (map->rules.nearest && map->rules.flood == GW_FLOOD_OFF)
  {
    int x = g_rand_int_range (random, 0, grid->width);
    GwPoint anywhere = { x, g_rand_int_range (random, 0, grid->height) };

    if (!gw_markers_hold (&map->ends, anywhere))
      map->ends.cells[0] = anywhere;
  }
}

int
count_cases (int usual)
{
  const char *scale = g_getenv ("GRIDWAVE_TEST_SCALE");

  return scale != NULL ? usual * (int) g_ascii_strtoll (scale, NULL, 10) : usual;
}

static void
print_description (int signal_number)
{
  G_GNUC_UNUSED gssize written = write (STDERR_FILENO, description->str, description->len);
}

void
describe_on_failure (const GwMap *map)
{
  g_autofree char *starts = gw_markers_format (&map->starts, ";"),
                  *ends = gw_markers_format (&map->ends, ";");

  if (description == NULL)
  {
    description = g_string_new (NULL);
    sigaction (SIGABRT, &(struct sigaction){ .sa_handler = print_description }, NULL);
  }

  g_string_printf (description, "The last random case: --from '%s' --to '%s'", starts, ends);
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    g_autofree char *value = gw_rules_get (&map->rules, rule);

    g_string_append_printf (description, " --%s=%s", gw_rule_get_key (rule), value);
  }
  for (int y = 0; y < map->grid->height; y++)
  {
    g_string_append_c (description, '\n');
    for (int x = 0; x < map->grid->width; x++)
      g_string_append_printf (description, gw_grid_row (map->grid, y)[x] == GW_WALL ? "  #" : "%3d",
                              gw_grid_row (map->grid, y)[x]);
  }
  g_string_append_c (description, '\n');
}

void
add_test_for_each_variant (const char *path, GTestDataFunc test)
{
  for (guint i = 0; i < gw_n_algorithms; i++)
    for (int sides = 1;
         sides <= (gw_algorithm_follows (gw_algorithms[i], GW_RULE_BIDIRECTIONAL) ? 2 : 1); sides++)
    {
      Variant variant = { gw_algorithms[i], sides == 2 };
      g_autofree char *name = g_strdup_printf (
          "%s/%s%s", path, variant.bidirectional ? "two-sided-" : "", variant.algorithm->id);

      g_test_add_data_func_full (name, g_memdup2 (&variant, sizeof variant), test, g_free);
    }
}
