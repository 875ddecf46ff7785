/* Times a flood, a radius and a fill on one map, for tests/bench/searches.
 *
 * Each line is a task, its CPU nanoseconds a cell of the map, and how many cells it came to. */
#include <stdio.h>
#include <stdlib.h>

#include "bare-bfs.h"
#include "core/draw/fill.h"
#include "core/grid/halo.h"
#include "core/search/search.h"
#include "formats/readers/map-file.h"
#include "support/read-map.h"
#include "workload.h"

#define SECONDS 0.3

typedef struct
{
  const GwMap *map;
  GwSearch *search;
  BareBfs *bare;
  double radius;
} Bench;

static guint
flood (Bench *bench)
{
  gw_search_begin (bench->search, &bench->map->starts, &bench->map->ends);
  gw_search_finish (bench->search);
  return gw_trace_get_steps (gw_search_get_trace (bench->search));
}

/* The loop never takes a cell of the border, so it runs until its queue is empty. */
static guint
flood_barely (Bench *bench)
{
  bare_bfs_run (bench->bare, bench->map->starts.cells[0], (GwPoint){ -1, 0 });
  return bench->bare->n_expanded;
}

static guint
block (Bench *bench)
{
  g_auto (GwHalo) halo = { 0 };
  g_autoptr (GError) error = NULL;

  while (gw_halo_update (&halo, bench->map->grid, bench->radius, &error)
         && !gw_halo_is_whole (&halo))
    continue;
  exit_on_error (error);
  return halo.grid->n_walls;
}

static guint
fill (Bench *bench)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GwGrid) filled =
      gw_grid_new_filled (bench->map->grid, bench->map->starts.cells[0], GW_WALL, NULL, &error);

  exit_on_error (error);
  return filled->n_walls - bench->map->grid->n_walls;
}

static void
measure (Bench *bench, const char *name, guint (*task) (Bench *bench))
{
  /* The first run pays for mapping the memory. */
  guint n_cells = task (bench), n_runs = 0;
  double began = cpu_seconds (), elapsed;

  for (; (elapsed = cpu_seconds () - began) < SECONDS; n_runs++)
    task (bench);
  printf ("%s %.2f %u\n", name,
          elapsed * 1e9 / MAX (n_runs, 1) / (bench->map->grid->width * bench->map->grid->height),
          n_cells);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (argc > 1 ? argv[1] : "");
  g_autoptr (GwLoadedMap) loaded = read_map_file (file, NULL, &error);
  GwRules rules = gw_rules_default ();

  exit_on_error (error);
  gw_rules_set (&rules, GW_RULE_FLOOD, "from-start", NULL);

  g_autoptr (GwSearch) search = gw_search_new (loaded->map->grid, &rules, &error);
  g_autoptr (BareBfs) bare = bare_bfs_new (loaded->map->grid);
  Bench bench = { .map = loaded->map, .search = search, .bare = bare };

  exit_on_error (error);
  measure (&bench, "flood", flood);
  measure (&bench, "bare", flood_barely);
  measure (&bench, "fill", fill);
  for (int i = 2; i < argc; i++)
  {
    g_autofree char *name = g_strconcat ("radius-", argv[i], NULL);

    bench.radius = g_ascii_strtod (argv[i], NULL);
    measure (&bench, name, block);
  }
  return EXIT_SUCCESS;
}
