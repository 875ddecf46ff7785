#include "formats/readers/scenario-fit.h"

#include <glib/gi18n.h>

#include "formats/readers/moving-ai-format.h"

/* Returns the reason why a map of another size cannot be the right one, or NULL if it can. */
static char *
explain_why_not_scalable (const GwScenarioFile *file, const GwGrid *grid, GFile *map_file)
{
  g_autofree char *wanted = g_path_get_basename (file->map_name);
  g_autofree char *given = g_file_get_basename (map_file);

  if (file->width == grid->height && file->height == grid->width)
    return g_strdup (_ ("The width and the height seem to be swapped."));
  if (!gw_grid_check_size (file->width, file->height, NULL))
    return g_strdup_printf (_ ("A map can be scaled only to sides from 1 to %d cells."),
                            GW_MAX_SIDE);
  if (given != NULL && g_ascii_strcasecmp (wanted, given) == 0)
    return NULL;
  return g_strdup_printf (_ ("Only a map named “%s” is scaled to fit them."),
                          GW_EXCERPT (gw_text_from_string (wanted)));
}

static gboolean
check_scalable (const GwScenarioFile *file, const GwGrid *grid, GFile *map_file, GError **error)
{
  g_autofree char *reason = explain_why_not_scalable (file, grid, map_file);

  if (reason == NULL)
    return TRUE;

  g_autofree char *sizes = g_strdup_printf (
      _ ("The queries do not fit this map: they are for one of %d×%d cells, and it has %d×%d."),
      file->width, file->height, grid->width, grid->height);
  g_autofree char *message = gw_join_sentences (sizes, reason);

  return gw_fail_at_line (error, GW_ERROR_INVALID,
                          g_array_index (file->scenarios, GwScenario, 0).line, "%s", message);
}

/* Returns the cell of @original that @cell of @scaled copies. It must round down, as HOG2's
 * Map::Scale() does, or the published lengths would not hold. */
static GwPoint
find_source (const GwGrid *original, const GwGrid *scaled, GwPoint cell)
{
  return (GwPoint){ cell.x * original->width / scaled->width,
                    cell.y * original->height / scaled->height };
}

static GwGrid *
scale_grid (const GwGrid *original, int width, int height, GError **error)
{
  GwGrid *scaled = gw_grid_new (width, height, error);
  guint8 row[GW_MAX_SIDE];

  for (int y = 0; scaled != NULL && y < height; y++)
  {
    for (int x = 0; x < width; x++)
      row[x] = gw_grid_get (original, find_source (original, scaled, (GwPoint){ x, y }));
    gw_grid_set_row (scaled, y, row);
  }
  return scaled;
}

static char *
explain_misfit (const GwScenario *first, guint count, const GwLoadedMap *loaded, const GwGrid *grid)
{
  GwPoint cell = gw_grid_get (grid, first->start) == GW_WALL ? first->start : first->end;

  if (gw_grid_contains (grid, cell) && loaded->sheet != NULL
      && gw_moving_ai_is_water (loaded->sheet, find_source (loaded->map->grid, grid, cell)))
    return g_strdup_printf (_ ("The cell %d,%d is water, and only queries on land can be run."),
                            cell.x, cell.y);

  char *text =
      g_strdup_printf (gw_grid_contains (grid, cell) ? _ ("The cell %d,%d is a wall.")
                                                     : _ ("The cell %d,%d is outside the map."),
                       cell.x, cell.y);

  gw_append_printf (
      &text,
      ngettext ("%u query does not fit this map, and may have been made for another version of it.",
                "%u queries do not fit this map, and may have been made for another version of it.",
                count),
      count);
  return text;
}

/* @grid is either the grid of @loaded or a scaled copy of it. For a copy, @scaling is the sentence
 * that tells the user so, and otherwise it is NULL. */
static gboolean
check_ends (const GwScenarioFile *file, const GwLoadedMap *loaded, const GwGrid *grid,
            const char *scaling, GError **error)
{
  const GwScenario *scenarios = &g_array_index (file->scenarios, GwScenario, 0), *first = NULL;
  guint count = 0;

  for (guint i = 0; i < file->scenarios->len; i++)
    if ((gw_grid_get (grid, scenarios[i].start) == GW_WALL
         || gw_grid_get (grid, scenarios[i].end) == GW_WALL)
        && count++ == 0)
      first = &scenarios[i];
  if (first == NULL)
    return TRUE;

  g_autofree char *cause = explain_misfit (first, count, loaded, grid);

  gw_append_sentence (&cause, scaling);
  return gw_fail_at_line (error, GW_ERROR_INVALID, first->line, "%s", cause);
}

gboolean
gw_scenario_file_fit_map (const GwScenarioFile *file, GwLoadedMap *loaded, GFile *map_file,
                          GError **error)
{
  GwMap *map = loaded->map;

  if ((file->width == 0 && file->height == 0)
      || (file->width == map->grid->width && file->height == map->grid->height))
    return check_ends (file, loaded, map->grid, NULL, error);
  if (!check_scalable (file, map->grid, map_file, error))
    return FALSE;

  g_autoptr (GwGrid) scaled = scale_grid (map->grid, file->width, file->height, error);
  g_autofree char *scaling = g_strdup_printf (
      _ ("The map was scaled from %d×%d cells to the %d×%d that the queries are for."),
      map->grid->width, map->grid->height, file->width, file->height);

  if (scaled == NULL || !check_ends (file, loaded, scaled, scaling, error))
    return FALSE;
  gw_grid_unref (map->grid);
  map->grid = g_steal_pointer (&scaled);
  gw_map_set_markers (map, GW_NOWHERE, GW_NOWHERE);
  map->scale = (GwScale){ 0 };
  g_ptr_array_add (loaded->notices, g_steal_pointer (&scaling));
  return TRUE;
}
