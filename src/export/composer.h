/* Puts a picture together: the title, and each lane's caption above what the painter draws. */
#pragma once

#include "export/layout.h"

typedef struct GwComposer GwComposer;

/* Runs the searches as far as @picture needs, and borrows it. */
GwComposer *gw_composer_new (const GwPicture *picture, const GwJob *job, GError **error);
void gw_composer_free (GwComposer *composer);

const GwLaneList *gw_composer_get_lanes (const GwComposer *composer);

/* Covers the whole layout. @path_share, from 0 to 1, is how much of a path is drawn if it was
 * found at @step; @detail is the painter's pixels to one of the layout's. */
cairo_status_t gw_composer_paint (GwComposer *composer, cairo_surface_t *surface, guint step,
                                  double path_share, double detail);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwComposer, gw_composer_free)
