/* Decides where the parts of a picture lie, and how large it may be. Nothing here depends on what
 * the search finds, so the Export dialog can show a size at once.
 *
 * A cell size is a whole number of pixels or, for the largest maps, a half or a quarter. */
#pragma once

#include "export/picture.h"
#include "render/page/text.h"
#include "render/viewport.h"

/* This is the largest page that PDF allows, and is within the limits of Cairo and GIF too. */
#define GW_MAX_PICTURE_SIDE 14400
/* Painting takes up to ten bytes a pixel, and a GIF is painted again for every frame. */
#define GW_MAX_STILL_MEGAPIXELS 50
#define GW_MAX_GIF_MEGAPIXELS 10

#define GW_MIN_CELL_SIZE 0.25

/* A slide uses only the first three fields. */
typedef struct
{
  int width, height;
  GwViewport viewport; /* of each lane's map, which is centred in the lane */
  int lane_width, map_top;

  /* The captions are those of the first lane. Text grows with a large picture, to stay legible when
   * that is shown whole. */
  GwRect title, name, progress, numbers, note;
  GwTextStyle title_style, name_style, small_style, note_style;
} GwLayout;

GwLayout gw_layout_of (const GwPicture *picture);

/* As "Numbers: h", or NULL if the lane has none. */
const char *gw_layout_name_numbers (const GwPicture *picture, guint lane);

/* Returns a cell size that suits a slide or a web page, and is always within the limits. */
double gw_layout_choose_cell_size (const GwPicture *picture);

/* Refuses a picture that is too large. The error gives the largest cell size that fits. */
gboolean gw_layout_check (const GwPicture *picture, GError **error);

/* Writes the size as it would be typed on the command line, whatever the locale. */
char *gw_cell_size_format (double cell_size);
