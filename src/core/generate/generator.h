/* One constant descriptor for each kind of made-up map. The table of them is in generator.c.
 *
 * The kind, the size and the seed decide the map, on every machine. Its start and end cost 1, are
 * joined by straight moves, and differ unless the map is a single cell. */
#pragma once

#include "core/map/map.h"

#define GW_DEFAULT_SEED 1

typedef struct GwMapBuilder GwMapBuilder;

typedef struct
{
  const char *id;
  const char *name;    /* untranslated */
  const char *summary; /* untranslated */
  /* Fails only when memory is short. */
  gboolean (*draw) (GwMapBuilder *builder);
} GwGenerator;

guint gw_generator_count (void);
const GwGenerator *gw_generator_get (guint position);

/* In any letter case. NULL if there is none. */
const GwGenerator *gw_generator_find (const char *id);

/* Blocks, and may be called from any thread. */
GwMap *gw_generate (const GwGenerator *generator, int width, int height, guint32 seed,
                    GError **error);
