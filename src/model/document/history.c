#include "model/document/history.h"

typedef struct
{
  guint32 index : 28;
  guint32 value : 4;
} Cell;

typedef struct
{
  guint revision;
  GArray *cells;
  GwGrid *grid; /* instead of @cells, where the whole grid was replaced */
  GwPoint start, end;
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
    .start = map->start,
    .end = map->end,
    .title = g_hash_table_ref (map->title),
    .note = g_hash_table_ref (map->note),
  };
}

void
gw_history_remember_cell (GwHistory *history, const GwMap *map, GwPoint cell)
{
  Cell before = { gw_grid_index (map->grid, cell), gw_grid_get (map->grid, cell) };

  gw_history_remember (history, map);
  g_array_append_val (history->open->cells, before);
}

void
gw_history_remember_grid (GwHistory *history, const GwMap *map)
{
  gw_history_commit (history, map);
  gw_history_remember (history, map);
  history->open->grid = gw_grid_ref (map->grid);
}

static gboolean
differs (const Step *step, const GwMap *map)
{
  return step->cells->len > 0 || step->grid != NULL || !gw_point_equal (step->start, map->start)
         || !gw_point_equal (step->end, map->end) || step->title != map->title
         || step->note != map->note;
}

void
gw_history_commit (GwHistory *history, const GwMap *map)
{
  if (history->open == NULL)
    return;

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

/* Undoing goes through the cells backwards, in case one was changed twice. */
static void
swap_cells (GArray *cells, GwGrid *grid, gboolean backwards)
{
  for (guint i = 0; i < cells->len; i++)
  {
    Cell *cell = &g_array_index (cells, Cell, backwards ? cells->len - 1 - i : i);
    guint8 value = cell->value;

    cell->value = grid->cells[cell->index];
    gw_grid_set (grid, gw_grid_point (grid, cell->index), value);
  }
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

  swap_cells (step->cells, map->grid, from == &history->done);
  if (step->grid != NULL)
    SWAP (GwGrid *, step->grid, map->grid);
  SWAP (GwPoint, step->start, map->start);
  SWAP (GwPoint, step->end, map->end);
  SWAP (GHashTable *, step->title, map->title);
  SWAP (GHashTable *, step->note, map->note);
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
