/* A whole search by the reference: one side, or two on one clock. */
#pragma once

#include "core/map/map.h"
#include "reference.h"

typedef struct
{
  Reference *sides[2];
  guint n_sides, steps, largest_frontier;
  GwPoint meeting; /* with one side, the end */
  GwCost meeting_g, last_f[2];
  gboolean over, found;
} ReferenceSearch;

/* At step 0. The map's grid must outlive it. */
ReferenceSearch *reference_search_new (const GwMap *map);
void reference_search_free (ReferenceSearch *self);

GwStep reference_search_step (ReferenceSearch *self);

/* Of GwPoint, cell by cell from the start to the end. */
GArray *reference_search_path (const ReferenceSearch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReferenceSearch, reference_search_free)
