/* A packed trace does not keep the frontier of an earlier step, so that is worked out again. */

#include "core/search/best-first.h"
#include "core/search/packed-trace.h"

static const GwSide *
get_side (const GwFrontier *frontier)
{
  return gw_packed_get_side (frontier->trace, frontier->side);
}

static guint
get_side_step (const GwFrontier *frontier)
{
  return gw_packed_to_side_step (frontier->trace, frontier->side, frontier->step);
}

static GwQueueEntry
entry_at (const GwSide *side, GwIndex cell, guint step)
{
  GwOffer offer = gw_side_offer_at (side, cell, step);
  GwPoint point = gw_grid_point (side->grid, cell);

  if (offer.length == 0)
    return gw_best_first_entry (
        side->rules, side->grid,
        gw_best_first_origin_offer (side, (guint) gw_markers_find (side->origins, point)));

  GwCost h = gw_side_estimate (side, point);

  return gw_best_first_entry (side->rules, side->grid,
                              (GwQueuedOffer){ cell, gw_side_offered_g (side, offer), h,
                                               gw_side_get_own_step (side, offer.parent),
                                               offer.rank });
}

/* A cell that was waiting at @step is either still in the queue, or has been expanded since. */
static GArray *
gather_entries (const GwSide *side, guint step)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (GwQueueEntry));
  guint n_joined = gw_side_count_joined (side, step);
  guint n_kept = 0;

  gw_priority_queue_list (side->queue, entries);
  for (guint i = 0; i < entries->len; i++)
  {
    GwQueueEntry entry = g_array_index (entries, GwQueueEntry, i);

    if (gw_stamp_is_waiting (side->stamps[entry.cell])
        && gw_side_get_number (side, entry.cell) <= n_joined
        && entry.key == entry_at (side, entry.cell, side->n_steps).key)
      g_array_index (entries, GwQueueEntry, n_kept++) = entry_at (side, entry.cell, step);
  }
  g_array_set_size (entries, n_kept);

  for (guint block = step / GW_BLOCK_STEPS; block * GW_BLOCK_STEPS < side->n_steps; block++)
  {
    guint last = side->blocks[block].earliest <= n_joined
                     ? MIN ((block + 1) * GW_BLOCK_STEPS, side->n_steps)
                     : 0;

    for (guint later = MAX (block * GW_BLOCK_STEPS, step) + 1; later <= last; later++)
    {
      GwIndex cell = gw_side_get_expanded (side, later);

      if (gw_side_get_number (side, cell) <= n_joined)
        g_array_append_vals (entries, (GwQueueEntry[]){ entry_at (side, cell, step) }, 1);
    }
  }
  return entries;
}

static void
list_by_priority (GwFrontier *frontier)
{
  g_autoptr (GArray) entries = gather_entries (get_side (frontier), get_side_step (frontier));
  g_autofree GwQueueEntry *scratch = g_new (GwQueueEntry, entries->len);

  gw_entries_sort ((GwQueueEntry *) entries->data, entries->len, scratch);
  for (guint i = entries->len; i > 0; i--)
    g_array_append_val (frontier->listed, g_array_index (entries, GwQueueEntry, i - 1).cell);
}

/* At the bottom of a stack lie the origins that no step has taken or moved. */
static void
list_origins (GwFrontier *frontier)
{
  const GwSide *side = get_side (frontier);
  guint step = get_side_step (frontier);

  for (guint place = side->origins->count; place > 0; place--)
  {
    GwIndex cell = gw_side_get_origin (side, place - 1);

    if (gw_side_state_at (side, cell, step) == GW_CELL_WAITING
        && gw_side_offer_at (side, cell, step).length == 0)
      g_array_append_val (frontier->listed, cell);
  }
}

/* A stack holds the waiting children of the last cell expanded, then those of its parent, and so
 * on. */
static void
list_next_ancestor (GwFrontier *frontier)
{
  const GwSide *side = get_side (frontier);
  guint step = get_side_step (frontier);
  GwIndex ancestor = frontier->cursor;

  for (guint ranks = gw_side_is_target (side, ancestor) ? 0 : side->moves->legal[ancestor];
       ranks != 0;)
  {
    int rank = gw_dfs_pick_rank (side->rules->dfs_push, ranks);
    GwIndex cell = ancestor + side->moves->offsets[rank];

    ranks &= ~(1U << rank);
    if (gw_side_state_at (side, cell, step) == GW_CELL_WAITING
        && gw_side_offer_at (side, cell, step).parent == ancestor)
      g_array_append_val (frontier->listed, cell);
  }
  frontier->cursor = gw_side_offer_at (side, ancestor, step).parent;
  if (frontier->cursor == 0)
    list_origins (frontier);
}

/* A queue's cells are those that the next steps expand. */
static GwIndex
get_from_queue (const GwFrontier *frontier, guint position)
{
  return gw_side_get_expanded (get_side (frontier), get_side_step (frontier) + position + 1);
}

void
gw_packed_fill_frontier (GwFrontier *frontier)
{
  const GwAlgorithm *algorithm = frontier->trace->rules.algorithm;

  if (algorithm->main_reason == GW_REASON_OLDER)
    frontier->get = get_from_queue;
  else if (algorithm->main_reason == GW_REASON_NEWER && get_side_step (frontier) == 0)
    list_origins (frontier);
  else if (algorithm->main_reason == GW_REASON_NEWER)
  {
    frontier->list_more = list_next_ancestor;
    frontier->cursor = gw_side_get_expanded (get_side (frontier), get_side_step (frontier));
  }
  else
    list_by_priority (frontier);
}
