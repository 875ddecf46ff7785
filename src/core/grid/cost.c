#include "core/grid/cost.h"

double
gw_cost_to_double (GwCost cost)
{
  GwCost whole = cost / GW_COST_STRAIGHT;

  /* The parts are converted separately, because the largest costs have more digits than a double.
   */
  return (double) whole + (double) (cost % GW_COST_STRAIGHT) / (double) GW_COST_STRAIGHT;
}

const char *
gw_cost_format (GwCost cost, int decimals, char buffer[GW_COST_TEXT_SIZE])
{
  guint64 scale = 1;
  guint64 digits;
  char reversed[GW_COST_TEXT_SIZE];
  int length = 0;

  for (int i = 0; i < decimals; i++)
    scale *= 10;
  digits = cost / GW_COST_STRAIGHT * scale
           + (cost % GW_COST_STRAIGHT * scale + GW_COST_STRAIGHT / 2) / GW_COST_STRAIGHT;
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
