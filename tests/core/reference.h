/* docs/search-rules.md as plainly as it can be written, to check the real search against.
 *
 * The frontier is a list that is scanned from end to end, and a cost is a pair of integers. It
 * takes only the grid and the rules' values from the core, and must never call its search code. */
#pragma once

#include "core/lanes/result.h"
#include "core/trace/trace.h"

/* So many straight moves and so many diagonals, which is usually whole + roots × √2. */
typedef struct
{
  gint64 whole, roots;
} Exact;

typedef struct
{
  GwCellState state;
  GwPoint cell, parent;
  Exact g;
  guint age; /* counts up with each accepted offer */
  guint reached_step, queued_step, expanded_step;
} ReferenceCell;

typedef struct
{
  const GwGrid *grid;
  GwRules rules;
  const struct ReferencePolicy *policy;
  GwSideId side;
  gboolean walks_backward;
  GwMarkers ends;
  gboolean stops_at_offer;
  GwPoint end; /* the one that it has found */
  ReferenceCell *cells;
  GPtrArray *frontier; /* of ReferenceCell */
  guint steps, offers;
  guint64 scanned;
  gboolean found;
} Reference;

/* At step 0. @grid must outlive it. */
Reference *reference_new (const GwGrid *grid, const GwRules *rules, const GwMarkers *starts,
                          const GwMarkers *ends);
void reference_free (Reference *self);

gboolean reference_is_over (const Reference *self);

/* Returns what the step did, with only the cell filled in of what it took. */
GwStep reference_step (Reference *self);

/* Puts the frontier in order, first to leave first. */
void reference_sort_frontier (Reference *self);

ReferenceCell *reference_cell (const Reference *self, GwPoint cell);

/* In the core's units, for comparing with what it reports. */
GwCost reference_g (const Reference *self, Exact g);
GwCost reference_h (const Reference *self, GwPoint cell);
GwCost reference_f (const Reference *self, GwPoint cell);

/* Of GwPoint: @cell and every cell back to the origin, those that a jump passed included. */
GArray *reference_way_back (const Reference *self, GwPoint cell);

/* Asserts that @path leads from a start to an end by legal moves. Returns its cost. */
GwCost reference_check_path (const GwGrid *grid, const GwRules *rules, const GwPath *path,
                             const GwMarkers *starts, const GwMarkers *ends);

/* Each cell's g is its least cost from a start, found by relaxing every move until nothing
 * improves. */
Reference *reference_relax (const GwGrid *grid, const GwRules *rules, const GwMarkers *starts);

/* From those. G_MAXUINT64 if there is no path. */
GwCost reference_least_cost (const GwGrid *grid, const GwRules *rules, const GwMarkers *starts,
                             const GwMarkers *ends);
GwCost reference_cost (const Reference *self, Exact g);

/* The only reason that the rules allow for a dearer path than need be. */
GwShortfall reference_shortfall (const GwGrid *grid, const GwRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reference, reference_free)
