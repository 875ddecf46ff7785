/* The colours of a picture, as 0xRRGGBB. */
#pragma once

#include <cairo.h>
#include <glib.h>

#define GW_N_OWNER_COLOURS 8

typedef struct
{
  guint32 open, wall, terrain;
  guint32 visited_near, visited_far;
  guint32 waiting, waiting_fill, waiting_ink; /* the first is the outline, or a solid cell */
  guint32 backward_near, backward_far;        /* visited from the end */
  guint32 jump;
  guint32 owners[GW_N_OWNER_COLOURS]; /* the far end of the ramp, for each marker of a flood */
  guint32 halo;
  guint32 path, route, path_casing;
  guint32 start, end;
  guint32 marker_rim; /* also the colour of the letters S and E */
  guint32 terrain_mark, cost_badge, contour;
  guint32 ink; /* for text, outlines and grid lines */
  guint32 cursor;
  guint32 wrong, right;      /* the cells of a check */
  guint32 background, label; /* behind the coordinates, and their text */
  guint grid_strength;       /* how much ink a grid line has, out of GW_MIX_ALL */
  gboolean is_dark;
} GwPalette;

const GwPalette *gw_palette_get (gboolean dark, gboolean high_contrast);

/* Greys only, for a map that is printed and written on. */
const GwPalette *gw_palette_get_for_paper (void);

void gw_set_source_colour (cairo_t *cr, guint32 colour, double alpha);

#define GW_MIX_ALL 256

/* Returns @from, moved towards @to by @amount out of GW_MIX_ALL. */
static inline guint32
gw_colour_mix (guint32 from, guint32 to, guint amount)
{
  guint rest = GW_MIX_ALL - amount;
  guint32 red_blue = (from & 0xff00ff) * rest + (to & 0xff00ff) * amount;
  guint32 green = (from & 0x00ff00) * rest + (to & 0x00ff00) * amount;

  return ((red_blue & 0xff00ff00) | (green & 0x00ff0000)) >> 8;
}

/* Lays @colour over a premultiplied ARGB pixel, with an opacity of @amount out of GW_MIX_ALL. */
static inline guint32
gw_pixel_blend (guint32 pixel, guint32 colour, guint amount)
{
  return gw_colour_mix (pixel >> 24, 0xff, amount) << 24 | gw_colour_mix (pixel, colour, amount);
}

/* Returns @colour as a search that is out of date shows it. */
guint32 gw_palette_dim (const GwPalette *palette, guint32 colour);

/* How dear a cell looks. Up to 9 that is its cost, and above that several costs share a grade. */
#define GW_MAX_GRADE 14

static inline guint8
gw_grade_cost (guint cost)
{
  return (guint8) (MIN (cost, 10) + (cost >= 15) + (cost >= 25) + (cost >= 40) + (cost >= 65));
}

/* Returns @colour as it looks on a cell of that @grade. */
guint32 gw_palette_tint (const GwPalette *palette, guint32 colour, guint grade);
