/* Reads any text that is in no other format. Text has no specification, so this takes three steps:
 * propose/ offers a few ways to read it, proposal-check.h tests each of them, and this file
 * chooses. The map opens only if one way is left. Otherwise the user is asked. */
#include <glib/gi18n.h>

#include "formats/sheet/legend.h"
#include "formats/sheet/reading.h"
#include "formats/text/proposal-check.h"
#include "formats/text/propose/proposers.h"

/* An answer is offered to the user only after the file has been read again with it. That takes
 * time, so fewer are tried for a large file. */
#define MAX_ANSWERS 5
#define MAX_REREAD_BYTES ((gsize) 64 * 1024 * 1024)

/* A proposal and the result of checking it. */
typedef struct
{
  GwProposal *proposal;
  GwSheet *sheet; /* NULL if it failed */
  gboolean has_all_roles, has_repeated_mark;
  GArray *suggestions;
} Outcome;

static void
clear_outcome (gpointer data)
{
  g_clear_pointer (&((Outcome *) data)->sheet, gw_sheet_unref);
  g_array_unref (((Outcome *) data)->suggestions);
}

static GArray *
check_proposals (const GwProposals *found)
{
  GArray *outcomes = g_array_new (FALSE, FALSE, sizeof (Outcome));

  g_array_set_clear_func (outcomes, clear_outcome);
  for (guint i = 0; i < found->proposals->len; i++)
  {
    GwProposal *proposal = found->proposals->pdata[i];
    Outcome outcome = { proposal, .suggestions = g_array_new (FALSE, FALSE, sizeof (GwTextPart)) };
    GwLegend legend;
    guint line;

    if (proposal->error == NULL)
      outcome.sheet = gw_proposal_check (proposal, outcome.suggestions, &proposal->error);
    if (outcome.sheet != NULL)
    {
      gw_legend_choose (&legend, outcome.sheet, proposal->choices);
      outcome.has_all_roles = gw_legend_check (&legend, outcome.sheet, &line, NULL);
      outcome.has_repeated_mark = gw_sheet_count_marks (outcome.sheet, &legend, GW_ROLE_START) > 1
                                  || gw_sheet_count_marks (outcome.sheet, &legend, GW_ROLE_END) > 1;
    }
    g_array_append_val (outcomes, outcome);
  }
  return outcomes;
}

static gboolean
are_same_cells (const GwSheet *a, const GwSheet *b)
{
  if (a->width != b->width || a->height != b->height || a->n_symbols != b->n_symbols)
    return FALSE;
  for (guint i = 0; i < a->n_symbols; i++)
    if (!g_str_equal (a->symbols[i].key, b->symbols[i].key))
      return FALSE;
  return memcmp (a->cells, b->cells, (gsize) a->width * (gsize) a->height * sizeof *a->cells) == 0;
}

/* Returns how much of the file a proposal explains. A separator that splits no row explains
 * nothing, and a program's list of pairs is most likely a list of directions or coordinates. */
static gsize
measure_coverage (const GwProposal *proposal)
{
  if (proposal->is_table && proposal->width == 1 && !proposal->has_known_ends)
    return 0;
  return proposal->is_table && proposal->width == 2 && proposal->is_in_program ? 1
                                                                               : proposal->n_bytes;
}

/* The leader is the proposal that covers the most of the file, even if it failed. Otherwise a small
 * list of directions would be opened in place of a damaged map beside it. */
static const Outcome *
find_leader (const GArray *outcomes)
{
  const Outcome *leader = &g_array_index (outcomes, Outcome, 0);

  for (guint i = 1; i < outcomes->len; i++)
  {
    const Outcome *outcome = &g_array_index (outcomes, Outcome, i);

    if (measure_coverage (outcome->proposal) > measure_coverage (leader->proposal))
      leader = outcome;
  }
  return leader;
}

/* A rival is another proposal that passes and gives a different map. One that only treats the
 * leader's separators as cells does not count. */
static const Outcome *
find_rival (const GArray *outcomes, const Outcome *leader)
{
  const char separator[] = {
    leader->proposal->has_known_ends ? '\0' : leader->proposal->splitting.separator, '\0'
  };

  for (guint i = 0; i < outcomes->len; i++)
  {
    const Outcome *outcome = &g_array_index (outcomes, Outcome, i);

    if (outcome != leader && outcome->has_all_roles
        && measure_coverage (outcome->proposal) >= MIN (measure_coverage (leader->proposal), 2)
        && (*separator == '\0' || gw_sheet_find (outcome->sheet, separator) < 0)
        && !are_same_cells (outcome->sheet, leader->sheet))
      return outcome;
  }
  return NULL;
}

static gboolean
has_one_reading (const GArray *outcomes)
{
  const Outcome *leader = find_leader (outcomes);

  return leader->sheet != NULL && (!leader->has_all_roles || find_rival (outcomes, leader) == NULL);
}

static gboolean
is_same_part (GwTextPart a, GwTextPart b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

/* Offers @part as a candidate if the file can be read with it. If it cannot, the first suggestion
 * from that attempt is added to @answers, to be tried in turn. */
static void
try_answer (const GwReading *reading, GwTextPart part, GArray *answers)
{
  GArray *candidates = reading->question->candidates;
  GwChoices choices = *reading->choices;
  g_auto (GwProposals) found = { 0 };

  choices.part = gw_text_part_complete (part, choices.part);
  for (guint i = 0; i < candidates->len; i++)
    if (is_same_part (choices.part, g_array_index (candidates, GwChoices, i).part))
      return;
  if (is_same_part (choices.part, reading->choices->part)
      || g_cancellable_is_cancelled (gw_job_get_cancellable (reading->job))
      || !gw_propose_readings (&found, reading->content, &choices, NULL))
    return;

  g_autoptr (GArray) outcomes = check_proposals (&found);
  const GArray *suggestions = find_leader (outcomes)->suggestions;

  /* Two starts suggest that the part is more than one map. */
  if (has_one_reading (outcomes)
      && !(find_leader (outcomes)->has_repeated_mark && candidates->len > 0))
    gw_question_add_candidate (reading->question, &choices);
  else if (suggestions->len > 0)
  {
    GwTextPart next =
        gw_text_part_complete (g_array_index (suggestions, GwTextPart, 0), choices.part);

    g_array_append_val (answers, next);
  }
}

static void
list_answers (const GArray *outcomes, const Outcome *outcome, GArray *answers)
{
  const GwProposal *proposal = outcome->proposal;
  GwTextPart answer = { 0 };

  /* If another proposal overlaps this one, the answer has to say how to split the rows. If it lies
   * elsewhere, the answer has to give the lines. */
  for (guint i = 0; i < outcomes->len; i++)
  {
    const GwProposal *other = g_array_index (outcomes, Outcome, i).proposal;

    if (other != proposal && other->lines.first <= proposal->lines.last
        && other->lines.last >= proposal->lines.first && !proposal->has_known_ends)
      answer.split = gw_splitting_get_choice (proposal->splitting);
    else if (other != proposal)
      answer.lines = proposal->lines;
  }
  if (outcome->sheet != NULL)
    g_array_append_val (answers, answer);
  for (guint i = 0; i < outcome->suggestions->len; i++)
  {
    GwTextPart suggestion =
        gw_text_part_complete (g_array_index (outcome->suggestions, GwTextPart, i), answer);

    g_array_append_val (answers, suggestion);
  }
}

static void
explain_rivalry (const GwProposal *leader, const GwProposal *rival, GError **error)
{
  const GwProposal *later = rival->lines.first > leader->lines.first ? rival : leader;
  const GwRow *row = gw_proposal_get_row (later, later->first);
  gboolean are_apart =
      MIN (leader->lines.last, rival->lines.last) < later->lines.first || later->has_known_ends;

  gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, row->line,
                   are_apart ? _ ("“%s” may start a second map.")
                             : _ ("“%s” can be split into cells in more than one way."),
                   GW_EXCERPT (gw_text_trim (row->text)));
}

static gboolean
opens_list_or_string (GwText line)
{
  gssize depth = 0;

  for (gsize i = 0; i < line.length; i++)
    depth += (strchr ("[{(", line.data[i]) != NULL) - (strchr (")}]", line.data[i]) != NULL);
  return depth > 0 || strchr ("\"'`\\", line.data[line.length - 1]) != NULL;
}

/* Adds notices for the code that was left out around a program's list or string. */
static void
notice_code (const GwReading *reading, GwRange kept)
{
  GwLines lines = gw_lines_begin (gw_text_head (reading->content, GW_SAMPLE_SIZE));
  GwRange around[2] = { 0 };

  /* A line that only opens or closes the list or the string is not worth a notice. */
  while (gw_lines_next_trimmed (&lines))
    if (!gw_range_holds (kept, lines.number) && lines.line.length > 3
        && !(lines.number < kept.first && opens_list_or_string (lines.line)))
      gw_range_extend (&around[lines.number > kept.last], lines.number);
  for (gsize i = 0; i < G_N_ELEMENTS (around); i++)
    gw_notice_left_out (reading->notices, around[i].first, around[i].last);
}

static void
notice_rows (const GwReading *reading, const GwProposal *proposal, int first, int last)
{
  if (first >= 0 && last >= first)
    gw_notice_left_out (reading->notices, gw_proposal_get_row (proposal, (guint) first)->line,
                        gw_proposal_get_row (proposal, (guint) last)->line);
}

static void
add_notices (const GwReading *reading, GwProposal *proposal)
{
  if (proposal->is_in_program && !gw_range_is_set (reading->choices->part.lines))
    notice_code (reading, proposal->lines);
  else
  {
    notice_rows (reading, proposal, gw_proposal_next_row (proposal, -1, 1),
                 gw_proposal_next_row (proposal, (int) proposal->first, -1));
    notice_rows (reading, proposal, gw_proposal_next_row (proposal, (int) proposal->end - 1, 1),
                 gw_proposal_next_row (proposal, (int) proposal->builder->rows->len, -1));
  }
  if (proposal->first_column > 0 && proposal->notices->len == 0 && gw_blanks_are_spaces (proposal))
    gw_add_notice (reading->notices, _ ("The indentation of the rows was left out."));
  for (guint i = 0; i < proposal->notices->len; i++)
    gw_add_notice (reading->notices, "%s", (const char *) proposal->notices->pdata[i]);
}

/* On failure, also fills @answers with the parts of the text that are worth trying. */
static GwSheet *
read_once (const GwReading *reading, GArray *answers, GError **error)
{
  g_auto (GwProposals) found = { 0 };

  if (!gw_propose_readings (&found, reading->content, reading->choices, error))
    return NULL;

  g_autoptr (GArray) outcomes = check_proposals (&found);
  const Outcome *leader = find_leader (outcomes);
  const GwProposal *proposal = leader->proposal;
  guint before = MAX (reading->choices->part.columns.first, 1) - 1 + proposal->first_column;

  *reading->part = (GwTextPart){ proposal->lines,
                                 { before + 1, before + proposal->width },
                                 gw_splitting_get_choice (proposal->splitting) };
  if (has_one_reading (outcomes))
  {
    add_notices (reading, leader->proposal);
    return gw_sheet_ref (leader->sheet);
  }
  if (leader->sheet == NULL)
    g_propagate_error (error, g_error_copy (proposal->error));
  else
    explain_rivalry (proposal, find_rival (outcomes, leader)->proposal, error);
  list_answers (outcomes, leader, answers);
  for (guint i = 0; i < outcomes->len; i++)
    if (&g_array_index (outcomes, Outcome, i) != leader)
      list_answers (outcomes, &g_array_index (outcomes, Outcome, i), answers);
  return NULL;
}

static GwSheet *
read_sheet (const GwReading *reading, GError **error)
{
  g_autoptr (GArray) answers = g_array_new (FALSE, FALSE, sizeof (GwTextPart));
  g_autoptr (GError) cause = NULL;
  GwSheet *sheet = read_once (reading, answers, &cause);

  if (sheet != NULL)
    return sheet;
  if (cause->code == GW_ERROR_AMBIGUOUS)
    reading->question->kind = GW_ASKS_PART;
  else
    g_array_set_size (answers, 0);
  for (guint i = 0; i < MIN (answers->len, MAX_ANSWERS)
                    && (i == 0 || (i + 1) * reading->content.length <= MAX_REREAD_BYTES);
       i++)
    try_answer (reading, g_array_index (answers, GwTextPart, i), answers);
  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

const GwFormat gw_text_format = { .read_sheet = read_sheet };
