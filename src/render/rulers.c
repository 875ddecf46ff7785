#include "render/rulers.h"

#include "render/font.h"
#include "render/viewport.h"

/* Lengths are in logical pixels here, so that text is laid out the same at every scale. */
#define FONT_SIZE 11
#define LABEL_GAP 6
#define MAX_LABELS_KEPT 512

struct GwRulers
{
  PangoContext *context; /* made when first needed, since finding fonts is slow */
  GHashTable *labels;    /* from a number to its PangoLayout */
};

GwRulers *
gw_rulers_new (void)
{
  GwRulers *rulers = g_new0 (GwRulers, 1);

  rulers->labels = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, g_object_unref);
  return rulers;
}

void
gw_rulers_free (GwRulers *rulers)
{
  g_hash_table_unref (rulers->labels);
  g_clear_object (&rulers->context);
  g_free (rulers);
}

static PangoLayout *
get_label (GwRulers *rulers, int number)
{
  PangoLayout *label = g_hash_table_lookup (rulers->labels, &number);
  char text[16];

  if (label != NULL)
    return label;
  if (rulers->context == NULL)
    rulers->context = gw_font_context_new ();
  if (g_hash_table_size (rulers->labels) >= MAX_LABELS_KEPT)
    g_hash_table_remove_all (rulers->labels);
  label = pango_layout_new (rulers->context);
  gw_set_font (label, FONT_SIZE, PANGO_WEIGHT_NORMAL);
  g_snprintf (text, sizeof text, "%d", number);
  pango_layout_set_text (label, text, -1);
  g_hash_table_insert (rulers->labels, g_memdup2 (&number, sizeof number), label);
  return label;
}

/* Returns how many cells apart labels of @length must be, so that they do not touch. */
static int
label_interval (double cell_size, double length)
{
  if (cell_size >= length)
    return 1;
  return 2 * cell_size >= length ? 2 : 5;
}

/* Numbers one axis, outside the line at @edge, leaving out labels that would begin before
 * @start. */
static void
paint_labels (const GwFrame *frame, GwRulers *rulers, gboolean vertical, double edge, double start)
{
  const GwScene *scene = frame->scene;
  int first = vertical ? frame->cells.top : frame->cells.left;
  int end = vertical ? frame->cells.bottom : frame->cells.right;
  double origin = (vertical ? frame->y : frame->x) / frame->scale;
  int width, height, interval;

  /* The interval suits the map's widest label, so that it does not change while panning. */
  pango_layout_get_pixel_size (get_label (rulers, scene->grid->width - 1), &width, &height);
  interval = label_interval (frame->logical_size, vertical ? height : width + LABEL_GAP);
  for (int i = (first + interval - 1) / interval * interval; i < end; i += interval)
  {
    PangoLayout *label = get_label (rulers, i);
    double along;

    pango_layout_get_pixel_size (label, &width, &height);
    along = round (origin + (i + 0.5) * frame->logical_size - (vertical ? height : width) / 2.0);
    if (along < start - 1)
      continue;
    if (vertical)
      cairo_move_to (frame->cr, round (edge) - LABEL_GAP - width, along);
    else
      cairo_move_to (frame->cr, along, round (edge - (GW_RULER_HEIGHT + height) / 2.0));
    pango_cairo_show_layout (frame->cr, label);
  }
}

void
gw_paint_rulers (const GwFrame *frame, GwRulers *rulers)
{
  cairo_t *cr = frame->cr;
  GwBox map = frame->pixels;
  int left = MAX (map.left, gw_frame_pixels (frame, GW_RULER_WIDTH));
  int top = MAX (map.top, gw_frame_pixels (frame, GW_RULER_HEIGHT));

  if (frame->logical_size < GW_RULER_CELL_SIZE)
    return;
  cairo_save (cr);
  cairo_rectangle (cr, map.left, map.top, left - map.left, map.bottom - map.top);
  cairo_rectangle (cr, map.left, map.top, map.right - map.left, top - map.top);
  gw_set_source_colour (cr, frame->palette->background, 0.94);
  cairo_fill (cr);

  cairo_scale (cr, frame->scale, frame->scale);
  gw_set_source_colour (cr, frame->palette->label, 1);
  paint_labels (frame, rulers, FALSE, top / frame->scale, left / frame->scale);
  paint_labels (frame, rulers, TRUE, left / frame->scale, top / frame->scale);
  cairo_new_path (cr);
  cairo_restore (cr);
}
