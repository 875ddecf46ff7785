#include "model/document/history.h"

typedef struct
{
  guint32 index : 25;
  guint32 value : 7;
} Cell;

G_STATIC_ASSERT ((GW_MAX_SIDE + 2) * (GW_MAX_SIDE + 2) <= 1 << 25 && GW_MAX_TERRAIN < 1 << 7);

/* A step keeps the whole grid if more than one cell in so many has changed, as that is quicker to
 * undo. */
#define CELLS_PER_CHANGE 32

typedef struct
{
  guint revision;
  GArray *cells;
  GwGrid *grid; /* instead of @cells, while the step is open or if most of it changed */
  GwMarkers starts, ends;
  GwScale scale;
  GHashTable *title, *note;
} Step;

struct GwHistory
{
  GQueue done;   /* the latest is last */
  GQueue undone; /* the next to redo is last */
  Step *open;
  guint last_revision;
};

#define SWAP(type, a, b)                                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    type swapped = (a);                                                                            \
    (a) = (b);                                                                                     \
    (b) = swapped;                                                                                 \
  }                                                                                                \
  G_STMT_END

static void
free_step (gpointer data)
{
  Step *step = data;

  g_array_unref (step->cells);
  g_clear_pointer (&step->grid, gw_grid_unref);
  g_hash_table_unref (step->title);
  g_hash_table_unref (step->note);
  g_free (step);
}

GwHistory *
gw_history_new (void)
{
  return g_new0 (GwHistory, 1);
}

void
gw_history_free (GwHistory *history)
{
  g_queue_clear_full (&history->done, free_step);
  g_queue_clear_full (&history->undone, free_step);
  g_clear_pointer (&history->open, free_step);
  g_free (history);
}

void
gw_history_remember (GwHistory *history, const GwMap *map)
{
  if (history->open != NULL)
    return;

  history->open = g_new (Step, 1);
  *history->open = (Step){
    .revision = ++history->last_revision,
    .cells = g_array_new (FALSE, FALSE, sizeof (Cell)),
    .grid = gw_grid_ref (map->grid),
    .starts = map->starts,
    .ends = map->ends,
    .scale = map->scale,
    .title = g_hash_table_ref (map->title),
    .note = g_hash_table_ref (map->note),
  };
}

GwGrid *
gw_history_get_committed_grid (const GwHistory *history, const GwMap *map)
{
  return history->open != NULL ? history->open->grid : map->grid;
}

/* Replaces the step's grid with the cells in which @grid differs, unless they are too many. */
static void
keep_only_changes (Step *step, const GwGrid *grid)
{
  const GwGrid *before = step->grid;
  gsize most = gw_grid_n_indices (grid) / CELLS_PER_CHANGE;

  if (before->width != grid->width || before->height != grid->height)
    return;
  for (int y = 0; y < grid->height && step->cells->len <= most; y++)
  {
    GwIndex first = gw_grid_index (grid, (GwPoint){ 0, y });

    if (before->row_versions[y] == grid->row_versions[y]
        || memcmp (before->cells + first, grid->cells + first, grid->width) == 0)
      continue;
    for (GwIndex index = first; index < first + grid->width; index++)
      if (before->cells[index] != grid->cells[index])
        g_array_append_vals (step->cells, &(Cell){ index, before->cells[index] }, 1);
  }

  if (step->cells->len <= most)
    g_clear_pointer (&step->grid, gw_grid_unref);
  else
    g_free (g_array_steal (step->cells, NULL));
}

static gboolean
differs (const Step *step, const GwMap *map)
{
  return step->cells->len > 0 || step->grid != NULL
         || !gw_markers_equal (&step->starts, &map->starts)
         || !gw_markers_equal (&step->ends, &map->ends) || step->title != map->title
         || step->note != map->note;
}

void
gw_history_commit (GwHistory *history, const GwMap *map)
{
  if (history->open == NULL)
    return;

  keep_only_changes (history->open, map->grid);
  if (differs (history->open, map))
  {
    g_queue_push_tail (&history->done, g_steal_pointer (&history->open));
    g_queue_clear_full (&history->undone, free_step);
  }
  g_clear_pointer (&history->open, free_step);
}

gboolean
gw_history_can_undo (const GwHistory *history)
{
  return history->open != NULL || history->done.length > 0;
}

gboolean
gw_history_can_redo (const GwHistory *history)
{
  return history->open == NULL && history->undone.length > 0;
}

/* The grid is writable, if the step has cells. */
static void
swap_contents (Step *step, GwMap *map)
{
  for (guint i = 0; i < step->cells->len; i++)
  {
    Cell *cell = &g_array_index (step->cells, Cell, i);
    guint8 value = cell->value;

    cell->value = map->grid->cells[cell->index];
    gw_grid_set (map->grid, gw_grid_point (map->grid, cell->index), value);
  }
  if (step->grid != NULL)
    SWAP (GwGrid *, step->grid, map->grid);
  SWAP (GwMarkers, step->starts, map->starts);
  SWAP (GwMarkers, step->ends, map->ends);
  SWAP (GwScale, step->scale, map->scale);
  SWAP (GHashTable *, step->title, map->title);
  SWAP (GHashTable *, step->note, map->note);
}

gboolean
gw_history_cancel (GwHistory *history, GwMap *map)
{
  if (history->open == NULL)
    return FALSE;
  swap_contents (history->open, map);
  g_clear_pointer (&history->open, free_step);
  return TRUE;
}

static gboolean
swap_step (GwHistory *history, GQueue *from, GQueue *to, GwMap *map, GError **error)
{
  Step *step;

  gw_history_commit (history, map);
  step = g_queue_peek_tail (from);
  if (step == NULL)
    return TRUE;
  if (step->cells->len > 0 && !gw_grid_make_writable (&map->grid, error))
    return FALSE;

  swap_contents (step, map);
  g_queue_push_tail (to, g_queue_pop_tail (from));
  return TRUE;
}

gboolean
gw_history_undo (GwHistory *history, GwMap *map, GError **error)
{
  return swap_step (history, &history->done, &history->undone, map, error);
}

gboolean
gw_history_redo (GwHistory *history, GwMap *map, GError **error)
{
  return swap_step (history, &history->undone, &history->done, map, error);
}

guint
gw_history_get_revision (const GwHistory *history)
{
  const Step *latest = history->open;

  if (latest == NULL && history->done.tail != NULL)
    latest = history->done.tail->data;
  return latest != NULL ? latest->revision : 0;
}
