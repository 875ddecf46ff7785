#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/generate/map-builder.h"

/* From about 41 the open cells fall apart into islands. */
#define WALL_PERCENT 28

static gboolean
draw_scatter (GwSketch *sketch)
{
  GwRandom random = sketch->random;
  guint8 *cells = sketch->cells;

  for (int i = 0, n_cells = sketch->width * sketch->height; i < n_cells; i++)
    cells[i] = gw_random_below (&random, 100) < WALL_PERCENT ? GW_WALL : GW_OPEN;
  return gw_sketch_join_corners (sketch, GW_OPEN);
}

const GwGenerator gw_scatter_generator = {
  .id = "scatter",
  .name = N_ ("Scatter"),
  .summary = N_ ("Single walls, strewn at random."),
  .draw = draw_scatter,
};
