/* A painted scene, whose pixels a test can read. */
#pragma once

#include "core/lanes/run.h"
#include "render/painter.h"

/* What a pixel holds where nothing was painted. */
#define UNPAINTED 0xff00ff

typedef struct
{
  GwPainter *painter;
  GwMap *map;
  GwRun *run;
  GwScene scene;
  GwViewport viewport;
  const GwPalette *palette;
  double scale;
  cairo_surface_t *image;
} Picture;

/* Takes over @map, and fits it. */
Picture *picture_new (GwMap *map, int width, int height);
void picture_free (Picture *picture);

/* Runs the search to its end, and shows @step of it. */
void picture_search (Picture *picture, guint step);

/* Paints through a recording surface, as GTK does. */
void picture_paint (Picture *picture);

/* The colour at a place given in cells: 0.5, 0.5 is the middle of the first. */
guint32 picture_at (const Picture *picture, double column, double row);
guint32 picture_pixel (const Picture *picture, int x, int y);
guint picture_count (const Picture *picture, guint32 colour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Picture, picture_free)
