/* Runs the real program, whose path is the argument, through a shell as a user would. */
#include "config.h"

#include <gio/gio.h>

#include "support/patterns.h"

#define CSV_HEADER "step,x,y,g,h,f,parent_x,parent_y\n"
#define WITH_RULES                                                                                 \
  "[Gridwave]\nversion=1\nstart=0,0\nend=1,1\n[Rules]\ndiagonals=always\n[Grid]\n.#\n#.\n"
#define TWO_SIDED                                                                                  \
  "[Gridwave]\nversion=1\nstart=0,0\nend=1,0\n[Rules]\nbidirectional=true\n[Grid]\n..\n"
#define BOTH_SIDES                                                                                 \
  "step,x,y,g,h,f,parent_x,parent_y,side\n1,0,0,0,0,0,,,forward\n2,6,0,0,0,0,,,backward\n"         \
  "3,1,0,2,0,2,0,0,forward\n4,5,0,1,0,1,6,0,backward\n5,2,0,5,0,5,1,0,forward\n6,4,0,7,0,7,5,0,"   \
  "backward\n*"

/* Two rows of ...#. */
#define YARD "\"$G_TEST_SRCDIR\"/cli/yard.map"
#define ON_YARD "scenarios - --map " YARD
#define NOT_COMPARED "{\"queries\": 3, \"matched\": null, \"mismatched\": null, *"
#define WRONG_LENGTHS                                                                              \
  "version 1\n0 m 5 2 0 0 2 1 2.43\n0 m 5 2 0 0 4 0 4\n0 m 5 2 0 0 1 0 0\n0 m 5 2 0 0 2 0 2\n"

typedef struct
{
  const char *name, *arguments, *input;
  int status;
  const char *output, *errors; /* patterns, in which * is anything */
} Example;

static const Example examples[] = {
  { "/solve/drawing", "solve -", "S#E\n...\n", 0, "S#E\n???\n\n*4 moves*\n", "" },
  { "/solve/json", "solve - --json", "S3E", 0,
    "{\"found\": true, \"moves\": 2, \"cost\": 4, \"least_cost\": 4, \"optimal\": true, "
    "\"reason\": null, \"expanded\": 3, \"largest_frontier\": 1, \"scanned\": 0, \"path\": [[0, "
    "0], [1, 0], [2, 0]]}\n",
    "" },
  { "/solve/not-optimal", "solve --json -", "S9E\n...", 0,
    "*\"moves\": 2, \"cost\": 10, \"least_cost\": 4, \"optimal\": false, \"reason\": "
    "\"ignores-terrain\"*",
    "" },
  { "/solve/astar", "solve - --json --algorithm astar --diagonals always", "S..\n..E", 0,
    "*\"cost\": 2.414214, \"least_cost\": 2.414214, \"optimal\": true*", "" },
  { "/solve/no-path", "solve - --json", "S#E", 1,
    "{\"found\": false, \"moves\": null, \"cost\": null, \"least_cost\": null, \"optimal\": null, "
    "\"reason\": null, \"expanded\": 1, *\"path\": []}\n",
    "" },
  { "/solve/start-is-end", "solve - --json --to 0,0", "S.E", 0, "*\"moves\": 0,*[[0, 0]]}\n", "" },
  { "/solve/file-rules", "solve - --json", WITH_RULES, 0, "*\"moves\": 1,*", "" },
  { "/solve/flag-beats-file", "solve - --diagonals=never", WITH_RULES, 1, "S#\n#E\n\n*", "" },
  { "/solve/notice", "solve - --json", "Title\nSE", 0, "{*}\n", "*standard input: Line 1 was*" },
  { "/trace/bfs", "trace -", "S.\n.E", 0,
    CSV_HEADER "1,0,0,0,0,0,,\n2,1,0,1,0,1,0,0\n3,0,1,1,0,1,0,0\n4,1,1,2,0,2,1,0\n", "" },
  { "/trace/order", "trace - --order down,up,left,right", "S.\n.E", 0, "*\n2,0,1,1,0,1,0,0\n*",
    "" },
  { "/trace/bfs-gives-cost", "trace - --diagonals always", "S##\n#3E", 0,
    CSV_HEADER "1,0,0,0,0,0,,\n2,1,1,4.242641,0,4.242641,0,0\n3,2,1,5.242641,0,5.242641,1,1\n",
    "" },
  { "/trace/weight", "trace - --algorithm astar --heuristic-weight 1.5", "S.E", 0,
    CSV_HEADER "1,0,0,0,2,3,,\n2,1,0,1,1,2.5,0,0\n3,2,0,2,0,2,1,0\n", "" },
  { "/trace/no-path", "trace -", "S#E", 1, CSV_HEADER "1,0,0,0,0,0,,\n", "" },
  { "/trace/queue", "trace - --frontier", "...\n.S.\n..E", 0,
    "step,x,y,g,h,f,parent_x,parent_y,frontier\n1,1,1,0,0,0,,,\"(2,1) (0,1) (1,2) (1,0)\"\n"
    "2,2,1,1,0,1,1,1,\"(0,1) (1,2) (1,0) (2,2) (2,0)\"\n*",
    "" },
  { "/trace/stack", "trace - --frontier --algorithm dfs", "...\n.S.\n..E", 0,
    "*\n2,2,1,1,0,1,1,1,\"(2,2) (2,0) (0,1) (1,2) (1,0)\"\n*", "" },
  { "/trace/priority", "trace - --frontier --algorithm dijkstra", "2S9E", 0,
    "*\n1,1,0,0,0,0,,,\"(0,0) (2,0)\"\n*\n4,3,0,10,0,10,2,0,\"\"\n", "" },
  { "/trace/sides-bfs", "trace - --bidirectional", "S23456E", 0, BOTH_SIDES, "" },
  { "/trace/sides-dijkstra", "trace - --bidirectional --algorithm dijkstra", "S23456E", 0,
    BOTH_SIDES, "" },
  { "/trace/sides-frontier", "trace - --bidirectional --frontier", "S...E", 0,
    "*,side,frontier\n1,*,forward,\"(1,0)\"\n2,*,backward,\"(3,0)\"\n*", "" },
  { "/solve/scanned", "solve - --json --algorithm jps", "S...E", 0,
    "*\"expanded\": 2, *\"scanned\": 4, *", "" },
  { "/solve/no-promise", "solve - --json --algorithm greedy", "S9E\n...", 0,
    "*\"reason\": \"no-promise\"*", "" },
  { "/solve/overestimates", "solve - --json --algorithm astar --heuristic-weight 10", "S9E\n...", 0,
    "*\"reason\": \"overestimates\"*", "" },
  { "/rules/unused", "solve - --heuristic octile", "SE", 0, "SE*",
    "gridwave-cli: --heuristic does not affect bfs. *" },
  { "/rules/one-sided", "solve - --algorithm dfs --bidirectional", "SE", 2, "",
    "*bfs, dijkstra, astar.\n" },
  { "/rules/terrain", "trace - --algorithm jps", "S2E", 2, "", "*terrain*astar*" },
  { "/rules/file-diagonals", "solve - --algorithm jps", WITH_RULES, 2, "",
    "*diagonals=always, which --diagonals both-open overrules*" },
  { "/rules/file-diagonals-overruled", "solve - --algorithm jps --diagonals both-open", WITH_RULES,
    1, "S#*", "" },
  { "/rules/file-sides", "solve - --algorithm dfs", TWO_SIDED, 2, "",
    "*bidirectional=true, which --no-bidirectional overrules*" },
  { "/rules/file-sides-overruled", "solve - --algorithm dfs --no-bidirectional", TWO_SIDED, 0,
    "SE*", "" },
  { "/scenarios/json", "scenarios --json " YARD ".scen", "", 0,
    "{\"queries\": 3, \"matched\": 3, \"mismatched\": 0, \"no_path\": 1, \"total_cost\": 2.414214, "
    "\"expanded\": 10, *\"search_seconds\": ?*.??????, *",
    "" },
  { "/scenarios/diagonals", "scenarios --json --diagonals never " YARD ".scen", "", 0,
    NOT_COMPARED "\"total_cost\": 3.000000*", "*Nothing was compared*" },
  { "/scenarios/bfs", "scenarios --json --algorithm bfs " YARD ".scen", "", 0, NOT_COMPARED,
    "*Nothing was compared*" },
  { "/scenarios/weight", "scenarios --heuristic-weight 2 " YARD ".scen", "", 0,
    "*Nothing was compared*", "" },
  { "/scenarios/differ", ON_YARD, WRONG_LENGTHS, 1,
    "Line 2: *2.430*2.414.\nLine 3: *no path.\nLine 4: *costs 1.000.\n*3 lengths differ*", "" },
  { "/scenarios/differ-json", ON_YARD " --json", WRONG_LENGTHS, 1,
    "*\"matched\": 1, \"mismatched\": 3, *\"mismatched_lines\": [2, 3, 4]}\n", "" },
  { "/scenarios/misfit", ON_YARD, "version 1\n0 m 5 2 0 0 3 1 3\n0 m 5 2 -1 0 0 0 1", 2, "",
    "*Line 2: The cell 3,1 is a wall. 2 queries do not fit*" },
  { "/scenarios/size", ON_YARD, "version 1\n0 m 2 5 0 0 1 0 1", 2, "", "*Line 2: *2×5*5×2*" },
  { "/scenarios/no-map", "scenarios -", "version 1\n0 gone.map 5 2 0 0 1 0 1", 2, "",
    "*“gone.map”*--map*" },
  { "/full-disk/scenarios", "scenarios " YARD ".scen > /dev/full", "", 2, "",
    "*standard output: *space*" },
  { "/help/program", "--help", "", 0, "*solve*trace*Examples:*", "" },
  { "/help/command", "trace --help", "", 0, "*gridwave-cli trace *--ties*low-h*Examples:*", "" },
  { "/version/program", "--version", "", 0, "gridwave-cli " GW_VERSION "\n", "" },
  { "/version/command", "solve --version", "", 0, "gridwave-cli " GW_VERSION "\n", "" },
  { "/bad/no-command", "", "", 2, "", "*--help*" },
  { "/bad/command", "slove", "", 2, "", "*“slove”*" },
  { "/bad/option", "solve - --fast", "", 2, "", "*--fast*" },
  { "/bad/no-map", "solve", "", 2, "", "*one file*" },
  { "/bad/two-maps", "solve a b", "", 2, "", "*one file*" },
  { "/bad/missing-file", "solve -- -gone", "", 2, "", "gridwave-cli: -gone: No such file*" },
  { "/bad/folder", "solve .", "", 2, "", "*directory*" },
  { "/bad/endless-input", "solve - < /dev/zero", "", 2, "", "*128 MiB*" },
  { "/bad/symbol", "solve -", "S.\n!E", 2, "", "*Line 2: *“!”*" },
  { "/bad/rule", "solve - --ties any", "SE", 2, "", "*--ties: “any”*low-h*" },
  { "/bad/no-markers", "trace -", "..", 2, "", "*--from*--to*" },
  { "/bad/on-wall", "solve - --from 1,0", "S#E", 2, "", "*--from: *wall*" },
  { "/bad/outside", "solve - --to 3,0", "S#E", 2, "", "*--to: *outside*" },
  { "/bad/not-a-cell", "solve - --to 1", "S#E", 2, "", "*--to: “1”*" },
  { "/full-disk/solve", "solve - > /dev/full", "SE", 2, "", "*standard output: *space*" },
  { "/full-disk/trace", "trace - > /dev/full", "SE", 2, "", "*standard output: *space*" },
  { "/full-disk/help", "solve --help > /dev/full", "", 2, "", "*standard output: *space*" },
};

static const char *program;

static int
run (const char *arguments, const char *input, char **output, char **errors)
{
  g_autofree char *script = g_strconcat ("printf %s \"$1\" | \"$0\" ", arguments, NULL);
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh",
                        "-c", script, program, input, NULL);

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, output, errors, NULL));
  return g_subprocess_get_exit_status (process);
}

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autofree char *output = NULL, *errors = NULL;
  int status = run (example->arguments, example->input, &output, &errors);

  assert_matches (errors, example->errors);
  assert_matches (output, example->output);
  g_assert_cmpint (status, ==, example->status);
}

static void
test_path_is_drawn (void)
{
  g_autofree char *output = NULL;

  g_assert_cmpint (run ("solve -", "S#E5\n...#", &output, NULL), ==, 0);
  g_assert_true (g_str_has_prefix (output, "S#E5\n***#\n\n"));
}

/* Longer than the writer's buffer, and too wide to draw. */
static void
test_long_corridor (void)
{
  g_autofree char *corridor = g_strnfill (4096, '.');
  g_autofree char *csv = NULL, *verdict = NULL;
  g_autoptr (GString) want = g_string_new (CSV_HEADER "1,0,0,0,0,0,,\n");

  for (int x = 1; x < 4096; x++)
    g_string_append_printf (want, "%d,%d,0,%d,0,%d,%d,0\n", x + 1, x, x, x, x - 1);
  g_assert_cmpint (run ("trace - --from 0,0 --to 4095,0", corridor, &csv, NULL), ==, 0);
  g_assert_cmpstr (csv, ==, want->str);
  g_assert_cmpint (run ("solve - --from 0,0 --to 4095,0", corridor, &verdict, NULL), ==, 0);
  g_assert_null (strchr (verdict, '*'));
}

static void
test_published_lengths (gconstpointer algorithm)
{
  static const struct
  {
    const char *name;
    int queries;
  } samples[] = {
    { "arena.map.scen", 160 },           { "brc000d.map.scen", 850 },
    { "den312d.map.scen", 320 },         { "lak110d.map.scen", 70 },
    { "maze-32-32-2-even-1.scen", 230 }, { "warehouse-10-20-10-2-1-even-1.scen", 450 },
  };
  const char *maps = g_getenv ("GRIDWAVE_REAL_MAPS");
  g_autofree char *folder = maps != NULL ? g_build_filename (maps, "movingai", NULL) : NULL;

  if (folder == NULL || !g_file_test (folder, G_FILE_TEST_IS_DIR))
  {
    g_test_skip ("GRIDWAVE_REAL_MAPS has no movingai folder");
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
  {
    g_autofree char *arguments =
        g_strdup_printf ("scenarios \"$GRIDWAVE_REAL_MAPS\"/movingai/%s --json --algorithm %s",
                         samples[i].name, (const char *) algorithm);
    g_autofree char *want =
        g_strdup_printf ("*\"matched\": %d, \"mismatched\": 0,*", samples[i].queries);

    test_example (&(Example){ NULL, arguments, "", 0, want, "" });
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  program = argv[1];
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    g_test_add_data_func (examples[i].name, &examples[i], test_example);
  g_test_add_func ("/solve/path-is-drawn", test_path_is_drawn);
  g_test_add_func ("/long-corridor", test_long_corridor);
  g_test_add_data_func ("/published/astar", "astar", test_published_lengths);
  g_test_add_data_func ("/published/jps", "jps", test_published_lengths);
  return g_test_run ();
}
