/* How cells are written for people. Files, flags and JSON always give x and y from the top left. */
#pragma once

#include "core/grid/geometry.h"

typedef enum
{
  GW_COORDINATES_X_Y,
  GW_COORDINATES_X_Y_UP,
  GW_COORDINATES_ROW_COLUMN,
  GW_COORDINATES_ROW_COLUMN_1,
  GW_COORDINATES_A1,
  GW_N_COORDINATES,
} GwCoordinates;

typedef struct
{
  GwCoordinates coordinates;
  int height; /* of the map, for counting upwards */
} GwNotation;

/* The numbers that people give a column and a row. In a1, column 1 is written as A. */
int gw_notation_number_column (GwNotation notation, int x);
int gw_notation_number_row (GwNotation notation, int y);

/* The cell that is written as those two numbers, in that order. It may be off the map. */
GwPoint gw_notation_read (GwNotation notation, int first, int second);

#define GW_CELL_TEXT_SIZE 32

/* A column's number, or its letters in a1. Returns @buffer. */
const char *gw_notation_format_column (GwNotation notation, int x, char buffer[GW_CELL_TEXT_SIZE]);

/* As "(8, 5)" or "I6". The text lasts to the end of the block. */
#define gw_cell_text(notation, cell)                                                               \
  gw_notation_format_cell (notation, cell, (char[GW_CELL_TEXT_SIZE]){ 0 })
const char *gw_notation_format_cell (GwNotation notation, GwPoint cell,
                                     char buffer[GW_CELL_TEXT_SIZE]);
