/* Puts a picture together: the title, and each lane's caption above what the painter draws. */
#pragma once

#include "export/layout.h"

typedef struct GwComposer GwComposer;

/* Borrows @picture, whose lanes must have been run. The painter draws @oversampling pixels to each
 * of the layout's. */
GwComposer *gw_composer_new (const GwPicture *picture, double oversampling);
void gw_composer_free (GwComposer *composer);

/* Paints the whole picture at @step. If a path was found at that very step, @path_share, from 0 to
 * 1, says how much of it to draw. */
cairo_status_t gw_composer_paint (GwComposer *composer, cairo_surface_t *surface, guint step,
                                  double path_share);

/* Records @status in @output if it is an error, and then returns FALSE. */
gboolean gw_check_cairo_status (GwWriter *output, cairo_status_t status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwComposer, gw_composer_free)
