/* The first lines of a text vote on what splits it. A title may hold commas and a maze may hold
 * spaces, so a line counts for a separator only if that cuts it into things that could be cells. */
#pragma once

#include "formats/sheet/fields.h"
#include "formats/text/source-lines.h"

#define GW_MAX_VOTERS 128
#define GW_MAX_JUDGED_FIELDS 256

typedef struct
{
  GwText text;
  gboolean is_prose;
  gboolean is_pair;         /* of numbers, as a size or a cell's place is */
  gboolean may_stand_apart; /* as a title, a rule or a size does, so it objects to nothing */
} GwVoter;

typedef struct
{
  GwVoter voters[GW_MAX_VOTERS];
  guint count;
  const GwChoices *choices;
} GwPoll;

/* A line's fields, by their kinds. */
typedef struct
{
  guint n_fields, n_names, n_others;
  gboolean has_even_fields; /* three or more, as in "## .. ##" */
  guint n_digit_runs;       /* such as 111 or 000, which may be a number or a maze's walls */
} GwCut;

typedef struct
{
  guint n_for, n_against;
  guint n_pairs, n_prose; /* among those for */
} GwVotes;
gboolean gw_repeats_one_byte (GwText field);
GwFields gw_begin_fields (GwText line, char separator);
GwCut gw_cut_line (GwText line, char separator);
void gw_poll_gather_voters (GwPoll *poll, const GwSourceLines *source);

/* A key or a note can split well, but not so well as to outvote the rows beside it. */
GwVotes gw_discount_prose (GwVotes votes);

/* Spaces split cells only where the open cells have a symbol of their own. Otherwise they are the
 * open cells of a maze, even of one whose walls are 0 or 1. */
GwVotes gw_count_votes_for_spaces (const GwPoll *poll);
