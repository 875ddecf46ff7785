/* A whole search by the reference: one side, or two on one clock. */
#pragma once

#include "core/map/map.h"
#include "reference.h"

typedef struct
{
  GwGrid *grid; /* with the halo as walls */
  Reference *sides[2];
  guint n_sides, steps, largest_frontier;
  GwPoint meeting; /* with one side, the end that it found */
  GwCost meeting_g, last_f[2];
  gboolean over, found;
} ReferenceSearch;

/* The map's grid with its halo as walls, found by looking round every wall. */
GwGrid *reference_new_passable (const GwMap *map);

/* Whether the map's rules and markers allow a search. */
gboolean reference_can_search (const GwMap *map);

/* At step 0. */
ReferenceSearch *reference_search_new (const GwMap *map);
void reference_search_free (ReferenceSearch *self);

GwStep reference_search_step (ReferenceSearch *self);

/* Of GwPoint, cell by cell from the start to the end. */
GArray *reference_search_path (const ReferenceSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReferenceSearch, reference_search_free)
