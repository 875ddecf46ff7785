/* Lists the kinds of picture file, and writes a picture as one of them. */
#pragma once

#include "export/picture.h"

extern const GwPictureFormat gw_png_picture, gw_pdf_picture, gw_gif_picture;

/* In the order of the Export dialog. */
extern const GwPictureFormat *const gw_picture_formats[];
extern const guint gw_n_picture_formats;

/* Goes by the extension of @file_name, in any letter case. Returns NULL if no format has it. */
const GwPictureFormat *gw_picture_format_find (const char *file_name);

/* Refuses a picture that is too large or whose rules are impossible, without searching. */
gboolean gw_picture_check (const GwPicture *picture, GError **error);

/* Refuses a deck that has too many pages, or that goes past the search's last step. The error gives
 * the steps that would fit. @length is the steps so far, unless @has_ended. */
gboolean gw_deck_check (const GwPicture *deck, guint length, gboolean has_ended, GError **error);

/* Checks @picture, and runs @lanes, a copy of its own, as far as it needs. */
gboolean gw_picture_run (const GwPicture *picture, GwLaneList *lanes, const GwJob *job,
                         GError **error);

/* This is the GwWriteFunc for a GwPicture. It runs its own copies of the lanes and has its own
 * painters, so any thread may call it, as long as no one changes the map. */
gboolean gw_picture_write (GOutputStream *stream, gconstpointer data, const GwJob *job,
                           GError **error);
