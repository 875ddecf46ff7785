/* One side's frontier as a lazy GListModel of GwFrontierItem, first to leave first.
 *
 * An item stands for a position, not for a cell. So a step changes only the list's length and what
 * its items return, and a view keeps its rows, its focus and its scroll position. */
#pragma once

#include <gio/gio.h>

#include "core/lanes/run.h"

#define GW_UNREAD_VISIT ((GwVisit){ .state = GW_CELL_UNSEEN, .cell = GW_NOWHERE })

#define GW_TYPE_FRONTIER_ITEM (gw_frontier_item_get_type ())
G_DECLARE_FINAL_TYPE (GwFrontierItem, gw_frontier_item, GW, FRONTIER_ITEM, GObject)

/* The cell that is at the item's position now, or GW_UNREAD_VISIT. */
GwVisit gw_frontier_item_get_visit (GwFrontierItem *self);

#define GW_TYPE_FRONTIER_LIST (gw_frontier_list_get_type ())
G_DECLARE_FINAL_TYPE (GwFrontierList, gw_frontier_list, GW, FRONTIER_LIST, GObject)

GwFrontierList *gw_frontier_list_new (GwSideId side);

/* Keeps a reference to @run. The list is empty if that is NULL, or has no such side. */
void gw_frontier_list_show (GwFrontierList *self, GwRun *run, guint step);

/* Reading a deep stack is slow, so each call reads only a little more of it. The list holds a cell
 * that has yet to be read, but cannot find it. */
void gw_frontier_list_read_on (GwFrontierList *self);
gboolean gw_frontier_list_holds (GwFrontierList *self, GwPoint cell);
gboolean gw_frontier_list_find (GwFrontierList *self, GwPoint cell, guint *position);
