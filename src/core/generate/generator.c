#include "core/generate/generator.h"

#include "base/error.h"
#include "base/memory.h"
#include "core/generate/map-builder.h"

extern const GwGenerator gw_maze_generator, gw_division_generator, gw_rooms_generator,
    gw_scatter_generator, gw_terrain_generator;

static const GwGenerator *const generators[] = {
  &gw_maze_generator,    &gw_division_generator, &gw_rooms_generator,
  &gw_scatter_generator, &gw_terrain_generator,
};

guint
gw_generator_count (void)
{
  return G_N_ELEMENTS (generators);
}

const GwGenerator *
gw_generator_get (guint position)
{
  g_return_val_if_fail (position < G_N_ELEMENTS (generators), NULL);

  return generators[position];
}

const GwGenerator *
gw_generator_find (const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (generators); i++)
    if (g_ascii_strcasecmp (generators[i]->id, id) == 0)
      return generators[i];
  return NULL;
}

/* On a map too small for two rooms. */
static void
part_markers (GwSketch *sketch)
{
  GwPoint corner = { sketch->width - 1, 0 };

  sketch->start = (GwPoint){ 0, 0 };
  sketch->end = (GwPoint){ sketch->width - 1, sketch->height - 1 };
  gw_sketch_dig (sketch, sketch->start, corner);
  gw_sketch_dig (sketch, corner, sketch->end);
}

GwMap *
gw_generate (const GwGenerator *generator, int width, int height, guint32 seed, GError **error)
{
  g_autoptr (GwGrid) grid = gw_grid_new (width, height, error);

  if (grid == NULL)
    return NULL;

  g_autofree guint8 *cells = gw_try_alloc_cells ((gsize) width * (gsize) height, 1);
  GwSketch sketch = { .width = width, .height = height, .cells = cells, .random = { seed } };

  if (cells == NULL || !generator->draw (&sketch))
  {
    gw_set_memory_error (error);
    return NULL;
  }
  if (gw_point_equal (sketch.start, sketch.end))
    part_markers (&sketch);
  for (int y = 0; y < height; y++)
    gw_grid_set_row (grid, y, gw_sketch_at (&sketch, (GwPoint){ 0, y }));

  GwMap *map = gw_map_new (grid);

  map->start = sketch.start;
  map->end = sketch.end;
  return map;
}
