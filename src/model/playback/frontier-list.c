#include "model/playback/frontier-list.h"

#include "core/trace/frontier.h"

/* Visited cells: the first slice fills the rows at the top of most stacks, and a later one takes a
 * few milliseconds. */
#define FIRST_SLICE 10000
#define SLICE 200000

/* GtkListView builds some 200 rows as soon as it has the items, which takes several frames. */
#define BUILT_ITEMS 240
#define ITEMS_AT_ONCE 16

struct _GwFrontierList
{
  GObject parent_instance;

  GwSideId side;
  GwRun *run;
  guint step;
  GwFrontier *frontier;
  guint n_read;
  guint n_items;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

guint
gw_frontier_list_get_length (GwFrontierList *self)
{
  return self->frontier != NULL ? gw_frontier_get_length (self->frontier) : 0;
}

static guint
get_n_items (GListModel *model)
{
  return GW_FRONTIER_LIST (model)->n_items;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwFrontierList, gw_frontier_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
release (GwFrontierList *self)
{
  g_clear_pointer (&self->frontier, gw_frontier_free);
  g_clear_pointer (&self->run, gw_run_unref);
  self->n_read = 0;
}

static void
update_items (GwFrontierList *self)
{
  guint before = self->n_items;
  guint length = gw_frontier_list_get_length (self);
  guint kept = MIN (before, length);

  self->n_items = before < BUILT_ITEMS ? MIN (length, before + ITEMS_AT_ONCE) : length;
  if (before != self->n_items)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, self->n_items - kept);
}

void
gw_frontier_list_show (GwFrontierList *self, GwRun *run, guint step)
{
  release (self);
  if (run != NULL && self->side < gw_trace_get_n_sides (gw_run_get_trace (run)))
  {
    self->run = gw_run_ref (run);
    self->step = step;
    self->frontier = gw_frontier_new (gw_run_get_trace (run), self->side, step);
    self->n_read = gw_frontier_read_on (self->frontier, FIRST_SLICE);
  }
  update_items (self);
}

void
gw_frontier_list_read_on (GwFrontierList *self)
{
  if (self->frontier != NULL)
    self->n_read = gw_frontier_read_on (self->frontier, SLICE);
  update_items (self);
}

GwVisit
gw_frontier_list_get_entry (GwFrontierList *self, guint position)
{
  if (position >= self->n_read)
    return (GwVisit){ .state = GW_CELL_UNSEEN, .cell = GW_NOWHERE };
  return gw_trace_cell_at (gw_run_get_trace (self->run), self->side,
                           gw_frontier_get (self->frontier, position), self->step);
}

gboolean
gw_frontier_list_holds (GwFrontierList *self, GwPoint cell)
{
  const GwTrace *trace = self->run != NULL ? gw_run_get_trace (self->run) : NULL;

  return trace != NULL && gw_grid_contains (gw_trace_get_grid (trace), cell)
         && gw_trace_cell_at (trace, self->side, cell, self->step).state == GW_CELL_WAITING;
}

gboolean
gw_frontier_list_find (GwFrontierList *self, GwPoint cell, guint *position)
{
  return gw_frontier_list_holds (self, cell)
         && gw_frontier_find (self->frontier, cell, MIN (self->n_read, self->n_items), position);
}

static void
gw_frontier_list_finalize (GObject *object)
{
  release (GW_FRONTIER_LIST (object));

  G_OBJECT_CLASS (gw_frontier_list_parent_class)->finalize (object);
}

static void
gw_frontier_list_class_init (GwFrontierListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_frontier_list_finalize;
}

static void
gw_frontier_list_init (GwFrontierList *self)
{
}

GwFrontierList *
gw_frontier_list_new (GwSideId side)
{
  GwFrontierList *self = g_object_new (GW_TYPE_FRONTIER_LIST, NULL);

  self->side = side;
  return self;
}
