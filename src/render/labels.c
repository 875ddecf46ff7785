#include "render/labels.h"

typedef struct
{
  GwStamper stamper;
  const GwLabelLayout *labels;
  guint8 *is_on_path; /* for each cell in view */
} Labelling;

static guint8 *
find_flag (const Labelling *labelling, GwPoint cell)
{
  GwBox view = labelling->stamper.frame->cells;

  return &labelling
              ->is_on_path[(cell.y - view.top) * (view.right - view.left) + cell.x - view.left];
}

static void
flag_path (const Labelling *labelling, const GwPathIndex *index, double moves)
{
  GwBox view = labelling->stamper.frame->cells;
  guint last;

  if (index->path == NULL || index->path->n_cells < 2 || moves <= 0)
    return;
  last = (guint) MIN (moves + 0.5, index->path->n_cells - 1);
  for (guint first = 0; first <= last; first += GW_PATH_CHUNK)
  {
    if (!gw_box_overlaps (index->cells.bounds[first / GW_PATH_CHUNK], view))
      continue;
    for (guint i = first; i <= MIN (first + GW_PATH_CHUNK - 1, last); i++)
      if (gw_box_overlaps (gw_box_of_cell (gw_path_get (index->path, i)), view))
        *find_flag (labelling, gw_path_get (index->path, i)) = TRUE;
  }
}

/* The text is centred in @cell, unless it must @dodge a badge. */
static void
draw_text (const GwStamper *stamper, const GwLabelLine *line, const char *text, guint32 ink,
           GwPoint cell, GwPoint dodge)
{
  const GwFrame *frame = stamper->frame;
  int size = (int) frame->cell_size, width;
  GwPoint corner;

  if (line->glyphs == NULL)
    return;
  width = gw_glyphs_measure (line->glyphs, text);
  corner = (GwPoint){ gw_frame_left (frame, cell.x)
                          + MIN ((size - width + 1) / 2, size - dodge.x - width),
                      gw_frame_top (frame, cell.y) + line->top + dodge.y };
  if (stamper->image != NULL)
  {
    gw_glyphs_blend (line->glyphs, text, ink, stamper->image,
                     (GwPoint){ corner.x - frame->pixels.left, corner.y - frame->pixels.top });
    return;
  }
  gw_set_source_colour (frame->cr, ink, 1);
  gw_glyphs_show (line->glyphs, text, frame->cr, corner);
}

static void
draw_label (const Labelling *labelling, const GwLabel *label)
{
  const GwStamper *stamper = &labelling->stamper;
  const GwFrame *frame = stamper->frame;
  const GwLabelLayout *labels = labelling->labels;
  gboolean is_on_path = *find_flag (labelling, label->cell);
  gboolean is_terrain = gw_grid_get (frame->scene->grid, label->cell) > GW_OPEN;
  guint32 ink = is_on_path ? gw_frame_dim_if_stale (frame, frame->palette->ink) : label->ink;
  GwPoint way = label->to_parent;

  if (labels->number.glyphs != NULL && label->number[0] != '\0')
  {
    /* Without a tile, a jump would run through the number. */
    if (!is_on_path && gw_rules_use_jumps (gw_trace_get_rules (frame->scene->trace)))
      gw_stamp (stamper, (GwStamp){ GW_STAMP_TILE, TRUE }, label->ground, label->cell);
    draw_text (stamper, &labels->number, label->number, ink, label->cell,
               is_terrain ? labels->dodge : (GwPoint){ 0, 0 });
    draw_text (stamper, &labels->sum, label->sum, ink, label->cell, (GwPoint){ 0, 0 });
  }

  /* A cell on a path needs no arrow, because the line already leads to its parent. */
  if (is_on_path || (way.x == 0 && way.y == 0))
    return;
  if (labels->number.glyphs == NULL)
    gw_stamp (stamper, (GwStamp){ GW_STAMP_ARROW, gw_direction_between ((GwPoint){ 0, 0 }, way) },
              ink, label->cell);
  else
    gw_stamp (stamper,
              (GwStamp){ GW_STAMP_ARROW_HEAD, gw_direction_between ((GwPoint){ 0, 0 }, way) },
              gw_frame_dim_if_stale (frame, frame->palette->ink), label->cell);
}

void
gw_paint_labels (const GwFrame *frame, const GwLabelLayout *labels, GwStampCache *stamps,
                 GwCostBadges *badges, const GwPathIndex *path, const GwPathIndex *route)
{
  GwBox view = frame->cells;
  Labelling labelling = { { frame, stamps }, labels };
  cairo_surface_t *image = NULL;

  if (!frame->is_vector
      && (labels->cells->len == 0 || (labels->number.glyphs == NULL && !frame->scene->arrows)
          || (image = gw_frame_new_image (frame, CAIRO_FORMAT_ARGB32, frame->pixels)) == NULL))
    return;
  labelling.stamper.image = image;
  labelling.is_on_path =
      g_malloc0_n ((gsize) (view.right - view.left), (gsize) (view.bottom - view.top));
  flag_path (&labelling, route, G_MAXUINT);
  flag_path (&labelling, path, frame->scene->path_moves);

  for (guint i = 0; i < labels->cells->len; i++)
    draw_label (&labelling, &g_array_index (labels->cells, GwLabel, i));
  /* A ribbon or an arrow may have covered part of a badge. */
  gw_paint_cost_badges (frame, badges, image);
  if (image != NULL)
    gw_frame_paint_image (frame, image, frame->pixels);
  g_free (labelling.is_on_path);
}
