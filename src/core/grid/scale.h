/* Where a robot map lies in the world. There, y runs upwards from the map's bottom left corner. */
#pragma once

#include "core/grid/path.h"

/* Lengths in metres are seldom exact: 0.3 / 0.05 is not quite 6. In cells. */
#define GW_LENGTH_TOLERANCE 1e-9

/* No number in a scale, and no length, is further from 0 than this. */
#define GW_MAX_MEASURE 1e12
#define GW_MIN_RESOLUTION 1e-9

typedef struct
{
  double x, y;
} GwMetres;

typedef struct
{
  double resolution; /* the side of a cell, in metres; 0 for a map that has no scale */
  GwMetres origin;   /* of the bottom left corner */
  double yaw;
} GwScale;

/* Whether its cells can be given as points in metres. */
static inline gboolean
gw_scale_has_points (const GwScale *scale)
{
  return scale->resolution > 0 && ABS (scale->yaw) < GW_LENGTH_TOLERANCE;
}

/* These refuse a scale in which a length, or a point, cannot be given in metres. */
gboolean gw_scale_check_lengths (const GwScale *scale, GError **error);
gboolean gw_scale_check_points (const GwScale *scale, GError **error);

GwMetres gw_scale_get_centre (const GwScale *scale, const GwGrid *grid, GwPoint cell);

/* The cell that holds @point, or GW_NOWHERE if that is off the map. */
GwPoint gw_scale_find_cell (const GwScale *scale, const GwGrid *grid, GwMetres point);

double gw_scale_measure_path (const GwScale *scale, const GwPath *path);

/* Keeps the cells where they are when @n_rows are added below them, or taken away. */
void gw_scale_add_rows (GwScale *scale, double n_rows);

/* @numbers are x and y, and perhaps the yaw. */
gboolean gw_scale_parse_origin (GwScale *scale, char **numbers);

/* Reads a plain decimal number, with any space round it. With @in_metres, an m may follow. */
gboolean gw_measure_parse (const char *text, double *number, gboolean *in_metres);

/* With no exponent and no trailing zeros, the same in every locale. The text is in @buffer. */
#define GW_MEASURE_TEXT_SIZE 40
const char *gw_measure_format (double number, int decimals, char buffer[GW_MEASURE_TEXT_SIZE]);

/* The text lasts to the end of the block. The first keeps all that a setting needs. */
#define gw_measure_rounded(number, decimals)                                                       \
  gw_measure_format (number, decimals, (char[GW_MEASURE_TEXT_SIZE]){ 0 })
#define gw_measure_for_setting(number) gw_measure_rounded (number, 12)
#define gw_measure_for_data(number) gw_measure_rounded (number, 6)
#define gw_measure_text(number) gw_measure_rounded (number, 3)
