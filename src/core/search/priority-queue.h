/* The frontier of a best-first search: entries leave by least key, then least tie. Private to core.
 *
 * The order is exact for any keys. It is fastest when they mostly rise, as they do in Dijkstra's
 * search and A*: an entry then waits unsorted in a bucket of similar keys, and many are replaced by
 * a better offer before their bucket's turn, and so are never sorted at all. */
#pragma once

#include "core/grid/cost.h"
#include "core/grid/grid.h"

#define GW_QUEUE_BUCKETS 4096U

/* The queue's owner keeps one for each cell, which is odd for as long as the cell waits. */
typedef gint32 GwStamp;

static inline gboolean
gw_stamp_is_waiting (GwStamp stamp)
{
  return (stamp & 1) != 0;
}

typedef struct
{
  GwCost key;
  guint64 tie;
  GwIndex cell;
  guint32 next; /* in its bucket, or among the free slots */
} GwQueueEntry;

typedef struct
{
  int bucket_shift;
  guint64 bucket; /* the last that was sorted into @ready */
  guint capacity; /* of each of the four arrays */

  GwQueueEntry *ready; /* sorted, with the first to leave at the end */
  guint n_ready;

  GwQueueEntry *heap; /* what fits neither on the end of @ready nor in a bucket */
  guint n_heap;

  GwQueueEntry *slots; /* slot 0 ends a list */
  guint n_slots;
  guint32 free_slot;
  guint32 heads[GW_QUEUE_BUCKETS];
  guint64 occupied[GW_QUEUE_BUCKETS / 64];

  GwQueueEntry *scratch;
} GwPriorityQueue;

/* Keys within 2^@bucket_shift share a bucket. Returns NULL when memory is short. */
GwPriorityQueue *gw_priority_queue_new (int bucket_shift);
void gw_priority_queue_free (GwPriorityQueue *queue);

/* Empties it, ready for keys near @key. There is then room for an entry for each marker. */
void gw_priority_queue_reset (GwPriorityQueue *queue, GwCost key);

/* Appends every entry to @entries in no particular order, including those that were replaced. */
void gw_priority_queue_list (const GwPriorityQueue *queue, GArray *entries);

/* Puts the first to leave last. @scratch must have room for @count entries. */
void gw_entries_sort (GwQueueEntry *entries, guint count, GwQueueEntry *scratch);

/* The rare cases of the inline functions below. */
gboolean gw_priority_queue_grow (GwPriorityQueue *queue);
GwQueueEntry *gw_priority_queue_add_to_heap (GwPriorityQueue *queue, GwCost key, guint64 tie);
GwIndex gw_priority_queue_pop_slowly (GwPriorityQueue *queue, const GwStamp *stamps);

static inline gboolean
gw_entry_precedes (const GwQueueEntry *a, const GwQueueEntry *b)
{
  return a->key < b->key + (a->tie < b->tie);
}

/* Makes room for one step's offers. Fails when memory is short. */
static inline gboolean
gw_priority_queue_reserve (GwPriorityQueue *queue)
{
  return G_LIKELY (queue->n_ready + queue->n_heap + queue->n_slots + GW_N_DIRECTIONS
                   < queue->capacity)
         || gw_priority_queue_grow (queue);
}

/* Finds the entry's place and then writes it there field by field. Copying it in whole would stall
 * on the stores that had just made it. */
static inline void
gw_priority_queue_push (GwPriorityQueue *queue, GwCost key, guint64 tie, GwIndex cell)
{
  guint64 bucket = key >> queue->bucket_shift;
  GwQueueEntry *entry;

  /* The subtraction wraps, so this holds only for the buckets after the present one. */
  if (bucket - queue->bucket - 1 < GW_QUEUE_BUCKETS - 1)
  {
    guint place = bucket % GW_QUEUE_BUCKETS;
    guint32 slot = queue->free_slot;

    if (slot != 0)
      queue->free_slot = queue->slots[slot].next;
    else
      slot = queue->n_slots++;
    entry = &queue->slots[slot];
    entry->next = queue->heads[place];
    queue->heads[place] = slot;
    queue->occupied[place / 64] |= G_GUINT64_CONSTANT (1) << place % 64;
  }
  else if (bucket <= queue->bucket
           && (queue->n_ready == 0
               || gw_entry_precedes (&(GwQueueEntry){ key, tie },
                                     &queue->ready[queue->n_ready - 1])))
    entry = &queue->ready[queue->n_ready++];
  else
    entry = gw_priority_queue_add_to_heap (queue, key, tie);

  entry->key = key;
  entry->tie = tie;
  entry->cell = cell;
}

/* Takes the first entry whose cell is waiting. There must be one. A replaced entry is left in
 * place, and is dropped here since its replacement has left before it. */
static inline GwIndex
gw_priority_queue_pop (GwPriorityQueue *queue, const GwStamp *stamps)
{
  for (;;)
  {
    GwIndex cell;

    if (queue->n_ready > 0
        && (queue->n_heap == 0
            || gw_entry_precedes (&queue->ready[queue->n_ready - 1], &queue->heap[0])))
      cell = queue->ready[--queue->n_ready].cell;
    else
      cell = gw_priority_queue_pop_slowly (queue, stamps);

    if (gw_stamp_is_waiting (stamps[cell]))
      return cell;
  }
}
