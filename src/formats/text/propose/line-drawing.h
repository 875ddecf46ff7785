/* Finds the posts, the walls and the rooms in a maze that is drawn with lines. A post is a corner
 * where walls may meet, such as the + in +--+. */
#pragma once

#include "formats/text/propose/proposal.h"

#define GW_DRAWN_WALL (-1)

typedef struct
{
  const GwProposal *characters;
  guint8 kinds[GW_MAX_SYMBOLS];

  guint top, bottom, left, right; /* in the rows and columns of characters, all included */
  guint stride_x, stride_y;       /* from one post to the next, in characters */
  int post;                       /* the symbol of the posts, or -1 in box drawing */
  gboolean has_underscores; /* each line of text is a row of rooms with the walls below them */
} GwDrawing;

/* A quick test, so that a large text is not split into characters for nothing. */
gboolean gw_may_have_outer_wall (const GwSourceLines *source);

/* Fills in the kinds, and returns whether the text could be drawn with lines. It could not if the
 * user has given a line's symbol a role, because then each character is meant as a cell. */
gboolean gw_drawing_classify_symbols (GwDrawing *drawing);

/* Finds the next block of lines that starts and ends with an outer wall. */
gboolean gw_drawing_find_frame (GwDrawing *drawing, guint from);

/* Finds the spacing of the posts. Returns FALSE unless the posts and upright lines stand in evenly
 * spaced columns, and the lines across are in evenly spaced rows. */
gboolean gw_drawing_find_lattice (GwDrawing *drawing);

/* A wall may end where no post is drawn, in which case the rooms are smaller than the posts
 * suggest. This tries fractions of the spacing, and returns whether one explains every
 * character. */
gboolean gw_drawing_refine_lattice (GwDrawing *drawing);
guint gw_drawing_count_columns (const GwDrawing *drawing);
guint gw_drawing_count_rows (const GwDrawing *drawing);

/* Returns a symbol's number, or GW_DRAWN_WALL. The lattice must have been refined. */
int gw_drawing_read_cell (const GwDrawing *drawing, guint column, guint row);
