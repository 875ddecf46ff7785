#include "formats/readers/scenario-file.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/io/file-bytes.h"
#include "formats/sheet/choices.h"

/* Some files give only two decimal places. */
#define TOLERANCE 0.01

/* The format itself uses spaces and tabs. The others appear when a spreadsheet saves the file. */
#define SEPARATORS " \t;\""
#define SEPARATORS_WITH_COMMA SEPARATORS ","

/* HOG2, the benchmarks' own program, writes this for both sides if a query has no size. */
#define NO_SIZE (-1)

#define MAX_NUMBER_LENGTH 40
#define MAX_QUERIES 1000000

/* This is enough for a title, the version and the first query. */
#define RECOGNISED_SIZE 8192

/* The fields after the map's name. Version 0 lacks the first two. */
enum
{
  WIDTH,
  HEIGHT,
  START_X,
  START_Y,
  END_X,
  END_Y,
  LENGTH,
  N_NUMBERS
};

typedef struct
{
  GwText bucket, map, numbers[N_NUMBERS];
} Row;

static GwText
trim (GwText text, const char *separators)
{
  while (text.length > 0 && strchr (separators, text.data[text.length - 1]) != NULL)
    text.length--;
  for (; text.length > 0 && strchr (separators, *text.data) != NULL; text.data++)
    text.length--;
  return text;
}

static GwText
take_first (GwText *rest, const char *separators)
{
  GwText text = trim (*rest, separators);
  gsize length = 0;

  while (length < text.length && strchr (separators, text.data[length]) == NULL)
    length++;
  *rest = trim ((GwText){ text.data + length, text.length - length }, separators);
  return (GwText){ text.data, length };
}

static GwText
take_last (GwText *rest, const char *separators)
{
  GwText text = trim (*rest, separators);
  gsize start = text.length;

  while (start > 0 && strchr (separators, text.data[start - 1]) == NULL)
    start--;
  *rest = trim ((GwText){ text.data, start }, separators);
  return (GwText){ text.data + start, text.length - start };
}

/* Accepts a decimal point or a decimal comma. */
static gboolean
parse_number (GwText text, double *number)
{
  char copy[MAX_NUMBER_LENGTH + 1] = { 0 }, *end;

  if (text.length == 0 || text.length > MAX_NUMBER_LENGTH)
    return FALSE;
  for (gsize i = 0; i < text.length; i++)
    copy[i] = (char) (text.data[i] == ',' ? '.' : text.data[i]);
  *number = g_ascii_strtod (copy, &end);
  return *end == '\0' && isfinite (*number);
}

/* Takes the fields from both ends of the line, because the map's name between them may contain
 * separators. */
static gboolean
split_row_at (GwText line, const char *separators, int version, Row *row)
{
  row->bucket = take_first (&line, separators);
  for (int i = N_NUMBERS - 1; i >= 0; i--)
    row->numbers[i] =
        version == 0 && i < START_X ? (GwText){ "0", 1 } : take_last (&line, separators);
  row->map = line;
  return line.length > 0;
}

/* Commas are tried as separators only if the others fail, because they may be decimal commas. */
static gboolean
split_row (GwText line, int version, Row *row)
{
  return split_row_at (line, SEPARATORS, version, row)
         || split_row_at (line, SEPARATORS_WITH_COMMA, version, row);
}

/* A row with too many fields leaves numbers at the end of the map's name. */
static gboolean
ends_in_number (GwText name)
{
  double number;

  return parse_number (take_last (&name, SEPARATORS_WITH_COMMA), &number);
}

/* A query with no size looks like a row of any table, except that it names a .map file. */
static gboolean
names_map_file (const Row *row)
{
  const gsize ending = strlen (".map");

  return row->map.length > ending
         && gw_text_is ((GwText){ row->map.data + row->map.length - ending, ending }, ".map");
}

/* A file of version 0 need not have a version line, so its first query identifies it. */
static gboolean
is_version_0_query (GwText line)
{
  double number;
  Row row;

  return split_row (line, 0, &row) && parse_number (row.bucket, &number)
         && parse_number (row.numbers[START_X], &number) && names_map_file (&row);
}

/* Sets @text to the version as it is written. */
static gboolean
is_version_line (GwText line, GwText *text, double *version)
{
  *text = line;
  return gw_text_is (take_first (text, SEPARATORS_WITH_COMMA), "version")
         && parse_number (*text, version);
}

static gboolean
parse_numbers (const Row *row, guint line, double numbers[N_NUMBERS], GError **error)
{
  for (int i = 0; i < N_NUMBERS; i++)
  {
    if (parse_number (row->numbers[i], &numbers[i])
        && (i == LENGTH ? numbers[i] >= 0
                        : fabs (numbers[i]) <= G_MAXINT && numbers[i] == (int) numbers[i]))
      continue;
    return gw_fail_at_line (error, GW_ERROR_INVALID, line,
                            i == LENGTH ? _ ("“%s” is not a length.")
                                        : _ ("“%s” is not a size or a coordinate."),
                            GW_EXCERPT (row->numbers[i]));
  }
  return TRUE;
}

static gboolean
add_row (GwScenarioFile *file, const GwLines *lines, int version, GError **error)
{
  double numbers[N_NUMBERS] = { 0 };
  Row row;

  if (!split_row (lines->line, version, &row) || (version == 0 && ends_in_number (row.map)))
    return gw_fail_at_line (
        error, GW_ERROR_INVALID, lines->number,
        version == 0 ? _ ("A query of version 0 needs seven fields: bucket, map, start x, "
                          "start y, end x, end y and length.")
                     : _ ("A query needs nine fields: bucket, map, width, height, start x, "
                          "start y, end x, end y and length."));
  if (!parse_numbers (&row, lines->number, numbers, error))
    return FALSE;
  if (numbers[WIDTH] == NO_SIZE && numbers[HEIGHT] == NO_SIZE)
    numbers[WIDTH] = numbers[HEIGHT] = 0;

  g_autofree char *name = g_strdelimit (g_strndup (row.map.data, row.map.length), "\\", '/');
  GwScenario scenario = { { (int) numbers[START_X], (int) numbers[START_Y] },
                          { (int) numbers[END_X], (int) numbers[END_Y] },
                          numbers[LENGTH],
                          lines->number };

  if (file->map_name == NULL)
  {
    file->map_name = g_steal_pointer (&name);
    file->width = (int) numbers[WIDTH];
    file->height = (int) numbers[HEIGHT];
  }
  else if (g_ascii_strcasecmp (name, file->map_name) != 0 || file->width != (int) numbers[WIDTH]
           || file->height != (int) numbers[HEIGHT])
    return gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                            _ ("The map or its size differs from that of the first query. Give "
                               "each map a scenario file of its own."));
  if (file->scenarios->len == MAX_QUERIES)
    return gw_fail_at_line (error, GW_ERROR_LIMIT, lines->number,
                            _ ("The file has more queries than the limit of %d."), MAX_QUERIES);
  g_array_append_val (file->scenarios, scenario);
  return TRUE;
}

/* Skips the empty rows of a spreadsheet too. */
static gboolean
next_line (GwLines *lines)
{
  while (gw_lines_next_trimmed (lines))
    if (trim (lines->line, SEPARATORS_WITH_COMMA).length > 0)
      return TRUE;
  return FALSE;
}

/* Leaves @lines before the first query. */
static gboolean
read_version (GwLines *lines, int *version, GPtrArray *notices, GError **error)
{
  const GwLines top = *lines;
  GwRange title = { 0 };

  while (next_line (lines))
  {
    GwText written;
    double number;

    if (is_version_line (lines->line, &written, &number))
    {
      gw_notice_left_out (notices, title.first, title.last);
      *version = number == 0 ? 0 : 1;
      return number == *version
             || gw_fail_at_line (
                 error, GW_ERROR_INVALID, lines->number,
                 _ ("Scenario files of version %s cannot be read, only those of versions 0 and 1."),
                 GW_EXCERPT (written));
    }
    if (is_version_0_query (lines->line))
    {
      /* Go back and read the lines above as rows, so a damaged query is not taken for a title. */
      *lines = top;
      *version = 0;
      return TRUE;
    }
    gw_range_extend (&title, lines->number);
  }
  if (!gw_range_is_set (title))
    return gw_fail (error, GW_ERROR_INVALID, _ ("The file is empty."));
  return gw_fail_at_line (error, GW_ERROR_INVALID, title.first,
                          _ ("A scenario file must start with the line “version 1”."));
}

/* A damaged query still has several numbers, and must not pass for a title. */
static gboolean
is_prose (GwText line)
{
  guint n_numbers = 0;
  double number;

  if (parse_number (take_first (&line, SEPARATORS_WITH_COMMA), &number))
    return FALSE;
  while (line.length > 0)
    n_numbers += parse_number (take_first (&line, SEPARATORS_WITH_COMMA), &number) ? 1 : 0;
  return n_numbers < N_NUMBERS / 2;
}

static gboolean
read_rows (GwScenarioFile *file, GwLines *lines, int version, GError **error)
{
  GwRange prose = { 0 }; /* the lines of it since the last query */

  while (next_line (lines))
  {
    if (is_prose (lines->line))
    {
      gw_range_extend (&prose, lines->number);
      continue;
    }
    if (gw_range_is_set (prose) && file->scenarios->len > 0)
      return gw_fail_at_line (error, GW_ERROR_INVALID, prose.first,
                              _ ("This line is among the queries, but is not one."));
    gw_notice_left_out (file->notices, prose.first, prose.last);
    prose = (GwRange){ 0 };
    if (!add_row (file, lines, version, error))
      return FALSE;
  }
  gw_notice_left_out (file->notices, prose.first, prose.last);
  return file->scenarios->len > 0
         || gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                             _ ("The file ends before its first query."));
}

/* The version line is not enough, because a maze or a table may have the title "Version 1". The
 * rows below it must also name a map. */
gboolean
gw_scenario_file_recognise (GwText content)
{
  GwLines lines = gw_lines_begin (gw_text_head (content, RECOGNISED_SIZE));
  gboolean has_version = FALSE;
  GwText written;
  double version = 0, number;
  Row row;

  while (!has_version && next_line (&lines))
  {
    if (is_version_0_query (lines.line))
      return TRUE;
    has_version = is_version_line (lines.line, &written, &version);
  }
  if (!has_version || !next_line (&lines))
    return has_version;
  do
    if (split_row (lines.line, version == 0 ? 0 : 1, &row) && parse_number (row.bucket, &number)
        && parse_number (row.numbers[WIDTH], &number) && (number > 1 || names_map_file (&row))
        && g_ascii_isalnum (row.map.data[row.map.length - 1]))
      return !ends_in_number (row.map);
  while (next_line (&lines));
  return FALSE;
}

GwScenarioFile *
gw_scenario_file_read (GBytes *bytes, GError **error)
{
  GwText content = gw_text_from_bytes (bytes);
  GwLines lines = gw_lines_begin (content);
  g_autoptr (GwScenarioFile) file = g_atomic_rc_box_new0 (GwScenarioFile);
  int version = 1;

  file->scenarios = g_array_new (FALSE, FALSE, sizeof (GwScenario));
  file->notices = g_ptr_array_new_with_free_func (g_free);
  if (!gw_check_file_size (g_bytes_get_size (bytes), error) || !gw_text_check_utf8 (content, error)
      || !read_version (&lines, &version, file->notices, error)
      || !read_rows (file, &lines, version, error))
    return NULL;
  return g_steal_pointer (&file);
}

GwScenarioFile *
gw_scenario_file_ref (GwScenarioFile *file)
{
  return g_atomic_rc_box_acquire (file);
}

static void
clear_file (gpointer data)
{
  GwScenarioFile *file = data;

  g_free (file->map_name);
  g_array_unref (file->scenarios);
  g_ptr_array_unref (file->notices);
}

void
gw_scenario_file_unref (GwScenarioFile *file)
{
  g_atomic_rc_box_release_full (file, clear_file);
}

GFile *
gw_scenario_file_find_map (const GwScenarioFile *file, GFile *folder)
{
  g_autofree char *base_name = g_path_get_basename (file->map_name);
  const char *names[] = { file->map_name, base_name };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
  {
    g_autoptr (GFile) map = g_file_resolve_relative_path (folder, names[i]);

    if (g_file_query_file_type (map, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
      return g_steal_pointer (&map);
  }
  return NULL;
}

void
gw_scenario_choose_rules (GwRules *rules)
{
  if (!gw_rules_is_chosen (rules, GW_RULE_ALGORITHM))
    gw_rules_set (rules, GW_RULE_ALGORITHM, gw_algorithm_get_general_purpose ()->id, NULL);
  if (!gw_rules_is_chosen (rules, GW_RULE_DIAGONALS))
    gw_rules_set (rules, GW_RULE_DIAGONALS, "both-open", NULL);
}

gboolean
gw_scenario_lengths_apply (const GwRules *rules)
{
  return rules->diagonals == GW_DIAGONALS_BOTH_OPEN && gw_move_costs_are_usual (&rules->costs)
         && gw_rules_promise_least_cost (rules) && !gw_rules_have_radius (rules);
}

gboolean
gw_scenario_has_path (const GwScenario *scenario)
{
  return scenario->length > 0 || gw_point_equal (scenario->start, scenario->end);
}

/* HOG2 saves six significant digits, which from 10,000 up is coarser than the tolerance. */
static double
round_to_six_digits (double length)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (text, sizeof text, "%.6g", length), NULL);
}

gboolean
gw_scenario_matches (const GwScenario *scenario, gboolean found, GwCost cost)
{
  if (!gw_scenario_has_path (scenario))
    return !found;
  return found
         && (fabs (gw_cost_to_double (cost, GW_COST_STRAIGHT) - scenario->length) <= TOLERANCE
             || round_to_six_digits (gw_cost_to_double (cost, GW_COST_STRAIGHT))
                    == scenario->length);
}
