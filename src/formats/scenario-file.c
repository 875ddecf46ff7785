#include "config.h"

#include "formats/scenario-file.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/wording.h"
#include "formats/file-bytes.h"

/* Some files give only two decimal places. */
#define TOLERANCE 0.01

/* The format has spaces and tabs; spreadsheets add the rest. */
#define SEPARATORS " \t;\""
#define SEPARATORS_WITH_COMMA SEPARATORS ","

#define MAX_NUMBER_LENGTH 40
#define MAX_QUERIES 1000000

/* Room for a title, the version and the first query. */
#define RECOGNISED_SIZE 8192

/* The fields after the map's name. */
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

/* From both ends, since the map's name may hold separators. */
static gboolean
split_row (GwText line, const char *separators, Row *row)
{
  row->bucket = take_first (&line, separators);
  for (int i = N_NUMBERS - 1; i >= 0; i--)
    row->numbers[i] = take_last (&line, separators);
  row->map = line;
  return line.length > 0;
}

/* With a decimal point or a decimal comma. */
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

static gboolean
parse_numbers (const Row *row, guint line, double numbers[N_NUMBERS], GError **error)
{
  for (int i = 0; i < N_NUMBERS; i++)
  {
    if (parse_number (row->numbers[i], &numbers[i])
        && (i == LENGTH ? numbers[i] >= 0
                        : fabs (numbers[i]) <= G_MAXINT && numbers[i] == (int) numbers[i]))
      continue;

    g_autofree char *text = gw_text_excerpt (row->numbers[i]);

    return gw_fail_at_line (error, GW_ERROR_INVALID, line,
                            i == LENGTH ? _ ("“%s” is not a length.")
                                        : _ ("“%s” is not a size or a coordinate."),
                            text);
  }
  return TRUE;
}

static gboolean
add_row (GwScenarioFile *file, const GwLines *lines, GError **error)
{
  double numbers[N_NUMBERS] = { 0 };
  Row row;

  if (!split_row (lines->line, SEPARATORS, &row)
      && !split_row (lines->line, SEPARATORS_WITH_COMMA, &row))
    return gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                            _ ("A query needs nine fields: bucket, map, width, height, start x, "
                               "start y, end x, end y and length."));
  if (!parse_numbers (&row, lines->number, numbers, error))
    return FALSE;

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
  while (gw_lines_next_filled (lines))
    if (trim (lines->line, SEPARATORS_WITH_COMMA).length > 0)
      return TRUE;
  return FALSE;
}

static gboolean
read_version (GwLines *lines, GPtrArray *notices, GError **error)
{
  guint first = 0, last = 0;

  while (next_line (lines))
  {
    GwText rest = lines->line;
    double version;

    if (gw_text_is (take_first (&rest, SEPARATORS_WITH_COMMA), "version")
        && parse_number (rest, &version))
    {
      g_autofree char *text = gw_text_excerpt (rest);

      gw_notice_left_out (notices, first, last);
      return version == 1
             || gw_fail_at_line (
                 error, GW_ERROR_INVALID, lines->number,
                 _ ("Scenario files of version %s cannot be read, only those of version 1."), text);
    }
    last = lines->number;
    if (first == 0)
      first = last;
  }
  if (first == 0)
  {
    g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, _ ("The file is empty."));
    return FALSE;
  }
  return gw_fail_at_line (error, GW_ERROR_INVALID, first,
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
read_rows (GwScenarioFile *file, GwLines *lines, GError **error)
{
  GwLines prose = { 0 }; /* the first line of it since the last query */
  guint last_prose = 0;

  while (next_line (lines))
  {
    if (is_prose (lines->line))
    {
      if (prose.number == 0)
        prose = *lines;
      last_prose = lines->number;
      continue;
    }
    if (prose.number != 0 && file->scenarios->len > 0)
      return gw_fail_at_line (error, GW_ERROR_INVALID, prose.number,
                              _ ("This line is among the queries, but is not one."));
    gw_notice_left_out (file->notices, prose.number, last_prose);
    prose.number = 0;
    if (!add_row (file, lines, error))
      return FALSE;
  }
  gw_notice_left_out (file->notices, prose.number, last_prose);
  return file->scenarios->len > 0
         || gw_fail_at_line (error, GW_ERROR_INVALID, lines->number,
                             _ ("The file ends before its first query."));
}

/* A maze or a table may have the title "Version 1", but its rows name no map. */
gboolean
gw_scenario_file_recognise (GwText content)
{
  GwLines lines = gw_lines_begin (gw_text_head (content, RECOGNISED_SIZE));
  gboolean has_version = FALSE;
  double number;
  Row row;

  while (!has_version && next_line (&lines))
    has_version = gw_text_is (take_first (&lines.line, SEPARATORS_WITH_COMMA), "version")
                  && parse_number (lines.line, &number);
  if (!has_version || !next_line (&lines))
    return has_version;
  do
    if ((split_row (lines.line, SEPARATORS, &row)
         || split_row (lines.line, SEPARATORS_WITH_COMMA, &row))
        && parse_number (row.bucket, &number) && parse_number (row.numbers[WIDTH], &number)
        && number > 1 && g_ascii_isalnum (row.map.data[row.map.length - 1]))
      return !parse_number (take_last (&row.map, SEPARATORS_WITH_COMMA), &number);
  while (next_line (&lines));
  return FALSE;
}

GwScenarioFile *
gw_scenario_file_read (GBytes *bytes, GError **error)
{
  GwText content = gw_text_from_bytes (bytes);
  GwLines lines = gw_lines_begin (content);
  g_autoptr (GwScenarioFile) file = g_atomic_rc_box_new0 (GwScenarioFile);

  file->scenarios = g_array_new (FALSE, FALSE, sizeof (GwScenario));
  file->notices = g_ptr_array_new_with_free_func (g_free);
  if (!gw_check_file_size (g_bytes_get_size (bytes), error) || !gw_text_check_utf8 (content, error)
      || !read_version (&lines, file->notices, error) || !read_rows (file, &lines, error))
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

static gboolean
fail_misfit (const GwScenario *first, guint count, const GwGrid *grid, GError **error)
{
  GwPoint cell = gw_grid_get (grid, first->start) == GW_WALL ? first->start : first->end;
  g_autofree char *cause =
      g_strdup_printf (gw_grid_contains (grid, cell) ? _ ("The cell %d,%d is a wall.")
                                                     : _ ("The cell %d,%d is outside the map."),
                       cell.x, cell.y);
  g_autofree char *extent = g_strdup_printf (
      ngettext ("%u query does not fit this map, and may have been made for another version of it.",
                "%u queries do not fit this map, and may have been made for another version of it.",
                count),
      count);
  g_autofree char *message = gw_join_sentences (cause, extent);

  return gw_fail_at_line (error, GW_ERROR_INVALID, first->line, "%s", message);
}

gboolean
gw_scenario_file_check_fit (const GwScenarioFile *file, const GwGrid *grid, GError **error)
{
  const GwScenario *scenarios = &g_array_index (file->scenarios, GwScenario, 0), *first = NULL;
  guint count = 0;

  if (file->width != grid->width || file->height != grid->height)
    return gw_fail_at_line (
        error, GW_ERROR_INVALID, scenarios->line,
        _ ("The queries do not fit this map: they are for one of %d×%d cells, and it has %d×%d."),
        file->width, file->height, grid->width, grid->height);
  for (guint i = 0; i < file->scenarios->len; i++)
    if ((gw_grid_get (grid, scenarios[i].start) == GW_WALL
         || gw_grid_get (grid, scenarios[i].end) == GW_WALL)
        && count++ == 0)
      first = &scenarios[i];
  return first == NULL || fail_misfit (first, count, grid, error);
}

void
gw_scenario_choose_rules (GwRules *rules)
{
  if (!gw_rules_is_chosen (rules, GW_RULE_ALGORITHM))
    gw_rules_set (rules, GW_RULE_ALGORITHM, "astar", NULL);
  if (!gw_rules_is_chosen (rules, GW_RULE_DIAGONALS))
    gw_rules_set (rules, GW_RULE_DIAGONALS, "both-open", NULL);
}

gboolean
gw_scenario_lengths_apply (const GwRules *rules)
{
  return rules->diagonals == GW_DIAGONALS_BOTH_OPEN
         && rules->algorithm->promise == GW_PROMISE_LEAST_COST && !gw_rules_overestimate (rules);
}

gboolean
gw_scenario_has_path (const GwScenario *scenario)
{
  return scenario->length > 0 || gw_point_equal (scenario->start, scenario->end);
}

gboolean
gw_scenario_matches (const GwScenario *scenario, gboolean found, GwCost cost)
{
  if (!gw_scenario_has_path (scenario))
    return !found;
  return found && fabs (gw_cost_to_double (cost) - scenario->length) <= TOLERANCE;
}
