/* The colours of a picture, as 0xRRGGBB. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct
{
  guint32 open, wall, terrain;
  guint32 visited_near, visited_far, waiting;
  guint32 path, path_casing;
  guint32 start, end;
} GwPalette;

const GwPalette *gw_palette_get (gboolean dark, gboolean high_contrast);

void gw_set_source_colour (cairo_t *cr, guint32 colour, double alpha);
