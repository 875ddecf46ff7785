/* Describes a picture of a map's search, which picture-format.h can write as a file. */
#pragma once

#include "core/lanes/lane-list.h"
#include "formats/io/writer.h"
#include "render/palette.h"
#include "render/scene.h"

/* The searching takes this much of an export's progress bar. */
#define GW_SEARCH_PERCENT 20

typedef struct GwPicture GwPicture;

typedef struct
{
  const char *extension; /* in lower case, with its dot */
  const char *name;
  gboolean is_animation; /* shows the whole run rather than one step */
  /* The picture's lanes have already been run as far as it needs. Errors are left in @output. */
  void (*write) (const GwPicture *picture, GwWriter *output);
} GwPictureFormat;

struct GwPicture
{
  const GwMap *map; /* must have a start and an end */
  const GwPictureFormat *format;
  const GwLaneList *lanes; /* empty for a picture of the map alone */
  guint step;              /* or GW_THE_END. A search that ends sooner is shown at its end */
  double cell_size;        /* in pixels; see export/layout.h */
  GwNumbers numbers;
  gboolean arrows;
  const GwPalette *palette;
};

void gw_write_png (const GwPicture *picture, GwWriter *output);
void gw_write_svg (const GwPicture *picture, GwWriter *output);
void gw_write_pdf (const GwPicture *picture, GwWriter *output);
void gw_write_gif (const GwPicture *picture, GwWriter *output);
