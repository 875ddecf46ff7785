#include "formats/text/propose/proposal.h"

#include "formats/sheet/legend.h"
#include "formats/sheet/symbol.h"

/* A sample of a tall map's rows is enough to show which symbols it uses. */
#define N_UNSAMPLED_ROWS 128
#define SAMPLING_STEP 31

GwProposal *
gw_proposal_new (const GwChoices *choices)
{
  GwProposal *proposal = g_new0 (GwProposal, 1);

  proposal->choices = choices;
  proposal->builder = gw_sheet_builder_new ();
  proposal->notices = g_ptr_array_new_with_free_func (g_free);
  proposal->rows = g_ptr_array_new ();
  return proposal;
}

void
gw_proposal_free (GwProposal *proposal)
{
  gw_sheet_builder_free (proposal->builder);
  g_clear_error (&proposal->error);
  g_ptr_array_unref (proposal->notices);
  g_ptr_array_unref (proposal->rows);
  g_free (proposal);
}

int
gw_proposal_next_row (const GwProposal *proposal, int index, int direction)
{
  for (index += direction; index >= 0 && index < (int) proposal->builder->rows->len;
       index += direction)
    if (gw_proposal_get_row (proposal, (guint) index)->used_width > 0)
      return index;
  return -1;
}

void
gw_summary_init (GwRowSummary *summary, const GwProposal *proposal, guint first, guint end)
{
  *summary =
      (GwRowSummary){ .proposal = proposal, .indent = GW_MAX_ROW_CELLS, .has_equal_widths = TRUE };
  for (guint i = 0; i < proposal->builder->symbols->len; i++)
  {
    const char *key = gw_proposal_get_symbol (proposal, i)->key;

    summary->symbols[i] = (GwSymbolFacts){
      .role = gw_guess_role (proposal->choices, key),
      .is_named = gw_choices_get_role (proposal->choices, key) != GW_ROLE_UNKNOWN,
      .is_word = gw_key_is_word (key),
    };
  }
  for (guint i = first; i < end; i++)
    gw_summary_add (summary, gw_proposal_get_row (proposal, i));
}

void
gw_summary_add (GwRowSummary *summary, const GwRow *row)
{
  const guint16 *cells = gw_proposal_get_cells (summary->proposal, row);

  if (row->used_width == 0)
    return;
  if (summary->n_rows < N_UNSAMPLED_ROWS || summary->n_rows % SAMPLING_STEP == 0)
    for (guint x = row->indent, used_width = row->used_width; x < used_width; x++)
      summary->symbols[cells[x]].is_present = TRUE;
  summary->has_equal_widths &= summary->n_rows++ == 0 || row->width == summary->width;
  summary->indent = MIN (summary->indent, row->indent);
  summary->used_width = MAX (summary->used_width, row->used_width);
  summary->width = MAX (summary->width, row->width);
}

gboolean
gw_summary_allows_blanks (const GwRowSummary *summary)
{
  for (guint i = GW_BLANK + 1; i < summary->proposal->builder->symbols->len; i++)
  {
    GwSymbolFacts facts = summary->symbols[i];

    if (facts.is_present && facts.role != GW_WALL && !gw_role_is_mark (facts.role))
      return summary->symbols[GW_BLANK].is_present;
  }
  return TRUE;
}

gboolean
gw_summary_is_as_wide (const GwRowSummary *summary, const GwRow *row)
{
  /* A spreadsheet pads a title with empty fields. So blanks at the end of a table's row count only
   * if the grid has blank cells too. */
  return row->used_width == summary->used_width
         || (row->width == summary->width
             && (gw_blanks_are_spaces (summary->proposal) || gw_summary_allows_blanks (summary)));
}

gboolean
gw_summary_has_larger_numbers (const GwRowSummary *summary)
{
  for (guint i = 0; i < summary->proposal->builder->symbols->len; i++)
  {
    const char *key = gw_proposal_get_symbol (summary->proposal, i)->key;

    if (summary->symbols[i].is_present && gw_key_is_number (key) && !g_str_equal (key, "0")
        && !g_str_equal (key, "1"))
      return TRUE;
  }
  return FALSE;
}
