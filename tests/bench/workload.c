#include "workload.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "formats/readers/map-file.h"
#include "support/read-map.h"

G_GNUC_NORETURN static void
fail (const char *message)
{
  g_printerr ("%s\n", message);
  exit (EXIT_FAILURE);
}

void
exit_on_error (const GError *error)
{
  if (error != NULL)
    fail (error->message);
}

double
cpu_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static GwPoint
read_point (const GwGrid *grid, char **fields)
{
  GwPoint point = { (int) strtol (fields[0], NULL, 10), (int) strtol (fields[1], NULL, 10) };

  if (gw_grid_get (grid, point) == GW_WALL)
    fail ("A query starts or ends in a wall.");
  return point;
}

static Workload
load_scenarios (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GwLoadedMap) loaded = read_map_file (file, NULL, &error);
  g_autofree char *scenario_path = g_strconcat (path, ".scen", NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  Workload work = { 0 };
  int n_rows;

  exit_on_error (error);
  g_file_get_contents (scenario_path, &text, NULL, &error);
  exit_on_error (error);
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  n_rows = (int) g_strv_length (lines) - 1;
  if (n_rows < 1)
    fail ("The scenario file has no queries.");
  work.grid = gw_grid_ref (loaded->map->grid);
  work.n_queries = MIN (n_rows, MAX_QUERIES);
  for (int i = 0; i < work.n_queries; i++)
  {
    g_auto (GStrv) fields = g_strsplit_set (lines[1 + i * n_rows / work.n_queries], "\t ", -1);

    if (g_strv_length (fields) < 9)
      fail ("A scenario has fewer than nine fields.");
    work.starts[i] = read_point (work.grid, fields + 4);
    work.ends[i] = read_point (work.grid, fields + 6);
  }
  return work;
}

static void
scatter_walls (GwGrid *grid)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      if (g_rand_int_range (random, 0, 10) == 0)
        gw_grid_set (grid, (GwPoint){ x, y }, GW_WALL);
}

static Workload
generate (const char *name)
{
  g_autoptr (GError) error = NULL;
  gint64 number = 0;
  Workload work = { .n_queries = 1 };
  int side;

  g_ascii_string_to_signed (strchr (name, ':') + 1, 10, 16, GW_MAX_SIDE, &number, &error);
  exit_on_error (error);
  side = (int) number;
  work.grid = gw_grid_new (side, side, &error);
  exit_on_error (error);
  work.starts[0] = (GwPoint){ side / 2, side / 2 };
  work.ends[0] = (GwPoint){ side - 1, side - 1 };
  if (g_str_has_prefix (name, "short:"))
    work.ends[0] = (GwPoint){ side / 2 + 6, side / 2 + 4 };
  else if (g_str_has_prefix (name, "halves:"))
  {
    work.starts[0] = (GwPoint){ 0, 0 };
    for (int y = 0; y < side; y++)
      gw_grid_set (work.grid, (GwPoint){ side / 2, y }, GW_WALL);
  }
  else
  {
    if (g_str_has_prefix (name, "rubble:"))
      scatter_walls (work.grid);
    gw_grid_set (work.grid, (GwPoint){ side - 2, side - 1 }, GW_WALL);
    gw_grid_set (work.grid, (GwPoint){ side - 1, side - 2 }, GW_WALL);
    gw_grid_set (work.grid, work.starts[0], GW_OPEN);
    gw_grid_set (work.grid, work.ends[0], GW_OPEN);
  }
  return work;
}

Workload
workload_load (const char *name)
{
  return g_regex_match_simple ("^(flood|rubble|halves|short):", name, 0, 0) ? generate (name)
                                                                            : load_scenarios (name);
}
