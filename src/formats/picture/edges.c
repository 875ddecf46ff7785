#include "formats/picture/edges.h"

#include <math.h>

#include "base/gcd.h"

#define SMALLEST_PITCH 2

/* From one trial pitch to the next, the furthest line moves by this many pixels. */
#define DRIFT 0.25

/* Edges shorter than this many pitches are ignored. The end of a thin wall is less than half a
 * pitch long, and the side of a room is more. */
#define SHORTEST_EDGE 0.48

/* Blur can put the outline's edge this far inside the drawing. */
#define OUTLINE_WIDTH 2

/* The edge that is being followed along a line. */
typedef struct
{
  int kind, start, end;
} Run;

static inline void
extend_run (Run *run, int kind, int along, GwAxisEdges *edges, int place)
{
  if (run->end != along || run->kind != kind)
    *run = (Run){ kind, along, along };
  run->end++;
  edges->lengths[kind][place] = MAX (edges->lengths[kind][place], run->end - run->start);
}

static void
measure_lengths (GwAxisEdges axes[GW_N_AXES], const GwGreyImage *image, int threshold)
{
  g_autofree Run *column_runs = g_new0 (Run, image->width);
  g_autofree guint8 *was_light = g_new0 (guint8, image->width);

  for (int y = 0; y < image->height; y++)
  {
    const guint16 *row = gw_grey_image_row (image, y);
    Run row_run = { 0 };

    for (int x = 0, left = 0, width = image->width; x < width; x++)
    {
      int is_light = gw_pixel_get_grey (row[x]) >= threshold;

      if (is_light != left && x > 0)
        extend_run (&column_runs[x], is_light ? GW_RISE : GW_FALL, y, &axes[GW_X_AXIS], x);
      if (is_light != was_light[x] && y > 0)
        extend_run (&row_run, is_light ? GW_RISE : GW_FALL, x, &axes[GW_Y_AXIS], y);
      left = was_light[x] = (guint8) is_light;
    }
  }
}

static int
compare_edges (gconstpointer a, gconstpointer b)
{
  return ((const GwEdge *) b)->length - ((const GwEdge *) a)->length;
}

static void
list_edges (GwAxisEdges *edges, int kind, int outline)
{
  const int *lengths = edges->lengths[kind];

  edges->edges[kind] = g_array_new (FALSE, FALSE, sizeof (GwEdge));
  for (int place = 1; place < edges->size; place++)
    if (lengths[place] > lengths[place - 1] && lengths[place] >= lengths[place + 1]
        && (kind == GW_FALL ? place - outline : outline - place) > OUTLINE_WIDTH)
    {
      GwEdge edge = { place, lengths[place] };

      g_array_append_val (edges->edges[kind], edge);
    }
  g_array_sort (edges->edges[kind], compare_edges);
}

void
gw_edges_find (GwAxisEdges axes[GW_N_AXES], const GwGreyImage *image, int threshold, GwBox drawing)
{
  axes[GW_X_AXIS].size = image->width;
  axes[GW_Y_AXIS].size = image->height;
  for (int axis = 0; axis < GW_N_AXES; axis++)
    for (int kind = 0; kind < GW_N_EDGE_KINDS; kind++)
      axes[axis].lengths[kind] = g_new0 (int, axes[axis].size + 1);
  measure_lengths (axes, image, threshold);
  list_edges (&axes[GW_X_AXIS], GW_FALL, drawing.left > 0 ? drawing.left : -OUTLINE_WIDTH);
  list_edges (&axes[GW_Y_AXIS], GW_FALL, drawing.top > 0 ? drawing.top : -OUTLINE_WIDTH);
  list_edges (&axes[GW_X_AXIS], GW_RISE,
              drawing.right + (drawing.right < image->width ? 0 : OUTLINE_WIDTH));
  list_edges (&axes[GW_Y_AXIS], GW_RISE,
              drawing.bottom + (drawing.bottom < image->height ? 0 : OUTLINE_WIDTH));
}

void
gw_edges_clear (GwAxisEdges *edges)
{
  for (int kind = 0; kind < GW_N_EDGE_KINDS; kind++)
  {
    g_free (edges->lengths[kind]);
    g_array_unref (edges->edges[kind]);
  }
}

/* Rounding to whole pixels spreads edges by up to one, and smoothing by a little more. */
static double
get_allowed_spread (double pitch)
{
  return MIN (CLAMP (pitch / 6, 1 + DRIFT, 2 + DRIFT), pitch / 2 - DRIFT);
}

/* Returns whether the edges fit @pitch. Short ones are noise or the ends of lines, and are
 * ignored. */
static gboolean
fit_axis (const GwAxisEdges *edges, double pitch, GwEdgeFit *fit)
{
  double allowed = get_allowed_spread (pitch);

  *fit = (GwEdgeFit){ .pitch = pitch };
  for (int kind = 0; kind < GW_N_EDGE_KINDS; kind++)
  {
    const GwEdge *list = (const GwEdge *) (gconstpointer) edges->edges[kind]->data;
    double least = 0, most = 0;
    guint count = 0;

    for (; count < edges->edges[kind]->len && list[count].length > pitch * SHORTEST_EDGE; count++)
    {
      double distance = list[count].place - list[0].place;
      int n_pitches = (int) floor (distance / pitch + 0.5);
      double error = distance - pitch * n_pitches;

      least = MIN (least, error);
      most = MAX (most, error);
      if (most - least > allowed)
        return FALSE;
      fit->stride = (int) gw_gcd ((guint) ABS (n_pitches), (guint) fit->stride);
    }
    fit->counts[kind] = (int) count;
    fit->spread = MAX (fit->spread, most - least);
    if (count > 0)
      fit->phases[kind] = list[0].place + (least + most) / 2;
  }
  for (int kind = 0; kind < GW_N_EDGE_KINDS; kind++)
    if (fit->counts[kind] == 0)
      fit->phases[kind] = fit->phases[kind == GW_FALL ? GW_RISE : GW_FALL];
  return fit->counts[GW_FALL] + fit->counts[GW_RISE] > 0;
}

/* Returns the sum of the spreads, which is infinite if an axis does not fit. */
static double
fit_axes (const GwAxisEdges *axes, int n_axes, double pitch, GwEdgeFit *fits)
{
  double spread = 0;

  for (int axis = 0; axis < n_axes; axis++)
  {
    if (!fit_axis (&axes[axis], pitch, &fits[axis]))
      return INFINITY;
    spread += fits[axis].spread;
  }
  return spread;
}

gboolean
gw_edges_fit_next (const GwAxisEdges *axes, int n_axes, double *pitch, GwEdgeFit *fits)
{
  double step = 1 - DRIFT / MAX (axes[0].size, axes[n_axes - 1].size);
  double best = 0, least = INFINITY;

  for (; *pitch >= SMALLEST_PITCH * step; *pitch *= step)
  {
    double spread = fit_axes (axes, n_axes, *pitch, fits);

    if (isinf (spread) && best > 0)
      break;
    if (spread < least)
    {
      least = spread;
      best = *pitch;
    }
  }
  if (best == 0)
    return FALSE;
  /* A nearby whole pitch is preferred if it fits as well. Trying it also fills in @fits. */
  if (ABS (round (best) - best) > best / 20 || fit_axes (axes, n_axes, round (best), fits) > least)
    fit_axes (axes, n_axes, best, fits);
  return TRUE;
}

int
gw_edges_snap (const GwAxisEdges *edges, int kind, const GwEdgeFit *fit, double place)
{
  double reach = fit->spread / 2 + DRIFT;
  int best = (int) floor (place + 0.5), longest = 0;

  for (int near = MAX ((int) ceil (place - reach), 0); near <= MIN (place + reach, edges->size);
       near++)
    if (edges->lengths[kind][near] > longest)
    {
      longest = edges->lengths[kind][near];
      best = near;
    }
  return best;
}
