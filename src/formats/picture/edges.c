#include "formats/picture/edges.h"

#include <math.h>

#include "formats/sheet/gcd.h"

#define SMALLEST_PITCH 2

/* From one trial pitch to the next, the furthest line moves by this many pixels. */
#define DRIFT 0.25

/* In pitches. The end of a wall is shorter than half of one, and the side of a room is longer. */
#define SHORTEST_EDGE 0.48

/* Blur can put the outline's edge this far inside the drawing. */
#define OUTLINE_WIDTH 2

/* The edge that is being followed along a line. */
typedef struct
{
  int kind, start, end;
} Run;

static inline void
extend_run (Run *run, int kind, int along, GwEdges *edges, int place)
{
  if (run->end != along || run->kind != kind)
    *run = (Run){ kind, along, along };
  run->end++;
  edges->lengths[kind][place] = MAX (edges->lengths[kind][place], run->end - run->start);
}

static void
measure_lengths (GwEdges axes[GW_N_AXES], const GwPicture *picture, int threshold)
{
  g_autofree Run *column_runs = g_new0 (Run, picture->width);
  g_autofree guint8 *was_light = g_new0 (guint8, picture->width);

  for (int y = 0; y < picture->height; y++)
  {
    const guint16 *row = gw_picture_get_row (picture, y);
    Run row_run = { 0 };

    for (int x = 0, left = 0, width = picture->width; x < width; x++)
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
list_edges (GwEdges *edges, int kind, int outline)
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
gw_edges_find (GwEdges axes[GW_N_AXES], const GwPicture *picture, int threshold, GwBox drawing)
{
  axes[GW_X_AXIS].size = picture->width;
  axes[GW_Y_AXIS].size = picture->height;
  for (int axis = 0; axis < GW_N_AXES; axis++)
    for (int kind = 0; kind < GW_N_EDGE_KINDS; kind++)
      axes[axis].lengths[kind] = g_new0 (int, axes[axis].size + 1);
  measure_lengths (axes, picture, threshold);
  list_edges (&axes[GW_X_AXIS], GW_FALL, drawing.left > 0 ? drawing.left : -OUTLINE_WIDTH);
  list_edges (&axes[GW_Y_AXIS], GW_FALL, drawing.top > 0 ? drawing.top : -OUTLINE_WIDTH);
  list_edges (&axes[GW_X_AXIS], GW_RISE,
              drawing.right + (drawing.right < picture->width ? 0 : OUTLINE_WIDTH));
  list_edges (&axes[GW_Y_AXIS], GW_RISE,
              drawing.bottom + (drawing.bottom < picture->height ? 0 : OUTLINE_WIDTH));
}

void
gw_edges_clear (GwEdges *edges)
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

/* Short edges are noise or the ends of lines, and are passed over. */
static gboolean
fit_axis (const GwEdges *edges, double pitch, GwFit *fit)
{
  double allowed = get_allowed_spread (pitch);

  *fit = (GwFit){ .pitch = pitch };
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
      fit->stride = (int) gw_greatest_common_divisor ((guint) ABS (n_pitches), (guint) fit->stride);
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
fit_axes (const GwEdges *axes, int n_axes, double pitch, GwFit *fits)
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
gw_edges_fit_next (const GwEdges *axes, int n_axes, double *pitch, GwFit *fits)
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
  if (ABS (round (best) - best) > best / 20 || fit_axes (axes, n_axes, round (best), fits) > least)
    fit_axes (axes, n_axes, best, fits);
  return TRUE;
}

int
gw_edges_snap (const GwEdges *edges, int kind, const GwFit *fit, double place)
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
