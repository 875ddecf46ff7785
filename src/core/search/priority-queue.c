#include "core/search/priority-queue.h"

#include "core/grid/markers.h"

#define FIRST_CAPACITY (2 * GW_MAX_MARKERS)
#define LONGEST_INSERTION_SORT 12

GwPriorityQueue *
gw_priority_queue_new (int bucket_shift)
{
  GwPriorityQueue *queue = g_new0 (GwPriorityQueue, 1);

  queue->bucket_shift = bucket_shift;
  if (!gw_priority_queue_grow (queue))
    g_clear_pointer (&queue, gw_priority_queue_free);
  return queue;
}

void
gw_priority_queue_free (GwPriorityQueue *queue)
{
  g_free (queue->ready);
  g_free (queue->heap);
  g_free (queue->slots);
  g_free (queue->scratch);
  g_free (queue);
}

gboolean
gw_priority_queue_grow (GwPriorityQueue *queue)
{
  GwQueueEntry **arrays[] = { &queue->ready, &queue->heap, &queue->slots, &queue->scratch };
  guint capacity = MAX (FIRST_CAPACITY, queue->capacity * 2);

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
  {
    GwQueueEntry *grown = g_try_renew (GwQueueEntry, *arrays[i], capacity);

    if (grown == NULL)
      return FALSE;
    *arrays[i] = grown;
  }
  queue->capacity = capacity;
  return TRUE;
}

void
gw_priority_queue_reset (GwPriorityQueue *queue, GwCost key)
{
  for (guint word = 0; word < G_N_ELEMENTS (queue->occupied); word++)
    for (; queue->occupied[word] != 0; queue->occupied[word] &= queue->occupied[word] - 1)
      queue->heads[word * 64 + __builtin_ctzll (queue->occupied[word])] = 0;

  queue->bucket = key >> queue->bucket_shift;
  queue->n_ready = 0;
  queue->n_heap = 0;
  queue->n_slots = 1;
  queue->free_slot = 0;
}

/* Moves the hole up to where an entry belongs. */
static GwQueueEntry *
sift_up (GwQueueEntry *heap, guint hole, GwCost key, guint64 tie)
{
  for (; hole > 0 && gw_entry_precedes (&(GwQueueEntry){ key, tie }, &heap[(hole - 1) / 2]);
       hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  return &heap[hole];
}

GwQueueEntry *
gw_priority_queue_add_to_heap (GwPriorityQueue *queue, GwCost key, guint64 tie)
{
  return sift_up (queue->heap, queue->n_heap++, key, tie);
}

/* Sinks the hole all the way before placing the last entry, which nearly always belongs at the
 * bottom. */
static GwIndex
pop_heap (GwPriorityQueue *queue)
{
  GwQueueEntry *heap = queue->heap;
  GwIndex first = heap[0].cell;
  guint size = --queue->n_heap;
  guint hole = 0;

  for (guint child = 1; child < size; child = 2 * hole + 1)
  {
    child += gw_entry_precedes (&heap[child + 1], &heap[child]) & (child + 1 < size);
    heap[hole] = heap[child];
    hole = child;
  }
  *sift_up (heap, hole, heap[size].key, heap[size].tie) = heap[size];
  return first;
}

static void
sort_by_insertion (GwQueueEntry *entries, guint count)
{
  for (guint i = 1; i < count; i++)
  {
    GwQueueEntry entry = entries[i];
    guint hole = i;

    for (; hole > 0 && gw_entry_precedes (&entries[hole - 1], &entry); hole--)
      entries[hole] = entries[hole - 1];
    entries[hole] = entry;
  }
}

/* This is a merge sort, because a bucket is often in order already. */
void
gw_entries_sort (GwQueueEntry *entries, guint count, GwQueueEntry *scratch)
{
  for (guint first = 0; first < count; first += LONGEST_INSERTION_SORT)
    sort_by_insertion (entries + first, MIN (LONGEST_INSERTION_SORT, count - first));

  for (guint run = LONGEST_INSERTION_SORT; run < count; run *= 2)
    for (guint middle = run; middle < count; middle += 2 * run)
    {
      GwQueueEntry *out = entries + middle - run;
      const GwQueueEntry *left = scratch;
      const GwQueueEntry *right = entries + middle;
      const GwQueueEntry *right_end = entries + MIN (middle + run, count);

      if (gw_entry_precedes (right, right - 1))
        continue;
      memcpy (scratch, out, run * sizeof *out);
      while (left < scratch + run && right < right_end)
      {
        gboolean take_right = gw_entry_precedes (left, right);

        *out++ = *(take_right ? right : left);
        right += take_right;
        left += !take_right;
      }
      memcpy (out, left, (scratch + run - left) * sizeof *out);
    }
}

static guint64
find_next_bucket (const GwPriorityQueue *queue)
{
  guint64 bucket = queue->bucket + 1;

  while (bucket < queue->bucket + GW_QUEUE_BUCKETS)
  {
    guint64 ahead = queue->occupied[bucket % GW_QUEUE_BUCKETS / 64] >> bucket % 64;

    if (ahead != 0)
      return bucket + __builtin_ctzll (ahead);
    bucket = (bucket | 63) + 1;
  }
  return G_MAXUINT64;
}

static void
sort_bucket_into_ready (GwPriorityQueue *queue, guint64 bucket, const GwStamp *stamps)
{
  guint place = bucket % GW_QUEUE_BUCKETS;
  GwQueueEntry *slots = queue->slots;
  GwQueueEntry *ready = queue->ready;
  guint32 last = 0;
  guint kept = 0;

  for (guint32 slot = queue->heads[place]; slot != 0; slot = slots[slot].next)
  {
    ready[kept] = slots[slot];
    kept += gw_stamp_is_waiting (stamps[slots[slot].cell]);
    last = slot;
  }
  slots[last].next = queue->free_slot;
  queue->free_slot = queue->heads[place];
  queue->heads[place] = 0;
  queue->occupied[place / 64] &= ~(G_GUINT64_CONSTANT (1) << place % 64);
  queue->bucket = bucket;
  queue->n_ready = kept;
  gw_entries_sort (ready, kept, queue->scratch);
}

GwIndex
gw_priority_queue_pop_slowly (GwPriorityQueue *queue, const GwStamp *stamps)
{
  while (queue->n_ready == 0)
  {
    guint64 heap_bucket =
        queue->n_heap > 0 ? queue->heap[0].key >> queue->bucket_shift : G_MAXUINT64;
    guint64 next_bucket;

    if (heap_bucket <= queue->bucket)
      return pop_heap (queue);

    next_bucket = find_next_bucket (queue);
    if (heap_bucket < next_bucket)
      queue->bucket = heap_bucket;
    else
      sort_bucket_into_ready (queue, next_bucket, stamps);
  }

  if (queue->n_heap > 0 && gw_entry_precedes (&queue->heap[0], &queue->ready[queue->n_ready - 1]))
    return pop_heap (queue);
  return queue->ready[--queue->n_ready].cell;
}

void
gw_priority_queue_list (const GwPriorityQueue *queue, GArray *entries)
{
  g_array_append_vals (entries, queue->ready, queue->n_ready);
  g_array_append_vals (entries, queue->heap, queue->n_heap);
  for (guint word = 0; word < G_N_ELEMENTS (queue->occupied); word++)
    for (guint64 bits = queue->occupied[word]; bits != 0; bits &= bits - 1)
      for (guint32 slot = queue->heads[word * 64 + __builtin_ctzll (bits)]; slot != 0;
           slot = queue->slots[slot].next)
        g_array_append_val (entries, queue->slots[slot]);
}
