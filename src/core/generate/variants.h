/* Makes small maps for a class, so that each student has a search of their own to work by hand.
 *
 * The generators' maps would not do: a small size has few of them, and their markers never move. */
#pragma once

#include "base/job.h"
#include "core/map/map.h"

#define GW_MAX_VARIANTS 500
#define GW_MAX_VARIANT_SIDE 24

/* This many rows fit on a page, under the map and the rules. */
#define GW_MAX_VARIANT_STEPS 16

typedef struct
{
  guint count;
  int width, height;
  guint32 seed;
} GwVariants;

/* Refuses what is past the limits above, without searching. @n_steps is as below. */
gboolean gw_variants_check (const GwVariants *variants, guint n_steps, GError **error);

/* Returns the GwMap of each. Under @rules, every map has a path and takes about as many steps as
 * the others, and no two visit the same cells in their first @n_steps, or in all if that is 0.
 *
 * A larger count only adds maps. If too few can be found, the error says how many. */
GPtrArray *gw_variants_make (const GwVariants *variants, const GwRules *rules, guint n_steps,
                             const GwJob *job, GError **error);
