/* The text of a file that is being imported, with its lines numbered and the grid marked. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_EXCERPT_VIEW (gw_excerpt_view_get_type ())
G_DECLARE_FINAL_TYPE (GwExcerptView, gw_excerpt_view, GW, EXCERPT_VIEW, AdwBin)
