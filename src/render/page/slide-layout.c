#include "render/page/slide-layout.h"

#include <math.h>

#define LEAST_WIDTH 1400.0
#define LEAST_HEIGHT 900.0
#define MARGIN 60
#define MAP_TOP 104
#define KEY_HEIGHT 84
#define LEAST_PANEL_WIDTH 580
#define LOW_PANEL_HEIGHT 200

/* The map's text is enlarged this much, or less if its cells would then be too small for it. */
#define MOST_MAGNIFICATION 1.9
#define LEAST_MAGNIFICATION 1.1
#define WANTED_CELL_SIZE 24

static void
place_map (GwSlideLayout *layout, const GwGrid *grid, guint lane, GwRect box)
{
  double scale = layout->pixels_per_unit;
  double cell_size = MIN ((box.width - 130) / grid->width, (box.height - 80) / grid->height);
  int left = (int) lround (box.x * scale), top = (int) lround (box.y * scale);
  int width = (int) (box.width * scale), height = (int) (box.height * scale);

  layout->maps[lane] = (GwBox){ left, top, left + width, top + height };
  layout->viewport = gw_viewport_new (grid->width, grid->height, width, height);
  gw_viewport_magnify (
      &layout->viewport,
      scale * CLAMP (cell_size / WANTED_CELL_SIZE, LEAST_MAGNIFICATION, MOST_MAGNIFICATION));
}

static void
lay_out_one (GwSlideLayout *layout, const GwGrid *grid, double width, double height)
{
  double map_height = height - MAP_TOP - KEY_HEIGHT / 2.0;
  double wanted_width = (map_height - 90) * grid->width / grid->height + 146;
  double map_width = CLAMP (wanted_width, width * 0.4, width - LEAST_PANEL_WIDTH - MARGIN);
  double panel_x = 16 + map_width - 10, panel_y = MAP_TOP + 36;

  place_map (layout, grid, 0, (GwRect){ 16, MAP_TOP, map_width, map_height });
  layout->names[0] = (GwRect){ MARGIN, 80, width - 2 * MARGIN, 32 };
  layout->panels[0] =
      (GwRect){ panel_x, panel_y, width - MARGIN - panel_x, height - KEY_HEIGHT - panel_y };
}

static void
lay_out_two (GwSlideLayout *layout, const GwGrid *grid, double width, double height)
{
  double half = width / 2 - MARGIN / 2.0, panel_y = height - KEY_HEIGHT - LOW_PANEL_HEIGHT;

  for (guint lane = 0; lane < GW_MAX_LANES; lane++)
  {
    double x = MARGIN / 2.0 + lane * half;

    place_map (layout, grid, lane, (GwRect){ x, MAP_TOP + 20, half, panel_y - MAP_TOP });
    layout->names[lane] = gw_rect_inset ((GwRect){ x, 84, half, 40 }, MARGIN / 2.0, 0);
    layout->panels[lane] =
        gw_rect_inset ((GwRect){ x, panel_y, half, LOW_PANEL_HEIGHT }, MARGIN / 2.0, 0);
  }
}

GwSlideLayout
gw_slide_lay_out (const GwGrid *grid, guint n_lanes, int width, int height)
{
  double scale = MIN (MAX (width, 1) / LEAST_WIDTH, MAX (height, 1) / LEAST_HEIGHT);
  double across = MAX (width, 1) / scale, down = MAX (height, 1) / scale;
  GwSlideLayout layout = {
    .pixels_per_unit = scale,
    .heading = { MARGIN, 24, across - 2 * MARGIN, 60 },
    .key = { MARGIN, down - KEY_HEIGHT, across - 2 * MARGIN, KEY_HEIGHT - 10 },
  };

  (n_lanes > 1 ? lay_out_two : lay_out_one) (&layout, grid, across, down);
  return layout;
}
