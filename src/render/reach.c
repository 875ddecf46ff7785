#include "render/reach.h"

#define NO_REGION (-1)

static int
find_region (const GwScene *scene, GwPoint cell)
{
  const guint8 *owners = gw_trace_get_owners (scene->trace);
  GwIndex index = gw_grid_index (scene->grid, cell);
  GwSample sample;

  gw_trace_sample (scene->trace, GW_FORWARD, scene->step, &index, 1, &sample);
  if (sample.state != GW_CELL_VISITED)
    return NO_REGION;
  return owners != NULL ? owners[index] : 0;
}

void
gw_outline_reach (const GwStamper *stamper)
{
  const GwFrame *frame = stamper->frame;
  const GwScene *scene = frame->scene;

  if (scene->trace == NULL || !gw_rules_flood (gw_trace_get_rules (scene->trace))
      || frame->logical_size < GW_MARK_CELL_SIZE)
    return;
  for (int y = frame->cells.top; y < frame->cells.bottom; y++)
    for (GwPoint cell = { frame->cells.left, y }; cell.x < frame->cells.right; cell.x++)
    {
      int region = find_region (scene, cell);
      guint edges = 0;

      /* A wall, or the edge of the map, is an outline already. */
      for (GwDirection side = 0; region != NO_REGION && side < GW_N_STRAIGHT_DIRECTIONS; side++)
      {
        GwPoint next = gw_point_moved (cell, side, 1);

        edges |= (guint) (gw_grid_get (scene->grid, next) != GW_WALL
                          && find_region (scene, next) != region)
                 << side;
      }
      if (edges != 0)
        gw_stamp (stamper, (GwStamp){ GW_STAMP_EDGES, edges },
                  gw_frame_dim_if_stale (frame, frame->palette->ink), cell);
    }
}
