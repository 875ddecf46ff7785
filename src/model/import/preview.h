/* An import while the user chooses how to read it. A choice that bears on the reading has the bytes
 * read again on a worker thread. The fields are read freely, and changed through the functions.
 *
 * Signals:
 *   changed
 *   accepted (GwImport *)  the one handler takes the import, which has yet to be read */
#pragma once

#include "model/import/excerpt.h"
#include "model/import/import.h"
#include "model/support/jobs.h"

#define GW_TYPE_PREVIEW (gw_preview_get_type ())
G_DECLARE_FINAL_TYPE (GwPreview, gw_preview, GW, PREVIEW, GObject)

struct _GwPreview
{
  GObject parent_instance;

  GwChoices choices;
  int threshold;

  GwImport *import; /* the latest reading; while busy, it is of earlier choices */
  GArray *excerpt;  /* NULL unless the file is a text and has been read */
  gboolean is_busy;

  /* The latest sheet that could be read, or NULL. It is kept when a reading fails, so that the
   * user can still take back a role that caused the failure. */
  GwSheet *sheet;
  GwLegend legend;

  /*< private >*/
  GwJobs *jobs;
  GHashTable *others; /* the keys whose roles were given all at once */
  gboolean has_newer_choices, accepts_when_read;
};

/* @import has been read, and has its bytes. */
GwPreview *gw_preview_new (GwImport *import);

/* Returns the chosen part. Whatever was left automatic is as the reader found it. */
GwTextPart gw_preview_get_part (GwPreview *self);

void gw_preview_set_part (GwPreview *self, GwTextPart part);

/* NULL stands for the tiles that collide. */
void gw_preview_set_layer (GwPreview *self, const char *layer);

void gw_preview_set_cell_pixels (GwPreview *self, int cell_pixels);
void gw_preview_set_threshold (GwPreview *self, int threshold);

void gw_preview_set_role (GwPreview *self, const char *key, guint8 role);

/* The others are the symbols that have no role, or that were given theirs in this way. */
gboolean gw_preview_has_others (GwPreview *self);
void gw_preview_set_others (GwPreview *self, guint8 role);

gboolean gw_preview_can_accept (GwPreview *self);

/* Waits for the reading to catch up with the choices, and does nothing if they leave a doubt. */
void gw_preview_accept (GwPreview *self);

/* Returns a label such as “Lines 4 to 6 · Split at Commas”. */
char *gw_describe_part (GwTextPart part);
