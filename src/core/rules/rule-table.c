#include "core/rules/rule-table.h"

#include <glib/gi18n.h>

#include "core/rules/rule-values.h"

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

static const char *
get_automatic_heuristic (const GwRules *rules)
{
  return rules->diagonals == GW_DIAGONALS_NEVER ? "manhattan" : "octile";
}

/* Whether h for one diagonal move is more than the move costs. */
static gboolean
overestimates_diagonal (const GwRules *rules)
{
  const GwMoveCosts *costs = &rules->costs;

  if (rules->diagonals == GW_DIAGONALS_NEVER)
    return FALSE;
  if (rules->heuristic == GW_HEURISTIC_MANHATTAN)
    return costs->diagonal < 2 * costs->straight;
  return rules->heuristic == GW_HEURISTIC_EUCLIDEAN && !gw_move_costs_are_usual (costs)
         && (double) costs->diagonal < G_SQRT2 * (double) costs->straight;
}

gboolean
gw_rules_overestimate (const GwRules *rules)
{
  return gw_rules_use_heuristic (rules)
         && (rules->weight > GW_WEIGHT_ONE || overestimates_diagonal (rules));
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

static char *
refuse_end_test (const GwRules *rules)
{
  if (rules->end_test == GW_END_TEST_VISIT)
    return NULL;
  if (rules->bidirectional)
    return g_strdup (_ ("A search from both ends stops where its sides meet. Set end-test to "
                        "visit, or turn bidirectional off."));
  if (rules->algorithm->jumps)
    return g_strdup (_ ("Jump point search stops only when it visits the end. Set end-test to "
                        "visit, or choose A* (astar)."));
  return NULL;
}

static const char *
warn_of_end_test (const GwRules *rules)
{
  return rules->algorithm->promise == GW_PROMISE_LEAST_COST && rules->end_test == GW_END_TEST_OFFER
             ? _ ("This stops early, so the path may not be the cheapest.")
             : NULL;
}

static char *
refuse_flood (const GwRules *rules)
{
  if (rules->flood == GW_FLOOD_OFF)
    return NULL;
  if (!gw_algorithm_follows (rules->algorithm, GW_RULE_FLOOD))
    return g_strdup (
        _ ("Only bfs and dijkstra can flood. Choose one of them, or set flood to off."));
  if (rules->bidirectional)
    return g_strdup (
        _ ("A flood spreads from one side. Turn bidirectional off, or set flood to off."));
  return NULL;
}

static const char *
explain_idle_in_flood (const GwRules *rules)
{
  return rules->flood != GW_FLOOD_OFF ? _ ("A flood looks for no end.") : NULL;
}

static const char *
explain_idle_without_flood (const GwRules *rules)
{
  return rules->flood == GW_FLOOD_OFF ? _ ("Only a flood has a range.") : NULL;
}

static gboolean
always (const GwRules *rules)
{
  return TRUE;
}

static gboolean
is_low_h_oldest_or_newest (const GwRules *rules)
{
  if (rules->ties.value == GW_TIES_NO_VALUE)
    return rules->ties.place == GW_TIES_OLDEST || rules->ties.place == GW_TIES_NEWEST;
  return rules->ties.value == GW_TIES_LOW_H && rules->ties.place == GW_TIES_OLDEST;
}

#define FIELD(name)                                                                                \
  .offset = G_STRUCT_OFFSET (GwRules, name), .size = G_SIZEOF_MEMBER (GwRules, name)

static const GwRuleChoice false_or_true[] = { { "false" }, { "true" }, { 0 } };

/* Add a course only with a published result to test it by. */
static const char *const courses[GW_N_COURSES][GW_N_RULES] = {
  [GW_COURSE_CS50] = {
    [GW_RULE_ORDER] = "up,down,left,right",
    [GW_RULE_TIES] = "oldest",
    [GW_RULE_COORDINATES] = "row-column",
    [GW_RULE_DFS_PUSH] = "in-order",
    [GW_RULE_DFS_WAITING] = "keep",
  },
  [GW_COURSE_BERKELEY] = {
    [GW_RULE_ORDER] = "up,down,right,left",
    [GW_RULE_TIES] = "oldest",
    [GW_RULE_COORDINATES] = "x-y-up",
    [GW_RULE_COUNT_END] = "false",
    [GW_RULE_DFS_PUSH] = "in-order",
  },
};

static const GwRuleInfo table[GW_N_RULES] = {
  [GW_RULE_ALGORITHM] = {
    .key = "algorithm",
    .kind = GW_RULE_KIND_ALGORITHM,
    .topic = GW_TOPIC_SEARCH,
    FIELD (algorithm),
    .get_automatic = get_first_algorithm,
    .is_in_version_1 = always,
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
    .is_in_version_1 = always,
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
    .is_in_version_1 = always,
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
    .parse = gw_parse_order,
    .format = gw_format_order,
    .automatic = "right,left,down,up",
    .is_in_version_1 = always,
    .title = N_ ("Neighbour Order"),
    .note = N_ ("Drag an arrow, or move it with Ctrl+Left and Ctrl+Right."),
    .help = N_ ("The order of neighbours, such as up,right,down,left"),
    .man_value = "DIRECTIONS",
    .man_text = "The order in which neighbours are tried: the four straight directions or all "
                "eight, such as up,right,down,left.",
  },
  [GW_RULE_TIES] = {
    .key = "ties",
    .kind = GW_RULE_KIND_TIES,
    .topic = GW_TOPIC_SEARCH,
    FIELD (ties),
    .parse = gw_parse_ties,
    .format = gw_format_ties,
    .automatic = "low-h",
    .is_in_version_1 = is_low_h_oldest_or_newest,
    .title = N_ ("Ties"),
    .note = N_ ("Of equal cells, the upper choice decides, then the lower."),
    .help = "low-h | low-g | oldest | newest | row-column | column-row | low-h,newest",
    .man_value = "RULE",
    .man_text = "Which of two equally good cells is expanded first: low-h or low-g; or oldest, "
                "newest, row-column or column-row; or one of each, as in low-h,newest.",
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
    .is_in_version_1 = always,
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
    .parse = gw_parse_weight,
    .format = gw_format_weight,
    .maximum = GW_MAX_WEIGHT,
    .automatic = "1",
    .is_in_version_1 = always,
    .title = N_ ("Weight"),
    .note = N_ ("Cells go in order of g + weight × h."),
    .help = N_ ("What the heuristic is multiplied by, from 0 to 10"),
    .man_value = "NUMBER",
    .man_text = "What the heuristic is multiplied by, from 0 to 10, in hundredths.",
    .why_unused = N_ ("A weight cannot change the order of h alone."),
    .refines = &table[GW_RULE_HEURISTIC],
    .warn = warn_of_weight,
  },
  [GW_RULE_MOVE_COSTS] = {
    .key = "move-costs",
    .kind = GW_RULE_KIND_TEXT,
    .topic = GW_TOPIC_MOVES,
    FIELD (costs),
    .choices = (const GwRuleChoice[]){
      { "1,sqrt2", N_ ("1, √2"), N_ ("A move costs its length.") },
      { "10,14", N_ ("10, 14"), N_ ("A straight move costs 10, and a diagonal 14.") },
      { "1,1", N_ ("1, 1"), N_ ("A diagonal costs the same as a straight move.") },
      { 0 },
    },
    .parse = gw_parse_move_costs,
    .format = gw_format_move_costs,
    .automatic = "1,sqrt2",
    .title = N_ ("Move Costs"),
    .note = N_ ("What a straight move costs, then a diagonal."),
    .help = N_ ("What a straight move and a diagonal cost, such as 10,14"),
    .man_value = "S,D",
    .man_text = "What a straight move and a diagonal cost: 1,sqrt2, or two numbers such as 10,14, "
                "in hundredths.\nS is at most 100, and D is from S to twice S.",
  },
  [GW_RULE_COURSE] = {
    .key = "course",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_COURSE,
    FIELD (course),
    .choices = (const GwRuleChoice[]){
      [GW_COURSE_NONE] = { "none", N_ ("No Course"),
        N_ ("A course sets the automatic rules to match its own code.") },
      [GW_COURSE_CS50] = { "cs50", N_ ("CS50 AI"), N_ ("As in CS50 AI’s maze.py.") },
      [GW_COURSE_BERKELEY] = { "berkeley", N_ ("Berkeley"),
        N_ ("As in Berkeley’s Pacman projects.") },
      { 0 },
    },
    .automatic = "none",
    .title = N_ ("Course"),
    .man_value = "NAME",
    .man_text = "Gives other defaults to the rules that are not set: @CHOICES@.\n@COURSES@",
  },
  [GW_RULE_COORDINATES] = {
    .key = "coordinates",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_CONVENTIONS,
    FIELD (coordinates),
    .choices = (const GwRuleChoice[]){
      [GW_COORDINATES_X_Y] = { "x-y", N_ ("x, y"),
        N_ ("The column, then the row, from 0 at the top left.") },
      [GW_COORDINATES_X_Y_UP] = { "x-y-up", N_ ("y Up"),
        N_ ("The column, then the row, from 0 at the bottom left.") },
      [GW_COORDINATES_ROW_COLUMN] = { "row-column", N_ ("Row, Col"),
        N_ ("The row, then the column, from 0 at the top left.") },
      [GW_COORDINATES_ROW_COLUMN_1] = { "row-column-1", N_ ("From 1"),
        N_ ("The row, then the column, from 1 at the top left.") },
      [GW_COORDINATES_A1] = { "a1", N_ ("A1"),
        N_ ("A letter for the column, then the row from 1 at the top.") },
      { 0 },
    },
    .automatic = "x-y",
    .title = N_ ("Coordinates"),
    .man_value = "STYLE",
    .man_text = "How cells are written in sentences, pictures and the input of check: @CHOICES@.\n"
                "Flags, JSON and CSV always give x and y from the top left.",
  },
  [GW_RULE_END_TEST] = {
    .key = "end-test",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_CONVENTIONS,
    FIELD (end_test),
    .choices = (const GwRuleChoice[]){
      [GW_END_TEST_VISIT] = { "visit", N_ ("When Visited"),
        N_ ("The search stops when the end leaves the frontier.") },
      [GW_END_TEST_OFFER] = { "offer", N_ ("When Reached"),
        N_ ("The search stops as soon as the end joins the frontier.") },
      { 0 },
    },
    .automatic = "visit",
    .title = N_ ("Stop at the End"),
    .man_value = "WHEN",
    .man_text = "Whether to stop when the end is expanded, or as soon as it is offered: @CHOICES@.",
    .explain_idle = explain_idle_in_flood,
    .refuse = refuse_end_test,
    .reset_notice = N_ ("The search now stops when it visits the end."),
    .warn = warn_of_end_test,
  },
  [GW_RULE_COUNT_END] = {
    .key = "count-end",
    .kind = GW_RULE_KIND_SWITCH,
    .topic = GW_TOPIC_CONVENTIONS,
    FIELD (count_end),
    .choices = false_or_true,
    .automatic = "true",
    .title = N_ ("Count the End"),
    .note = N_ ("Taking the end adds one to the cells visited."),
    .help = N_ ("Count the end among the cells expanded"),
    .help_off = N_ ("Leave the end out of that count"),
    .man_text = "Count the end among the cells expanded, or not.",
    .explain_idle = explain_idle_in_flood,
  },
  [GW_RULE_DFS_PUSH] = {
    .key = "dfs-push",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_CONVENTIONS,
    FIELD (dfs_push),
    .choices = (const GwRuleChoice[]){
      [GW_DFS_PUSH_REVERSED] = { "reversed", N_ ("Reversed"),
        N_ ("The first neighbour in the order is visited next.") },
      [GW_DFS_PUSH_IN_ORDER] = { "in-order", N_ ("In Order"),
        N_ ("The last neighbour in the order is visited next.") },
      { 0 },
    },
    .automatic = "reversed",
    .title = N_ ("Push Neighbours"),
    .man_value = "ORDER",
    .man_text = "How neighbours go on the stack: @CHOICES@.\nFor @ALGORITHMS@.",
    .why_unused = N_ ("Only depth-first search has a stack."),
  },
  [GW_RULE_DFS_WAITING] = {
    .key = "dfs-waiting",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_CONVENTIONS,
    FIELD (dfs_waiting),
    .choices = (const GwRuleChoice[]){
      [GW_DFS_WAITING_REPLACE] = { "replace", N_ ("Move to Top"),
        N_ ("A waiting cell that is found again moves to the top.") },
      [GW_DFS_WAITING_KEEP] = { "keep", N_ ("Keep in Place"),
        N_ ("A waiting cell keeps its place and its parent.") },
      { 0 },
    },
    .automatic = "replace",
    .title = N_ ("Stacked Cells"),
    .man_value = "RULE",
    .man_text = "What becomes of a cell that is offered while it is on the stack: @CHOICES@.\n"
                "For @ALGORITHMS@.",
    .why_unused = N_ ("Only depth-first search has a stack."),
  },
  [GW_RULE_FLOOD] = {
    .key = "flood",
    .kind = GW_RULE_KIND_CHOICE,
    .topic = GW_TOPIC_QUESTION,
    FIELD (flood),
    .choices = (const GwRuleChoice[]){
      [GW_FLOOD_OFF] = { "off", N_ ("Find a Path"), N_ ("The search stops at the first end that it takes.") },
      [GW_FLOOD_FROM_START] = { "from-start", N_ ("From Start"), N_ ("Finds the way from the nearest start to every cell.") },
      [GW_FLOOD_FROM_END] = { "from-end", N_ ("From End"), N_ ("Finds the way from every cell to its nearest end. Zoom in if you see no arrows.") },
      { 0 },
    },
    .automatic = "off",
    .title = N_ ("Flood"),
    .man_value = "FROM",
    .man_text = "Look for nothing, and reach every cell from the starts or from the ends: @CHOICES@.\n"
                "For @ALGORITHMS@.",
    .why_unused = N_ ("Only breadth-first and Dijkstra’s search can flood."),
    .refuse = refuse_flood,
    .reset_notice = N_ ("The flood is now off."),
  },
  [GW_RULE_WITHIN] = {
    .key = "within",
    .kind = GW_RULE_KIND_TEXT,
    .topic = GW_TOPIC_QUESTION,
    FIELD (within),
    .choices = (const GwRuleChoice[]){
      { "none", N_ ("No Limit"), N_ ("The flood goes as far as it can.") },
      { "5", N_ ("5") },
      { "10", N_ ("10") },
      { 0 },
    },
    .parse = gw_parse_within,
    .format = gw_format_within,
    .automatic = "none",
    .title = N_ ("Within"),
    .note = N_ ("The flood stops at this cost, or for breadth-first search this many moves."),
    .help = N_ ("The greatest cost that a flood reaches; moves, for bfs"),
    .man_value = "NUMBER",
    .man_text = "The greatest cost that a flood reaches, or none.\nFor bfs it counts moves.",
    .explain_idle = explain_idle_without_flood,
  },
  [GW_RULE_NEAREST] = {
    .key = "nearest",
    .kind = GW_RULE_KIND_SWITCH,
    .topic = GW_TOPIC_QUESTION,
    FIELD (nearest),
    .choices = false_or_true,
    .automatic = "false",
    .title = N_ ("Show Nearest"),
    .note = N_ ("With no path, go as near to an end as can be. An end may then be a wall."),
    .help = N_ ("With no path, also give the way to the cell nearest an end"),
    .help_off = N_ ("Turn that off, if the file turns it on"),
    .man_text = "With no path, also give the way to the cell nearest an end, or not.\n"
                "An end may then be a wall.",
    .explain_idle = explain_idle_in_flood,
  },
  [GW_RULE_RADIUS] = {
    .key = "radius",
    .kind = GW_RULE_KIND_LENGTH,
    .topic = GW_TOPIC_MOVES,
    FIELD (radius),
    .parse = gw_parse_radius,
    .format = gw_format_radius,
    .automatic = "0",
    .title = N_ ("Radius"),
    .note = N_ ("Cells this near to a wall are blocked. A robot map takes metres too, as in 0.3m."),
    .help = N_ ("Block the cells this near to a wall, such as 1.5 or 0.3m"),
    .man_value = "LENGTH",
    .man_text = "Block every cell whose centre is this near to that of a wall: a number of cells or, "
                "on a robot map, metres, as in 0.3m.",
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

const char *
gw_course_get_value (GwCourse course, GwRule rule)
{
  return courses[course][rule];
}

char *
gw_course_list_values (GwCourse course)
{
  GString *list = g_string_new (NULL);

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    if (courses[course][rule] != NULL)
      g_string_append_printf (list, "%s%s=%s", list->len > 0 ? "; " : "", table[rule].key,
                              courses[course][rule]);
  return g_string_free (list, FALSE);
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
  if (!gw_algorithm_follows (rules->algorithm, rule))
    return _ (table[rule].why_unused);
  return table[rule].explain_idle != NULL ? table[rule].explain_idle (rules) : NULL;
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
