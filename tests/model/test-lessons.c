/* What each lesson's note says, before and after the change that it asks for.
 *
 * Every search is also made by the reference, and a note may hold no number that its test has not
 * claimed. */
#include "core/lanes/run.h"
#include "core/reference-search.h"
#include "core/reference.h"
#include "formats/readers/map-file.h"
#include "model/document/document.h"
#include "model/document/lessons.h"
#include "support/edits.h"
#include "support/read-map.h"
#include "support/searches.h"

enum
{
  LEFT,
  RIGHT
};

typedef struct
{
  GwDocument *document;
  const GwMap *map;
  GHashTable *claimed;
  GwRun *runs[2];
} Lesson;

typedef struct
{
  const char *name;
  void (*check) (Lesson *lesson);
} Case;

#define CLAIM(lesson, value, number)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpuint (value, ==, number);                                                          \
    g_hash_table_add ((lesson)->claimed, g_strdup (#number));                                      \
  }                                                                                                \
  G_STMT_END

static void
check_with_reference (const GwMap *map, const GwRules *rules, const GwResult *result)
{
  g_autoptr (GwMap) searched = gw_map_copy (map);

  searched->rules = *rules;

  g_autoptr (GwGrid) grid = reference_new_passable (searched);
  g_autoptr (Reference) reference = NULL;

  if (gw_result_is_flood (result))
  {
    reference = reference_relax (grid, rules, &map->ends);
    g_assert_cmpuint (
        result->farthest.cost, ==,
        reference_cost (reference, reference_cell (reference, result->farthest.cell)->g));
    return;
  }
  reference = reference_new (grid, rules, &map->starts, &map->ends);
  g_assert_cmpuint (result->path != NULL ? result->least_cost : G_MAXUINT64, ==,
                    reference_least_cost (grid, rules, &map->starts, &map->ends));
  if (rules->bidirectional)
    return;
  while (!reference_is_over (reference))
    reference_step (reference);
  g_assert_cmpuint (result->expanded, ==, reference->steps);
  if (reference->found)
  {
    g_autoptr (GArray) way = reference_way_back (reference, reference->end);

    g_assert_cmpuint (result->moves, ==, way->len - 1);
  }
}

static const GwRules *
get_rules (Lesson *lesson, guint lane)
{
  g_assert_true (lane == LEFT || lesson->map->comparing);
  return lane == LEFT ? &lesson->map->rules : &lesson->map->second_rules;
}

static GwResult
run (Lesson *lesson, guint lane)
{
  const GwRules *rules = get_rules (lesson, lane);

  g_clear_pointer (&lesson->runs[lane], gw_run_unref);
  lesson->runs[lane] = gw_run_new (lesson->map, rules, NULL, GW_RUN_TO_VERDICT, NULL);
  finish_run (lesson->runs[lane]);
  check_with_reference (lesson->map, rules, gw_run_get_result (lesson->runs[lane]));
  return *gw_run_get_result (lesson->runs[lane]);
}

/* The cell that @step of the lane's last run took. */
static GwVisit
taken (Lesson *lesson, guint lane, guint step)
{
  return gw_trace_get_step (gw_run_get_trace (lesson->runs[lane]), step).taken;
}

static void
assert_rule (Lesson *lesson, guint lane, GwRule rule, const char *expected)
{
  g_autofree char *value = gw_rules_get (get_rules (lesson, lane), rule);

  g_assert_cmpstr (value, ==, expected);
}

/* @right is NULL for a lesson that shows one search. */
static void
assert_searches (Lesson *lesson, const char *left, const char *right)
{
  assert_rule (lesson, LEFT, GW_RULE_ALGORITHM, left);
  g_assert_cmpint (lesson->map->comparing, ==, right != NULL);
  if (right != NULL)
    assert_rule (lesson, RIGHT, GW_RULE_ALGORITHM, right);
}

static void
choose (Lesson *lesson, GwRule rule, const char *value)
{
  GwRules rules = lesson->map->rules;

  g_assert_true (gw_rules_set (&rules, rule, value, NULL));
  gw_document_set_rules (lesson->document, &rules);
}

static void
paint (Lesson *lesson, int x, int y, guint8 value)
{
  paint_cell (lesson->document, (GwPoint){ x, y }, value);
}

static gboolean
is_shortest (GwResult result)
{
  return result.path != NULL && result.cost == result.least_cost;
}

static gboolean
passes (GwResult result, int x, int y)
{
  for (guint i = 0; i < result.path->n_cells; i++)
    if (gw_point_equal (gw_path_get (result.path, i), (GwPoint){ x, y }))
      return TRUE;
  return FALSE;
}

static int
distance (GwPoint a, GwPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static void
check_rings (Lesson *lesson)
{
  GwResult result = run (lesson, LEFT);
  GwPoint start = lesson->map->starts.cells[0], end = lesson->map->ends.cells[0];
  guint step = 2;

  assert_searches (lesson, "bfs", NULL);
  /* Ring n of an open grid has 4n cells. */
  for (int ring = 1; ring < 5; ring++)
    for (int i = 0; i < 4 * ring; i++)
      g_assert_cmpint (distance (start, taken (lesson, LEFT, step++).cell), ==, ring);
  CLAIM (lesson, distance (start, taken (lesson, LEFT, 2).cell), 1);
  CLAIM (lesson, distance (start, taken (lesson, LEFT, 6).cell), 2);
  CLAIM (lesson, result.moves, 5);
  g_assert_true (is_shortest (result));

  paint (lesson, end.x - 1, end.y, GW_WALL);
  g_assert_cmpuint (run (lesson, LEFT).moves, ==, 7);
}

static void
check_queue (Lesson *lesson)
{
  GwPoint start = lesson->map->starts.cells[0];

  assert_searches (lesson, "bfs", "dfs");
  CLAIM (lesson, run (lesson, LEFT).moves, 4);
  CLAIM (lesson, run (lesson, RIGHT).moves, 44);

  for (int x = start.x + 1; x < lesson->map->grid->width; x++)
  {
    place_end (lesson->document, (GwPoint){ x, start.y });
    g_assert_true (is_shortest (run (lesson, RIGHT)));
    /* The lower row is swept from the right, so only its last cell is lucky too. */
    place_end (lesson->document, (GwPoint){ x, start.y + 1 });
    g_assert_cmpint (is_shortest (run (lesson, RIGHT)), ==, x == lesson->map->grid->width - 1);
  }
}

static void
check_no_path (Lesson *lesson)
{
  const GwPoint doors[] = { { 5, 4 }, { 9, 4 }, { 7, 2 }, { 7, 6 } };
  const guint outside = 17 * 9 - 5 * 5; /* all but the walls and the room inside them */
  GwResult result = run (lesson, LEFT);

  g_assert_null (result.path);
  g_assert_cmpuint (result.expanded, ==, outside);

  for (guint i = 0; i < G_N_ELEMENTS (doors); i++)
  {
    paint (lesson, doors[i].x, doors[i].y, GW_OPEN);
    result = run (lesson, LEFT);
    g_assert_nonnull (result.path);
    g_assert_cmpuint (result.expanded, <, outside);
    paint (lesson, doors[i].x, doors[i].y, GW_WALL);
  }
}

static void
check_cost (Lesson *lesson)
{
  const GwMap *map = lesson->map;
  GwResult wading = run (lesson, LEFT), round = run (lesson, RIGHT);

  assert_searches (lesson, "bfs", "dijkstra");
  CLAIM (lesson, gw_grid_get (map->grid, (GwPoint){ 6, 4 }), 5);
  CLAIM (lesson, gw_grid_get (map->grid, map->ends.cells[0]), 1);
  g_assert_true (passes (wading, 6, 4));
  CLAIM (lesson, wading.moves, 10);
  CLAIM (lesson, wading.cost / GW_COST_STRAIGHT, 30);
  CLAIM (lesson, round.moves, 16);
  CLAIM (lesson, round.cost / GW_COST_STRAIGHT, 16);

  for (int x = map->starts.cells[0].x; x <= map->ends.cells[0].x; x++)
    paint (lesson, x, map->starts.cells[0].y, GW_OPEN);
  g_assert_cmpuint (run (lesson, RIGHT).moves, ==, 10);
}

static void
check_heuristic (Lesson *lesson)
{
  GwResult guided = run (lesson, LEFT), blind = run (lesson, RIGHT);

  assert_searches (lesson, "astar", "dijkstra");
  g_assert_true (is_shortest (guided) && is_shortest (blind));
  CLAIM (lesson, guided.expanded, 21);
  CLAIM (lesson, blind.expanded, 126);

  for (int y = 0; y < lesson->map->grid->height - 1; y++)
    paint (lesson, 9, y, GW_WALL);
  guided = run (lesson, LEFT);
  blind = run (lesson, RIGHT);
  g_assert_true (is_shortest (guided));
  g_assert_cmpuint (guided.expanded, <, blind.expanded);
  g_assert_cmpuint (guided.expanded * 3, >, blind.expanded);
}

static void
check_greedy (Lesson *lesson)
{
  GwResult greedy = run (lesson, LEFT), astar = run (lesson, RIGHT);

  assert_searches (lesson, "greedy", "astar");
  g_assert_true (passes (greedy, 3, 3));
  g_assert_false (passes (astar, 3, 3));
  CLAIM (lesson, greedy.moves, 30);
  CLAIM (lesson, astar.moves, 18);

  paint (lesson, 3, 3, GW_WALL);
  g_assert_cmpuint (run (lesson, LEFT).moves, ==, 18);
}

static void
check_overestimate (Lesson *lesson)
{
  GwResult hasty = run (lesson, LEFT), exact;
  guint hasty_visits = hasty.expanded;

  assert_searches (lesson, "astar", NULL);
  CLAIM (lesson, lesson->map->rules.weight / GW_WEIGHT_ONE, 3);
  CLAIM (lesson, hasty.moves, 22);
  CLAIM (lesson, hasty.least_cost / GW_COST_STRAIGHT, 18);
  for (guint step = 1; step <= hasty.expanded; step++)
    g_assert_cmpint (taken (lesson, LEFT, step).cell.y, >, 2);

  choose (lesson, GW_RULE_HEURISTIC_WEIGHT, "1");
  CLAIM (lesson, lesson->map->rules.weight / GW_WEIGHT_ONE, 1);
  exact = run (lesson, LEFT);
  g_assert_true (is_shortest (exact));
  g_assert_true (passes (exact, 8, 1));
  g_assert_cmpuint (exact.expanded, >, hasty_visits);
}

static void
check_ties (Lesson *lesson)
{
  GwPoint start = lesson->map->starts.cells[0], end = lesson->map->ends.cells[0];
  GwResult result = run (lesson, LEFT);

  assert_searches (lesson, "astar", NULL);
  assert_rule (lesson, LEFT, GW_RULE_TIES, "oldest");
  CLAIM (lesson, (end.x - start.x + 1) * (end.y - start.y + 1), 91);
  CLAIM (lesson, result.expanded, 91);
  for (guint step = 1; step <= result.expanded; step++)
    CLAIM (lesson, taken (lesson, LEFT, step).f / GW_COST_STRAIGHT, 18);

  choose (lesson, GW_RULE_TIES, "low-h");
  result = run (lesson, LEFT);
  g_assert_cmpuint (result.moves, ==, 18);
  g_assert_cmpuint (result.expanded, ==, 19);
}

static void
check_both_ends (Lesson *lesson)
{
  GwPoint end = lesson->map->ends.cells[0];
  GwResult both = run (lesson, LEFT), one = run (lesson, RIGHT);

  assert_searches (lesson, "bfs", "bfs");
  assert_rule (lesson, LEFT, GW_RULE_BIDIRECTIONAL, "true");
  assert_rule (lesson, RIGHT, GW_RULE_BIDIRECTIONAL, "false");
  g_assert_true (is_shortest (both) && is_shortest (one));
  g_assert_cmpuint (both.expanded * 2, <, one.expanded);

  for (int side = -1; side <= 1; side += 2)
  {
    paint (lesson, end.x + side, end.y, GW_WALL);
    paint (lesson, end.x, end.y + side, GW_WALL);
  }
  CLAIM (lesson, lesson->map->grid->n_walls, 4);
  both = run (lesson, LEFT);
  g_assert_null (both.path);
  g_assert_cmpuint (both.expanded, ==, 2);
  g_assert_cmpuint (run (lesson, RIGHT).expanded, ==, 19 * 15 - 5);
}

static void
check_jump_points (Lesson *lesson)
{
  GwResult jumping = run (lesson, LEFT), astar = run (lesson, RIGHT);

  assert_searches (lesson, "jps", "astar");
  assert_rule (lesson, RIGHT, GW_RULE_DIAGONALS, "both-open");
  CLAIM (lesson, jumping.expanded, 11);
  CLAIM (lesson, astar.expanded, 66);
  g_assert_cmpuint (jumping.cost, ==, astar.cost);

  /* The start, one turn, and the end. */
  gw_document_clear (lesson->document);
  g_assert_cmpuint (run (lesson, LEFT).expanded, ==, 3);
}

static void
check_nearest_exit (Lesson *lesson)
{
  GwResult result = run (lesson, LEFT);

  assert_searches (lesson, "bfs", NULL);
  CLAIM (lesson, lesson->map->ends.count, 3);
  CLAIM (lesson, result.moves, 11);
  g_assert_true (passes (result, 18, 7));

  paint (lesson, 9, 4, GW_OPEN);
  g_assert_true (passes (run (lesson, LEFT), 9, 0));
}

/* Where the arrows lead from the start, after the last run. */
static int
follow_arrows_to_column (Lesson *lesson)
{
  const GwTrace *trace = gw_run_get_trace (lesson->runs[LEFT]);
  GwVisit visit = { .parent = lesson->map->starts.cells[0] };

  while (gw_point_is_somewhere (visit.parent))
    visit = gw_trace_cell_at (trace, GW_FORWARD, visit.parent, gw_trace_get_steps (trace));
  return visit.cell.x;
}

static void
check_flow_field (Lesson *lesson)
{
  const GwGrid *grid = lesson->map->grid;
  GwResult result = run (lesson, LEFT);

  assert_rule (lesson, LEFT, GW_RULE_FLOOD, "from-end");
  CLAIM (lesson, lesson->map->ends.count, 2);
  CLAIM (lesson, result.farthest.cost / GW_COST_STRAIGHT, 11);
  g_assert_cmpuint (result.expanded, ==, grid->width * grid->height - grid->n_walls);
  g_assert_cmpint (follow_arrows_to_column (lesson), ==, 0);

  paint (lesson, 3, 4, GW_WALL);
  run (lesson, LEFT);
  g_assert_cmpint (follow_arrows_to_column (lesson), ==, 14);
}

static void
check_wide_robot (Lesson *lesson)
{
  assert_searches (lesson, "bfs", "bfs");
  assert_rule (lesson, RIGHT, GW_RULE_RADIUS, "0");
  CLAIM (lesson, lesson->map->rules.radius.cells, 1);
  CLAIM (lesson, run (lesson, LEFT).moves, 18);
  CLAIM (lesson, run (lesson, RIGHT).moves, 8);

  paint (lesson, 5, 2, GW_OPEN);
  g_assert_cmpuint (run (lesson, LEFT).moves, ==, 18);
  paint (lesson, 5, 0, GW_OPEN);
  g_assert_cmpuint (run (lesson, LEFT).moves, ==, 8);
}

static const Case cases[] = {
  { "rings", check_rings },
  { "queue", check_queue },
  { "no-path", check_no_path },
  { "cost", check_cost },
  { "heuristic", check_heuristic },
  { "greedy", check_greedy },
  { "overestimate", check_overestimate },
  { "ties", check_ties },
  { "both-ends", check_both_ends },
  { "jump-points", check_jump_points },
  { "nearest-exit", check_nearest_exit },
  { "flow-field", check_flow_field },
  { "wide-robot", check_wide_robot },
};

static void
assert_numbers_claimed (const char *note, GHashTable *claimed)
{
  g_auto (GStrv) numbers = g_regex_split_simple ("[^0-9]+", note, 0, 0);

  for (char **number = numbers; *number != NULL; number++)
    if (**number != '\0' && !g_hash_table_contains (claimed, *number))
      g_error ("Nothing checks the %s in “%s”", *number, note);
  for (GList *keys = g_hash_table_get_keys (claimed); keys != NULL;
       keys = g_list_delete_link (keys, keys))
    g_assert_true (g_strv_contains ((const char *const *) numbers, keys->data));
}

static void
test_lesson (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GHashTable) claimed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Lesson lesson = { .document = document, .claimed = claimed };
  const char *const languages[] = { "C", "zh_CN" };
  guint index;

  g_assert_cmpuint (gw_lessons_count (), ==, G_N_ELEMENTS (cases));
  gw_document_replace (document, gw_lessons_get (test - cases), NULL);
  lesson.map = gw_document_get_map (document);
  test->check (&lesson);

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
  {
    g_assert_true (g_hash_table_contains (lesson.map->title, languages[i]));
    assert_numbers_claimed (g_hash_table_lookup (lesson.map->note, languages[i]), claimed);
  }
  g_assert_true (gw_lessons_find (lesson.map, &index));
  g_assert_cmpuint (index, ==, test - cases);
  for (guint lane = 0; lane < G_N_ELEMENTS (lesson.runs); lane++)
    g_clear_pointer (&lesson.runs[lane], gw_run_unref);
}

static void
test_rewriting (void)
{
  const GwMap *original = gw_lessons_get (0), *map;
  const char *note = "<b>a</b> & \\n\r\n[Grid]\n\t# 沼泽\f\xe2\x80\xa8=1";
  g_autofree char *padded = g_strconcat ("\n ", note, " \n", NULL);
  g_autoptr (GwDocument) document = gw_document_new ();
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GwLoadedMap) saved = NULL;
  guint index;

  gw_document_replace (document, original, NULL);
  map = gw_document_get_map (document);
  gw_document_set_text (document, gw_map_get_title (map), gw_map_get_note (map));
  g_assert_false (gw_document_can_undo (document));

  gw_document_set_text (document, gw_map_get_title (map), padded);
  g_assert_true (gw_document_is_modified (document));
  g_assert_false (gw_lessons_find (map, &index));
  g_assert_true (gw_map_save (map, file, NULL, NULL));
  saved = read_map_file (file, NULL, NULL);
  g_file_delete (file, NULL, NULL);
  g_assert_cmpstr (gw_map_get_note (saved->map), ==, note);
  g_assert_false (g_hash_table_contains (saved->map->note, "zh_CN"));
  g_assert_true (g_hash_table_contains (saved->map->title, "zh_CN"));

  gw_document_set_text (document, " ", "");
  g_assert_cmpuint (g_hash_table_size (map->title) + g_hash_table_size (map->note), ==, 0);
  gw_document_undo (document);
  gw_document_undo (document);
  g_assert_true (g_hash_table_contains (map->note, "zh_CN"));
  g_assert_false (gw_document_is_modified (document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
  {
    g_autofree char *path = g_strconcat ("/lessons/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_lesson);
  }
  g_test_add_func ("/lessons/rewriting", test_rewriting);
  return g_test_run ();
}
