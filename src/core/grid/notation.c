#include "core/grid/notation.h"

#define N_LETTERS 26

static const struct
{
  int origin;
  gboolean row_first;
} styles[GW_N_COORDINATES] = {
  [GW_COORDINATES_ROW_COLUMN] = { 0, TRUE },
  [GW_COORDINATES_ROW_COLUMN_1] = { 1, TRUE },
  [GW_COORDINATES_A1] = { 1, FALSE },
};

int
gw_notation_number_column (GwNotation notation, int x)
{
  return x + styles[notation.coordinates].origin;
}

int
gw_notation_number_row (GwNotation notation, int y)
{
  if (notation.coordinates == GW_COORDINATES_X_Y_UP)
    return notation.height - 1 - y;
  return y + styles[notation.coordinates].origin;
}

GwPoint
gw_notation_read (GwNotation notation, int first, int second)
{
  int origin = styles[notation.coordinates].origin;

  if (notation.coordinates == GW_COORDINATES_X_Y_UP)
    return (GwPoint){ first, notation.height - 1 - second };
  if (styles[notation.coordinates].row_first)
    return (GwPoint){ second - origin, first - origin };
  return (GwPoint){ first - origin, second - origin };
}

const char *
gw_notation_format_column (GwNotation notation, int x, char buffer[GW_CELL_TEXT_SIZE])
{
  int number = gw_notation_number_column (notation, x);
  int length = 0;

  if (notation.coordinates != GW_COORDINATES_A1)
  {
    g_snprintf (buffer, GW_CELL_TEXT_SIZE, "%d", number);
    return buffer;
  }

  /* As in a spreadsheet, Z is followed by AA. */
  for (; number > 0; number = (number - 1) / N_LETTERS)
    buffer[length++] = (char) ('A' + (number - 1) % N_LETTERS);
  buffer[length] = '\0';
  return g_strreverse (buffer);
}

const char *
gw_notation_format_cell (GwNotation notation, GwPoint cell, char buffer[GW_CELL_TEXT_SIZE])
{
  char column[GW_CELL_TEXT_SIZE];
  int row = gw_notation_number_row (notation, cell.y);

  gw_notation_format_column (notation, cell.x, column);
  if (notation.coordinates == GW_COORDINATES_A1)
    g_snprintf (buffer, GW_CELL_TEXT_SIZE, "%s%d", column, row);
  else if (styles[notation.coordinates].row_first)
    g_snprintf (buffer, GW_CELL_TEXT_SIZE, "(%d, %s)", row, column);
  else
    g_snprintf (buffer, GW_CELL_TEXT_SIZE, "(%s, %d)", column, row);
  return buffer;
}
