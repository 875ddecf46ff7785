#include "core/grid/scale.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/error.h"

/* A double holds this many decimal digits, and any more would be noise. */
#define SIGNIFICANT_DIGITS 15

gboolean
gw_scale_check_lengths (const GwScale *scale, GError **error)
{
  return scale->resolution > 0
         || gw_fail (
             error, GW_ERROR_INVALID,
             _ ("This map has no resolution, so it takes no metres. Count in cells, or open "
                "a robot map by its YAML file."));
}

gboolean
gw_scale_check_points (const GwScale *scale, GError **error)
{
  return gw_scale_check_lengths (scale, error)
         && (gw_scale_has_points (scale)
             || gw_fail (
                 error, GW_ERROR_INVALID,
                 _ ("This map’s origin has a yaw, so it takes no points in metres. Give the "
                    "cell’s column and row.")));
}

GwMetres
gw_scale_get_centre (const GwScale *scale, const GwGrid *grid, GwPoint cell)
{
  return (GwMetres){ scale->origin.x + (cell.x + 0.5) * scale->resolution,
                     scale->origin.y + (grid->height - cell.y - 0.5) * scale->resolution };
}

GwPoint
gw_scale_find_cell (const GwScale *scale, const GwGrid *grid, GwMetres point)
{
  double across = floor ((point.x - scale->origin.x) / scale->resolution + GW_LENGTH_TOLERANCE);
  double up = floor ((point.y - scale->origin.y) / scale->resolution + GW_LENGTH_TOLERANCE);

  if (across >= 0 && across < grid->width && up >= 0 && up < grid->height)
    return (GwPoint){ (int) across, grid->height - 1 - (int) up };
  return GW_NOWHERE;
}

double
gw_scale_measure_path (const GwScale *scale, const GwPath *path)
{
  guint n_diagonals = 0;

  for (guint i = 1; i < path->n_cells; i++)
    n_diagonals +=
        path->cells[i].x != path->cells[i - 1].x && path->cells[i].y != path->cells[i - 1].y;
  return (path->n_cells - 1 - n_diagonals + n_diagonals * G_SQRT2) * scale->resolution;
}

void
gw_scale_add_rows (GwScale *scale, double n_rows)
{
  scale->origin.x += n_rows * scale->resolution * sin (scale->yaw);
  scale->origin.y -= n_rows * scale->resolution * cos (scale->yaw);
}

gboolean
gw_scale_parse_origin (GwScale *scale, char **numbers)
{
  guint count = g_strv_length (numbers);

  return (count == 2 || (count == 3 && gw_measure_parse (numbers[2], &scale->yaw, NULL)))
         && gw_measure_parse (numbers[0], &scale->origin.x, NULL)
         && gw_measure_parse (numbers[1], &scale->origin.y, NULL);
}

gboolean
gw_measure_parse (const char *text, double *number, gboolean *in_metres)
{
  g_autofree char *digits = g_strstrip (g_ascii_strdown (text, -1));
  char *end;

  if (in_metres != NULL && (*in_metres = g_str_has_suffix (digits, "m")))
    digits[strlen (digits) - 1] = '\0';
  g_strchomp (digits);
  *number = g_ascii_strtod (digits, &end);
  return end > digits && *end == '\0' && digits[strspn (digits, G_CSET_DIGITS "+-.e")] == '\0'
         && fabs (*number) <= GW_MAX_MEASURE;
}

const char *
gw_measure_format (double number, int decimals, char buffer[GW_MEASURE_TEXT_SIZE])
{
  int n_whole = (int) log10 (MAX (fabs (number), 1)) + 1;
  char format[GW_MEASURE_TEXT_SIZE];
  char *end;

  g_snprintf (format, sizeof format, "%%.%df", CLAMP (SIGNIFICANT_DIGITS - n_whole, 1, decimals));
  end = strchr (g_ascii_formatd (buffer, GW_MEASURE_TEXT_SIZE, format, number), '\0');
  while (end[-1] == '0')
    end--;
  end[end[-1] == '.' ? -1 : 0] = '\0';
  return g_str_equal (buffer, "-0") ? buffer + 1 : buffer;
}
