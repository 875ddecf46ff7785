#include "ui/import/sheet-painter.h"

#include <gtk/gtk.h>
#include <math.h>

#include "render/page/swatch.h"
#include "render/viewport.h"

/* The samples along each side of a pixel. An even number keeps a fine maze free of moiré. */
#define SAMPLES 4

#define LARGEST_CELL 40.0
#define SMALLEST_MARKER 12.0
#define EDGE_ALPHA 0.3

/* Hues that are this fraction of the colour wheel apart stay distinct, however many are used. */
#define GOLDEN_TURN 0.618034

static guint32
choose_colour (const GwLegend *legend, guint symbol, const GwPalette *palette)
{
  guint8 role = legend->roles[symbol];
  float red, green, blue;

  if (role == GW_WALL)
    return palette->wall;
  if (role != GW_ROLE_UNKNOWN)
    return role <= GW_MAX_TERRAIN ? gw_palette_tint (palette, palette->open, gw_grade_cost (role))
                                  : palette->open;
  gtk_hsv_to_rgb ((float) fmod (symbol * GOLDEN_TURN, 1), 0.5F, 0.9F, &red, &green, &blue);
  return (guint32) (red * 255) << 16 | (guint32) (green * 255) << 8 | (guint32) (blue * 255);
}

/* Returns the mean colour of cells spread evenly over a pixel, which is @step cells wide. */
static inline guint32
sample_pixel (const GwSheet *sheet, const guint32 *colours, int x, int y, double step)
{
  guint32 red_blue = 0, green = 0;

  for (int down = 0; down < SAMPLES; down++)
  {
    int row = MIN ((int) ((y + (down + 0.5) / SAMPLES) * step), sheet->height - 1);
    const guint16 *cells = sheet->cells + (gsize) row * (gsize) sheet->width;

    for (int across = 0; across < SAMPLES; across++)
    {
      guint32 colour =
          colours[cells[MIN ((int) ((x + (across + 0.5) / SAMPLES) * step), sheet->width - 1)]];

      red_blue += colour & 0xff00ff;
      green += colour & 0x00ff00;
    }
  }
  return (red_blue / (SAMPLES * SAMPLES) & 0xff00ff) | (green / (SAMPLES * SAMPLES) & 0x00ff00);
}

static cairo_surface_t *
draw_cells (const GwSheet *sheet, const guint32 *colours, double step)
{
  int width = (int) ceil (sheet->width / step), height = (int) ceil (sheet->height / step);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  gsize stride = (gsize) cairo_image_surface_get_stride (image) / sizeof *pixels;

  for (int y = 0; pixels != NULL && y < height; y++)
    for (int x = 0; x < width; x++)
      pixels[(gsize) y * stride + (gsize) x] = sample_pixel (sheet, colours, x, y, step);
  cairo_surface_mark_dirty (image);
  return image;
}

static void
paint_markers (cairo_t *cr, const GwSheet *sheet, const GwLegend *legend, guint8 role,
               double cell_size, double least_size, const GwPalette *palette)
{
  GwMarkers marks = gw_sheet_find_marks (sheet, legend, role);
  double size = MAX (cell_size, least_size);

  for (const GwPoint *cell = marks.cells; cell < marks.cells + marks.count; cell++)
  {
    cairo_save (cr);
    cairo_translate (cr, (cell->x + 0.5) * cell_size - size / 2,
                     (cell->y + 0.5) * cell_size - size / 2);
    gw_paint_swatch (cr, role == GW_ROLE_START ? GW_SWATCH_START : GW_SWATCH_END, size, palette);
    cairo_restore (cr);
  }
}

static void
outline (cairo_t *cr, double x, double y, double width, double height, double line,
         const GwPalette *palette)
{
  cairo_rectangle (cr, x + line / 2, y + line / 2, width - line, height - line);
  gw_set_source_colour (cr, palette->ink, EDGE_ALPHA);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);
}

void
gw_sheet_paint (cairo_t *cr, const GwSheet *sheet, const GwLegend *legend, int width, int height,
                double scale, const GwPalette *palette)
{
  /* From here on, lengths are in device pixels. */
  double line = round (scale), marker = SMALLEST_MARKER * scale;
  double size =
      MIN ((width * scale - marker) / sheet->width, (height * scale - marker) / sheet->height);
  guint32 colours[GW_MAX_SYMBOLS] = { 0 };

  if (size <= 0)
    return;
  if (size >= GW_WHOLE_CELL_SIZE)
    size = floor (MIN (size, LARGEST_CELL * scale));
  for (guint i = 0; i < sheet->n_symbols; i++)
    colours[i] = choose_colour (legend, i, palette);

  double map_width = ceil (sheet->width * size), map_height = ceil (sheet->height * size);
  cairo_surface_t *image = draw_cells (sheet, colours, 1 / size);

  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_translate (cr, floor ((width * scale - map_width) / 2),
                   floor ((height * scale - map_height) / 2));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_rectangle (cr, 0, 0, map_width, map_height);
  cairo_fill (cr);
  cairo_surface_destroy (image);
  outline (cr, -line, -line, map_width + 2 * line, map_height + 2 * line, line, palette);
  paint_markers (cr, sheet, legend, GW_ROLE_START, size, marker, palette);
  paint_markers (cr, sheet, legend, GW_ROLE_END, size, marker, palette);
}

void
gw_sheet_paint_swatch (cairo_t *cr, const GwLegend *legend, guint symbol, double size,
                       const GwPalette *palette)
{
  guint8 role = legend->roles[symbol];

  if (gw_role_is_mark (role))
  {
    gw_paint_swatch (cr, role == GW_ROLE_START ? GW_SWATCH_START : GW_SWATCH_END, size, palette);
    return;
  }
  cairo_rectangle (cr, 0, 0, size, size);
  gw_set_source_colour (cr, choose_colour (legend, symbol, palette), 1);
  cairo_fill (cr);
  outline (cr, 0, 0, size, size, 1, palette);
}
