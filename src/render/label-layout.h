/* Works out the numbers and the arrow of each cell in view, and one size and position of text that
 * fits every cell. labels.h draws them. */
#pragma once

#include "render/glyphs.h"

typedef struct
{
  GwPoint cell;
  GwPoint to_parent; /* the direction of the arrow, or 0, 0 for none */
  guint32 ground;    /* the colour in the middle of the cell */
  guint32 ink;
  char number[GW_COST_TEXT_SIZE];
  char sum[2 * GW_COST_TEXT_SIZE]; /* “g+h”, or empty */
} GwLabel;

/* Says where a line of text goes, in device pixels from a cell's corner. */
typedef struct
{
  const GwGlyphs *glyphs; /* NULL if the line is not shown */
  int top, width;
} GwLabelLine;

/* Zeroed memory holds no labels. */
typedef struct
{
  GArray *cells; /* of GwLabel, row by row */
  GwLabelLine number, sum;
  GwPoint dodge; /* a number on terrain leaves this much free on its right, and moves down so far */
  GHashTable *fonts; /* from a size, negated for bold, to its GwGlyphs */
} GwLabelLayout;

void gw_label_layout_update (GwLabelLayout *labels, const GwFrame *frame);
/* The side of a square, in the middle of a cell, that a path must fill to lie under the numbers.
 * It is 0 if there are none. */
int gw_label_layout_measure (const GwLabelLayout *labels);
gboolean gw_label_layout_has_number (const GwLabelLayout *labels, GwPoint cell);

void gw_label_layout_clear (GwLabelLayout *labels);
