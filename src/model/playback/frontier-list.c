#include "model/playback/frontier-list.h"

#include "core/trace/frontier.h"

/* How many visited cells one read may pass. The first is enough for the rows at the top of most
 * stacks, and a later one takes a few milliseconds. */
#define FIRST_READ 10000
#define LATER_READ 200000

struct _GwFrontierList
{
  GObject parent_instance;

  GwSideId side;
  GwRun *run;
  guint step;
  GwFrontier *frontier;
  guint n_read;
};

struct _GwFrontierItem
{
  GObject parent_instance;

  GwFrontierList *list;
  guint position;
};

G_DEFINE_FINAL_TYPE (GwFrontierItem, gw_frontier_item, G_TYPE_OBJECT)

GwVisit
gw_frontier_item_get_visit (GwFrontierItem *self)
{
  GwFrontierList *list = self->list;

  if (self->position >= list->n_read)
    return GW_UNREAD_VISIT;
  return gw_trace_cell_at (gw_run_get_trace (list->run), list->side,
                           gw_frontier_get (list->frontier, self->position), list->step);
}

static void
gw_frontier_item_finalize (GObject *object)
{
  g_object_unref (GW_FRONTIER_ITEM (object)->list);

  G_OBJECT_CLASS (gw_frontier_item_parent_class)->finalize (object);
}

static void
gw_frontier_item_class_init (GwFrontierItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gw_frontier_item_finalize;
}

static void
gw_frontier_item_init (GwFrontierItem *self)
{
}

static GType
get_item_type (GListModel *model)
{
  return GW_TYPE_FRONTIER_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  GwFrontier *frontier = GW_FRONTIER_LIST (model)->frontier;

  return frontier != NULL ? gw_frontier_get_length (frontier) : 0;
}

static gpointer
get_item (GListModel *model, guint position)
{
  if (position >= get_n_items (model))
    return NULL;

  GwFrontierItem *item = g_object_new (GW_TYPE_FRONTIER_ITEM, NULL);

  item->list = g_object_ref (GW_FRONTIER_LIST (model));
  item->position = position;
  return item;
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

void
gw_frontier_list_show (GwFrontierList *self, GwRun *run, guint step)
{
  GListModel *model = G_LIST_MODEL (self);
  guint before = get_n_items (model);

  release (self);
  if (run != NULL && self->side < gw_trace_get_n_sides (gw_run_get_trace (run)))
  {
    self->run = gw_run_ref (run);
    self->step = step;
    self->frontier = gw_frontier_new (gw_run_get_trace (run), self->side, step);
    self->n_read = gw_frontier_read_on (self->frontier, FIRST_READ);
  }

  guint after = get_n_items (model);
  guint kept = MIN (before, after);

  if (before != after)
    g_list_model_items_changed (model, kept, before - kept, after - kept);
}

void
gw_frontier_list_read_on (GwFrontierList *self)
{
  if (self->frontier != NULL)
    self->n_read = gw_frontier_read_on (self->frontier, LATER_READ);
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
         && gw_frontier_find (self->frontier, cell, self->n_read, position);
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
