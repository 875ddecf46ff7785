/* One way to read a text: how its lines split into cells, and which of those are the grid. A
 * proposer makes it, and never repairs anything. Only proposal-test.h can accept it. */
#pragma once

#include "formats/sheet/sheet-builder.h"
#include "formats/text/lines/separator.h"

/* Of the strings or the lists in one program. */
#define GW_MAX_PROPOSALS 8

typedef struct
{
  const GwChoices *choices;
  GwSheetBuilder *builder; /* every line, as cells */
  GwSplitting splitting;
  GError *error;      /* why it cannot be the map, once that is known */
  GPtrArray *notices; /* on what it leaves out */

  gboolean is_table;        /* so its numbers may be tile ids */
  gboolean is_in_program;   /* so the text around the builder's rows is code */
  gboolean has_exact_rows;  /* brackets or the user say which lines are rows */
  gboolean has_exact_edges; /* brackets, quotes or the user say where each starts and ends */

  /* The grid is in the builder's rows from @first to before @end. */
  guint first, end;
  guint n_header_rows; /* just above those, and known to be a size or headings */
  guint skip, width;   /* of the columns */
  GPtrArray *rows;     /* each GwRow of the grid, or NULL for an empty line that is one */

  gboolean allows_short_rows; /* since blanks are cells here, and editors strip them */
  gboolean has_blank_floor;
  const GwRow *after_gap; /* the first row that an empty line parts from those above */
  GwRange with_spacers;   /* the lines, if empty rows beside a title belong to the grid too */

  GwRange lines; /* that it covers */
  gsize size;    /* of those, in bytes */
} GwProposal;

GwProposal *gw_proposal_new (const GwChoices *choices);
void gw_proposal_free (GwProposal *proposal);

static inline const GwRow *
gw_proposal_get_row (const GwProposal *proposal, guint index)
{
  return gw_sheet_builder_get_row (proposal->builder, index);
}

static inline const guint16 *
gw_proposal_get_cells (const GwProposal *proposal, const GwRow *row)
{
  return proposal->builder->cells + row->start;
}

static inline const GwSymbol *
gw_proposal_get_symbol (const GwProposal *proposal, guint number)
{
  return gw_sheet_builder_get_symbol (proposal->builder, number);
}

/* Whether its blanks are spaces, rather than empty fields. */
static inline gboolean
gw_proposal_has_spaces (const GwProposal *proposal)
{
  return proposal->splitting.separator == 0;
}

/* The index of the next row after @index that is not blank, going by @step. -1 if there is none. */
int gw_proposal_step (const GwProposal *proposal, int index, int step);

/* Each symbol of a proposal, as far as it can be known before there is a sheet. */
typedef struct
{
  guint8 role; /* see gw_guess_role() */
  guint8 is_named, is_word;
  guint8 is_present; /* between the first and the last symbol of some row */
} GwSymbolFacts;

/* What some rows have in common. */
typedef struct
{
  const GwProposal *proposal;
  guint n_rows;
  guint margin, filled, width; /* the least lead, and the greatest of the others */
  gboolean is_even;            /* as written */
  GwSymbolFacts symbols[GW_MAX_SYMBOLS];
} GwSurvey;

/* Of the rows from @first to before @end that are not blank. */
void gw_survey_init (GwSurvey *survey, const GwProposal *proposal, guint first, guint end);
void gw_survey_add (GwSurvey *survey, const GwRow *row);

/* Whether it has blank cells, or nothing else that could be its floor. */
gboolean gw_survey_allows_blanks (const GwSurvey *survey);

gboolean gw_survey_is_as_wide (const GwSurvey *survey, const GwRow *row);

/* Whether it has any number but 0 and 1. */
gboolean gw_survey_has_larger_numbers (const GwSurvey *survey);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProposal, gw_proposal_free)
