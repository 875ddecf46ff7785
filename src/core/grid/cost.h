/* A cost, held exactly in one integer. Floating point would break ties by rounding.
 *
 * Whatever the moves cost, a straight one is about GW_COST_STRAIGHT, so no sum can overflow. What
 * varies is the unit, which is the cost that people see as 1. */
#pragma once

#include <glib.h>

typedef guint64 GwCost;

/* The ratio of these is so close to √2 that, on any map within the limits, sums of them order and
 * tie just as the real numbers do. */
#define GW_COST_STRAIGHT G_GUINT64_CONSTANT (1311738121)
#define GW_COST_DIAGONAL G_GUINT64_CONSTANT (1855077841)

/* What a move into a plain cell costs. */
typedef struct
{
  GwCost straight, diagonal;
  GwCost unit;
} GwMoveCosts;

/* 1 and √2. */
#define GW_USUAL_MOVE_COSTS ((GwMoveCosts){ GW_COST_STRAIGHT, GW_COST_DIAGONAL, GW_COST_STRAIGHT })

/* Both costs are over @denominator. @straight is from 1 to 10,000. */
GwMoveCosts gw_move_costs_from_fractions (guint straight, guint diagonal, guint denominator);

static inline gboolean
gw_move_costs_are_usual (const GwMoveCosts *costs)
{
  return costs->straight == GW_COST_STRAIGHT && costs->diagonal == GW_COST_DIAGONAL;
}

#define GW_COST_TEXT_SIZE 32

double gw_cost_to_double (GwCost cost, GwCost unit);

/* Rounds to at most @decimals places (up to 6) without trailing zeros, as "2" or "2.414214", the
 * same in every locale. Returns @buffer. */
const char *gw_cost_format (GwCost cost, GwCost unit, int decimals, char buffer[GW_COST_TEXT_SIZE]);

/* Writes @total less @part, such that the three add up as they are written. Rounded on its own, it
 * could differ by one in the last place. */
const char *gw_cost_format_rest (GwCost total, GwCost part, GwCost unit, int decimals,
                                 char buffer[GW_COST_TEXT_SIZE]);

/* The text lasts to the end of the block. Files have six decimal places, and people get two. */
#define gw_cost_rounded(cost, unit, decimals)                                                      \
  gw_cost_format (cost, unit, decimals, (char[GW_COST_TEXT_SIZE]){ 0 })
#define gw_cost_for_data(cost, unit) gw_cost_rounded (cost, unit, 6)
#define gw_cost_text(cost, unit) gw_cost_rounded (cost, unit, 2)
#define gw_cost_rest_text(total, part, unit)                                                       \
  gw_cost_format_rest (total, part, unit, 2, (char[GW_COST_TEXT_SIZE]){ 0 })

/* The fewest places, from two to six, in which @a and @b are written differently; or 0 if there
 * are none. */
int gw_cost_decimals_to_differ (GwCost a, GwCost b, GwCost unit);
