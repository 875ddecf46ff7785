/* What each cell in view has to say, and the one layout that suits them all. */
#pragma once

#include "render/glyphs.h"

typedef struct
{
  GwPoint cell;
  GwPoint to_parent; /* one cell that way; 0, 0 for none */
  char number[GW_COST_TEXT_SIZE];
  char sum[2 * GW_COST_TEXT_SIZE]; /* “g+h”, or empty */
} GwLabel;

/* A line of text, in device pixels from a cell's corner. */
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
  int tab_width; /* what a number on terrain must leave free on its right */
  GHashTable *fonts;
} GwLabels;

void gw_labels_gather (GwLabels *labels, const GwFrame *frame);
void gw_labels_clear (GwLabels *labels);
