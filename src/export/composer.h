/* Puts a picture together: the painter's maps, with their captions or on a slide. */
#pragma once

#include "export/layout.h"
#include "export/pages.h"

typedef struct GwComposer GwComposer;

/* Borrows @picture, whose lanes must have been run. If @is_vector, any image in it is made finer
 * than the picture, since a viewer may enlarge that. */
GwComposer *gw_composer_new (const GwPicture *picture, gboolean is_vector);
void gw_composer_free (GwComposer *composer);

/* How many of such an image's pixels go to each of the picture's. */
double gw_composer_get_oversampling (const GwComposer *composer);

/* Paints the whole picture at @step. If a path was found at that very step, @path_share, from 0 to
 * 1, says how much of it to draw. */
cairo_status_t gw_composer_paint (GwComposer *composer, cairo_surface_t *surface, guint step,
                                  double path_share);

/* The picture as one page, or a deck as one for each step. */
GwPages gw_composer_get_pages (GwComposer *composer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwComposer, gw_composer_free)
