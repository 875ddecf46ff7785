/* The working memory of a search in one direction, which is also its whole history. Private to
 * core.
 *
 * No log is kept. A cell is expanded once, with its final g, so two step stamps and the set of
 * directions from which it accepted an offer tell what was true of it at any earlier step. */
#pragma once

#include "core/grid/markers.h"
#include "core/search/moves.h"
#include "core/search/outcome.h"
#include "core/search/priority-queue.h"
#include "core/trace/trace.h"

/* Valid only where the cell's mark says that the present query has reached it. */
typedef struct
{
  GwCost g;              /* of the latest accepted offer */
  guint64 reached : 26;  /* the step of the first offer */
  guint64 expanded : 26; /* 0 until that step is known, which may be before it is taken */
  guint64 accepted : 8;  /* a bit for each rank of move by which an accepted offer came */
  guint64 latest : 4;    /* the rank of the last of those */
} GwNode;

/* An element of GwSide.steps is a GwIndex, and above it how many cells that step added to the
 * frontier. */
#define GW_STEP_INDEX_BITS 25
#define GW_STEP_INDEX_MASK ((1U << GW_STEP_INDEX_BITS) - 1)
#define GW_STEP_JOINED_MASK 15U

/* Steps are summarised in blocks, so that no query needs to go through all of them. */
#define GW_BLOCK_STEPS 1024U

typedef struct
{
  guint32 waiting; /* before the block's first step */
  /* Best-first only: the first step that reached any cell that the block expands. */
  guint32 earliest;
} GwStepBlock;

typedef struct
{
  const GwGrid *grid;
  const GwRules *rules;
  const GwMoves *moves;
  gboolean backward; /* so a move costs the cell that it leaves */

  /* A cell that has been reached has waiting_mark, or one more if the algorithm has marked it as
   * visited. Any lower mark means unseen, so raising waiting_mark forgets a whole query. */
  guint8 *marks;
  guint8 waiting_mark;
  GwNode *nodes;
  guint32 *steps; /* step n is element n - 1 */
  GwStepBlock *blocks;

  const GwMarkers *origins, *targets;
  GwIndex first_target; /* the lowest index, or 0 if there is none */
  guint target_span;    /* from there to the highest */
  GwIndex sorted_targets[GW_MAX_MARKERS];
  gboolean stops_at_offer;
  GwIndex offered_target; /* the one that it stopped at, or 0 */
  GwCost max_g;
  guint n_steps;
  guint n_waiting;
  guint most_waiting;

  guint64 n_scanned;

  GwPriorityQueue *queue; /* for a best-first search */
  gpointer state;         /* the algorithm's own */
} GwSide;

/* An offer that a cell accepted: @length moves of @rank from @parent. An origin that has accepted
 * none has an offer of zeros. */
typedef struct
{
  GwIndex parent;
  int rank;
  int length;
} GwOffer;

/* The code that an algorithm provides. */
struct GwSearchFuncs
{
  /* Optional: makes and releases GwSide.state. Returns NULL when memory is short. */
  gpointer (*new_state) (const GwSide *side);
  GDestroyNotify free_state;

  /* Empties the frontier but for the origins, whose nodes are already filled in. */
  void (*begin) (GwSide *side);

  /* Takes steps up to @last_step at most. That step has not been taken yet. */
  GwOutcome (*advance) (GwSide *side, guint last_step);

  /* The rest are optional. This one replaces the usual gw_side_offer_at(). */
  GwOffer (*offer_at) (const GwSide *side, GwIndex cell, guint step);

  /* For a search that jumps: how far an expanded cell's jump of @rank went, which is 0 at a dead
   * end and negative if it was not tried. */
  int (*measure_jump) (const GwSide *side, GwIndex cell, int rank);

  /* A search that keeps something smaller than GwSide.nodes gives @offer_at and these three. They
   * return a node's g and steps, each cell's GwCellTimes, and GwStepTimes.joined. */
  GwNode (*build_node) (const GwSide *side, GwIndex cell);
  void (*read_cell_times) (const GwSide *side, const GwIndex *cells, gsize n_cells,
                           GwCellTimes *times);
  guint (*count_joined) (const GwSide *side, guint step);
};

/* Fails when memory is short, and must be cleared either way. */
gboolean gw_side_init (GwSide *side, const GwGrid *grid, const GwRules *rules,
                       const GwMoves *moves);
void gw_side_clear (GwSide *side);

/* The markers must last as long as the query. */
void gw_side_begin (GwSide *side, const GwMarkers *origins, const GwMarkers *targets);
GwOutcome gw_side_advance (GwSide *side, guint max_steps);

/* The same for a search that stops when a target is first offered. */
GwOutcome gw_side_advance_to_offer (GwSide *side, guint max_steps);

/* A bit for each rank that is tried when @cell is expanded: all of them, unless the search stops at
 * one that offers a target. */
guint gw_side_get_ranks_tried (const GwSide *side, GwIndex cell);

static inline gboolean
gw_side_has_reached (const GwSide *side, GwIndex cell)
{
  return side->marks[cell] >= side->waiting_mark;
}

static inline GwIndex
gw_side_get_origin (const GwSide *side, guint place)
{
  return gw_grid_index (side->grid, side->origins->cells[place]);
}

gboolean gw_side_find_target (const GwSide *side, GwIndex cell);

/* With one target or none, this is one comparison. */
static inline gboolean
gw_side_is_target (const GwSide *side, GwIndex cell)
{
  return G_UNLIKELY (cell - side->first_target <= side->target_span)
         && gw_side_find_target (side, cell);
}

/* Marks a function that is compiled separately for each value of its constant arguments. */
#define GW_SPECIALISED G_ALWAYS_INLINE static inline

static inline GwIndex
gw_side_get_expanded (const GwSide *side, guint step)
{
  return side->steps[step - 1] & GW_STEP_INDEX_MASK;
}

/* Ends a step that expanded @cell and added @joined cells to the frontier. */
static inline GwOutcome
gw_side_record_step (GwSide *side, GwIndex cell, guint joined)
{
  side->steps[side->n_steps++] = cell | joined << GW_STEP_INDEX_BITS;
  side->n_waiting += joined - 1;
  side->most_waiting = MAX (side->most_waiting, side->n_waiting);
  if (gw_side_is_target (side, cell))
    return GW_FOUND;
  return side->n_waiting > 0 ? GW_SEARCHING : GW_NO_PATH;
}

/* The queries below count in the side's own steps. */

static inline GwNode
gw_side_get_node (const GwSide *side, GwIndex cell)
{
  return side->nodes != NULL ? side->nodes[cell]
                             : side->rules->algorithm->funcs->build_node (side, cell);
}

static inline GwCellState
gw_node_state_at (GwNode node, guint step)
{
  if (node.reached > step)
    return GW_CELL_UNSEEN;
  return node.expanded != 0 && node.expanded <= step ? GW_CELL_VISITED : GW_CELL_WAITING;
}

static inline GwCellState
gw_side_state_at (const GwSide *side, GwIndex cell, guint step)
{
  return gw_side_has_reached (side, cell) ? gw_node_state_at (gw_side_get_node (side, cell), step)
                                          : GW_CELL_UNSEEN;
}

/* Of the offers that @cell accepted, the last that was made by @step. */
GwOffer gw_side_offer_at (const GwSide *side, GwIndex cell, guint step);

/* The g that @offer gives its cell. */
GwCost gw_side_offered_g (const GwSide *side, GwOffer offer);

/* 0 for a search that makes no estimates. */
GwCost gw_side_estimate (const GwSide *side, GwPoint cell);

guint gw_side_count_waiting (const GwSide *side, guint step);
