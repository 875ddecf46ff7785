#include "core/grid/cost.h"

GwMoveCosts
gw_move_costs_from_fractions (guint straight, guint diagonal, guint denominator)
{
  GwCost scale = (GW_COST_STRAIGHT + straight - 1) / straight;

  return (GwMoveCosts){ straight * scale, diagonal * scale, denominator * scale };
}

double
gw_cost_to_double (GwCost cost, GwCost unit)
{
  GwCost whole = cost / unit;

  /* The parts are converted separately, because the largest costs have more digits than a double.
   */
  return (double) whole + (double) (cost % unit) / (double) unit;
}

/* Counts in the last of @decimals places. */
static guint64
round_cost (GwCost cost, GwCost unit, int decimals)
{
  guint64 scale = 1;

  for (int i = 0; i < decimals; i++)
    scale *= 10;
  return cost / unit * scale + (cost % unit * scale + unit / 2) / unit;
}

static const char *
write_digits (guint64 digits, int decimals, char buffer[GW_COST_TEXT_SIZE])
{
  char reversed[GW_COST_TEXT_SIZE];
  int length = 0;

  for (; decimals > 0 && digits % 10 == 0; decimals--)
    digits /= 10;

  /* printf() is too slow for a trace, which has three costs in each of millions of rows. */
  do
  {
    reversed[length++] = (char) ('0' + digits % 10);
    digits /= 10;
    if (--decimals == 0)
      reversed[length++] = '.';
  } while (digits > 0 || decimals >= 0);

  for (int i = 0; i < length; i++)
    buffer[i] = reversed[length - 1 - i];
  buffer[length] = '\0';
  return buffer;
}

const char *
gw_cost_format (GwCost cost, GwCost unit, int decimals, char buffer[GW_COST_TEXT_SIZE])
{
  return write_digits (round_cost (cost, unit, decimals), decimals, buffer);
}

const char *
gw_cost_format_rest (GwCost total, GwCost part, GwCost unit, int decimals,
                     char buffer[GW_COST_TEXT_SIZE])
{
  return write_digits (round_cost (total, unit, decimals) - round_cost (part, unit, decimals),
                       decimals, buffer);
}

int
gw_cost_decimals_to_differ (GwCost a, GwCost b, GwCost unit)
{
  for (int decimals = 2; decimals <= 6; decimals++)
    if (!g_str_equal (gw_cost_rounded (a, unit, decimals), gw_cost_rounded (b, unit, decimals)))
      return decimals;
  return 0;
}
