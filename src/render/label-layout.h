/* Works out the numbers and the arrow of each cell in view, and one size and position of text that
 * fits every cell. labels.h draws them. */
#pragma once

#include "render/glyphs.h"

typedef struct
{
  GwPoint cell;
  GwPoint to_parent; /* the direction of the arrow, or 0, 0 for none */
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
  int badge_width;   /* a number on terrain leaves this much free on its right */
  GHashTable *fonts; /* from a size, negated for bold, to its GwGlyphs */
} GwLabelLayout;

void gw_label_layout_update (GwLabelLayout *labels, const GwFrame *frame);
void gw_label_layout_clear (GwLabelLayout *labels);
