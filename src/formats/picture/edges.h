/* Finds the straight edges between a picture's light and dark parts, and the pitches at which they
 * repeat.
 *
 * Going along an axis, an edge is a fall if it goes from light to dark, and a rise if it goes from
 * dark to light. In a picture of tiles, falls and rises lie on the same lines. Grid lines and thin
 * walls put each rise a fixed distance after a fall. Either way, two edges of the same kind are
 * always a whole number of pitches apart. */
#pragma once

#include "formats/picture/lattice.h"

enum
{
  GW_FALL,
  GW_RISE,
  GW_N_EDGE_KINDS,
};

/* A column or row of pixels that has a longer edge on it than its neighbours do. */
typedef struct
{
  int place; /* the first pixel after it */
  int length;
} GwEdge;

/* The edges that cross one axis. */
typedef struct
{
  int size;
  int *lengths[GW_N_EDGE_KINDS];  /* the longest edge at each place, from 0 to the size */
  GArray *edges[GW_N_EDGE_KINDS]; /* of GwEdge, the longest first */
} GwAxisEdges;

/* How well the edges of one axis fit a lattice with a given pitch. */
typedef struct
{
  double pitch;
  double phases[GW_N_EDGE_KINDS]; /* for each kind, the place of one of the lattice's lines */
  double spread;                  /* the range of the edges' errors, in pixels */
  int counts[GW_N_EDGE_KINDS];
  int stride; /* edges of one kind are multiples of this many pitches apart */
} GwEdgeFit;

/* Greys below @threshold are dark. The outline of @drawing is not listed, since a border is often
 * thicker than the other walls. */
void gw_edges_find (GwAxisEdges axes[GW_N_AXES], const GwGreyImage *image, int threshold,
                    GwBox drawing);
void gw_edges_clear (GwAxisEdges *edges);

/* Searches downwards from *@pitch for the next range of pitches that fit all @n_axes, and leaves
 * *@pitch below that range. Fills in @fits for the best pitch in it. Returns FALSE if there is no
 * such range. */
gboolean gw_edges_fit_next (const GwAxisEdges *axes, int n_axes, double *pitch, GwEdgeFit *fits);

/* @fit expects an edge of @kind at @place. This returns the nearby place where it really is. */
int gw_edges_snap (const GwAxisEdges *edges, int kind, const GwEdgeFit *fit, double place);
