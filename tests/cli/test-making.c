/* generate and convert. Each example is a shell script, run in an empty folder, in which cli is the
 * real program. */
#include <gio/gio.h>

#include "support/patterns.h"

#define NO_FILE_LEFT "; status=$?; ls -A; exit $status"
#define IS_INPUT "gridwave-cli: *: The map was read from this file*\n"
#define PREAMBLE                                                                                   \
  "cli() { \"$0\" \"$@\"; }; folder=$(mktemp -d) && cd \"$folder\" || exit 99; "                   \
  "trap 'rm -r \"$folder\"' EXIT; "

typedef struct
{
  const char *name, *script;
  int status;
  const char *output, *errors; /* patterns, in which * is anything */
} Example;

static const Example examples[] = {
  { "/generate/corridor", "cli generate maze --size 7x1 -o a.txt && cat a.txt", 0, "#S...E#\n",
    "" },
  { "/generate/every-kind-is-solved",
    "for kind in maze division rooms scatter terrain; do cli generate $kind --size 90x61 --seed 3 "
    "-o a.gridwave && cli solve a.gridwave --json | cut -c 1-14; done | uniq -c",
    0, "* 5 {\"found\": true\n", "" },
  { "/generate/seed-decides",
    "for seed in '' --seed=1 --seed=4294967295; do cli generate Rooms --size 40X30 $seed -o a.csv "
    "&& cksum a.csv; done | uniq -c",
    0, "* 2 *\n* 1 *\n", "" },
  { "/generate/warns", "cli generate terrain --size 30x20 -o a.map && head -n 3 a.map", 0,
    "type octile\nheight 20\nwidth 30\n", "gridwave-cli: a.map: Terrain is *" },
  { "/generate/help", "cli generate --help", 0, "*KIND*\n  division *--seed*", "" },
  { "/generate/no-kind", "cli generate --size 5x5 -o a.txt" NO_FILE_LEFT, 2, "",
    "*maze, division, rooms, scatter, terrain\n" },
  { "/generate/bad-kind", "cli generate cave --size 5x5 -o a.txt" NO_FILE_LEFT, 2, "", "*maze, *" },
  { "/generate/no-size", "cli generate maze -o a.txt" NO_FILE_LEFT, 2, "", "*--size 40x30*" },
  { "/generate/bad-size", "cli generate maze --size 5x5x5 -o a.txt" NO_FILE_LEFT, 2, "",
    "*--size 40x30*" },
  { "/generate/zero-size", "cli generate maze --size 0x5 -o a.txt" NO_FILE_LEFT, 2, "",
    "*0 × 5*1 to 4096*" },
  { "/generate/huge-size", "cli generate maze --size 5x4294967301 -o a.txt" NO_FILE_LEFT, 2, "",
    "*5 × 4294967301*4096*" },
  { "/generate/bad-seed", "cli generate maze --size 5x5 --seed -1 -o a.txt" NO_FILE_LEFT, 2, "",
    "*--seed*0 to 4294967295*" },
  { "/generate/no-output", "cli generate maze --size 5x5", 2, "", "*with -o*" },
  { "/convert/no-markers", "echo '.#.' | cli convert - -o A.CSV && cat A.CSV", 0, "0,1,0\n", "" },
  { "/convert/flags",
    "echo '.#.' | cli convert - --from 2,0 --algorithm astar -o a.gridwave && cat a.gridwave", 0,
    "[Gridwave]\nversion=1\nstart=2,0\n\n[Rules]\nalgorithm=astar\n\n[Grid]\n.#.\n", "" },
  { "/convert/warns", "echo S3E | cli convert - --diagonals both-open -o a.map", 0, "",
    "gridwave-cli: a.map: Terrain is written as open cells of cost 1.\n"
    "gridwave-cli: a.map: The start and the end are left out.\n" },
  { "/output/is-the-input",
    "echo S.E > a.txt; ln -s a.txt soft.txt; ln a.txt hard.txt; ln -s . here; "
    "for name in a.txt ./a.txt \"$PWD/a.txt\" here/a.txt soft.txt hard.txt; do "
    "cli convert a.txt --to 1,0 -o \"$name\"; echo $?; done | uniq -c; cat *.txt",
    0, "* 6 2\nS.E\nS.E\nS.E\n", IS_INPUT },
  { "/output/is-behind-the-input",
    "echo S.E > a.txt; ln -s a.txt b; cli convert b --to 1,0 -o a.txt; echo $?; cat a.txt", 0,
    "2\nS.E\n", IS_INPUT },
  { "/output/is-standard-input",
    "echo S.E > a.csv; cli convert - -o a.csv < a.csv; echo $?; cat a.csv", 0, "2\nS.E\n",
    IS_INPUT },
  { "/output/is-the-picture", "echo S.E > a.png; cli render a.png -o a.png; echo $?; cat a.png", 0,
    "2\nS.E\n", IS_INPUT },
  { "/output/is-only-named-gridwave",
    "echo S.E > a.gridwave; cli convert a.gridwave -o a.gridwave; echo $?; cat a.gridwave", 0,
    "2\nS.E\n", IS_INPUT },
  { "/output/is-gridwave-named-otherwise",
    "echo S.E | cli convert - -o a.gridwave; mv a.gridwave a.txt; cli convert a.txt -o a.txt; echo "
    "$?; cat a.txt",
    0, "2\n[Gridwave]*", IS_INPUT },
  { "/output/gridwave-in-place",
    "echo S.E | cli convert - -o a.gridwave && cli convert a.gridwave --to 1,0 -o a.gridwave && "
    "cat a.gridwave",
    0, "*end=1,0*", "" },
  { "/output/replaces-another-file",
    "echo S.E > a.txt; cp a.txt b.txt; cli convert a.txt --to 1,0 -o b.txt && cat b.txt", 0,
    "SE.\n", "" },
  { "/output/hard-links",
    "echo old > a.txt; ln a.txt b.txt; echo SE | cli convert - -o a.txt && cat a.txt b.txt", 0,
    "SE\nold\n", "gridwave-cli: a.txt: *(hard links)*\n" },
  { "/output/file-size-limit", "ulimit -f 1; cli generate maze --size 99x99 -o a.txt" NO_FILE_LEFT,
    2, "", "gridwave-cli: a.txt: *File too large\n" },
  { "/convert/bad-ending", "echo SE | cli convert - -o a.png" NO_FILE_LEFT, 2, "",
    "gridwave-cli: -o a.png: *.gridwave, .map, .txt, .csv\n" },
  { "/convert/marker-on-wall", "echo '.#.' | cli convert - --to 1,0 -o a.txt" NO_FILE_LEFT, 2, "",
    "gridwave-cli: --to: *" },
  { "/convert/bad-input-keeps-old-file",
    "echo old > a.txt; echo 'S?E' | cli convert - -o a.txt; echo $?; cat a.txt", 0, "2\nold\n",
    "*standard input*" },
  { "/convert/no-folder", "echo S3E | cli convert - -o gone/a.map" NO_FILE_LEFT, 2, "",
    "gridwave-cli: gone/a.map: *" },
};

static char *program;

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autofree char *script = g_strconcat (PREAMBLE, example->script, NULL);
  g_autofree char *output = NULL, *errors = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "sh",
                        "-c", script, program, NULL);

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, &errors, NULL));
  assert_matches (errors, example->errors);
  assert_matches (output, example->output);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, example->status);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);

  g_autofree char *path = g_canonicalize_filename (argv[1], NULL);

  program = path;
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    g_test_add_data_func (examples[i].name, &examples[i], test_example);
  return g_test_run ();
}
