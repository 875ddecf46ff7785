/* One side's frontier as a lazy GListModel.
 *
 * An item stands for a place in the order, not for a cell, so a step changes only the list's length
 * and a view can keep its rows. Items are blank objects: ask for the entry at their position. */
#pragma once

#include <gio/gio.h>

#include "core/lanes/run.h"

#define GW_TYPE_FRONTIER_LIST (gw_frontier_list_get_type ())
G_DECLARE_FINAL_TYPE (GwFrontierList, gw_frontier_list, GW, FRONTIER_LIST, GObject)

GwFrontierList *gw_frontier_list_new (GwSideId side);

/* Keeps a reference to @run. The list is empty if that is NULL, or has no such side. */
void gw_frontier_list_show (GwFrontierList *self, GwRun *run, guint step);

/* A stack is read from the top, a slice at a time. Until an entry has been read, it is given as
 * unseen and cannot be found, though the list holds its cell. */
void gw_frontier_list_read_on (GwFrontierList *self);

/* A short list that becomes long gains its items in slices too, until it has this many. */
guint gw_frontier_list_get_length (GwFrontierList *self);

gboolean gw_frontier_list_holds (GwFrontierList *self, GwPoint cell);
GwVisit gw_frontier_list_get_entry (GwFrontierList *self, guint position);
gboolean gw_frontier_list_find (GwFrontierList *self, GwPoint cell, guint *position);
