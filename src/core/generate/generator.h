/* Generators make random maps. Each kind has one constant descriptor, listed in generator.c.
 *
 * The same kind, size and seed give the same map on every machine, so a generator may use only
 * integers and random.h. The start and the end cost 1, can reach each other by straight moves, and
 * are different cells unless the map has only one. */
#pragma once

#include "core/generate/map-builder.h"

#define GW_DEFAULT_SEED 1

typedef struct
{
  const char *id;
  const char *name;    /* untranslated */
  const char *summary; /* untranslated */
  /* Fails only when memory is short. */
  gboolean (*draw) (GwMapBuilder *builder);
} GwGenerator;

extern const GwGenerator *const gw_generators[];
extern const guint gw_n_generators;

/* Ignores letter case. Returns NULL if no generator has @id. */
const GwGenerator *gw_generator_find (const char *id);

/* Blocks, and may be called from any thread. */
GwMap *gw_generate (const GwGenerator *generator, int width, int height, guint32 seed,
                    GError **error);
