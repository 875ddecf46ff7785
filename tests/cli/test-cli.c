/* Runs the real program, whose path is the argument, through a shell as a user would. */
#include "config.h"

#include <gio/gio.h>

#define CSV_HEADER "step,x,y,g,h,f,parent_x,parent_y\n"
#define WITH_RULES                                                                                 \
  "[Gridwave]\nversion=1\nstart=0,0\nend=1,1\n[Rules]\ndiagonals=always\n[Grid]\n.#\n#.\n"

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
    "\"reason\": null, \"expanded\": 3, \"largest_frontier\": 1, \"scanned\": 0, \"path\": [[0, 0], [1, 0], [2, 0]]}\n",
    "" },
  { "/solve/not-optimal", "solve --json -", "S9E\n...", 0,
    "*\"moves\": 2, \"cost\": 10, \"least_cost\": 4, \"optimal\": false, \"reason\": \"ignores-terrain\"*", "" },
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

  if (!g_pattern_match_simple (example->errors, errors))
    g_assert_cmpstr (errors, ==, example->errors);
  if (!g_pattern_match_simple (example->output, output))
    g_assert_cmpstr (output, ==, example->output);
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
  return g_test_run ();
}
