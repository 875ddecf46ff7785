#include "core/grid/grid.h"
#include "render/shapes.h"

#include <math.h>

/* The luminance of linear red, green and blue: to full colour vision, then with protanopia,
 * deuteranopia and tritanopia as Machado, Oliveira and Fernandes (2009) simulate them. */
static const double eyes[][3] = {
  { 0.2126, 0.7152, 0.0722 },
  { 0.114, 0.783, 0.103 },
  { 0.278, 0.667, 0.055 },
  { 0.211, 0.699, 0.090 },
};

static double
luminance (guint32 colour, const double *eye)
{
  double sum = 0;

  for (int i = 0; i < 3; i++)
  {
    double value = (colour >> (16 - 8 * i) & 0xff) / 255.0;

    sum += eye[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
  }
  return sum;
}

/* WCAG's ratio, for the eye to which it is least. */
static double
contrast (guint32 a, guint32 b)
{
  double least = INFINITY;

  for (gsize i = 0; i < G_N_ELEMENTS (eyes); i++)
  {
    double ratio = (luminance (a, eyes[i]) + 0.05) / (luminance (b, eyes[i]) + 0.05);

    least = fmin (least, fmax (ratio, 1 / ratio));
  }
  return least;
}

static void
test_contrast (void)
{
  for (int i = 0; i < 4; i++)
  {
    const GwPalette *palette = gw_palette_get (i % 2, i / 2);

    g_assert_cmpfloat (contrast (palette->wall, palette->open), >=, 7);
    g_assert_cmpfloat (contrast (palette->path, palette->path_casing), >=, 7);
    g_assert_cmpfloat (contrast (palette->label, palette->background), >=, 4.5);
    g_assert_cmpfloat (contrast (palette->start, palette->marker_rim), >=, 3);
    g_assert_cmpfloat (contrast (palette->end, palette->marker_rim), >=, 3);
    g_assert_cmpfloat (contrast (palette->cursor, palette->open), >=, 3);
    g_assert_cmpfloat (contrast (palette->waiting, palette->open), >=, 3);
    g_assert_cmpfloat (contrast (palette->waiting, palette->waiting_fill), >=, 3);
    g_assert_cmpfloat (contrast (palette->waiting_ink, palette->waiting_fill), >=, 4.5);
    g_assert_cmpfloat (contrast (palette->ink, palette->visited_far), >=, 4.5);
    g_assert_cmpfloat (contrast (palette->ink, palette->backward_far), >=, 4.5);
    g_assert_cmpfloat (contrast (palette->ink, gw_ribbon_style (palette, palette->path).colour), >=,
                       4.5);
    g_assert_cmpfloat (contrast (palette->ink, gw_ribbon_style (palette, palette->route).colour),
                       >=, 4.5);
    g_assert_cmpfloat (contrast (palette->visited_near, palette->open), >=, 1.2);
    g_assert_cmpfloat (contrast (palette->waiting, palette->visited_near), >=, 1.5);
    g_assert_cmpfloat (contrast (palette->waiting, palette->visited_far), >=, 1.5);
    g_assert_cmpfloat (contrast (palette->wall, palette->visited_far), >=, 2.5);
    g_assert_cmpfloat (contrast (palette->waiting, palette->backward_near), >=, 1.5);
    g_assert_cmpfloat (contrast (palette->waiting, palette->backward_far), >=, 1.5);
    g_assert_cmpfloat (contrast (palette->wall, palette->backward_far), >=, 2.5);
    g_assert_cmpfloat (contrast (palette->jump, palette->open), >=, 7);
    /* Costs past 9 need darker tints to be told apart, and meet the lower of WCAG's two levels. */
    for (guint grade = GW_OPEN; grade <= GW_MAX_GRADE; grade++)
      g_assert_cmpfloat (contrast (palette->ink, gw_palette_tint (palette, palette->open, grade)),
                         >=, grade <= GW_MAX_DIGIT_TERRAIN ? 7 : 4.5);
  }
}

static void
test_mix (void)
{
  g_assert_cmphex (gw_colour_mix (0x123456, 0xffffff, 0), ==, 0x123456);
  g_assert_cmphex (gw_colour_mix (0xffffff, 0x123456, GW_MIX_ALL), ==, 0x123456);
  g_assert_cmphex (gw_colour_mix (0x00fe20, 0xfe0040, GW_MIX_ALL / 2), ==, 0x7f7f30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palette/contrast", test_contrast);
  g_test_add_func ("/palette/mix", test_mix);
  return g_test_run ();
}
