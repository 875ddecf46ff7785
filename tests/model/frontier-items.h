/* Reads a frontier as a view does, through its items. */
#pragma once

#include "model/playback/frontier-list.h"

static inline GwVisit
get_visit_at (GwFrontierList *list, guint position)
{
  g_autoptr (GwFrontierItem) item = g_list_model_get_item (G_LIST_MODEL (list), position);

  return gw_frontier_item_get_visit (item);
}
