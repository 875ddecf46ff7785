/* What a finished search found, and how good that is. */
#pragma once

#include "core/grid/notation.h"
#include "core/grid/path.h"
#include "core/grid/scale.h"
#include "core/rules/rules.h"

/* Why a path is not the cheapest. */
typedef enum
{
  GW_SHORTFALL_NONE,
  GW_SHORTFALL_IGNORES_TERRAIN,
  GW_SHORTFALL_COUNTS_DIAGONAL_AS_ONE,
  GW_SHORTFALL_IGNORES_BOTH,
  GW_SHORTFALL_OVERESTIMATES,
  GW_SHORTFALL_STOPS_EARLY,
  GW_SHORTFALL_NO_PROMISE,
} GwShortfall;

/* A cell that is not an end, and the way between it and a marker, as it would be walked. */
typedef struct
{
  GwPath *path; /* NULL if there is no such cell */
  GwPoint cell;
  GwCost cost;
} GwWay;

typedef struct
{
  GwPath *path; /* NULL if there is none, and then the moves and costs are 0 */
  guint moves;
  GwCost cost;
  GwCost least_cost;
  GwCost unit; /* of those two */
  GwShortfall shortfall;
  guint expanded;
  guint largest_frontier;
  guint64 scanned; /* by jumps; 0 for a search that has none */

  GwWay nearest;  /* if there is no path, and the rules ask for it */
  GwWay farthest; /* only a flood has this, and it has no path */

  GwNotation notation;
  GwScale scale;
  gboolean has_several_starts, has_several_ends;

  gboolean is_cut_short; /* a recording that stops before it knows whether there is a path */
  gboolean is_unjudged;  /* a recording whose least cost is not known */
  gboolean has_fewest_moves;
  gboolean cost_is_moves;  /* every move costs 1 */
  gboolean leaves_out_end; /* the end was taken, but is not counted in @expanded */
} GwResult;

static inline gboolean
gw_result_is_flood (const GwResult *result)
{
  return result->farthest.path != NULL;
}

/* The path to show or to take away: the one that was found, or else the way to the nearest cell. */
static inline GwPath *
gw_result_get_route (const GwResult *result)
{
  return result->path != NULL ? result->path : result->nearest.path;
}

/* The copy has its own references to the paths, which clearing drops. */
GwResult gw_result_copy (const GwResult *result);
void gw_result_clear (GwResult *result);

/* The verdict, in translated sentences. */
char *gw_result_describe (const GwResult *result);

/* Only how good the path is and why, short enough for a table. */
char *gw_result_judge (const GwResult *result);
