#include "model/support/counted-list.h"

struct _GwCountedList
{
  GObject parent_instance;

  guint length;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return GW_COUNTED_LIST (model)->length;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
init_list_model (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwCountedList, gw_counted_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, init_list_model))

static void
gw_counted_list_class_init (GwCountedListClass *klass)
{
}

static void
gw_counted_list_init (GwCountedList *self)
{
}

GListModel *
gw_counted_list_new (guint length)
{
  GwCountedList *self = g_object_new (GW_TYPE_COUNTED_LIST, NULL);

  self->length = length;
  return G_LIST_MODEL (self);
}
