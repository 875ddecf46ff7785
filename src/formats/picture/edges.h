/* The straight edges between a picture's light and dark parts, and the pitches that they repeat at.
 *
 * Going along an axis, an edge falls into the dark or rises out of it. Tiles put both kinds on the
 * same lines. Grid lines and thin walls put the rises a fixed way after the falls. So in every
 * lattice, the edges of each kind are whole pitches apart. */
#pragma once

#include "formats/picture/lattice.h"

enum
{
  GW_FALL,
  GW_RISE,
  GW_N_EDGE_KINDS,
};

/* A line that has a longer edge on it than its neighbours do. */
typedef struct
{
  int place; /* the first pixel after it */
  int length;
} GwEdge;

/* The edges that cross one axis. */
typedef struct
{
  int size;
  int *lengths[GW_N_EDGE_KINDS];  /* of the longest at each place, from 0 to the size */
  GArray *edges[GW_N_EDGE_KINDS]; /* of GwEdge, the longest first */
} GwEdges;

/* How one axis's edges lie at some pitch. */
typedef struct
{
  double pitch;
  double phases[GW_N_EDGE_KINDS]; /* a place where each kind would lie */
  double spread;                  /* between the edges that are furthest out, in pixels */
  int counts[GW_N_EDGE_KINDS];
  int stride; /* the greatest common divisor of the pitches between like edges */
} GwFit;

/* Greys below @threshold are dark. The outline of @drawing is not listed, since a border is often
 * thicker than the other walls. */
void gw_edges_find (GwEdges axes[GW_N_AXES], const GwPicture *picture, int threshold,
                    GwBox drawing);
void gw_edges_clear (GwEdges *edges);

/* Lowers *@pitch past the next range of pitches that suit all @n_axes, and gives each axis's fit at
 * the best of them. Returns FALSE if there is none. */
gboolean gw_edges_fit_next (const GwEdges *axes, int n_axes, double *pitch, GwFit *fits);

/* Where the edge of @kind that @fit expects at @place really is. */
int gw_edges_snap (const GwEdges *edges, int kind, const GwFit *fit, double place);
