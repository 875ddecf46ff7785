#include <glib/gi18n.h>

#include "core/generate/generator.h"

/* From about 41 percent up, the open cells would fall apart into islands. */
#define WALL_PERCENT 28

static gboolean
draw_scatter (GwMapBuilder *builder)
{
  GwRandom random = builder->random;
  guint8 *cells = builder->cells;

  for (int i = 0, n_cells = builder->width * builder->height; i < n_cells; i++)
    cells[i] = gw_random_below (&random, 100) < WALL_PERCENT ? GW_WALL : GW_OPEN;
  return gw_map_builder_join_corners (builder, GW_OPEN);
}

const GwGenerator gw_scatter_generator = {
  .id = "scatter",
  .name = N_ ("Scatter"),
  .summary = N_ ("Single walls, strewn at random."),
  .draw = draw_scatter,
};
