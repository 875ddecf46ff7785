#include "formats/cells/cell-list-reader.h"

#include <glib/gi18n.h>

#include "formats/cells/asides.h"
#include "formats/cells/cell-table.h"

#define LINES_PER_REPORT 16384
#define ANY_PAIR ((1U << GW_COORDINATES_A1) - 1)

typedef struct
{
  GwLineKind kind; /* GW_LINE_NOTHING if there is no such line */
  guint number;
  GwText text;
} Line;

/* The cells in one style. Pairs and cells such as D5 are gathered apart, since a title can hold
 * what looks like either, and the style that has more is the list. */
typedef struct
{
  GArray *entries;
  GwAsides asides;
  guint wordings[GW_N_WORDINGS], n_wordings;
  guint n_lines;    /* that have cells, or are meant to */
  Line fault;       /* the first */
  Line lone_number; /* since the last cell. It is a fault only if more cells follow */
} Gathering;

typedef struct
{
  GwLines lines;
  GwLineTokens tokens;
  GArray *line_cells;
  Gathering pairs, a1;
  GwCellTable table;
  gboolean has_rows;
  Line first_line;
} Reader;

static guint8
number_wording (Gathering *gathering, guint wording)
{
  guint8 number = 0;

  while (number < gathering->n_wordings && gathering->wordings[number] != wording)
    number++;
  if (number == gathering->n_wordings && number < GW_N_WORDINGS)
    gathering->wordings[gathering->n_wordings++] = wording;
  return number;
}

static void
note_fault (Gathering *gathering, Line line)
{
  if (gathering->fault.kind == GW_LINE_NOTHING)
    gathering->fault = line;
}

static void
gather (Gathering *gathering, Line line, GwListEntry *cells, guint n_cells, guint wording)
{
  if (line.kind == GW_LINE_LONE_NUMBER && gathering->n_lines > 0)
    gathering->lone_number = line;
  if (line.kind == GW_LINE_NOTHING || line.kind == GW_LINE_LONE_NUMBER)
    return;

  note_fault (gathering, gathering->lone_number);
  if (line.kind != GW_LINE_CELLS)
    note_fault (gathering, line);
  gathering->n_lines++;
  for (guint i = 0; i < n_cells; i++)
  {
    cells[i].line = line.number;
    cells[i].wording = number_wording (gathering, wording);
  }
  g_array_append_vals (gathering->entries, cells, n_cells);
}

static gboolean
read_table_row (Reader *reader, Line line)
{
  GwListEntry entry = { 0 };

  if (!gw_cell_table_read_row (&reader->table, reader->lines.whole, &entry))
    return FALSE;
  /* Whatever stood above the heading was a title. */
  if (!reader->has_rows)
    reader->pairs =
        (Gathering){ g_array_set_size (reader->pairs.entries, 0), reader->pairs.asides };
  reader->has_rows = TRUE;
  line.kind = GW_LINE_CELLS;
  gather (&reader->pairs, line, &entry, 1, 0);
  return TRUE;
}

static void
gather_line (Reader *reader, Line line, Gathering *gathering)
{
  const GwLineTokens *tokens = &reader->tokens;
  GwLineKind kind = line.kind;

  /* Under any other name, a list further down could as well be the frontier. */
  if (kind == GW_LINE_NAMED_LIST
      && ((tokens->topics & (GW_ABOUT_PATH | GW_ABOUT_VISITED)) != 0
          || (gathering->n_lines == 0 && strstr (tokens->kinds->str, "((") != NULL)))
    line.kind = GW_LINE_CELLS;
  gather (gathering, line, (GwListEntry *) reader->line_cells->data, reader->line_cells->len,
          tokens->wording);
  gw_asides_note_line (&reader->pairs.asides, tokens, kind, reader->pairs.entries);
  gw_asides_note_line (&reader->a1.asides, tokens, kind, reader->a1.entries);
}

/* Returns FALSE if the line is too long to be within the limit. */
static gboolean
read_line (Reader *reader)
{
  Line line = { GW_LINE_NOTHING, reader->lines.number, reader->lines.line };
  GwLineTokens *tokens = &reader->tokens;
  gboolean is_a1;

  if (read_table_row (reader, line))
    return TRUE;

  gw_line_tokens_reset (tokens);
  do
    if (!gw_line_tokens_add (tokens, reader->lines.line))
      return FALSE;
  while (gw_line_is_unfinished (tokens) && gw_lines_next_trimmed (&reader->lines));

  line.kind = gw_line_find_cells (tokens, reader->line_cells, &is_a1);
  if (reader->first_line.number == 0)
    reader->first_line = line;
  if (reader->has_rows)
  {
    /* Below a table, words are a summary, and bare numbers are a row that has lost a field. */
    line.kind =
        tokens->wording == 0 && line.kind != GW_LINE_NOTHING && line.kind != GW_LINE_LONE_NUMBER
            ? GW_LINE_BROKEN
            : GW_LINE_NOTHING;
    gather (&reader->pairs, line, NULL, 0, 0);
  }
  else if (strchr (tokens->kinds->str, 'n') != NULL || strchr (tokens->kinds->str, 'y') == NULL
           || !gw_cell_table_read_heading (&reader->table, reader->lines.whole))
    gather_line (reader, line, is_a1 ? &reader->a1 : &reader->pairs);
  return TRUE;
}

static gboolean
read_lines (Reader *reader, const GwJob *job, GError **error)
{
  goffset size = (goffset) reader->lines.rest.length;

  for (guint count = 0; gw_lines_next_trimmed (&reader->lines); count++)
  {
    if (count % LINES_PER_REPORT == 0
        && !gw_job_report (job, size - (goffset) reader->lines.rest.length, size, error))
      return FALSE;
    if (!read_line (reader)
        || MAX (reader->pairs.entries->len, reader->a1.entries->len) > GW_MAX_LIST_CELLS)
      return gw_fail_at_line (
          error, GW_ERROR_LIMIT, reader->lines.number,
          _ ("The list is longer than the limit of a million cells. If your program never stops, "
             "check that it marks each cell that it has seen."));
  }
  return TRUE;
}

static gboolean
report_fault (Line line, GError **error)
{
  const char *example = _ ("Print one cell on each line, such as (3, 4) or 3,4.");

  if (line.number == 0)
    gw_fail (error, GW_ERROR_INVALID, _ ("The list is empty."));
  else if (line.kind == GW_LINE_WORDS_AND_CELLS || line.kind == GW_LINE_NAMED_LIST)
    gw_fail (error, GW_ERROR_AMBIGUOUS,
             _ ("“%s” has words and more than one cell, so it does not say which is meant."),
             GW_EXCERPT (line.text));
  else
    gw_fail (error, GW_ERROR_INVALID, _ ("“%s” is not a cell."), GW_EXCERPT (line.text));
  if (error != NULL)
    gw_append_sentence (&(*error)->message, example);
  return gw_blame_line (error, line.number);
}

static GwCellList *
conclude (const Reader *reader, gboolean is_path, GError **error)
{
  gboolean is_a1 =
      !reader->has_rows
      && reader->a1.entries->len > MAX (reader->pairs.entries->len, reader->pairs.n_lines);
  const Gathering *gathering = is_a1 ? &reader->a1 : &reader->pairs;
  GwCellList list = { gathering->entries, is_a1 ? 1U << GW_COORDINATES_A1 : ANY_PAIR };
  /* Bare numbers on a single line can only be the whole list. On many, they may be x, y, g and h.
   */
  gboolean is_excused = gathering->fault.kind == GW_LINE_BARE_NUMBERS && gathering->n_lines == 1;

  if (gathering->fault.kind != GW_LINE_NOTHING && !is_excused)
    report_fault (gathering->fault, error);
  else if (list.entries->len == 0)
    report_fault (reader->first_line, error);
  else
  {
    g_array_ref (list.entries);
    if (reader->has_rows)
      list.coordinates = reader->table.coordinates;
    else
      gw_asides_drop (&gathering->asides, list.entries, is_path);
    return g_memdup2 (&list, sizeof list);
  }
  return NULL;
}

GwCellList *
gw_cell_list_read (GBytes *bytes, gboolean is_path, const GwJob *job, GError **error)
{
  GwText text = gw_text_from_bytes (bytes);
  g_autoptr (GArray) line_cells = g_array_new (FALSE, FALSE, sizeof (GwListEntry));
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (GwListEntry));
  g_autoptr (GArray) a1 = g_array_new (FALSE, FALSE, sizeof (GwListEntry));
  g_autoptr (GByteArray) added_pairs = g_byte_array_new (), added_a1 = g_byte_array_new ();
  Reader reader = { gw_lines_begin (text),
                    gw_line_tokens_new (),
                    line_cells,
                    { pairs, { added_pairs } },
                    { a1, { added_a1 } } };
  gboolean was_read = gw_text_check_utf8 (text, error) && read_lines (&reader, job, error);

  gw_line_tokens_clear (&reader.tokens);
  return was_read ? conclude (&reader, is_path, error) : NULL;
}
