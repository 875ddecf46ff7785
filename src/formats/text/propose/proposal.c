#include "formats/text/propose/proposal.h"

#include "formats/sheet/legend.h"
#include "formats/sheet/symbol.h"

/* A sample of a tall map's rows shows what it is drawn in. */
#define FULLY_SURVEYED_ROWS 128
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
gw_proposal_step (const GwProposal *proposal, int index, int step)
{
  for (index += step; index >= 0 && index < (int) proposal->builder->rows->len; index += step)
    if (gw_proposal_get_row (proposal, (guint) index)->filled > 0)
      return index;
  return -1;
}

void
gw_survey_init (GwSurvey *survey, const GwProposal *proposal, guint first, guint end)
{
  *survey = (GwSurvey){ .proposal = proposal, .margin = GW_MAX_ROW_CELLS, .is_even = TRUE };
  for (guint i = 0; i < proposal->builder->symbols->len; i++)
  {
    const char *key = gw_proposal_get_symbol (proposal, i)->key;

    survey->symbols[i] = (GwSymbolFacts){
      .role = gw_guess_role (proposal->choices, key),
      .is_named = gw_choices_get_role (proposal->choices, key) != GW_ROLE_UNKNOWN,
      .is_word = gw_key_is_word (key),
    };
  }
  for (guint i = first; i < end; i++)
    gw_survey_add (survey, gw_proposal_get_row (proposal, i));
}

void
gw_survey_add (GwSurvey *survey, const GwRow *row)
{
  const guint16 *cells = gw_proposal_get_cells (survey->proposal, row);

  if (row->filled == 0)
    return;
  if (survey->n_rows < FULLY_SURVEYED_ROWS || survey->n_rows % SAMPLING_STEP == 0)
    for (guint x = row->lead, filled = row->filled; x < filled; x++)
      survey->symbols[cells[x]].is_present = TRUE;
  survey->is_even &= survey->n_rows++ == 0 || row->width == survey->width;
  survey->margin = MIN (survey->margin, row->lead);
  survey->filled = MAX (survey->filled, row->filled);
  survey->width = MAX (survey->width, row->width);
}

gboolean
gw_survey_allows_blanks (const GwSurvey *survey)
{
  for (guint i = GW_BLANK + 1; i < survey->proposal->builder->symbols->len; i++)
  {
    GwSymbolFacts facts = survey->symbols[i];

    if (facts.is_present && facts.role != GW_WALL && !gw_role_is_mark (facts.role))
      return survey->symbols[GW_BLANK].is_present;
  }
  return TRUE;
}

gboolean
gw_survey_is_as_wide (const GwSurvey *survey, const GwRow *row)
{
  /* A spreadsheet fills out a title with empty fields, so those count only among others. */
  return row->filled == survey->filled
         || (row->width == survey->width
             && (gw_proposal_has_spaces (survey->proposal) || gw_survey_allows_blanks (survey)));
}

gboolean
gw_survey_has_larger_numbers (const GwSurvey *survey)
{
  for (guint i = 0; i < survey->proposal->builder->symbols->len; i++)
  {
    const char *key = gw_proposal_get_symbol (survey->proposal, i)->key;

    if (survey->symbols[i].is_present && gw_key_is_number (key) && !g_str_equal (key, "0")
        && !g_str_equal (key, "1"))
      return TRUE;
  }
  return FALSE;
}
