#include "render/path-line.h"

#include "render/path-raster.h"

/* Past any of these, Cairo would take most of a frame to stroke the line. */
#define MAX_CORNERS 400
#define MAX_CELLS 40000
#define MAX_LOGICAL_LENGTH 16000

/* A corner this near to the last, in logical pixels, is hidden by the line's own width. */
#define MIN_CORNER_GAP 2.5

typedef struct
{
  const GwFrame *frame;
  double offset; /* from a cell's corner to the middle of the line */
  GwPathCell last_corner;
  guint n_corners, n_cells;
} Pen;

static void
line_to (const Pen *pen, double column, double row)
{
  const GwFrame *frame = pen->frame;

  cairo_line_to (frame->cr, frame->x + column * frame->cell_size + pen->offset,
                 frame->y + row * frame->cell_size + pen->offset);
}

static void
add_corner (Pen *pen, GwPathCell cell)
{
  line_to (pen, cell.x, cell.y);
  pen->last_corner = cell;
  pen->n_corners++;
}

static gboolean
is_far (const Pen *pen, GwPathCell a, GwPathCell b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y)) * pen->frame->logical_size >= MIN_CORNER_GAP;
}

static gboolean
turns_at (const GwPathCell *cell)
{
  return cell[1].x - cell->x != cell->x - cell[-1].x || cell[1].y - cell->y != cell->y - cell[-1].y;
}

/* Adds the cells from @first to @last, and the fraction of a move that @moves has beyond that. */
static void
add_stretch (Pen *pen, const GwPathCell *cells, guint first, guint last, double moves)
{
  GwPathCell turn = cells[first];

  cairo_new_sub_path (pen->frame->cr);
  add_corner (pen, turn);
  for (guint i = first + 1; i <= last && pen->n_corners <= MAX_CORNERS; i++)
    if (i == last || turns_at (cells + i))
    {
      /* A long straight run needs a corner at each end, or it would be drawn slanting. */
      if (is_far (pen, turn, cells[i])
          && !gw_point_equal (gw_path_cell_unpack (turn), gw_path_cell_unpack (pen->last_corner)))
        add_corner (pen, turn);
      turn = cells[i];
      if (i < last && is_far (pen, pen->last_corner, turn))
        add_corner (pen, turn);
    }
  add_corner (pen, cells[last]);
  if (moves > last && moves < last + 1)
    line_to (pen, cells[last].x + (cells[last + 1].x - cells[last].x) * (moves - last),
             cells[last].y + (cells[last + 1].y - cells[last].y) * (moves - last));
}

/* Adds the part in @view to Cairo's path. Returns FALSE if that is too much to stroke. */
static gboolean
add_visible_line (Pen *pen, const GwPathChunks *chunks, GwBox view, double moves)
{
  guint n_moves = (guint) moves, n_chunks = n_moves / GW_PATH_CHUNK + 1;
  double max_cells =
      MIN (MAX_CELLS, MAX_LOGICAL_LENGTH / pen->frame->logical_size + 4 * GW_PATH_CHUNK);

  for (guint chunk = 0; chunk < n_chunks; chunk++)
  {
    guint first = chunk * GW_PATH_CHUNK, last;

    if (!gw_box_overlaps (chunks->bounds[chunk], view))
      continue;
    while (chunk + 1 < n_chunks && gw_box_overlaps (chunks->bounds[chunk + 1], view))
      chunk++;
    last = MIN ((chunk + 1) * GW_PATH_CHUNK, n_moves);
    pen->n_cells += last - first;
    if (pen->n_cells > max_cells)
      return FALSE;
    add_stretch (pen, chunks->points, first, last, moves);
  }
  return pen->n_corners <= MAX_CORNERS;
}

static GwLineStyle
choose_style (const GwFrame *frame, guint32 colour)
{
  GwLineStyle style = { colour, frame->palette->path_casing,
                        gw_frame_pixels (frame, MAX (frame->logical_size * 0.22, 2)),
                        gw_frame_pixels (frame, CLAMP (frame->logical_size * 0.05, 1, 3)) };

  if (frame->numbers_size > 0)
  {
    style = gw_ribbon_style (frame->palette, colour);
    style.width = (int) CLAMP (frame->numbers_size + frame->cell_size * 0.14,
                               frame->cell_size * 0.54, frame->cell_size * 0.76);
    style.casing = gw_frame_pixels (frame, frame->logical_size / 40);
  }
  style.colour = gw_frame_dim_if_stale (frame, style.colour);
  style.casing_colour = gw_frame_dim_if_stale (frame, style.casing_colour);
  return style;
}

void
gw_paint_path (const GwFrame *frame, GwPathIndex *index, guint32 colour, double moves)
{
  GwLineStyle style = choose_style (frame, colour);
  /* The line can reach into view from cells that are outside it. */
  GwBox view =
      gw_box_grow (frame->cells, (int) ceil ((style.width + style.casing) / frame->cell_size));
  /* The rounding puts the line's edges on the boundaries between pixels, so that they are sharp. */
  Pen pen = { .frame = frame,
              .offset = round ((frame->cell_size - style.width) / 2) + style.width / 2.0 };

  if (index->path == NULL || index->path->n_cells < 2 || moves <= 0)
    return;
  moves = MIN (moves, index->path->n_cells - 1);

  cairo_save (frame->cr);
  if (add_visible_line (&pen, &index->cells, view, moves))
    gw_stroke_with_casing (frame->cr, &style);
  else
  {
    cairo_new_path (frame->cr);
    gw_rasterise_path (frame, index, &style, view, (guint) moves);
  }
  cairo_restore (frame->cr);
}
