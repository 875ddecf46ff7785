/* A proposal is one way to read a text: how its lines split into cells, and which of those cells
 * are the grid. The code in this folder only guesses, and never repairs the text. Only
 * proposal-check.h can accept a proposal. */
#pragma once

#include "formats/sheet/sheet-builder.h"
#include "formats/text/lines/separator.h"

/* At most this many strings, lists or drawn mazes in one file become proposals. */
#define GW_MAX_PROPOSALS 8

typedef struct
{
  const GwChoices *choices;
  GwSheetBuilder *builder; /* every line, as cells */
  GwSplitting splitting;
  GError *error;      /* why it cannot be the map, once that is known */
  GPtrArray *notices; /* sentences about what it leaves out */

  gboolean is_table;       /* its cells have separators, so its numbers may be tile ids */
  gboolean is_in_program;  /* the text around the builder's rows is code */
  gboolean has_known_rows; /* brackets or the user said which lines are rows */
  gboolean has_known_ends; /* brackets, quotes or the user said where the rows start and end */

  /* The grid is the builder's rows from @first up to, but not including, @end. */
  guint first, end;
  gboolean has_header_row; /* the row above the grid is its size or its headings */
  guint first_column, width;
  GPtrArray *rows; /* each GwRow of the grid, or NULL where an empty line is a row */

  gboolean allows_short_rows; /* blanks are cells here, and editors strip them from line ends */
  gboolean has_blank_floor;   /* the open cells are blanks */
  const GwRow *row_after_gap; /* the first row that has an unexplained empty line above it */

  /* Blank rows between the grid and a title or footer may belong to either. These are the lines
   * that the grid would start and end on if it had them, or 0 at an end that is not in doubt. */
  GwRange lines_with_blanks;

  GwRange lines; /* the lines of the file that it covers */
  gsize n_bytes; /* in those lines */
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
gw_blanks_are_spaces (const GwProposal *proposal)
{
  return proposal->splitting.separator == 0;
}

/* Returns the index of the next row after @index that is not blank, or -1 if there is none.
 * @direction is 1 to go down and -1 to go up. */
int gw_proposal_next_row (const GwProposal *proposal, int index, int direction);

/* What can be known about a symbol before there is a sheet. */
typedef struct
{
  guint8 role; /* see gw_guess_role() */
  guint8 is_named, is_word;
  guint8 is_present; /* some row has it, not counting blanks at the row's ends */
} GwSymbolFacts;

/* The shape and the symbols of a set of rows. Other lines are compared with it to see whether they
 * are rows too. */
typedef struct
{
  const GwProposal *proposal;
  guint n_rows;
  guint indent, used_width, width; /* the least indent, and the greatest widths */
  gboolean has_equal_widths;       /* every row has the same width as it is written */
  GwSymbolFacts symbols[GW_MAX_SYMBOLS];
} GwRowSummary;

/* Summarises the rows from @first up to, but not including, @end. Blank rows are ignored. */
void gw_summary_init (GwRowSummary *summary, const GwProposal *proposal, guint first, guint end);
void gw_summary_add (GwRowSummary *summary, const GwRow *row);

/* Whether the rows have blank cells, or have no other symbol that could be their floor. */
gboolean gw_summary_allows_blanks (const GwRowSummary *summary);

gboolean gw_summary_is_as_wide (const GwRowSummary *summary, const GwRow *row);

/* Whether the rows have any number other than 0 and 1. */
gboolean gw_summary_has_larger_numbers (const GwRowSummary *summary);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwProposal, gw_proposal_free)
