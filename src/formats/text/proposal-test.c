#include "formats/text/proposal-test.h"

#include "formats/sheet/legend.h"
#include "formats/text/proposal-checks.h"

char *
gw_quote_row (const GwRow *row)
{
  return gw_text_excerpt (gw_text_trim (row->text));
}

void
gw_test_suggest_lines (const GwProposalTest *test, guint first, guint last)
{
  GwTextPart part = { .lines = { first, last } };

  g_array_append_val (test->remedies, part);
}

void
gw_test_suggest_columns (const GwProposalTest *test, guint skip, guint end)
{
  guint before = MAX (test->proposal->choices->part.columns.first, 1) - 1;
  GwTextPart part = { test->proposal->lines, { before + skip + 1, before + end } };

  if (test->proposal->is_in_program
      || test->proposal->end - test->proposal->first == test->proposal->builder->rows->len)
    part.lines = (GwRange){ 0 };
  if (skip < end)
    g_array_append_val (test->remedies, part);
}

GwSheet *
gw_proposal_test (GwProposal *proposal, GArray *remedies, GError **error)
{
  GwProposalTest test = { .proposal = proposal, .remedies = remedies, .error = error };

  gw_survey_init (&test.grid, proposal, proposal->first, proposal->end);
  if (!gw_test_check_limits (&test) || !gw_test_check_stated_size (&test)
      || !gw_test_check_one_grid (&test) || !gw_test_check_rectangle (&test)
      || !gw_test_check_outer_lines (&test, -1) || !gw_test_check_outer_lines (&test, 1)
      || !gw_test_check_not_prose (&test) || !gw_test_check_margin (&test))
    return NULL;

  gboolean lists_cells = gw_test_has_record_headings (&test, (int) proposal->first)
                         || gw_test_has_record_headings (
                             &test, gw_proposal_step (proposal, (int) proposal->first, -1));
  g_autoptr (GwSheet) sheet = gw_sheet_builder_cut (proposal->builder, proposal->rows,
                                                    proposal->skip, proposal->width, error);

  if (sheet == NULL)
    return NULL;
  gw_legend_assign_usual (sheet, proposal->is_table, proposal->choices);
  if (!gw_test_check_symbols (&test, sheet)
      || !gw_test_check_not_records (&test, sheet, lists_cells)
      || !gw_test_check_no_syntax (&test, sheet))
    return NULL;
  return g_steal_pointer (&sheet);
}
