/* The legend of a picture: what its marks and numbers mean. A GwLegend is another thing, for
 * reading files. */
#pragma once

#include "render/page/swatch.h"
#include "render/scene.h"
#include "render/viewport.h"

#define GW_MAX_KEY_ENTRIES 24

typedef struct
{
  GwSwatch swatch;
  const char *name; /* translated */
} GwMapKeyEntry;

/* Zeroed memory is an empty key. The entries are in the order of their swatches. */
typedef struct
{
  guint count;
  GwMapKeyEntry entries[GW_MAX_KEY_ENTRIES];
} GwMapKey;

/* Adds an entry, unless it is there already. */
void gw_map_key_add (GwMapKey *key, GwSwatch swatch, const char *name);

/* Adds what @scene shows in @viewport, apart from the start and the end, which name themselves. */
void gw_map_key_add_scene (GwMapKey *key, const GwScene *scene, const GwViewport *viewport);

/* As "Numbers: moves from the start", or NULL if there are none. */
const char *gw_name_numbers (GwNumbers numbers, const GwRules *rules);
