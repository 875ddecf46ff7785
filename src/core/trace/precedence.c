#include "core/trace/precedence.h"

#define MAX_REASONS 4

GwReason
gw_rules_get_main_reason (const GwRules *rules)
{
  return rules->algorithm->main_reason;
}

gboolean
gw_rules_use_priority_queue (const GwRules *rules)
{
  GwReason reason = gw_rules_get_main_reason (rules);

  return reason != GW_REASON_OLDER && reason != GW_REASON_NEWER;
}

/* Fills @reasons in the order in which they are tried, and returns how many there are. */
static guint
list_reasons (const GwRules *rules, GwReason reasons[MAX_REASONS])
{
  gboolean has_key = gw_rules_use_priority_queue (rules);
  gboolean newest_wins = has_key && rules->ties == GW_TIES_NEWEST;
  guint count = 0;

  reasons[count++] = gw_rules_get_main_reason (rules);
  /* In other searches h is 0, or is the key itself. */
  if (reasons[0] == GW_REASON_LOWER_F && rules->ties == GW_TIES_LOW_H)
    reasons[count++] = GW_REASON_LOWER_H;
  if (has_key)
    reasons[count++] = newest_wins ? GW_REASON_NEWER : GW_REASON_OLDER;
  reasons[count++] = newest_wins ? GW_REASON_LATER_NEIGHBOUR : GW_REASON_EARLIER_NEIGHBOUR;
  return count;
}

gboolean
gw_rules_break_ties_by (const GwRules *rules, GwReason reason)
{
  GwReason reasons[MAX_REASONS];
  guint count = list_reasons (rules, reasons);

  for (guint i = 1; i < count; i++)
    if (reasons[i] == reason)
      return TRUE;
  return FALSE;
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
  case GW_REASON_LOWER_G:
    return visit->g;
  case GW_REASON_LOWER_H:
    return visit->h;
  case GW_REASON_LOWER_F:
    return visit->f;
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

GwPrecedence
gw_rules_compare_cells (const GwRules *rules, const GwVisit *a, const GwVisit *b)
{
  GwReason reasons[MAX_REASONS];
  guint count = list_reasons (rules, reasons), i = 0;

  while (i + 1 < count && measure (rules, reasons[i], a) == measure (rules, reasons[i], b))
    i++;
  return (GwPrecedence){ measure (rules, reasons[i], a) < measure (rules, reasons[i], b),
                         reasons[i], i > 0 };
}

GwCost
gw_visit_get_key (const GwVisit *visit, const GwRules *rules)
{
  return measure (rules, gw_rules_get_main_reason (rules), visit);
}

const char *
gw_rules_get_key_letter (const GwRules *rules)
{
  GwReason reason = gw_rules_get_main_reason (rules);

  if (reason == GW_REASON_LOWER_F)
    return "f";
  return reason == GW_REASON_LOWER_H ? "h" : "g";
}
