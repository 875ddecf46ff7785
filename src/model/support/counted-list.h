/* A list model that has only a length, for a view that looks its rows up by position. An item is
 * made only when a view asks for it, and is new each time: no one may compare items. */
#pragma once

#include <gio/gio.h>

#define GW_TYPE_COUNTED_LIST (gw_counted_list_get_type ())
G_DECLARE_FINAL_TYPE (GwCountedList, gw_counted_list, GW, COUNTED_LIST, GObject)

GListModel *gw_counted_list_new (guint length);
