#include "core/trace/precedence.h"

#include <glib/gi18n.h>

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
  static const GwReason by_place[][2] = {
    [GW_TIES_OLDEST] = { GW_REASON_OLDER, GW_REASON_EARLIER_NEIGHBOUR },
    [GW_TIES_NEWEST] = { GW_REASON_NEWER, GW_REASON_LATER_NEIGHBOUR },
    [GW_TIES_ROW_COLUMN] = { GW_REASON_HIGHER_UP, GW_REASON_FURTHER_LEFT },
    [GW_TIES_COLUMN_ROW] = { GW_REASON_FURTHER_LEFT, GW_REASON_HIGHER_UP },
  };
  guint count = 0;

  reasons[count++] = gw_rules_get_main_reason (rules);
  if (!gw_rules_use_priority_queue (rules))
  {
    reasons[count++] = reasons[0] == GW_REASON_NEWER && rules->dfs_push == GW_DFS_PUSH_IN_ORDER
                           ? GW_REASON_LATER_NEIGHBOUR
                           : GW_REASON_EARLIER_NEIGHBOUR;
    return count;
  }

  /* A value cannot break a tie where it is the key itself, or is 0. */
  if (rules->ties.value == GW_TIES_LOW_H && reasons[0] == GW_REASON_LOWER_F)
    reasons[count++] = GW_REASON_LOWER_H;
  if (rules->ties.value == GW_TIES_LOW_G && reasons[0] != GW_REASON_LOWER_G)
    reasons[count++] = GW_REASON_LOWER_G;
  reasons[count++] = by_place[rules->ties.place][0];
  reasons[count++] = by_place[rules->ties.place][1];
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

GwRule
gw_reason_get_tie_rule (GwReason reason)
{
  return reason == GW_REASON_EARLIER_NEIGHBOUR || reason == GW_REASON_LATER_NEIGHBOUR
             ? GW_RULE_ORDER
             : GW_RULE_TIES;
}

/* The place in the neighbour order of the move, or the jump, that reached the cell. */
static guint
find_neighbour_rank (const GwRules *rules, const GwVisit *visit)
{
  GwDirection direction = gw_direction_between (visit->parent, visit->cell);
  guint rank = 0;

  while (rank < GW_N_DIRECTIONS - 1 && rules->order[rank] != direction)
    rank++;
  return rank;
}

/* The markers all wait at step 0, and the first is the oldest. */
static guint64
measure_age (const GwVisit *visit)
{
  return (guint64) visit->queued_step * GW_MAX_MARKERS + visit->origin_place;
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
    return measure_age (visit);
  case GW_REASON_NEWER:
    return G_MAXUINT64 - measure_age (visit);
  case GW_REASON_HIGHER_UP:
    return (guint) visit->cell.y;
  case GW_REASON_FURTHER_LEFT:
    return (guint) visit->cell.x;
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
gw_reason_get_letter (GwReason reason)
{
  if (reason == GW_REASON_LOWER_F)
    return "f";
  return reason == GW_REASON_LOWER_H ? "h" : "g";
}

char *
gw_contrast_values (const GwRules *rules, GwReason reason, const GwVisit *a, const GwVisit *b)
{
  GwCost first = measure (rules, reason, a), second = measure (rules, reason, b);
  GwCost unit = rules->costs.unit;
  int decimals = gw_cost_decimals_to_differ (first, second, unit);

  if (decimals == 0)
    /* Translators: the first is g, h or f, and the second a number. */
    return g_strdup_printf (_ ("%s is about %s for both, but not exactly"),
                            gw_reason_get_letter (reason), gw_cost_for_data (first, unit));
  /* Translators: as in “f = 6 against 8”. */
  return g_strdup_printf (_ ("%s = %s against %s"), gw_reason_get_letter (reason),
                          gw_cost_rounded (first, unit, decimals),
                          gw_cost_rounded (second, unit, decimals));
}
