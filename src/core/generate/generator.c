#include "core/generate/generator.h"

#include "base/error.h"
#include "base/memory.h"

extern const GwGenerator gw_maze_generator, gw_division_generator, gw_rooms_generator,
    gw_scatter_generator, gw_terrain_generator;

const GwGenerator *const gw_generators[] = {
  &gw_maze_generator,    &gw_division_generator, &gw_rooms_generator,
  &gw_scatter_generator, &gw_terrain_generator,
};
const guint gw_n_generators = G_N_ELEMENTS (gw_generators);

const GwGenerator *
gw_generator_find (const char *id)
{
  for (guint i = 0; i < gw_n_generators; i++)
    if (g_ascii_strcasecmp (gw_generators[i]->id, id) == 0)
      return gw_generators[i];
  return NULL;
}

/* A generator may leave the start and the end in one cell if the map is very small. */
static void
move_markers_to_corners (GwMapBuilder *builder)
{
  GwPoint corner = { builder->width - 1, 0 };

  builder->start = (GwPoint){ 0, 0 };
  builder->end = (GwPoint){ builder->width - 1, builder->height - 1 };
  gw_map_builder_dig (builder, builder->start, corner);
  gw_map_builder_dig (builder, corner, builder->end);
}

GwMap *
gw_generate (const GwGenerator *generator, int width, int height, guint32 seed, GError **error)
{
  g_autoptr (GwGrid) grid = gw_grid_new (width, height, error);

  if (grid == NULL)
    return NULL;

  g_autofree guint8 *cells = gw_try_alloc_cells ((gsize) width * (gsize) height, 1);
  GwMapBuilder builder = { .width = width, .height = height, .cells = cells, .random = { seed } };

  if (cells == NULL || !generator->draw (&builder))
    return gw_fail_memory_null (error);
  if (gw_point_equal (builder.start, builder.end))
    move_markers_to_corners (&builder);
  for (int y = 0; y < height; y++)
    gw_grid_set_row (grid, y, gw_map_builder_at (&builder, (GwPoint){ 0, y }));

  GwMap *map = gw_map_new (grid);

  gw_map_set_markers (map, builder.start, builder.end);
  return map;
}
