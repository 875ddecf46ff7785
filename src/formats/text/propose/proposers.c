#include "formats/text/propose/proposers.h"

#include <glib/gi18n.h>

#include "formats/text/propose/blanks.h"
#include "formats/text/propose/headings.h"
#include "formats/text/propose/line-maze.h"
#include "formats/text/propose/lists.h"
#include "formats/text/propose/row-span.h"
#include "formats/text/propose/splitter.h"
#include "formats/text/propose/string-literals.h"

static void
propose_for_lines (GwProposals *found, const GwSourceLines *source, const GwChoices *choices)
{
  GwSplitting splittings[GW_MAX_SPLITTINGS];

  if (gw_propose_line_mazes (source, choices, found->proposals))
    return;
  for (guint i = 0, count = gw_propose_splittings (source, choices, splittings); i < count; i++)
    g_ptr_array_add (found->proposals, gw_split_lines (source, splittings[i], choices));
}

static void
propose_lists (GwProposals *found, GwText content, guint first_line, const GwChoices *choices)
{
  g_autoptr (GArray) lists = gw_find_lists (content, first_line, choices);

  for (guint i = 0; i < lists->len; i++)
  {
    GwList *list = &g_array_index (lists, GwList, i);

    if (list->strings != NULL && list->proposal->error == NULL)
      g_ptr_array_add (found->sources, g_steal_pointer (&list->strings));
    else if (choices->part.split != GW_SPLIT_NONE)
      g_ptr_array_add (found->proposals, g_steal_pointer (&list->proposal));
  }
}

/* A search from the top misses a list that is in a comment or far down the file, so this searches
 * again from the first line that the user chose. */
static void
propose_lists_in_range (GwProposals *found, GwText content, const GwChoices *choices)
{
  GwLines lines = gw_lines_begin (content);

  while (lines.number + 1 < choices->part.lines.first && gw_lines_next (&lines))
    continue;
  if (lines.number > 0 && lines.rest.length > 0)
    propose_lists (found, lines.rest, lines.number + 1, choices);
}

static gboolean
is_empty (const GwProposals *found)
{
  return found->proposals->len == 0 && found->sources->len == 0;
}

/* Whether @content starts like {"name": … */
static gboolean
is_json_object (GwText content)
{
  g_autofree char *head = g_strndup (content.data, gw_text_head (content, 256).length);

  return g_regex_match_simple ("^[\\s[]*\\{\\s*\"[^\"]*\"\\s*:", head, 0, 0);
}

static void
set_covered_lines (GwProposal *proposal, guint first, guint end)
{
  proposal->lines = (GwRange){ gw_proposal_get_row (proposal, first)->line,
                               gw_proposal_get_row (proposal, end - 1)->line };
  proposal->n_bytes = 0;
  for (guint i = first; i < end; i++)
    proposal->n_bytes += gw_proposal_get_row (proposal, i)->text.length;
}

static const char *
explain_no_cells (const GwChoices *choices)
{
  return gw_range_is_set (choices->part.lines) || gw_range_is_set (choices->part.columns)
             ? _ ("There is nothing in that part of the file.")
             : _ ("The file is empty.");
}

static void
find_grid (GwProposal *proposal)
{
  const GwChoices *choices = proposal->choices;
  GwRange columns = choices->part.columns;
  guint n_rows = proposal->builder->rows->len;

  if (gw_range_is_set (columns))
    gw_sheet_builder_keep_columns (proposal->builder, columns.first - 1,
                                   columns.last - columns.first + 1);
  proposal->has_known_rows |= gw_range_is_set (choices->part.lines);
  proposal->has_known_ends |= gw_range_is_set (columns);
  if (proposal->error == NULL && gw_proposal_next_row (proposal, -1, 1) < 0
      && !(n_rows > 0 && proposal->is_in_program && proposal->has_known_rows
           && proposal->has_known_ends))
    gw_fail (&proposal->error, GW_ERROR_INVALID, "%s", explain_no_cells (choices));
  if (proposal->error != NULL)
  {
    if (proposal->n_bytes == 0 && n_rows > 0)
      set_covered_lines (proposal, 0, n_rows);
    return;
  }
  if (!proposal->has_known_rows)
  {
    gw_find_row_span (proposal);
    gw_leave_out_headings (proposal);
  }
  else if (proposal->end == 0)
    proposal->end = n_rows;
  gw_resolve_blanks (proposal);
  set_covered_lines (proposal, proposal->first, proposal->end);
}

gboolean
gw_propose_readings (GwProposals *found, GwText content, const GwChoices *choices, GError **error)
{
  found->proposals = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_proposal_free);
  found->sources = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_source_lines_free);
  if (!gw_find_string_literals (content, choices->part.lines, found->sources, error))
    return FALSE;
  propose_lists (found, content, 1, choices);
  if (is_empty (found))
    propose_lists_in_range (found, content, choices);
  if (is_empty (found))
  {
    if (is_json_object (content))
      return gw_fail (error, GW_ERROR_INVALID,
                      _ ("This is a JSON file with no list of rows in it. Write the map as a "
                         "list such as [[0, 1], [1, 0]]."));

    GwSourceLines *source = gw_source_lines_new_for_file (content, choices->part.lines, error);

    if (source == NULL)
      return FALSE;
    g_ptr_array_add (found->sources, source);
  }
  for (guint i = 0; i < found->sources->len; i++)
    propose_for_lines (found, found->sources->pdata[i], choices);
  for (guint i = 0; i < found->proposals->len; i++)
    find_grid (found->proposals->pdata[i]);
  return TRUE;
}

void
gw_proposals_clear (GwProposals *found)
{
  g_clear_pointer (&found->proposals, g_ptr_array_unref);
  g_clear_pointer (&found->sources, g_ptr_array_unref);
}
