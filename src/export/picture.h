/* Describes a picture of a map's search, which picture-format.h can write as a file. */
#pragma once

#include "core/lanes/lane-list.h"
#include "formats/io/writer.h"
#include "render/palette.h"
#include "render/scene.h"

/* The searching takes this much of an export's progress bar. */
#define GW_SEARCH_PERCENT 20

typedef struct GwPicture GwPicture;

typedef enum
{
  GW_PICTURE_MAP,   /* the map under its captions, as large as its cells make it */
  GW_PICTURE_SLIDE, /* see render/page/slide.h. It needs a lane */
  GW_PICTURE_DECK,  /* a slide for each of several steps, which only a PDF can hold */
} GwPictureKind;

typedef struct
{
  const char *extension; /* in lower case, with its dot */
  const char *name;
  gboolean is_animation; /* shows the whole run, unless it is a slide of one step */
  /* The picture's lanes have already been run as far as it needs. Errors are left in @output. */
  void (*write) (const GwPicture *picture, GwWriter *output);
} GwPictureFormat;

struct GwPicture
{
  const GwMap *map; /* must have a start and an end */
  const GwPictureFormat *format;
  GwPictureKind kind;
  const GwLaneList *lanes; /* empty for a picture of the map alone */
  guint step;              /* or GW_THE_END. A search that ends sooner is shown at its end */
  guint last_step;         /* of a deck, which begins with @step; or GW_THE_END */
  double cell_size;        /* in pixels; see export/layout.h */
  GwNumbers numbers;
  gboolean arrows;
  gboolean shows_note;
  const GwPalette *palette;
};

void gw_write_png (const GwPicture *picture, GwWriter *output);
void gw_write_svg (const GwPicture *picture, GwWriter *output);
void gw_write_pdf (const GwPicture *picture, GwWriter *output);
void gw_write_gif (const GwPicture *picture, GwWriter *output);
