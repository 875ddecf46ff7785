/* Chooses the few colours that a frame of a GIF may have.
 *
 * The colours are taken from the frame and never averaged, and those of large areas come first. So
 * cells keep their exact shades, and only the smoothed edges of marks are approximated. */
#pragma once

#include <glib.h>

/* A GIF allows 256, but one index is kept for transparent pixels. */
#define GW_MAX_COLOURS 255

typedef struct GwColourTable GwColourTable;

GwColourTable *gw_colour_table_new (void);
void gw_colour_table_free (GwColourTable *table);

void gw_colour_table_count (GwColourTable *table, guint32 colour, guint n_pixels);

/* Call this after counting every pixel. It fills @chosen, and returns how many colours it chose. */
guint gw_colour_table_choose (GwColourTable *table, guint32 chosen[GW_MAX_COLOURS]);

/* Returns the index of the chosen colour nearest to @colour, which must have been counted. */
guint8 gw_colour_table_look_up (const GwColourTable *table, guint32 colour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwColourTable, gw_colour_table_free)
