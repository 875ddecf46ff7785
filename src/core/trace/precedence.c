#include "core/trace/precedence.h"

GwCost
gw_visit_get_key (const GwVisit *visit, const GwRules *rules)
{
  /* A search that makes no estimates has f = g. */
  return rules->algorithm->ordering == GW_FIRST_LEAST_H ? visit->h : visit->f;
}

const char *
gw_rules_get_key_letter (const GwRules *rules)
{
  if (rules->algorithm->ordering == GW_FIRST_LEAST_F)
    return "f";
  return rules->algorithm->ordering == GW_FIRST_LEAST_H ? "h" : "g";
}

gboolean
gw_rules_use_reason (const GwRules *rules, GwReason reason)
{
  GwOrdering ordering = rules->algorithm->ordering;
  gboolean has_key = gw_algorithm_uses_ties (rules->algorithm);
  gboolean newest_wins_ties = has_key && rules->ties == GW_TIES_NEWEST;

  switch (reason)
  {
  case GW_REASON_LOWER_KEY:
    return has_key;
  case GW_REASON_LOWER_H:
    /* In other searches h is 0, or is the key itself. */
    return ordering == GW_FIRST_LEAST_F && rules->ties == GW_TIES_LOW_H;
  case GW_REASON_OLDER:
    return ordering != GW_FIRST_NEWEST && !newest_wins_ties;
  case GW_REASON_NEWER:
    return ordering == GW_FIRST_NEWEST || newest_wins_ties;
  case GW_REASON_EARLIER_NEIGHBOUR:
    return !newest_wins_ties;
  case GW_REASON_LATER_NEIGHBOUR:
  default:
    return newest_wins_ties;
  }
}

/* The place in the neighbour order of the move, or the jump, that reached the cell. */
static guint
find_neighbour_rank (const GwRules *rules, const GwVisit *visit)
{
  GwPoint heading = gw_point_heading (visit->parent, visit->cell);
  guint rank = 0;

  while (rank < GW_N_DIRECTIONS - 1
         && !gw_point_equal (gw_direction_delta (rules->order[rank]), heading))
    rank++;
  return rank;
}

/* The cell that measures less goes first. */
static guint64
measure (const GwRules *rules, GwReason reason, const GwVisit *visit)
{
  switch (reason)
  {
  case GW_REASON_LOWER_KEY:
    return gw_visit_get_key (visit, rules);
  case GW_REASON_LOWER_H:
    return visit->h;
  case GW_REASON_OLDER:
    return visit->queued_step;
  case GW_REASON_NEWER:
    return G_MAXUINT - visit->queued_step;
  case GW_REASON_EARLIER_NEIGHBOUR:
    return find_neighbour_rank (rules, visit);
  case GW_REASON_LATER_NEIGHBOUR:
  default:
    return GW_N_DIRECTIONS - find_neighbour_rank (rules, visit);
  }
}

/* The reasons that apply are tried in the order of their enum, until one tells the cells apart. */
GwPrecedence
gw_rules_compare_cells (const GwRules *rules, const GwVisit *a, const GwVisit *b)
{
  for (GwReason reason = 0; reason <= GW_REASON_LATER_NEIGHBOUR; reason++)
    if (gw_rules_use_reason (rules, reason)
        && measure (rules, reason, a) != measure (rules, reason, b))
      return (GwPrecedence){ measure (rules, reason, a) < measure (rules, reason, b), reason };
  return (GwPrecedence){ FALSE, GW_REASON_EARLIER_NEIGHBOUR };
}
