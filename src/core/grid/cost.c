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

const char *
gw_cost_format (GwCost cost, GwCost unit, int decimals, char buffer[GW_COST_TEXT_SIZE])
{
  guint64 scale = 1;
  guint64 digits;
  char reversed[GW_COST_TEXT_SIZE];
  int length = 0;

  for (int i = 0; i < decimals; i++)
    scale *= 10;
  digits = cost / unit * scale + (cost % unit * scale + unit / 2) / unit;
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

int
gw_cost_decimals_to_differ (GwCost a, GwCost b, GwCost unit)
{
  for (int decimals = 2; decimals <= 6; decimals++)
    if (!g_str_equal (gw_cost_rounded (a, unit, decimals), gw_cost_rounded (b, unit, decimals)))
      return decimals;
  return 0;
}
