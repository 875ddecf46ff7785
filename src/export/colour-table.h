/* Chooses the few colours that a frame of a GIF may have.
 *
 * Those chosen are the frame's own, never averages, and wide areas get theirs first. So cells keep
 * their exact shades, and only the soft edges of marks give way. */
#pragma once

#include <glib.h>

/* One fewer than GIF's, which leaves an index for what has not changed. */
#define GW_MAX_COLOURS 255

typedef struct GwColourTable GwColourTable;

GwColourTable *gw_colour_table_new (void);
void gw_colour_table_free (GwColourTable *table);

void gw_colour_table_count (GwColourTable *table, guint32 colour, guint n_pixels);

/* Once every pixel has been counted. Fills @chosen, and returns how many it holds. */
guint gw_colour_table_choose (GwColourTable *table, guint32 chosen[GW_MAX_COLOURS]);

/* Which of those chosen is nearest to a colour that was counted. */
guint8 gw_colour_table_look_up (const GwColourTable *table, guint32 colour);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwColourTable, gw_colour_table_free)
