/* Decides where the parts of a picture lie, and how large it may be. Nothing here depends on the
 * search or on fonts, so the Export dialog can show a size at once.
 *
 * A cell size is a whole number of pixels or, for the largest maps, a half or a quarter. */
#pragma once

#include "export/picture.h"
#include "render/viewport.h"

/* This is the largest page that PDF allows, and is within the limits of Cairo and GIF too. */
#define GW_MAX_PICTURE_SIDE 14400
/* Painting takes up to ten bytes a pixel, and a GIF is painted again for every frame. */
#define GW_MAX_STILL_MEGAPIXELS 50
#define GW_MAX_GIF_MEGAPIXELS 10

#define GW_MIN_CELL_SIZE 0.25

typedef struct
{
  int width, height;
  guint n_lanes;
  int lane_width;
  GwViewport viewport; /* of each lane's map, which is centred in the lane */
  double text_scale;   /* keeps words legible when a large picture is shown whole */
  int title_top, captions_top, map_top;
} GwLayout;

GwLayout gw_layout_of (const GwPicture *picture);

/* Returns a cell size that suits a slide or a web page, and is always within the limits. */
double gw_layout_choose_cell_size (const GwPicture *picture);

/* Refuses a picture that is too large. The error gives the largest cell size that fits. */
gboolean gw_layout_check (const GwPicture *picture, GError **error);

/* Writes the size as it would be typed on the command line, whatever the locale. */
char *gw_cell_size_format (double cell_size);
