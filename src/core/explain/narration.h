/* One step of a search in words. Everything returned is translated, plain text. */
#pragma once

#include "core/lanes/lane.h"

/* Which cell the view's step took and why, and at the last step why the search stops. */
char *gw_narrate_step (const GwLaneView *view);

const char *gw_narrate_direction (GwDirection direction);

/* As "Right (3, 17)". */
char *gw_narrate_neighbour (GwNotation notation, const GwNeighbour *neighbour);

/* As "joins the queue". */
char *gw_narrate_fate (const GwRules *rules, const GwNeighbour *neighbour);

/* As "Queue · 18 waiting". */
char *gw_narrate_frontier (const GwRules *rules, GwSideId side, guint n_waiting);

/* The values of a waiting cell, beginning with the one that orders the frontier. */
char *gw_narrate_entry (const GwRules *rules, const GwVisit *entry);

/* What each side knows of @cell at the view's step, or NULL if neither has reached it. */
char *gw_narrate_visits (const GwLaneView *view, GwPoint cell);
