/* A cost a + b√2, held exactly in one integer.
 *
 * The ratio of the two units is so close to √2 that, on any map within the limits, the integers
 * order and tie just as the real numbers do. Floating point would break ties by rounding. */
#pragma once

#include <glib.h>

typedef guint64 GwCost;

#define GW_COST_STRAIGHT G_GUINT64_CONSTANT (1311738121)
#define GW_COST_DIAGONAL G_GUINT64_CONSTANT (1855077841)

#define GW_COST_TEXT_SIZE 32

double gw_cost_to_double (GwCost cost);

/* Rounds to at most @decimals places (up to 6) without trailing zeros, as "2" or "2.414214", the
 * same in every locale. Returns @buffer. */
const char *gw_cost_format (GwCost cost, int decimals, char buffer[GW_COST_TEXT_SIZE]);

/* The text lasts to the end of the block. Files have six decimal places, and people get two. */
#define gw_cost_rounded(cost, decimals)                                                            \
  gw_cost_format (cost, decimals, (char[GW_COST_TEXT_SIZE]){ 0 })
#define gw_cost_for_data(cost) gw_cost_rounded (cost, 6)
#define gw_cost_text(cost) gw_cost_rounded (cost, 2)
