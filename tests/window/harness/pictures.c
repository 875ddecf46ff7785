#include "window/harness/harness.h"

/* So many points are looked at along each side of a cell. */
#define SAMPLES 10

cairo_surface_t *
take_picture (GtkWidget *widget)
{
  return take_scaled_picture (widget, 1);
}

cairo_surface_t *
take_scaled_picture (GtkWidget *widget, double scale)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  int width = gdk_paintable_get_intrinsic_width (paintable);
  int height = gdk_paintable_get_intrinsic_height (paintable);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (width * scale),
                                                         (int) (height * scale));
  cairo_t *cr = cairo_create (picture);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  gdk_paintable_snapshot (paintable, snapshot, width, height);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  if (node != NULL)
    gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

guint32
get_pixel (cairo_surface_t *picture, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  int width = cairo_image_surface_get_width (picture);

  g_assert_true (x >= 0 && x < width && y >= 0 && y < cairo_image_surface_get_height (picture));
  return pixels[y * width + x] & 0xffffff;
}

guint32
get_cell_colour (int x, int y)
{
  const GwViewport *viewport = gw_workspace_get_viewport (get_workspace ());
  g_autoptr (cairo_surface_t) picture = take_picture (get_grid ());

  return get_pixel (picture, (int) (viewport->x + (x + 0.5) * viewport->cell_size),
                    (int) (viewport->y + (y + 0.5) * viewport->cell_size));
}

/* It goes by hue, as a reader of the legend does, so that a palette can be tuned freely. */
Shows
interpret_colour (guint32 colour)
{
  static const struct
  {
    Shows kind;
    float lowest_hue, highest_hue, least_saturation, least_value;
  } kinds[] = {
    { SHOWS_START, 210, 230, 0.65F, 0.7F }, { SHOWS_END, 345, 360, 0.65F, 0.7F },
    { SHOWS_PATH, 44, 56, 0.55F, 0.7F },    { SHOWS_CURSOR, 20, 32, 0.65F, 0.8F },
    { SHOWS_VISITED, 170, 200, 0, 0 },      { SHOWS_WAITING, 255, 285, 0, 0 },
    { SHOWS_TERRAIN, 25, 43, 0, 0 },
  };
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  float hue, saturation, value;

  gtk_rgb_to_hsv ((colour >> 16) / 255.0F, (colour >> 8 & 0xff) / 255.0F, (colour & 0xff) / 255.0F,
                  &hue, &saturation, &value);
  hue *= 360;
  if (saturation < 0.1F || value < 0.28F || (saturation < 0.4F && hue > 215 && hue < 245))
    return (value > 0.5F) == is_dark ? SHOWS_WALL : SHOWS_OPEN;
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (hue >= kinds[i].lowest_hue && hue <= kinds[i].highest_hue
        && saturation > kinds[i].least_saturation && value > kinds[i].least_value)
      return kinds[i].kind;
  return SHOWS_SOMETHING_ELSE;
}

static gboolean
picture_shows (cairo_surface_t *picture, Shows kind, GwPoint cell)
{
  const GwViewport *viewport = gw_workspace_get_viewport (get_workspace ());
  const guint enough_for_a_mark = SAMPLES * SAMPLES / 16 + 1;
  guint counts[SHOWS_SOMETHING_ELSE + 1] = { 0 };
  Shows ground = SHOWS_OPEN;

  for (int down = 0; down < SAMPLES; down++)
    for (int across = 0; across < SAMPLES; across++)
    {
      double x = viewport->x + (cell.x + (across + 0.5) / SAMPLES) * viewport->cell_size;
      double y = viewport->y + (cell.y + (down + 0.5) / SAMPLES) * viewport->cell_size;

      counts[interpret_colour (get_pixel (picture, (int) x, (int) y))]++;
    }
  if (kind >= SHOWS_START)
    return counts[kind] >= enough_for_a_mark;
  for (Shows each = SHOWS_OPEN; each < SHOWS_START; each++)
    if (counts[each] > counts[ground])
      ground = each;
  return kind == ground && MAX (counts[SHOWS_START], counts[SHOWS_END]) < enough_for_a_mark;
}

gboolean
cell_shows (Shows kind, int x, int y)
{
  g_autoptr (cairo_surface_t) picture = take_picture (get_grid ());

  return picture_shows (picture, kind, (GwPoint){ x, y });
}

GArray *
find_cells (Shows kind)
{
  const GwViewport *viewport = gw_workspace_get_viewport (get_workspace ());
  g_autoptr (cairo_surface_t) picture = take_picture (get_grid ());
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (GwPoint));

  for (GwPoint cell = { 0, 0 }; cell.y < viewport->rows; cell.y++)
    for (cell.x = 0; cell.x < viewport->columns; cell.x++)
      if (picture_shows (picture, kind, cell))
        g_array_append_val (cells, cell);
  return cells;
}

guint
count_cells (Shows kind)
{
  g_autoptr (GArray) cells = find_cells (kind);

  return cells->len;
}

guint
count_pixels (Shows kind, GdkRectangle *box)
{
  g_autoptr (cairo_surface_t) picture = take_picture (get_grid ());
  int width = cairo_image_surface_get_width (picture);
  int height = cairo_image_surface_get_height (picture);
  GdkRectangle bounds = { 0 };
  guint count = 0;

  for (GdkRectangle pixel = { 0, 0, 1, 1 }; pixel.y < height; pixel.y++)
    for (pixel.x = 0; pixel.x < width; pixel.x++)
      if (interpret_colour (get_pixel (picture, pixel.x, pixel.y)) == kind)
        gdk_rectangle_union (count++ > 0 ? &bounds : &pixel, &pixel, &bounds);
  if (box != NULL)
    *box = bounds;
  return count;
}

/* Reads "3" or "3-7", and the separator after it. */
static void
read_range (const char **text, int *first, int *last)
{
  char *end;

  *first = *last = (int) strtol (*text, &end, 10);
  g_assert_true (end != *text);
  if (*end == '-')
    *last = (int) strtol (end + 1, &end, 10);
  *text = *end != '\0' ? end + 1 : end;
}

static gboolean
is_listed (const char *cells, GwPoint cell)
{
  while (*cells != '\0')
  {
    GwPoint first, last;

    read_range (&cells, &first.x, &last.x);
    read_range (&cells, &first.y, &last.y);
    if (cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y)
      return TRUE;
  }
  return FALSE;
}

/* Returns whether the picture is right, and otherwise leaves the reason in @fault. */
static gboolean
shows_just (Shows kind, const char *cells, GString *fault)
{
  const GwViewport *viewport = gw_workspace_get_viewport (get_workspace ());
  g_autoptr (cairo_surface_t) picture = take_picture (get_grid ());

  for (GwPoint cell = { 0, 0 }; cell.y < viewport->rows; cell.y++)
    for (cell.x = 0; cell.x < viewport->columns; cell.x++)
      if (picture_shows (picture, kind, cell) != is_listed (cells, cell))
      {
        g_string_printf (fault, "just “%s” to show kind %d, but %d,%d differs", cells, kind, cell.x,
                         cell.y);
        return FALSE;
      }
  return TRUE;
}

void
expect_cells (Shows kind, const char *cells)
{
  g_autoptr (GString) fault = g_string_new (NULL);

  wait_until_described (shows_just (kind, cells, fault), fault->str);
}

void
expect_markers (const char *start, const char *end)
{
  expect_cells (SHOWS_START, start);
  expect_cells (SHOWS_END, end);
}
