/* Where the parts of a picture lie, and how large it may be. Nothing here depends on the search or
 * on fonts, so a size is known at once.
 *
 * A cell size is a whole number of pixels or, for the largest maps, a half or a quarter. */
#pragma once

#include "export/picture.h"
#include "render/viewport.h"

/* The largest page that PDF allows, which is within the limits of Cairo and GIF too. */
#define GW_MAX_PICTURE_SIDE 14400
/* Painting takes up to ten bytes a pixel, and a GIF is painted again for every frame. */
#define GW_MAX_STILL_MEGAPIXELS 50
#define GW_MAX_GIF_MEGAPIXELS 10

#define GW_MIN_CELL_SIZE 0.25

/* In pixels, at a text scale of 1. */
#define GW_TITLE_HEIGHT 32
#define GW_CAPTION_LINE_HEIGHT 20

typedef struct
{
  int width, height;
  guint n_lanes;
  int lane_width;
  GwViewport viewport;      /* of each lane's map, which is centred in the lane */
  double text_scale;        /* keeps words legible when a large picture is shown whole */
  int title_top, names_top; /* the second is that of the lanes' captions */
  int map_top;
} GwLayout;

GwLayout gw_layout_of (const GwPicture *picture);

/* A size that suits a slide or a web page, and always fits. Ignores @picture's own. */
double gw_layout_choose_cell_size (const GwPicture *picture);

/* The error gives the limit, and the largest cell size that fits. */
gboolean gw_layout_check (const GwPicture *picture, GError **error);

/* As it is typed on the command line, in every locale. */
char *gw_cell_size_format (double cell_size);
