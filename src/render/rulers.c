#include "render/rulers.h"

#include "render/font.h"
#include "render/viewport.h"

/* Lengths are in logical pixels here, so that text is laid out the same at every scale. */
#define FONT_SIZE 11
#define LABEL_GAP 6
#define MAX_LABELS_KEPT 512

struct GwRulers
{
  GHashTable *labels; /* from a text to its PangoLayout */
};

GwRulers *
gw_rulers_new (void)
{
  GwRulers *rulers = g_new0 (GwRulers, 1);

  rulers->labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  return rulers;
}

void
gw_rulers_free (GwRulers *rulers)
{
  g_hash_table_unref (rulers->labels);
  g_free (rulers);
}

static PangoLayout *
get_label (GwRulers *rulers, GwNotation notation, gboolean vertical, int place)
{
  char text[GW_CELL_TEXT_SIZE];
  PangoLayout *label;

  if (vertical)
    g_snprintf (text, sizeof text, "%d", gw_notation_number_row (notation, place));
  else
    gw_notation_format_column (notation, place, text);
  label = g_hash_table_lookup (rulers->labels, text);
  if (label != NULL)
    return label;
  if (g_hash_table_size (rulers->labels) >= MAX_LABELS_KEPT)
    g_hash_table_remove_all (rulers->labels);
  label = gw_font_layout_new (FONT_SIZE, PANGO_WEIGHT_NORMAL);
  pango_layout_set_text (label, text, -1);
  g_hash_table_insert (rulers->labels, g_strdup (text), label);
  return label;
}

/* Returns how many cells apart labels of @length must be, so that they do not touch. */
static int
label_interval (double cell_size, double length)
{
  int interval = 1;

  /* It goes 1, 2, 5, 10, 20, 50 and so on. */
  for (int i = 0; interval * cell_size < length && interval < GW_MAX_SIDE; i++)
    interval = i % 3 == 1 ? interval * 5 / 2 : interval * 2;
  return interval;
}

/* Numbers one axis, outside the line at @edge, leaving out labels that would begin before
 * @start. */
static void
paint_labels (const GwFrame *frame, GwRulers *rulers, gboolean vertical, double edge, double start)
{
  const GwScene *scene = frame->scene;
  GwNotation notation = { scene->coordinates, scene->grid->height };
  int first = vertical ? frame->cells.top : frame->cells.left;
  int end = vertical ? frame->cells.bottom : frame->cells.right;
  double origin = (vertical ? frame->y : frame->x) / frame->scale;
  int width, height, interval;

  /* The interval suits the map's widest label, so that it does not change while panning. */
  pango_layout_get_pixel_size (get_label (rulers, notation, FALSE, scene->grid->width - 1), &width,
                               &height);
  interval = label_interval (frame->logical_size, vertical ? height - 2 : width + LABEL_GAP);
  for (int i = first; i < end; i++)
  {
    int number = (vertical ? gw_notation_number_row : gw_notation_number_column) (notation, i);
    PangoLayout *label;
    double along;

    if (number % interval != 0)
      continue;
    label = get_label (rulers, notation, vertical, i);
    pango_layout_get_pixel_size (label, &width, &height);
    along = round (origin + (i + 0.5) * frame->logical_size - (vertical ? height : width) / 2.0);
    if (along < start - 1 && start > origin + 1)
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
