#include "render/labels.h"

#include "render/block-colours.h"

typedef enum
{
  OFF_PATH,
  ON_ROUTE,
  ON_PATH,
} Place;

typedef struct
{
  const GwFrame *frame;
  const GwLabelLayout *labels;
  cairo_surface_t *image;
  guint8 *places; /* of each cell in view */
  /* A plate is a patch of colour behind a number. On a path, it has the path's colours. */
  GwMask plate, path_plate, path_plate_casing;
  GwMask arrows[3][3]; /* indexed by to_parent.y + 1 and to_parent.x + 1 */
} LabelImage;

static guint8 *
place_of (const LabelImage *target, GwPoint cell)
{
  GwBox view = target->frame->cells;

  return &target->places[(cell.y - view.top) * (view.right - view.left) + cell.x - view.left];
}

static void
mark_places (const LabelImage *target, const GwPathIndex *index, double moves, Place place)
{
  GwBox view = target->frame->cells;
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

      if (gw_box_overlaps (gw_box_of_cell (cell), view))
        *place_of (target, cell) = (guint8) place;
    }
  }
}

/* The plate covers the text, and @margin around it. */
static void
make_plate (const LabelImage *target, GwMask *mask, int margin)
{
  const GwLabelLayout *labels = target->labels;
  const GwLabelLine *last = labels->sum.glyphs != NULL ? &labels->sum : &labels->number;
  int size = (int) target->frame->cell_size, width = MAX (labels->number.width, last->width);
  GwBox box = { (size - width + 1) / 2, labels->number.top, (size + width + 1) / 2,
                last->top + gw_glyphs_get_height (last->glyphs) };
  cairo_t *cr = gw_mask_begin (mask, gw_box_grow (box, margin));
  double inset = target->frame->cell_size / 14;

  cairo_rectangle (cr, box.left + inset, box.top + inset, width - 2 * inset,
                   box.bottom - box.top - 2 * inset);
  cairo_set_line_width (cr, 2 * (margin + inset));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  gw_mask_end (cr);
}

/* Beside a number there is room only for a head, at the cell's edge. */
static void
make_arrow (const LabelImage *target, GwMask *mask, GwPoint direction)
{
  gboolean head_only = target->labels->number.glyphs != NULL;
  double size = target->frame->cell_size, head = size * (head_only ? 0.13 : 0.2);
  double reach = head_only ? size * (direction.x != 0 && direction.y != 0 ? 0.44 : 0.5) : 0;
  double x = (size + target->frame->scale) / 2 + direction.x * reach;
  double y = (size + target->frame->scale) / 2 + direction.y * reach;
  double tip = head_only ? head * 0.2 : size * 0.24;
  int radius = (int) ceil (head_only ? head * 1.3 : tip) + 1;
  cairo_t *cr = gw_mask_begin (
      mask, (GwBox){ (int) x - radius, (int) y - radius, (int) x + radius, (int) y + radius });

  cairo_translate (cr, x, y);
  cairo_rotate (cr, atan2 (direction.y, direction.x));
  cairo_move_to (cr, tip, 0);
  cairo_line_to (cr, tip - head, head * 0.75);
  cairo_line_to (cr, tip - head, -head * 0.75);
  cairo_close_path (cr);
  if (!head_only)
    cairo_rectangle (cr, -tip, -size / 32, 2 * tip - head, size / 16);
  cairo_fill (cr);
  gw_mask_end (cr);
}

static void
draw_text (const LabelImage *target, const GwLabelLine *line, const char *text, guint32 ink,
           GwPoint corner, int right)
{
  int width, left;

  if (line->glyphs == NULL)
    return;
  width = gw_glyphs_measure (line->glyphs, text);
  left = MIN (((int) target->frame->cell_size - width + 1) / 2, right - width);
  gw_glyphs_blend (line->glyphs, text, ink, target->image,
                   (GwPoint){ corner.x + left, corner.y + line->top });
}

static void
draw_label (LabelImage *target, const GwLabel *label, guint32 ground)
{
  const GwFrame *frame = target->frame;
  const GwPalette *palette = frame->palette;
  const GwLabelLayout *labels = target->labels;
  Place place = *place_of (target, label->cell);
  GwPoint corner = { gw_frame_left (frame, label->cell.x) - frame->pixels.left,
                     gw_frame_top (frame, label->cell.y) - frame->pixels.top };
  gboolean on_terrain = gw_grid_get (frame->scene->grid, label->cell) > GW_OPEN;
  GwMask *arrow = &target->arrows[label->to_parent.y + 1][label->to_parent.x + 1];
  int size = (int) frame->cell_size;
  guint32 ink;

  if (place != OFF_PATH)
    ground = gw_frame_dim_if_stale (frame, place == ON_PATH ? palette->path : palette->route);
  ink = gw_frame_dim_if_stale (frame, gw_palette_ink_on (palette, ground));

  if (labels->number.glyphs != NULL && label->number[0] != '\0')
  {
    /* Without a plate, the path, the hatching or a jump would run through the number. */
    if (place != OFF_PATH)
    {
      gw_mask_blend (&target->path_plate_casing,
                     gw_frame_dim_if_stale (frame, palette->path_casing), target->image, corner);
      gw_mask_blend (&target->path_plate, ground, target->image, corner);
    }
    else if (on_terrain || gw_rules_use_jumps (gw_trace_get_rules (frame->scene->trace)))
      gw_mask_blend (&target->plate, ground, target->image, corner);
    draw_text (target, &labels->number, label->number, ink, corner,
               size - on_terrain * labels->badge_width);
    draw_text (target, &labels->sum, label->sum, ink, corner, size);
  }

  /* A cell on a path needs no arrow, because the line already leads to its parent. */
  if (place != OFF_PATH || (label->to_parent.x == 0 && label->to_parent.y == 0))
    return;
  if (arrow->surface == NULL)
    make_arrow (target, arrow, label->to_parent);
  gw_mask_blend (arrow, gw_colour_mix (ground, ink, GW_MIX_ALL * 3 / 4), target->image, corner);
}

static void
draw_labels (LabelImage *target)
{
  GwBox view = target->frame->cells;
  g_autoptr (GwBlockColours) blocks = gw_block_colours_new (target->frame, 1, view);
  g_autofree guint32 *colours = g_new0 (guint32, view.right - view.left);
  int row = -1;

  for (guint i = 0; i < target->labels->cells->len; i++)
  {
    const GwLabel *label = &g_array_index (target->labels->cells, GwLabel, i);

    if (label->cell.y != row)
      gw_block_colours_read_row (blocks, label->cell.y, colours);
    row = label->cell.y;
    draw_label (target, label, colours[label->cell.x - view.left]);
  }
}

static void
clear_masks (LabelImage *target)
{
  gw_mask_clear (&target->plate);
  gw_mask_clear (&target->path_plate);
  gw_mask_clear (&target->path_plate_casing);
  for (int y = 0; y < 3; y++)
    for (int x = 0; x < 3; x++)
      gw_mask_clear (&target->arrows[y][x]);
}

void
gw_paint_labels (const GwFrame *frame, const GwLabelLayout *labels, GwCostBadges *badges,
                 const GwPathIndex *path, const GwPathIndex *route)
{
  GwBox view = frame->cells, pixels = frame->pixels;
  int margin =
      gw_frame_pixels (frame, frame->logical_size / (labels->sum.glyphs != NULL ? 20 : 11));
  LabelImage target = { .frame = frame, .labels = labels };

  if (labels->cells->len == 0 || (labels->number.glyphs == NULL && !frame->scene->arrows))
    return;
  target.image = gw_frame_new_image (frame, CAIRO_FORMAT_ARGB32, pixels);
  if (target.image == NULL)
    return;
  target.places = g_malloc0_n ((gsize) (view.right - view.left), (gsize) (view.bottom - view.top));
  mark_places (&target, route, G_MAXUINT, ON_ROUTE);
  mark_places (&target, path, frame->scene->path_moves, ON_PATH);
  if (labels->number.glyphs != NULL)
  {
    make_plate (&target, &target.plate, gw_frame_pixels (frame, 1));
    make_plate (&target, &target.path_plate, margin);
    make_plate (&target, &target.path_plate_casing,
                margin + gw_frame_pixels (frame, CLAMP (frame->logical_size * 0.05, 1, 3)));
  }
  draw_labels (&target);
  /* Plates and arrows may have covered part of a cost badge. */
  gw_copy_cost_badges (frame, badges, target.image);
  gw_frame_paint_image (frame, target.image, pixels);
  clear_masks (&target);
  g_free (target.places);
}
