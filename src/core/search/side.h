/* The working memory of a search in one direction, which is also its whole history. Private to
 * core.
 *
 * No log is kept. Cells are numbered as they join the frontier, and all but that number is kept in
 * that order, so most of its memory is for the cells that it reaches. A cell is expanded once, with
 * its final g, so that step and the set of directions from which it accepted an offer tell what was
 * true of it at any earlier step. */
#pragma once

#include "core/grid/markers.h"
#include "core/rules/heuristic.h"
#include "core/search/moves.h"
#include "core/search/outcome.h"
#include "core/search/priority-queue.h"
#include "core/trace/trace.h"

typedef struct __attribute__ ((packed, aligned (4)))
{
  GwCost g; /* of the latest accepted offer */
  /* The low byte has a bit for each rank of move by which an accepted offer came. Once the cell is
   * visited, the rest counts the steps before its own; until then it is the algorithm's to use. */
  guint32 history;
} GwNode;

#define GW_NODE_SHIFT 8

G_STATIC_ASSERT ((GW_MAX_SIDE) * (GW_MAX_SIDE) <= 1 << (32 - GW_NODE_SHIFT));

static inline guint
gw_node_get_accepted (const GwNode *node)
{
  return node->history & G_MAXUINT8;
}

static inline guint
gw_node_get_step (const GwNode *node)
{
  return (node->history >> GW_NODE_SHIFT) + 1;
}

/* An element of GwSide.steps is a GwIndex, and above it how many cells that step added to the
 * frontier. An algorithm may use the bits that are left. */
#define GW_STEP_INDEX_BITS 25
#define GW_STEP_INDEX_MASK ((1U << GW_STEP_INDEX_BITS) - 1)
#define GW_STEP_JOINED_MASK 15U
#define GW_STEP_SPARE_SHIFT 29

/* Steps are summarised in blocks, so that no query needs to go through all of them. */
#define GW_BLOCK_STEPS 1024U

typedef struct
{
  guint32 waiting; /* before the block's first step */
  /* Best-first only: the lowest number of any cell that the block expands. */
  guint32 earliest;
} GwStepBlock;

typedef struct
{
  const GwGrid *grid;
  const GwRules *rules;
  const GwMoves *moves;
  gboolean backward; /* so a move costs the cell that it leaves */

  /* A cell's stamp is unseen_stamp plus its number, so raising unseen_stamp forgets a whole query.
   * Where there are nodes the number is doubled, and 1 is taken off when the cell is visited; and
   * unseen_stamp is odd. A negative stamp is never changed, and means unseen. */
  GwStamp *stamps;
  GwStamp unseen_stamp;
  GwNode *nodes;  /* by number; node 0 stays empty */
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

  /* For a best-first search. */
  GwPriorityQueue *queue;
  GwAim aim;

  gpointer state; /* the algorithm's own */
} GwSide;

/* An offer that a cell accepted: @length moves of @rank from @parent. No offer is all zeros. */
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

  /* Optional: does a slice of what must be done before the first step, which may be before or after
   * @begin. Returns FALSE if nothing was left. */
  gboolean (*prepare) (GwSide *side);

  /* Empties the frontier but for the origins, whose nodes are already filled in. */
  void (*begin) (GwSide *side);

  /* Takes steps up to @last_step at most. That step has not been taken yet. */
  GwOutcome (*advance) (GwSide *side, guint last_step);

  /* See gw_side_offer_at(). */
  GwOffer (*offer_at) (const GwSide *side, GwIndex cell, guint step);

  /* Only for a search that jumps: how far an expanded cell's jump of @rank went, which is 0 at a
   * dead end and negative if it was not tried. */
  int (*measure_jump) (const GwSide *side, GwIndex cell, int rank);

  /* A search that expands cells in the order of their numbers needs no nodes, and marks none as
   * visited. It alone gives this, which counts the moves to a cell. */
  guint (*get_depth) (const GwSide *side, guint number);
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

/* Counts from 1, and is 0 for an unseen cell. */
static inline guint
gw_side_get_number (const GwSide *side, GwIndex cell)
{
  guint above = (guint) (MAX (side->stamps[cell], side->unseen_stamp) - side->unseen_stamp);

  return side->nodes != NULL ? (above + 1) / 2 : above;
}

static inline gboolean
gw_side_has_reached (const GwSide *side, GwIndex cell)
{
  return side->stamps[cell] > side->unseen_stamp;
}

static inline gboolean
gw_side_is_marked_visited (const GwSide *side, GwIndex cell)
{
  return gw_side_has_reached (side, cell) && !gw_stamp_is_waiting (side->stamps[cell]);
}

static inline GwNode *
gw_side_get_node (const GwSide *side, GwIndex cell)
{
  return &side->nodes[gw_side_get_number (side, cell)];
}

static inline GwIndex
gw_side_get_origin (const GwSide *side, guint place)
{
  return gw_grid_index (side->grid, side->origins->cells[place]);
}

static inline gboolean
gw_side_is_origin (const GwSide *side, GwIndex cell)
{
  return gw_side_get_number (side, cell) - 1 < side->origins->count;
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

/* The queries below count in the side's own steps. */

/* The step that expands @cell, which may be yet to come; or GW_NEVER if that is not known. */
static inline guint
gw_side_get_own_step (const GwSide *side, GwIndex cell)
{
  if (side->nodes == NULL)
    return gw_side_has_reached (side, cell) ? gw_side_get_number (side, cell) : GW_NEVER;
  return gw_side_is_marked_visited (side, cell) ? gw_node_get_step (gw_side_get_node (side, cell))
                                                : GW_NEVER;
}

/* The latest g of a cell that has been reached. */
static inline GwCost
gw_side_get_g (const GwSide *side, GwIndex cell)
{
  if (side->nodes != NULL)
    return gw_side_get_node (side, cell)->g;
  return side->rules->algorithm->funcs->get_depth (side, gw_side_get_number (side, cell))
         * side->rules->costs.unit;
}

GwCellState gw_side_state_at (const GwSide *side, GwIndex cell, guint step);

/* Of the offers that @cell accepted, the last that was made by @step. The cell has been reached,
 * though perhaps later. */
static inline GwOffer
gw_side_offer_at (const GwSide *side, GwIndex cell, guint step)
{
  return side->rules->algorithm->funcs->offer_at (side, cell, step);
}

/* Does that from the cell's node, for a search that moves one cell at a time. */
GwOffer gw_side_find_offer (const GwSide *side, GwIndex cell, guint step);

/* The step that first offered a cell that has been reached. */
guint gw_side_find_reached_step (const GwSide *side, GwIndex cell);

/* The g that @offer gives its cell. */
GwCost gw_side_offered_g (const GwSide *side, GwOffer offer);

/* 0 for a search that makes no estimates. */
GwCost gw_side_estimate (const GwSide *side, GwPoint cell);

guint gw_side_count_waiting (const GwSide *side, guint step);

/* The highest number that had been given by @step. */
static inline guint
gw_side_count_joined (const GwSide *side, guint step)
{
  return step + gw_side_count_waiting (side, step);
}
