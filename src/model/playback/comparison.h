/* A comparison of two searches: the second one's first rules, and the table of figures. */
#pragma once

#include "core/lanes/lane-list.h"

typedef enum
{
  GW_FIGURE_SEARCH,
  GW_FIGURE_EXPANDED,
  GW_FIGURE_LARGEST_FRONTIER,
  GW_FIGURE_MOVES,
  GW_FIGURE_COST,
  GW_FIGURE_VERDICT,
  GW_N_FIGURES,
} GwFigure;

/* The same rules with another algorithm, as a comparison starts with. */
GwRules gw_comparison_suggest (const GwRules *first);

const char *gw_figure_get_heading (GwFigure figure);

/* The search's name, with whatever sets it apart from the other. */
char *gw_comparison_name (const GwLaneList *list, guint lane);

/* Whether both searches have ended, and @view has the lower, and so the better, of this figure. */
gboolean gw_figure_is_better (GwFigure figure, const GwLaneView *view, const GwLaneView *other);

/* Only the cells expanded are counted along the way. The rest wait for the lane's end. */
char *gw_figure_describe (GwFigure figure, const GwLaneList *list, guint lane,
                          const GwLaneView *view);
