#include "render/palette.h"

#include "core/grid/grid.h"

/* Violet and cyan look alike to people with red-green colour blindness, so the frontier also
 * differs in lightness from every visited shade. The backward side is a yellowish green, because
 * pure green looks like cyan with blue-yellow colour blindness, and so does pink with red-green. */
static const GwPalette light_normal = {
  .open = 0xffffff,
  .wall = 0x2e3140,
  .terrain = 0x9a6420,
  .visited_near = 0xc8f1f5,
  .visited_far = 0x4fc6dc,
  .waiting = 0x9d62dc,
  .backward_near = 0xe2f5b4,
  .backward_far = 0x96d246,
  .jump = 0x4b2a86,
  .path = 0xffd21f,
  .route = 0xffffff,
  .path_casing = 0x2a2410,
  .start = 0x1a5fd6,
  .end = 0xd81e2c,
  .marker_rim = 0xffffff,
  .waiting_mark = 0xf4ebff,
  .terrain_mark = 0x54340c,
  .ink = 0x1b1d28,
  .cursor = 0xe65c00,
  .background = 0xfafafa,
  .label = 0x686b76,
  .grid_strength = 30,
};

static const GwPalette dark_normal = {
  .open = 0x17191f,
  .wall = 0xced1d8,
  .terrain = 0xa8742e,
  .visited_near = 0x124552,
  .visited_far = 0x14829a,
  .waiting = 0xbd85ff,
  .backward_near = 0x2f4a10,
  .backward_far = 0x578618,
  .jump = 0xe2ccff,
  .path = 0xffd21f,
  .route = 0xffffff,
  .path_casing = 0x14110a,
  .start = 0x2a6fe8,
  .end = 0xe02b38,
  .marker_rim = 0xffffff,
  .waiting_mark = 0x2c1250,
  .terrain_mark = 0xf0cf9c,
  .ink = 0xffffff,
  .cursor = 0xffa348,
  .background = 0x242424,
  .label = 0xa4a7b0,
  .grid_strength = 26,
};

static const GwPalette light_contrast = {
  .open = 0xffffff,
  .wall = 0x000000,
  .terrain = 0x8f5510,
  .visited_near = 0xa4e9f2,
  .visited_far = 0x38bdd8,
  .waiting = 0x8338d0,
  .backward_near = 0xd2f08c,
  .backward_far = 0x84c428,
  .jump = 0x35106e,
  .path = 0xffdd00,
  .route = 0xffffff,
  .path_casing = 0x000000,
  .start = 0x0040c0,
  .end = 0xc00014,
  .marker_rim = 0xffffff,
  .waiting_mark = 0xffffff,
  .terrain_mark = 0x000000,
  .ink = 0x000000,
  .cursor = 0xd04a00,
  .background = 0xfafafa,
  .label = 0x000000,
  .grid_strength = 110,
};

static const GwPalette dark_contrast = {
  .open = 0x000000,
  .wall = 0xffffff,
  .terrain = 0xb87c2c,
  .visited_near = 0x08505f,
  .visited_far = 0x0a88a2,
  .waiting = 0xc996ff,
  .backward_near = 0x345408,
  .backward_far = 0x568c0a,
  .jump = 0xecdcff,
  .path = 0xffdd00,
  .route = 0xffffff,
  .path_casing = 0x000000,
  .start = 0x1c62e6,
  .end = 0xdc1828,
  .marker_rim = 0xffffff,
  .waiting_mark = 0x000000,
  .terrain_mark = 0xffffff,
  .ink = 0xffffff,
  .cursor = 0xffa348,
  .background = 0x242424,
  .label = 0xffffff,
  .grid_strength = 100,
};

const GwPalette *
gw_palette_get (gboolean dark, gboolean high_contrast)
{
  if (high_contrast)
    return dark ? &dark_contrast : &light_contrast;
  return dark ? &dark_normal : &light_normal;
}

void
gw_set_source_colour (cairo_t *cr, guint32 colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0, alpha);
}

guint32
gw_palette_dim (const GwPalette *palette, guint32 colour)
{
  return gw_colour_mix (colour, palette->open, GW_MIX_ALL * 3 / 5);
}

guint32
gw_palette_tint (const GwPalette *palette, guint32 colour, guint cost)
{
  /* The tint is at most half, so that the search still shows on the most costly terrain. */
  return cost > GW_OPEN ? gw_colour_mix (colour, palette->terrain, 20 + 12 * cost) : colour;
}

guint32
gw_palette_ink_on (const GwPalette *palette, guint32 ground)
{
  guint red = ground >> 16 & 0xff, green = ground >> 8 & 0xff, blue = ground & 0xff;
  /* Squaring is close enough to the gamma curve of sRGB. */
  double lightness = (0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue) / 65025;

  /* Between the two thresholds either colour is legible. Preferring the palette's own ink there
   * keeps the numbers from changing colour across the visited cells. */
  return lightness > (palette->ink > palette->open ? 0.255 : 0.19) ? 0x000000 : 0xffffff;
}
