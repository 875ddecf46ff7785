#include "render/jumps.h"

#include "core/trace/trace.h"
#include "render/block-colours.h"
#include "render/overlay.h"

/* The lines of older steps than this are not drawn. */
#define STEPS_SHOWN 3000

/* A fan is the jumps that one step made, which all spread out from one cell. */
typedef struct
{
  guint step; /* 0 if this has not been worked out */
  guint n_cells;
  GwPoint cells[1 + GW_N_DIRECTIONS]; /* the expanded cell, then those that it queued */
  GwBox bounds;
} Fan;

struct GwJumps
{
  guint serial;          /* of the trace that the fans were worked out from */
  Fan fans[STEPS_SHOWN]; /* indexed by the step, modulo STEPS_SHOWN */
};

GwJumps *
gw_jumps_new (void)
{
  return g_new0 (GwJumps, 1);
}

static Fan
work_out_fan (const GwTrace *trace, guint number)
{
  GwStep step = gw_trace_get_step (trace, number);
  Fan fan = { number, 1, { step.taken.cell }, gw_box_of_cell (step.taken.cell) };

  for (guint i = 0; i < step.n_neighbours; i++)
    if (gw_fate_is_accepted (step.neighbours[i].fate))
    {
      fan.cells[fan.n_cells++] = step.neighbours[i].cell;
      fan.bounds = gw_box_union (fan.bounds, gw_box_of_cell (step.neighbours[i].cell));
    }
  return fan;
}

/* Fills @shown with the fans in view, oldest first, and @bounds with their cells. */
static guint
gather_fans (const GwFrame *frame, GwJumps *jumps, const Fan **shown, GwBox *bounds)
{
  guint last = frame->scene->step, count = 0;

  for (guint step = last - MIN (last, STEPS_SHOWN) + 1; step <= last; step++)
  {
    Fan *fan = &jumps->fans[step % STEPS_SHOWN];

    if (fan->step != step)
      *fan = work_out_fan (frame->scene->trace, step);
    if (!gw_box_overlaps (fan->bounds, frame->cells))
      continue;
    *bounds = count == 0 ? fan->bounds : gw_box_union (*bounds, fan->bounds);
    shown[count++] = fan;
  }
  return count;
}

static void
draw_lines (const GwOverlay *overlay, const GwFrame *frame, const Fan *fan)
{
  guint32 colour = gw_frame_dim_if_stale (frame, frame->palette->jump);

  /* Lines crowd together when cells are small, so they are made paler to let the dots show. */
  if (frame->logical_size < GW_GRID_CELL_SIZE)
    colour = gw_colour_mix (colour, frame->palette->open, GW_MIX_ALL * 2 / 5);
  for (guint i = 1; i < fan->n_cells; i++)
    gw_overlay_line (overlay, fan->cells[0], fan->cells[i], colour);
}

/* A small cell's own colour cannot be seen, so its dot has the colour of its state. */
static void
draw_dots (const GwOverlay *overlay, const GwFrame *frame, const Fan *fan)
{
  const GwScene *scene = frame->scene;
  GwIndex indices[G_N_ELEMENTS (fan->cells)] = { 0 };
  GwSample samples[G_N_ELEMENTS (fan->cells)];

  for (guint i = 0; i < fan->n_cells; i++)
    indices[i] = gw_grid_index (scene->grid, fan->cells[i]);
  gw_trace_sample (scene->trace, GW_FORWARD, scene->step, indices, fan->n_cells, samples);
  for (guint i = 0; i < fan->n_cells; i++)
  {
    guint32 colour =
        samples[i].state == GW_CELL_WAITING ? frame->palette->waiting : frame->palette->visited_far;

    if (frame->logical_size >= GW_GRID_CELL_SIZE)
      colour = frame->palette->jump;
    gw_overlay_dot (overlay, fan->cells[i], gw_frame_dim_if_stale (frame, colour));
  }
}

void
gw_paint_jumps (const GwFrame *frame, GwJumps *jumps)
{
  const GwScene *scene = frame->scene;
  int line_width = gw_frame_pixels (frame, CLAMP (frame->logical_size / 20, 1, 4));
  double dot_size = frame->logical_size < GW_GRID_CELL_SIZE ? 5 : MAX (frame->logical_size / 5, 3);
  g_autofree const Fan **shown = NULL;
  GwOverlay overlay;
  GwBox bounds;
  guint count;

  if (scene->trace == NULL || scene->step == 0
      || !gw_rules_use_jumps (gw_trace_get_rules (scene->trace)))
    return;
  if (jumps->serial != gw_trace_get_serial (scene->trace))
    *jumps = (GwJumps){ .serial = gw_trace_get_serial (scene->trace) };
  shown = g_new (const Fan *, STEPS_SHOWN);
  count = gather_fans (frame, jumps, shown, &bounds);
  if (count == 0
      || !gw_overlay_begin (&overlay, frame, bounds, line_width, dot_size * frame->scale))
    return;
  for (guint i = 0; i < count; i++)
    draw_lines (&overlay, frame, shown[i]);
  for (guint i = 0; i < count; i++)
    draw_dots (&overlay, frame, shown[i]);
  gw_overlay_end (&overlay);
}
