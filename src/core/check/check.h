/* Checks the cells that a student's program printed, and finds the usual mistakes that explain
 * them.
 *
 * It must never accuse a correct program. So a list is right if it is so under any one reading and
 * any one choice of the rules that were left automatic. */
#pragma once

#include "core/check/mistakes.h"
#include "core/check/trial.h"

typedef struct
{
  const GwMistake *mistake;
  GwTrial trial; /* in which the whole list is right */
} GwMistakeFit;

typedef struct
{
  GwMap *map; /* with any halo as walls */
  gboolean is_path;
  GPtrArray *readings;

  GwTrial trial; /* the one that is right, or that lasts longest */
  guint
      follows; /* a GW_RULE_BIT() for each automatic rule whose value in its model fits the list */

  /* The rest are for a list that is not right. */
  GArray *allowed; /* of GwPoint: what could have come after the entries that are right */
  GwVisit taken;   /* the wrong entry; or the end, if the list is unfinished */
  GwVisit first;   /* of a search's frontier at that moment */
  gboolean is_diagonally_next; /* the wrong entry has a visited cell at its corner */
  gboolean only_ties_differ;   /* from the ties and the order that were chosen */
  gboolean could_be_path; /* it was given as a search, but leads from one marker to the other */
  GwMistakeFit fits[GW_N_MISTAKES];
  guint n_fits;
  GwTrial other; /* another algorithm, or other diagonals, that fits far better; else no reading */
} GwCheck;

/* Refuses markers or rules under which no list can be checked. */
gboolean gw_check_accept_map (const GwMap *map, gboolean is_path, GError **error);

GwCheck *gw_check_new (const GwMap *given, const GwCellList *list, gboolean is_path,
                       const GwJob *job, GError **error);
void gw_check_free (GwCheck *check);

/* The entry that is wrong, from 1 and counting repeats; or 0 if none is. */
static inline guint
gw_check_get_wrong_step (const GwCheck *check)
{
  return check->trial.verdict == GW_VERDICT_WRONG ? check->trial.n_right + 1 : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwCheck, gw_check_free)
