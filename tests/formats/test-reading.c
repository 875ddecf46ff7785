#include "base/error.h"
#include "formats/readers/map-file.h"
#include "support/drawn-map.h"
#include "support/patterns.h"
#include "support/read-map.h"

#define NATIVE "[Gridwave]\nversion=1\n"
#define ONE_IS_WALL "Each 1 was read as a wall."
#define OCTILE "type octile\nheight 2\nwidth 4\nmap\n"

typedef struct
{
  const char *name, *text;
  const char *drawing;
  const char *notice; /* the first, if any */
} Accepted;

typedef struct
{
  const char *name, *text;
  GwError code;
  const char *pattern;
} Refused;

static const Accepted accepted[] = {
  { "maze/legend", "#%@X█\n.O0 9\nA2..G", "#####\n....9\nS2..E" },
  { "maze/stripped-row", "S #\n\n# E\n  #", "S.#\n...\n#.E\n..#" },
  { "maze/one-stripped-row", "S#E\n\n###", "S#E\n...\n###" },
  { "maze/terrain-on-the-edge", "S#E\n #\n 3", "S#E\n.#.\n.3." },
  { "maze/wide-gaps", "S  .\n#  E", "S.\n#E" },
  { "maze/no-break-gaps", "S\u00A0#\u00A0.\n#\u00A0#\u00A0E", "S#.\n##E" },
  { "maze/key-below", "#S.E#\n#####\n\nS = start\nE = end\n# = wall", "#S.E#\n#####",
    "Lines 4 to 6*" },
  { "maze/wall-with-no-post", "+--+--+\n|S |E |\n|  |  |\n|     |\n+-----+",
    "#####\n#S#E#\n#.#.#\n#...#\n#####", "*2 × 2 rooms*" },
  { "maze/box-with-no-post", "┌───┐\n│S  │\n├── │\n│  E│\n└───┘",
    "#####\n#S..#\n###.#\n#..E#\n#####", "*2 × 2 rooms*" },
  { "maze/marks-in-openings", "+--+--+\nS     E\n+--+--+", "#####\nS...E\n#####", "*2 × 1 rooms*" },
  { "table/stray-blank-line", "S,#\n\n0,0\n0,E", "S#\n..\n.E" },
  { "table/empty-edge", "S,#,\n,E,\n,,", "S#.\n.E.\n...", "*at the edge*" },
  { "table/sparse-ones", "1,,\n,1,\n,,1", "#..\n.#.\n..#", ONE_IS_WALL },
  { "table/sparse-terrain", "5,,\nS,#,E\n,#,", "5..\nS#E\n.#." },
  { "table/two-letters", "A,B\n0,#\n0,0", ".#\n..", "Line 1 was*" },
  { "table/bare-index", "0,S,#\n1,.,.\n2,.,.\n3,.,E", "S#\n..\n..\n.E", "The labels*" },
  { "list/matrix", "maze = [0 0 1;\n        0 1 0];", "..#\n.#.", ONE_IS_WALL },
  { "list/flat-in-c", "int m[2][3] = {\n 1, 1, 1,\n 1, 0, 1};", "###\n#.#", ONE_IS_WALL },
  { "list/strings-of-bits", "[\"010\", \"000\"]", ".#.\n...", ONE_IS_WALL },
  { "list/tuple-of-strings", "grid = (\"S.#\", \"..E\")", "S.#\n..E" },
  { "string/escaped-breaks", "s = \"S.#\\n..E\"", "S.#\n..E" },
  { "string/unaligned", "m = \"\"\"#S##\n  #E\"\"\"", "#S##\n..#E" },
  { "string/here-document", "m = <<~EOS\n  S.#\n  ..E\nEOS", "S.#\n..E", "Line 1 was*" },
  { "maze/footer", "S.#\n\n# made in class\n", "S.#", "Line 3 was left out*" },
  { "maze/title-as-wide", "Level\nS.#..\n..#.E", "S.#..\n..#.E", "Line 1 was left out*" },
  { "maze/terrain-as-wide", "999\nS.#\n..E", "999\nS.#\n..E" },
  { "maze/floor-letters", "SFF\nX#F\nEFF", "S..\n##.\nE.." },
  { "maze/compact-boxes", "┌─┬─┐\n│ ╵ │\n└───┘", "#####\n#.#.#\n#.#.#\n#...#\n#####",
    "*2 × 2 rooms*" },
  { "maze/underscores", " _ _\n|_  |\n|_ _|", "#####\n#...#\n###.#\n#...#\n#####",
    "*2 × 2 rooms*" },
  { "table/ruled", "+---+---+\n| S | . |\n+---+---+\n| # | E |\n+---+---+", "S.\n#E" },
  { "table/ruled-in-boxes", "┌───┬───┐\n│ S │ . │\n├───┼───┤\n│ # │ E │\n└───┴───┘", "S.\n#E" },
  { "table/empty-cells", "S,,X\n,,\nX,E,", "S.#\n...\n#E." },
  { "table/quoted-break", "\"My\nmaze 2\",,\nS,#,0\n0,0,E", "S#.\n..E", "Line 1 was*" },
  { "table/single-quotes", "'S','#'\n'.','E'", "S#\n.E" },
  { "list/booleans", "[[True, False]]", "#.", ONE_IS_WALL },
  { "list/beside-others", "moves = [(0, 1), (-1, 0)]\ngrid = [[0, 0, 0], ['S', 0, 'E']]",
    "...\nS.E", "Line 1 was*" },
  { "list/in-yaml", "name: yard\ngrid: [[0, 0], ['S', 'E']]", "..\nSE", "Line 1 was*" },
  { "list/yaml-items", "name: yard\ngrid:\n  - [0, 0]\n  - [S, E]", "..\nSE", "Lines 1 to 2*" },
  { "list/yaml-strings", "name: yard\ngrid:\n  - \"S.#\"\n  - '..#'\n\n  # exit\n  - \"#.E\"",
    "S.#\n..#\n#.E", "Lines*" },
  { "list/yaml-items-wrapped", "grid:\n- [S, 0,\n  0]\n- [0, X, E]", "S..\n.#E", "Line 1 was*" },
  { "maze/lower-case", "axo\n.xf\n", "S#.\n.#E" },
  { "maze/one-cell", ".", "." },
  { "maze/short-rows", "S###    \n#\n##B\n", "S###\n#...\n##E." },
  { "maze/indented", "  S..\n  ###\n  E..", "S..\n###\nE..", "The indentation*" },
  { "maze/indented-by-tabs", "\tS #\n\t# E", "S.#\n#.E", "The indentation*" },
  { "maze/indented-strings", "  \"S.#\",\n  \"#.E\"", "S.#\n#.E" },
  { "maze/blank-among-dots", "\nS.#\n\n#.E\n\n", "S.#\n#.E" },
  { "maze/title", "Maze 1\n======\n\nS.#\n#.E", "S.#\n#.E", "Lines 1 to 2 were left out*" },
  { "maze/chinese-title", "迷宫\nS.E", "S.E", "Line 1 was left out*" },
  { "maze/title-like-header", "Type two\nS.E", "S.E", "Line 1 was left out*" },
  { "maze/ones", "S01\n10E", "S.#\n#.E", "*1 was read as a wall*" },
  { "maze/size-first", "2 4\nS.#.\n#.E.", "S.#.\n#.E.", "Line 1 was left out*" },
  { "maze/quoted-rows", "\"S.#\",\n\"#.E\"", "S.#\n#.E" },
  { "maze/no-break-space", "S\u00A0#\n#\u00A0E", "S.#\n#.E" },
  { "maze/title-with-commas", "Maze, by us, today\nS #\n# E", "S.#\n#.E", "Line 1 was*" },
  { "maze/title-version", "Version 1\nS.#\n#.E", "S.#\n#.E", "Line 1 was*" },
  { "maze/path-below", "S.\n#E\nPath: [(0, 0), (1, 0)]", "S.\n#E", "Line 3 was*" },
  { "maze/ones-and-spaces", "111 1\n1   1\n1 1 1", "###.#\n#...#\n#.#.#", "*1 was read*" },
  { "pacman/layout", "%%%%%%\n%G .o%\n%P.SX%\n%%%%%%", "######\n#..E.#\n#S...#\n######" },
  { "pacman/no-food", "%%%\n%p%", "###\n#S#" },
  { "table/commas", "0,1,0\n1,0,0", ".#.\n#..", ONE_IS_WALL },
  { "table/semicolons", "0;1,0;0,0\n1;0;0", ".#.\n#..", ONE_IS_WALL },
  { "table/tabs", "0\t1\t0\n1\t0\t0", ".#.\n#..", ONE_IS_WALL },
  { "table/spaces", " 0  1 0\n1 0\t0", ".#.\n#..", ONE_IS_WALL },
  { "table/spaced-markers", "S 1 0\n1 0 E", "S#.\n#.E", ONE_IS_WALL },
  { "table/spaced-symbols", "S # .\n# . E", "S#.\n#.E" },
  { "table/quoted", "\"s\", \"#\" ,\"0\"\n\"x\",\" \",\"e\",\"\"", "S#.\n#.E" },
  { "table/floats", "0.000000000000000000e+00 1.000000000000000000e+00\n1. -0.0", ".#\n#.",
    ONE_IS_WALL },
  { "table/terrain", "S,#,9\n.,2,E", "S#9\n.2E" },
  { "table/only-terrain", "S,9\n2,E", "S9\n2E" },
  { "table/trailing-commas", "0,0,\n\n,,\n0,0,", "..\n.." },
  { "table/empty-tabs", "S\t\tX\n\t\t\nX\tE\t", "S.#\n...\n#E." },
  { "table/indented", ",,S,#\n,,.,E", "S#\n.E" },
  { "table/title", "Level 1,,\nleft,mid,right\nS,#,.\n#,.,E", "S#.\n#.E", "Lines 1 to 2 were*" },
  { "table/size-first", "2 3\nS 0 0\n0 0 E", "S..\n..E", "Line 1 was*" },
  { "table/column-numbers", "0,1,2\nS,0,0\n0,0,E", "S..\n..E", "Line 1 was*" },
  { "list/json", "[[0,1,0],[1,0,0]]", ".#.\n#..", ONE_IS_WALL },
  { "list/json-object", "{\"at\": [0, 0], \"grid\": [\n[\n0,\n1\n],\n[\n1,\n0\n]\n]\n}", ".#\n#.",
    ONE_IS_WALL },
  { "list/python", "grid = [  # [[2]]\n  [0, 1.0,],  # it's open\n  [1, 0],\n]", ".#\n#.",
    ONE_IS_WALL },
  { "list/tuples", "maze = ((0, 1),\n (1, 0))", ".#\n#.", ONE_IS_WALL },
  { "list/c", "int a[2][2] = { /* top,\n */ {0, 1.0f}, // {\n {1, 0} };", ".#\n#.", ONE_IS_WALL },
  { "list/numpy-print", "[[0. 1.]\n [1. 0.]]", ".#\n#.", ONE_IS_WALL },
  { "list/numpy-repr", "array([[0, 1],\n [1, 0]], dtype=uint8)", ".#\n#.", ONE_IS_WALL },
  { "list/printed-rows", "[0, 1]\n[1, 0]\n", ".#\n#.", ONE_IS_WALL },
  { "list/matlab", "[0 1; 1 0]", ".#\n#.", ONE_IS_WALL },
  { "list/characters", "[['S', '#', ' '], [\"\\u2588\", '9', 'E']]", "S#.\n#9E" },
  { "list/java", "[[S, #, .], [., E, #]]", "S#.\n.E#" },
  { "list/strings", "maze = [\n \"S# \",\n '#3E',\n]", "S#.\n#3E" },
  { "list/program", "import numpy\n\nm = [['S', 0], [0, 'E']]", "S.\n.E", "Line 1 was*" },
  { "pgm/text", "P2\n# robot\n3 2 # size\n255\n0 205 206\n254 255 1", "##.\n..#" },
  { "pgm/scaled", "P2 3 1 15 12 13 0", "#.#" },
  { "moving-ai/symbols", OCTILE ".GS@\nOTW.", "...#\n###.", "Water*" },
  { "moving-ai/case", "TYPE Octile\nWidth\t4\nHEIGHT  2\nMAP\n.gs@\notw.\n\n\n", "...#\n###.",
    "Water*" },
  { "moving-ai/title", "Level\n" OCTILE "....\n@@@@", "....\n####", "Line 1 was*" },
  { "moving-ai/footer", OCTILE "....\n@@@@\nThe end", "....\n####", "Line 7 was*" },
  { "native/plain", NATIVE "start=0,0\nend=2,1\n[Grid]\n.#9\n#2.\n", "S#9\n#2E" },
  { "native/by-hand", "# Mine\n[gridwave]\n Version = 1\nEND = 1, 1 \n[GRID]\n  .#\n\n  #.",
    ".#\n#E" },
};

static const Refused refused[] = {
  { "maze/short-among-dots", "S..\n##\nE..", GW_ERROR_AMBIGUOUS, "Line 2: “##” has 2 cells*3." },
  { "maze/stray-space", " S..\n###\nE..", GW_ERROR_AMBIGUOUS, "Line *: * cells*" },
  { "maze/lost-indentation", "#####\n  #S E#\n  #####", GW_ERROR_AMBIGUOUS, "Line 1: *" },
  { "maze/open-margin", " S #\n ##E", GW_ERROR_AMBIGUOUS, "Line 1: “S #”*indentation*" },
  { "maze/words-inside", "S..\nhello\n..E", GW_ERROR_AMBIGUOUS, "Line 2: “hello”*both sides*" },
  { "maze/remark", "S..# <- start\n..#.\n...E", GW_ERROR_AMBIGUOUS, "Line 1: *neither*" },
  { "maze/other-height", "2 3\nS..\n...\n..E", GW_ERROR_AMBIGUOUS, "Line 1: *size*3 rows*" },
  { "maze/two-cases", "3 3\n...\n..#\n...\n3 3\n...\n#..\n...", GW_ERROR_AMBIGUOUS, "Line *" },
  { "maze/two-sizes", "S.#\n..E\n\n#..#\n....", GW_ERROR_AMBIGUOUS, "Line 4: *second map*" },
  { "maze/under-dashed-notes", "Notes:\n- \"S\"\n- \"E\"\n\nS.#\n..#\n..E", GW_ERROR_AMBIGUOUS,
    "Line 5: *second map*" },
  { "maze/only-a-rule", "Some words\n|---|---|\nand more", GW_ERROR_AMBIGUOUS, "*No grid*" },
  { "maze/two-walled", "###\n# #\n###\n\n###\n# #\n###", GW_ERROR_AMBIGUOUS,
    "Line 5: *second map*" },
  { "maze/gaps-or-floor", "S # E\n  #  \n     ", GW_ERROR_AMBIGUOUS, "*more than one way*" },
  { "maze/prose", "A note about maps.\nIt has no grid,\nonly words.", GW_ERROR_AMBIGUOUS,
    "*No grid*" },
  { "table/short-row", "S,#,.\n.,E", GW_ERROR_AMBIGUOUS, "Line 2: “.,E” has 2 cells*" },
  { "maze/short-letter-row", "SFFF\nFXFG\nXX", GW_ERROR_AMBIGUOUS, "Line 3: *2 cells*" },
  { "table/short-among-numbers", "S,0,E\n0,0,0,1\n0,0,1,0", GW_ERROR_AMBIGUOUS, "Line *" },
  { "table/of-rooms", "cell,E,W,N,S\n1,1,0,0,1\n2,0,1,0,1", GW_ERROR_AMBIGUOUS, "*record*" },
  { "table/cut-short", "0,1,0\n0,1,0\n0,1", GW_ERROR_AMBIGUOUS, "Line 3: “0,1”*" },
  { "table/other-separator", "0,1,0\n0,1,0\n0,0,0\n0;1;0", GW_ERROR_AMBIGUOUS, "Line 4: “0;1;0”*" },
  { "table/spacer", "Title,,\n,,\nS,#,E\n,#,", GW_ERROR_AMBIGUOUS, "Line 2: *empty row*" },
  { "table/of-cells", "x,y,wall\n0,0,1\n1,0,0\n2,0,0", GW_ERROR_AMBIGUOUS, "*record*" },
  { "list/short-row", "[[0, 1, 0],\n [0, 0],\n [1, 1, 0]]", GW_ERROR_AMBIGUOUS,
    "Line 2: *2 cells*" },
  { "list/two", "a = [[0, 1]]\nb = [[1, 0]]", GW_ERROR_AMBIGUOUS, "Line 2: *second map*" },
  { "list/flat", "{\"width\": 2, \"data\": [0, 1, 0, 0]}", GW_ERROR_INVALID, "*JSON*" },
  { "foreign/ldtk", "{\"jsonVersion\": \"1.5\", \"a\": [[0, 1]]}", GW_ERROR_INVALID, "*LDtk*" },
  { "foreign/yaml", "size: [3, 3]\nobstacles: [[0, 1], [1, 0]]", GW_ERROR_INVALID, "*YAML*" },
  { "foreign/html", "<table><tr><td>#</td></tr></table>", GW_ERROR_INVALID, "*HTML*" },
  { "foreign/binary", "\x1f\x8b\x08\xff", GW_ERROR_INVALID, "*of the type*" },
  { "empty", "", GW_ERROR_INVALID, "*empty*" },
  { "blank", " \n\n", GW_ERROR_INVALID, "*empty*" },
  { "not-utf8", "S.\n\xff.", GW_ERROR_INVALID, "Line 2: *UTF-8*" },
  { "maze/symbol", "S.#\n.?.\n..E", GW_ERROR_AMBIGUOUS, "Line 2: *“?”*" },
  { "maze/symbol-on-top", "#.Q.#\nS...E", GW_ERROR_AMBIGUOUS, "Line 1: *“Q”*" },
  { "maze/symbol-by-marker", "...\nS?E", GW_ERROR_AMBIGUOUS, "Line 2: *“?”*" },
  { "maze/unseen-symbol", "S\t.E", GW_ERROR_AMBIGUOUS, "Line 1: *U+0009*" },
  { "maze/two-starts", "S.\n\n.A", GW_ERROR_AMBIGUOUS, "Line 3: *not clear*“A”*" },
  { "maze/one-among-costs", "S2\n1E", GW_ERROR_AMBIGUOUS, "Line 2: *“1”*" },
  { "pacman/two", "%%%%\n%PP%", GW_ERROR_AMBIGUOUS, "Line 2: *“P”*" },
  { "table/tile-ids", "0,0\n1,2\n-1,17.0", GW_ERROR_AMBIGUOUS, "Line 1: *“0” “1” “2” “-1” “17”*" },
  { "table/costs-or-ids", "S,0\n5,E", GW_ERROR_AMBIGUOUS, "*“5”*" },
  { "table/words", "wall,floor\nWALL,wall", GW_ERROR_AMBIGUOUS, "*symbols “wall” “floor” mean*" },
  { "table/damaged-top", "0,n/a,0\n0,0,0", GW_ERROR_AMBIGUOUS, "Line 1: *“n/a”*" },
  { "list/cut-off", "[[0, 1],\n[1, 0]", GW_ERROR_INVALID, "Line 2: *ends before*" },
  { "list/deep", "[[[0, 1]], [[1, 0]]]", GW_ERROR_INVALID, "*nested too deeply*" },
  { "list/elided", "[[0 1 ... 0]\n ...\n [1 0 ... 0]]", GW_ERROR_INVALID, "Line 1: *“...”*" },
  { "list/computed", "[[0] * 5 for _ in range(5)]", GW_ERROR_INVALID, "*“*”*" },
  { "list/empty-row", "[[]]", GW_ERROR_INVALID, "*empty*" },
  { "pgm/cut-off", "P2 2 2 255 0 0 0", GW_ERROR_INVALID, "*fewer pixels*" },
  { "pgm/too-long", "P2 2 1 255 0 0 0", GW_ERROR_INVALID, "*more pixels*" },
  { "pgm/lying", "P5 4096 4096 255\nabc", GW_ERROR_INVALID, "*fewer pixels*" },
  { "pgm/huge", "P5 99999999999999999999999 1 255\n", GW_ERROR_LIMIT, "*4096*" },
  { "pgm/no-white", "P2 1 1 0 0", GW_ERROR_INVALID, "*header*" },
  { "pgm/too-bright", "P2 2 1 15 0 16", GW_ERROR_INVALID, "*1,0*15*" },
  { "foreign/spreadsheet", "PK\x03\x04", GW_ERROR_INVALID, "*CSV*" },
  { "foreign/scenarios", "version 1\n0 m 5 2 0 0 2 1 2.4", GW_ERROR_INVALID, "*scenario file*" },
  { "moving-ai/type", "type octile-corner\nheight 1\nwidth 1\nmap\n.", GW_ERROR_INVALID,
    "Line 1: *“octile-corner”*" },
  { "moving-ai/no-width", "type octile\nheight 1\nmap\n.", GW_ERROR_INVALID, "Line 3: *header*" },
  { "moving-ai/size", "type octile\nheight x\nwidth 1\nmap\n.", GW_ERROR_INVALID, "Line 2: “x”*" },
  { "moving-ai/huge", "type octile\nheight 1\nwidth 4294967297\nmap\n.", GW_ERROR_LIMIT,
    "Line 3: *4096*" },
  { "moving-ai/cut-off", OCTILE "....\n", GW_ERROR_INVALID, "Line 5: *after 1 row,*" },
  { "moving-ai/short-row", OCTILE "....\n...", GW_ERROR_INVALID, "Line 6: *3*4*" },
  { "moving-ai/extra-row", OCTILE "....\n....\n....", GW_ERROR_INVALID, "Line 7: *more rows*" },
  { "moving-ai/symbol", OCTILE "....\n.é..", GW_ERROR_AMBIGUOUS, "Line 6: *“é”*" },
  { "native/newer", "[Gridwave]\nnew=1\nversion=3\n???", GW_ERROR_INVALID, "Line 3: *version 3*" },
  { "native/no-version", "[Gridwave]\n[Grid]\n.", GW_ERROR_INVALID, "*version=1*" },
  { "native/syntax", NATIVE "start 0,0\n[Grid]\n.", GW_ERROR_INVALID, "Line 3: “start 0,0”*" },
  { "native/two-escapes", NATIVE "note=C:\\maps\\\n[Grid]\n.", GW_ERROR_INVALID,
    "Line 3: *backslash*" },
  { "native/escape", NATIVE "note=a\\b\n[Grid]\n.", GW_ERROR_INVALID, "Line 3: *backslash*" },
  { "native/key", NATIVE "[Rules]\ntie=oldest\n[Grid]\n.", GW_ERROR_INVALID, "Line 4: “tie”*" },
  { "native/rule", NATIVE "[Rules]\nties=any\n[Grid]\n.", GW_ERROR_INVALID, "Line 4: “any”*" },
  { "native/twice", NATIVE "end=0,0\nend=1,0\n[Grid]\n..", GW_ERROR_AMBIGUOUS, "Line 4: “end”*" },
  { "native/on-wall", NATIVE "start=1,0\n[Grid]\n.#", GW_ERROR_INVALID, "Line 3: *1,0 is a wall*" },
  { "native/outside", NATIVE "end=-1,0\n[Grid]\n.#", GW_ERROR_INVALID, "Line 3: *outside*" },
  { "native/ragged", NATIVE "[Grid]\n..\n...", GW_ERROR_INVALID, "Line 5: *3*2*" },
  { "native/no-grid", NATIVE, GW_ERROR_INVALID, "*without a [Grid]*" },
  { "native/no-rows", NATIVE "[Grid]\n", GW_ERROR_INVALID, "Line 3: *no rows*" },
};

static GwLoadedMap *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return read_map_bytes (bytes, error);
}

static void
assert_reads_as (const char *text, const Accepted *example)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLoadedMap) loaded = read_text (text, &error);
  g_autoptr (GwMap) want = drawn_map (example->drawing);

  g_assert_no_error (error);
  g_assert_true (gw_grid_equal (loaded->map->grid, want->grid));
  assert_same_markers (loaded->map, want);
  g_assert_cmpint (loaded->is_native, ==, g_str_has_prefix (example->name, "native"));
  g_assert_cmpint (loaded->map->rules.diagonals == GW_DIAGONALS_BOTH_OPEN, ==,
                   g_str_has_prefix (example->name, "moving-ai"));
  g_assert_cmpuint (loaded->notices->len, ==, example->notice != NULL);
  if (example->notice != NULL)
    assert_matches (loaded->notices->pdata[0], example->notice);
}

static void
test_accepted (gconstpointer data)
{
  static const char *const endings[] = { "\r\n", "\r", "\r\r\n", "  \n" };
  const Accepted *example = data;

  assert_reads_as (example->text, example);
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
  {
    g_autoptr (GString) text = g_string_new (example->text);

    /* Spaces after a row are cells where the floor is spaces. */
    if (*endings[i] == ' ' && strpbrk (example->text, ".0") == NULL)
      continue;
    g_string_replace (text, "\n", endings[i], 0);
    g_string_prepend (text, "\xEF\xBB\xBF");
    assert_reads_as (text->str, example);
  }
}

static void
test_refused (gconstpointer data)
{
  const Refused *example = data;
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (example->text, &error));
  g_assert_error (error, GW_ERROR, (int) example->code);
  assert_matches (error->message, example->pattern);
}

static void
test_cut_anywhere (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (accepted); i++)
    for (gsize length = 0; length < strlen (accepted[i].text); length++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (accepted[i].text, length);
      g_autoptr (GError) error = NULL;
      g_autoptr (GwLoadedMap) loaded = read_map_bytes (bytes, &error);

      g_assert_true ((loaded == NULL) == (error != NULL));
    }
}

static void
test_side_limit (gconstpointer prefix)
{
  static const char *const cells[] = { ".", ".\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
  {
    g_autoptr (GString) text = g_string_new (prefix);
    g_autoptr (GError) error = NULL;

    for (int n = 0; n < 4096; n++)
      g_string_append (text, cells[i]);

    g_autoptr (GwLoadedMap) largest = read_text (text->str, &error);

    g_assert_no_error (error);
    g_assert_cmpuint (gw_grid_n_open (largest->map->grid), ==, 4096);
    g_assert_null (read_text (g_string_append (text, cells[i])->str, &error));
    g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
  }
}

static void
test_table_limit (void)
{
  /* An opening, what is repeated, and a closing. */
  static const char *const shapes[][3] = {
    { "", "0,", "" },     { "", "0 ", "" },     { "", "0,0\n", "" },
    { "[[", "0,", "]]" }, { "[", "[0],", "]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (shapes); i++)
    for (int count = 4096; count <= 4097; count++)
    {
      g_autoptr (GString) text = g_string_new (shapes[i][0]);
      g_autoptr (GError) error = NULL;

      for (int n = 0; n < count; n++)
        g_string_append (text, shapes[i][1]);

      g_autoptr (GwLoadedMap) loaded =
          read_text (g_string_append (text, shapes[i][2])->str, &error);

      if (count == 4096)
        g_assert_cmpint (MAX (loaded->map->grid->width, loaded->map->grid->height), ==, 4096);
      else
        g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
    }
}

static void
test_symbol_limit (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int n = 0; n < 5000; n++)
    g_string_append_printf (text, "%d%c", 7 * n, n % 100 == 99 ? '\n' : ',');
  g_assert_null (read_text (text->str, &error));
  g_assert_error (error, GW_ERROR, GW_ERROR_LIMIT);
}

static void
test_real_maps (void)
{
  const char *maps = g_getenv ("GRIDWAVE_REAL_MAPS");
  g_autofree char *folder = maps != NULL ? g_build_filename (maps, "movingai", NULL) : NULL;
  g_autoptr (GDir) dir = folder != NULL ? g_dir_open (folder, 0, NULL) : NULL;
  guint count = 0;

  if (dir == NULL)
  {
    g_test_skip ("GRIDWAVE_REAL_MAPS has no movingai folder");
    return;
  }
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".map"))
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autofree char *text = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (GwLoadedMap) loaded = read_map_file (file, NULL, &error);
      guint n_open = 0;

      g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
      if (strstr (text, "octile-corner") != NULL)
      {
        g_assert_error (error, GW_ERROR, GW_ERROR_INVALID);
        continue;
      }
      g_assert_no_error (error);
      for (const char *at = strstr (text, "\nmap"); *at != '\0'; at++)
        n_open += strchr (".GSgs", *at) != NULL;
      g_assert_cmpuint (gw_grid_n_open (loaded->map->grid), ==, n_open);
      count++;
    }
  g_assert_cmpuint (count, >, 0);
}

static void
add_example (const char *group, const char *name, gconstpointer example, GTestDataFunc test)
{
  g_autofree char *path = g_strconcat (group, name, NULL);

  g_test_add_data_func (path, example, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (accepted); i++)
    add_example ("/accepted/", accepted[i].name, &accepted[i], test_accepted);
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    add_example ("/refused/", refused[i].name, &refused[i], test_refused);
  g_test_add_func ("/cut-anywhere", test_cut_anywhere);
  g_test_add_data_func ("/side-limit/maze", "", test_side_limit);
  g_test_add_data_func ("/side-limit/native", NATIVE "[Grid]\n", test_side_limit);
  g_test_add_func ("/side-limit/tables", test_table_limit);
  g_test_add_func ("/symbol-limit", test_symbol_limit);
  g_test_add_func ("/real-maps", test_real_maps);
  return g_test_run ();
}
