#include "core/trace/frontier.h"

#include "core/search/best-first.h"
#include "core/search/trace-private.h"

struct GwFrontier
{
  const GwSide *side;
  guint step; /* the side's own */
  guint length;
  GArray *listed;   /* of GwIndex; a queue needs none */
  GwIndex ancestor; /* of a stack: the cell whose neighbours are listed next */
};

static GwEntry
entry_at (const GwSide *side, GwIndex cell, guint step)
{
  GwOffer offer = gw_side_offer_at (side, cell, step);
  GwCost h = gw_side_estimate (side, gw_grid_point (side->grid, cell));

  return gw_best_first_entry (side->rules, side->rules->algorithm->ordering, cell,
                              gw_side_offered_g (side, offer), h,
                              side->nodes[offer.parent].expanded, offer.rank);
}

/* Whatever waited then either still waits, or has been expanded since. */
static GArray *
gather_entries (const GwSide *side, guint step)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (GwEntry));
  guint n_kept = 0;

  gw_priority_queue_list (side->queue, entries);
  for (guint i = 0; i < entries->len; i++)
  {
    GwEntry entry = g_array_index (entries, GwEntry, i);

    if (side->marks[entry.cell] == side->waiting_mark && side->nodes[entry.cell].reached <= step
        && entry.key == entry_at (side, entry.cell, side->n_steps).key)
      g_array_index (entries, GwEntry, n_kept++) = entry_at (side, entry.cell, step);
  }
  g_array_set_size (entries, n_kept);

  for (guint block = step / GW_BLOCK_STEPS; block * GW_BLOCK_STEPS < side->n_steps; block++)
  {
    guint last = side->blocks[block].earliest <= step
                     ? MIN ((block + 1) * GW_BLOCK_STEPS, side->n_steps)
                     : 0;

    for (guint later = MAX (block * GW_BLOCK_STEPS, step) + 1; later <= last; later++)
    {
      GwIndex cell = gw_side_get_expanded (side, later);

      if (side->nodes[cell].reached <= step)
        g_array_append_vals (entries, (GwEntry[]){ entry_at (side, cell, step) }, 1);
    }
  }
  return entries;
}

static void
list_by_priority (GwFrontier *frontier)
{
  g_autoptr (GArray) entries = gather_entries (frontier->side, frontier->step);
  g_autofree GwEntry *scratch = g_new (GwEntry, entries->len);

  gw_entries_sort ((GwEntry *) entries->data, entries->len, scratch);
  for (guint i = entries->len; i > 0; i--)
    g_array_append_val (frontier->listed, g_array_index (entries, GwEntry, i - 1).cell);
}

/* A stack holds the waiting children of the last cell expanded, then those of its parent, and so
 * on. */
static void
list_next_ancestor (GwFrontier *frontier)
{
  const GwSide *side = frontier->side;
  GwIndex ancestor = frontier->ancestor;

  for (guint ranks = ancestor == side->target ? 0 : side->moves->legal[ancestor]; ranks != 0;)
  {
    GwIndex cell = ancestor + side->moves->offsets[gw_take_rank (&ranks)];

    if (gw_side_state_at (side, cell, frontier->step) == GW_CELL_WAITING
        && gw_side_offer_at (side, cell, frontier->step).parent == ancestor)
      g_array_append_val (frontier->listed, cell);
  }
  frontier->ancestor -= side->moves->offsets[side->nodes[ancestor].latest];
}

GwFrontier *
gw_frontier_new (const GwTrace *trace, GwSideId side, guint step)
{
  GwFrontier *frontier = g_new0 (GwFrontier, 1);

  frontier->side = &trace->sides[side];
  frontier->step = gw_trace_to_side_step (trace, side, step);
  frontier->length = gw_trace_count_waiting (trace, side, step);
  frontier->listed = g_array_new (FALSE, FALSE, sizeof (GwIndex));

  if (frontier->step == 0)
    g_array_append_val (frontier->listed, frontier->side->origin);
  else if (gw_algorithm_uses_ties (trace->rules.algorithm))
    list_by_priority (frontier);
  else
    frontier->ancestor = gw_side_get_expanded (frontier->side, frontier->step);
  return frontier;
}

void
gw_frontier_free (GwFrontier *frontier)
{
  g_array_unref (frontier->listed);
  g_free (frontier);
}

guint
gw_frontier_get_length (const GwFrontier *frontier)
{
  return frontier->length;
}

guint
gw_frontier_read_on (GwFrontier *frontier, guint effort)
{
  if (frontier->side->rules->algorithm->ordering != GW_FIRST_NEWEST)
    return frontier->length;

  for (; effort > 0 && frontier->listed->len < frontier->length; effort--)
    list_next_ancestor (frontier);
  return frontier->listed->len;
}

static GwIndex
index_at (GwFrontier *frontier, guint position)
{
  if (frontier->side->rules->algorithm->ordering == GW_FIRST_OLDEST)
    return gw_side_get_expanded (frontier->side, frontier->step + position + 1);

  while (frontier->listed->len <= position)
    list_next_ancestor (frontier);
  return g_array_index (frontier->listed, GwIndex, position);
}

GwPoint
gw_frontier_get (GwFrontier *frontier, guint position)
{
  g_return_val_if_fail (position < frontier->length, GW_NOWHERE);

  return gw_grid_point (frontier->side->grid, index_at (frontier, position));
}

gboolean
gw_frontier_find (GwFrontier *frontier, GwPoint cell, guint limit, guint *position)
{
  const GwGrid *grid = frontier->side->grid;
  GwIndex wanted = gw_grid_index (grid, cell);

  if (!gw_grid_contains (grid, cell)
      || gw_side_state_at (frontier->side, wanted, frontier->step) != GW_CELL_WAITING)
    return FALSE;

  for (*position = 0; *position < MIN (limit, frontier->length); ++*position)
    if (index_at (frontier, *position) == wanted)
      return TRUE;
  return FALSE;
}
