#include "render/lettering.h"

#include "render/blocks.h"

typedef enum
{
  ON_GROUND,
  ON_ROUTE,
  ON_PATH,
} Place;

/* A mask, cut down to its ink, and where that lies from a cell's corner. */
typedef struct
{
  cairo_surface_t *mask;
  GwPoint offset;
} Shape;

typedef struct
{
  const GwFrame *frame;
  const GwLabels *labels;
  cairo_surface_t *image;
  guint8 *places; /* of each cell in view */
  Shape plate, bead, casing;
  Shape arrows[3][3]; /* by the way to the parent */
} Sheet;

static guint8 *
place_of (const Sheet *sheet, GwPoint cell)
{
  GwBox view = sheet->frame->cells;

  return &sheet->places[(cell.y - view.top) * (view.right - view.left) + cell.x - view.left];
}

static void
mark_places (const Sheet *sheet, const GwPathIndex *index, double moves, Place place)
{
  GwBox view = sheet->frame->cells;
  guint last;

  if (index->path == NULL || moves <= 0)
    return;
  last = (guint) MIN (moves + 0.5, index->path->n_cells - 1);
  for (guint first = 0; first <= last; first += GW_PATH_CHUNK)
  {
    if (!gw_box_overlaps (index->cells.bounds[first / GW_PATH_CHUNK], view))
      continue;
    for (guint i = first; i <= MIN (first + GW_PATH_CHUNK - 1, last); i++)
    {
      GwPoint cell = index->cells.points[i];

      if (gw_box_overlaps ((GwBox){ cell.x, cell.y, cell.x + 1, cell.y + 1 }, view))
        *place_of (sheet, cell) = (guint8) place;
    }
  }
}

static cairo_t *
begin_shape (Shape *shape, GwBox box)
{
  cairo_t *cr;

  shape->mask =
      cairo_image_surface_create (CAIRO_FORMAT_A8, box.right - box.left, box.bottom - box.top);
  shape->offset = (GwPoint){ box.left, box.top };
  cr = cairo_create (shape->mask);
  cairo_translate (cr, -box.left, -box.top);
  return cr;
}

static void
end_shape (cairo_t *cr)
{
  cairo_surface_flush (cairo_get_target (cr));
  cairo_destroy (cr);
}

/* Covers the text, and @margin around it. */
static void
make_plate (const Sheet *sheet, Shape *shape, int margin)
{
  const GwLabels *labels = sheet->labels;
  const GwLabelLine *last = labels->sum.glyphs != NULL ? &labels->sum : &labels->number;
  int size = (int) sheet->frame->cell_size, width = MAX (labels->number.width, last->width);
  GwBox box = { (size - width + 1) / 2, labels->number.top, (size + width + 1) / 2,
                last->top + gw_glyphs_get_height (last->glyphs) };
  cairo_t *cr = begin_shape (shape, (GwBox){ box.left - margin, box.top - margin,
                                             box.right + margin, box.bottom + margin });
  double inset = sheet->frame->cell_size / 14;

  cairo_rectangle (cr, box.left + inset, box.top + inset, width - 2 * inset,
                   box.bottom - box.top - 2 * inset);
  cairo_set_line_width (cr, 2 * (margin + inset));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  end_shape (cr);
}

/* Beside a number there is room only for a head, at the cell's edge. */
static void
make_arrow (const Sheet *sheet, Shape *shape, GwPoint way)
{
  gboolean head_only = sheet->labels->number.glyphs != NULL;
  double size = sheet->frame->cell_size, head = size * (head_only ? 0.13 : 0.2);
  double reach = head_only ? size * (way.x != 0 && way.y != 0 ? 0.44 : 0.5) : 0;
  double x = (size + sheet->frame->scale) / 2 + way.x * reach;
  double y = (size + sheet->frame->scale) / 2 + way.y * reach;
  double tip = head_only ? head * 0.2 : size * 0.24;
  int radius = (int) ceil (head_only ? head * 1.3 : tip) + 1;
  cairo_t *cr = begin_shape (
      shape, (GwBox){ (int) x - radius, (int) y - radius, (int) x + radius, (int) y + radius });

  cairo_translate (cr, x, y);
  cairo_rotate (cr, atan2 (way.y, way.x));
  cairo_move_to (cr, tip, 0);
  cairo_line_to (cr, tip - head, head * 0.75);
  cairo_line_to (cr, tip - head, -head * 0.75);
  cairo_close_path (cr);
  if (!head_only)
    cairo_rectangle (cr, -tip, -size / 32, 2 * tip - head, size / 16);
  cairo_fill (cr);
  end_shape (cr);
}

static void
press_shape (const Sheet *sheet, const Shape *shape, guint32 colour, GwPoint corner)
{
  gw_mask_press (shape->mask, colour, sheet->image,
                 (GwPoint){ corner.x + shape->offset.x, corner.y + shape->offset.y });
}

static void
press_line (const Sheet *sheet, const GwLabelLine *line, const char *text, guint32 ink,
            GwPoint corner, int right)
{
  int width, left;

  if (line->glyphs == NULL)
    return;
  width = gw_glyphs_measure (line->glyphs, text);
  left = MIN (((int) sheet->frame->cell_size - width + 1) / 2, right - width);
  gw_glyphs_press (line->glyphs, text, ink, sheet->image,
                   (GwPoint){ corner.x + left, corner.y + line->top });
}

static void
press_label (Sheet *sheet, const GwLabel *label, guint32 ground)
{
  const GwFrame *frame = sheet->frame;
  const GwPalette *palette = frame->palette;
  const GwLabels *labels = sheet->labels;
  Place place = *place_of (sheet, label->cell);
  GwPoint corner = { gw_frame_left (frame, label->cell.x) - frame->pixels.left,
                     gw_frame_top (frame, label->cell.y) - frame->pixels.top };
  gboolean on_terrain = gw_grid_get (frame->scene->grid, label->cell) > GW_OPEN;
  Shape *arrow = &sheet->arrows[label->to_parent.y + 1][label->to_parent.x + 1];
  int size = (int) frame->cell_size;
  guint32 ink;

  if (place != ON_GROUND)
    ground = gw_frame_fade (frame, place == ON_PATH ? palette->path : palette->route);
  ink = gw_frame_fade (frame, gw_palette_ink_on (palette, ground));

  if (labels->number.glyphs != NULL && label->number[0] != '\0')
  {
    /* Hatching and jumps would run through the number. */
    if (place != ON_GROUND)
    {
      press_shape (sheet, &sheet->casing, gw_frame_fade (frame, palette->path_casing), corner);
      press_shape (sheet, &sheet->bead, ground, corner);
    }
    else if (on_terrain || gw_trace_get_rules (frame->scene->trace)->algorithm->jumps)
      press_shape (sheet, &sheet->plate, ground, corner);
    press_line (sheet, &labels->number, label->number, ink, corner,
                size - on_terrain * labels->tab_width);
    press_line (sheet, &labels->sum, label->sum, ink, corner, size);
  }

  /* A line shows the way back itself. */
  if (place != ON_GROUND || (label->to_parent.x == 0 && label->to_parent.y == 0))
    return;
  if (arrow->mask == NULL)
    make_arrow (sheet, arrow, label->to_parent);
  press_shape (sheet, arrow, gw_colour_mix (ground, ink, GW_MIX_ALL * 3 / 4), corner);
}

static void
press_labels (Sheet *sheet)
{
  GwBox view = sheet->frame->cells;
  g_autoptr (GwBlocks) blocks = gw_blocks_new (sheet->frame, 1, view);
  g_autofree guint32 *colours = g_new0 (guint32, view.right - view.left);
  int row = -1;

  for (guint i = 0; i < sheet->labels->cells->len; i++)
  {
    const GwLabel *label = &g_array_index (sheet->labels->cells, GwLabel, i);

    if (label->cell.y != row)
      gw_blocks_colour_row (blocks, label->cell.y, colours);
    row = label->cell.y;
    press_label (sheet, label, colours[label->cell.x - view.left]);
  }
}

static void
clear_shapes (Sheet *sheet)
{
  cairo_surface_destroy (sheet->plate.mask);
  cairo_surface_destroy (sheet->bead.mask);
  cairo_surface_destroy (sheet->casing.mask);
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      cairo_surface_destroy (sheet->arrows[y][x].mask);
}

void
gw_paint_labels (const GwFrame *frame, const GwLabels *labels, GwCostTabs *tabs,
                 const GwPathIndex *path, const GwPathIndex *route)
{
  GwBox view = frame->cells, pixels = frame->pixels;
  int margin = gw_frame_whole (frame, frame->logical_size / (labels->sum.glyphs != NULL ? 20 : 11));
  Sheet sheet = { .frame = frame, .labels = labels };

  if (labels->cells->len == 0 || (labels->number.glyphs == NULL && !frame->scene->arrows))
    return;
  sheet.image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels.right - pixels.left,
                                            pixels.bottom - pixels.top);
  if (!gw_frame_check_image (frame, sheet.image))
    return;
  sheet.places = g_malloc0_n ((gsize) (view.right - view.left), (gsize) (view.bottom - view.top));
  mark_places (&sheet, route, G_MAXUINT, ON_ROUTE);
  mark_places (&sheet, path, frame->scene->path_moves, ON_PATH);
  if (labels->number.glyphs != NULL)
  {
    make_plate (&sheet, &sheet.plate, gw_frame_whole (frame, 1));
    make_plate (&sheet, &sheet.bead, margin);
    make_plate (&sheet, &sheet.casing,
                margin + gw_frame_whole (frame, CLAMP (frame->logical_size * 0.05, 1, 3)));
  }
  press_labels (&sheet);
  /* Beads, plates and arrows may have reached into a terrain digit. */
  gw_press_costs (frame, tabs, sheet.image);
  gw_frame_put_image (frame, sheet.image, pixels);
  clear_shapes (&sheet);
  g_free (sheet.places);
}
