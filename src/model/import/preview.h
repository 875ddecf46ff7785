/* An import while the user chooses how to read it. A choice that bears on the reading has the bytes
 * read again on a worker thread. The fields are read freely, and changed through the functions.
 *
 * Signals:
 *   changed
 *   accepted (GwImport *)  which has yet to be read, and which its one handler takes */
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

  GwImport *import; /* the latest reading, which is behind the choices while busy */
  GArray *excerpt;  /* of a text, once there is one */
  gboolean is_busy;

  /* The latest sheet that there was, or NULL. It outlasts a problem, which a role may have
   * caused, so that the role can be taken back. */
  GwSheet *sheet;
  GwLegend legend;

  /*< private >*/
  GwJobs *jobs;
  GHashTable *others; /* the keys whose roles were given all at once */
  gboolean needs_reading, is_accepted;
};

/* @import has been read, and has its bytes. */
GwPreview *gw_preview_new (GwImport *import);

/* What was chosen, completed by what the reader found. */
GwTextPart gw_preview_get_part (GwPreview *self);

void gw_preview_set_part (GwPreview *self, GwTextPart part);

/* NULL stands for the tiles that collide. */
void gw_preview_set_layer (GwPreview *self, const char *layer);

void gw_preview_set_cell_pixels (GwPreview *self, int cell_pixels);
void gw_preview_set_threshold (GwPreview *self, int threshold);

/* There is one start and one end, so a symbol that had either before becomes open. */
void gw_preview_set_role (GwPreview *self, const char *key, guint8 role);

/* The others are the symbols that have no role, or that were given theirs in this way. */
gboolean gw_preview_has_others (GwPreview *self);
void gw_preview_set_others (GwPreview *self, guint8 role);

gboolean gw_preview_can_accept (GwPreview *self);

/* Waits for the reading to catch up with the choices, and does nothing if they leave a doubt. */
void gw_preview_accept (GwPreview *self);

/* An answer to a question about a text, in plain words. */
char *gw_describe_part (GwTextPart part);
