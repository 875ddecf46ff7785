/* The shapes that are repeated from cell to cell. On a vector surface each is simply drawn. On an
 * image it is drawn once, as a mask, which is then blended into each cell. */
#pragma once

#include "render/mask.h"

typedef enum
{
  GW_STAMP_HATCHING,    /* the variant is the cost's grade */
  GW_STAMP_TILE,        /* 1 leaves a wider border, in which terrain shows */
  GW_STAMP_TILE_EDGE,   /* the same */
  GW_STAMP_DASHED_EDGE, /* the same */
  GW_STAMP_SQUARE,      /* 1 makes room for numbers. It marks the side that began at the end */
  GW_STAMP_CONTOURS,    /* GwContour bits, around the cell's top left corner */
  GW_STAMP_ARROW,       /* a GwDirection */
  GW_STAMP_ARROW_HEAD,  /* the same, at the cell's edge */
  GW_STAMP_DOTS,        /* of the halo */
  GW_STAMP_EDGES,       /* a bit for each straight GwDirection */
  GW_N_STAMPS,
} GwStampKind;

/* Four cells meet at a corner. A contour either cuts across one of them, or runs between them. */
typedef enum
{
  GW_CONTOUR_TOP_LEFT = 1 << 0,
  GW_CONTOUR_TOP_RIGHT = 1 << 1,
  GW_CONTOUR_BOTTOM_RIGHT = 1 << 2,
  GW_CONTOUR_BOTTOM_LEFT = 1 << 3,
  GW_CONTOUR_UPRIGHT = 1 << 4,
  GW_CONTOUR_LEVEL = 1 << 5,
} GwContour;

typedef struct
{
  GwStampKind kind;
  guint8 variant;
} GwStamp;

/* Draws in a cell of @size at the origin. No line is thinner than @pixel. */
void gw_draw_stamp (cairo_t *cr, GwStamp stamp, guint32 colour, double size, double pixel);

/* The masks for one size of cell. Zeroed memory holds none. */
typedef struct
{
  double size, scale;
  GwMask masks[GW_N_STAMPS][G_MAXUINT8 + 1];
} GwStampCache;

void gw_stamp_cache_clear (GwStampCache *cache);

typedef struct
{
  const GwFrame *frame;
  GwStampCache *cache;
  cairo_surface_t *image; /* which covers frame->pixels; NULL if the frame is a vector one */
} GwStamper;

void gw_stamp (const GwStamper *stamper, GwStamp stamp, guint32 colour, GwPoint cell);
