#include "render/palette.h"

#include "core/grid/grid.h"

/* Violet and cyan look alike to people with red-green colour blindness, so the frontier also
 * differs in lightness from every visited shade. The backward side is a yellowish green, because
 * pure green looks like cyan with blue-yellow colour blindness, and so does pink with red-green. */
static GwPalette
make_palette (gboolean dark, gboolean high_contrast)
{
  /* Each colour is for the light style and the dark, and then for the two at high contrast. */
#define PICK(...) ((const guint32[]){ __VA_ARGS__ }[2 * high_contrast + dark])
  return (GwPalette){
    .open = PICK (0xffffff, 0x17191f, 0xffffff, 0x000000),
    .wall = PICK (0x2e3140, 0xced1d8, 0x000000, 0xffffff),
    .terrain = PICK (0x9a6420, 0xa8742e, 0x8f5510, 0xb87c2c),
    .visited_near = PICK (0xc2edf5, 0x103f4c, 0xa4e9f2, 0x08505f),
    .visited_far = PICK (0x30aed4, 0x11768f, 0x28b0d4, 0x08758f),
    .waiting = PICK (0x7c48cf, 0xbd8fff, 0x6a24c0, 0xcfa4ff),
    .waiting_fill = PICK (0xebdffc, 0x352752, 0xecdfff, 0x2c1450),
    .waiting_ink = PICK (0x4f2596, 0xe4d2ff, 0x35106e, 0xf4ecff),
    .backward_near = PICK (0xdcf2a8, 0x2f4a10, 0xd2f08c, 0x345408),
    .backward_far = PICK (0x96d246, 0x497612, 0x84c428, 0x477708),
    .owners = { PICK (0x30aed4, 0x11768f, 0x28b0d4, 0x08758f),
                PICK (0xf59a4a, 0x99531a, 0xf59038, 0x9c500c),
                PICK (0x86c83c, 0x497612, 0x84c428, 0x477708),
                PICK (0xf58cb4, 0xa33d68, 0xf580ac, 0xa83464),
                PICK (0x86a2f5, 0x3f5cb8, 0x7c9cf8, 0x3858c0),
                PICK (0xd6bd3a, 0x7a690e, 0xd4b820, 0x7a6804),
                PICK (0x42c49e, 0x14785c, 0x2cc498, 0x087858),
                PICK (0xb3a49b, 0x6e625b, 0xb0a098, 0x706058) },
    .halo = PICK (0xd3d5de, 0x454956, 0xc4c4c4, 0x4c4c4c),
    .jump = PICK (0x4b2a86, 0xe2ccff, 0x35106e, 0xecdcff),
    .path = PICK (0xffd21f, 0xffd21f, 0xffdd00, 0xffdd00),
    .route = PICK (0xffffff, 0xffffff, 0xffffff, 0xffffff),
    .path_casing = PICK (0x2a2410, 0x14110a, 0x000000, 0x000000),
    .start = PICK (0x1a5fd6, 0x2a6fe8, 0x0040c0, 0x1c62e6),
    .end = PICK (0xd81e2c, 0xe02b38, 0xc00014, 0xdc1828),
    .marker_rim = PICK (0xffffff, 0xffffff, 0xffffff, 0xffffff),
    .contour = PICK (0x06607e, 0xb0e8f8, 0x000000, 0xffffff),
    .terrain_mark = PICK (0x54340c, 0xf0cf9c, 0x000000, 0xffffff),
    .cost_badge = PICK (0x8a5a1c, 0xd9ab6a, 0x5c3400, 0xf0cf9c),
    .ink = PICK (0x1b1d28, 0xffffff, 0x000000, 0xffffff),
    .cursor = PICK (0xe65c00, 0xffa348, 0xd04a00, 0xffa348),
    .wrong = PICK (0xc01c28, 0xe8343f, 0xb00010, 0xe8343f),
    .right = PICK (0x1a7f42, 0x1f9d52, 0x00662c, 0x1f9d52),
    .background = PICK (0xfafafa, 0x242424, 0xfafafa, 0x242424),
    .label = PICK (0x686b76, 0xa4a7b0, 0x000000, 0xffffff),
    .grid_strength = PICK (24, 22, 110, 100),
    .is_dark = dark,
  };
}

const GwPalette *
gw_palette_get (gboolean dark, gboolean high_contrast)
{
  static GwPalette *palettes[2][2];
  GwPalette **place = &palettes[dark != FALSE][high_contrast != FALSE];

  if (g_once_init_enter (place))
  {
    GwPalette palette = make_palette (dark != FALSE, high_contrast != FALSE);

    g_once_init_leave (place, g_memdup2 (&palette, sizeof palette));
  }
  return *place;
}

const GwPalette *
gw_palette_get_for_paper (void)
{
  /* A worksheet shows no search, so the colours that are left out are never used. */
  static const GwPalette paper = { .open = 0xffffff,
                                   .wall = 0x505050,
                                   .terrain = 0xb0b0b0,
                                   .cost_badge = 0x404040,
                                   .marker_rim = 0xffffff,
                                   .background = 0xffffff,
                                   .grid_strength = 128 };

  return &paper;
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
gw_palette_tint (const GwPalette *palette, guint32 colour, guint grade)
{
  return grade > GW_OPEN ? gw_colour_mix (colour, palette->terrain, 20 + 12 * grade) : colour;
}
