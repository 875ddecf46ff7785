/* The characters of numbers as masks, so that thousands of numbers need no text layout. */
#pragma once

#include "render/frame.h"

typedef struct GwGlyphs GwGlyphs;

/* @size is in device pixels. */
GwGlyphs *gw_glyphs_new (int size, gboolean bold);
void gw_glyphs_free (GwGlyphs *glyphs);

/* Of a digit. */
int gw_glyphs_get_height (const GwGlyphs *glyphs);

/* @text is made of digits, points and plus signs. */
int gw_glyphs_measure (const GwGlyphs *glyphs, const char *text);

/* Blends @text into @image, with the top left of its first digit at @corner. */
void gw_glyphs_press (const GwGlyphs *glyphs, const char *text, guint32 colour,
                      cairo_surface_t *image, GwPoint corner);

/* Blends @colour through @mask into @image, which has alpha, as far as it fits there. */
void gw_mask_press (cairo_surface_t *mask, guint32 colour, cairo_surface_t *image, GwPoint corner);
