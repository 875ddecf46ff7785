/* Finds the posts, the walls and the rooms in a maze that is drawn with lines. */
#pragma once

#include "formats/text/propose/proposal.h"

#define GW_DRAWN_WALL (-1)

typedef struct
{
  const GwProposal *characters;
  guint8 kinds[GW_MAX_SYMBOLS];

  guint top, bottom, left, right; /* in the rows and columns of characters, all included */
  guint pitch_across, pitch_down;
  int post;                 /* its symbol, or -1 in box drawing */
  gboolean has_underscores; /* so each line of text is a row of rooms, with the walls below them */
} GwDrawing;

/* Saves splitting a large text into characters for nothing. */
gboolean gw_may_have_outer_wall (const GwSourceLines *source);

/* Returns whether lines are among the symbols. Where the user has given one of
 * them a role, each character is meant as a cell. */
gboolean gw_drawing_classify_symbols (GwDrawing *drawing);

/* Finds the next block of lines that starts and ends with an outer wall. */
gboolean gw_drawing_find_frame (GwDrawing *drawing, guint from);

/* Posts and upright lines stand in evenly spaced columns, and lines across in such rows. */
gboolean gw_drawing_find_lattice (GwDrawing *drawing);

/* Where a wall ends with no post to show it, the rooms are smaller than the posts suggest. */
gboolean gw_drawing_refine_lattice (GwDrawing *drawing);
guint gw_drawing_count_columns (const GwDrawing *drawing);
guint gw_drawing_count_rows (const GwDrawing *drawing);

/* A symbol's number, or GW_DRAWN_WALL. The lattice has been refined. */
int gw_drawing_read_cell (const GwDrawing *drawing, guint column, guint row);
