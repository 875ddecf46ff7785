/* Keeps a mask for each character of a number, so that thousands of numbers need no text layout. */
#pragma once

#include "render/mask.h"

typedef struct GwGlyphs GwGlyphs;

/* @size is in device pixels. */
GwGlyphs *gw_glyphs_new (int size, gboolean bold);
void gw_glyphs_free (GwGlyphs *glyphs);

/* Returns the height of a digit. */
int gw_glyphs_get_height (const GwGlyphs *glyphs);

/* Returns the width of @text, which may hold only digits, points and plus signs. */
int gw_glyphs_measure (const GwGlyphs *glyphs, const char *text);

/* Blends @text into @image, with the top left of its first digit at @corner. */
void gw_glyphs_blend (const GwGlyphs *glyphs, const char *text, guint32 colour,
                      cairo_surface_t *image, GwPoint corner);

/* Draws the same as real text, with the current source. */
void gw_glyphs_show (const GwGlyphs *glyphs, const char *text, cairo_t *cr, GwPoint corner);
