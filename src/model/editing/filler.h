/* The Fill tool. On a large map it works on another thread, so the window does not wait for it.
 *
 * Signal: finished, when a fill that gw_filler_is_working() on has reached the document or failed.
 */
#pragma once

#include "model/document/document.h"
#include "model/support/jobs.h"

#define GW_TYPE_FILLER (gw_filler_get_type ())
G_DECLARE_FINAL_TYPE (GwFiller, gw_filler, GW, FILLER, GObject)

GwFiller *gw_filler_new (GwDocument *document, GwJobs *jobs);

/* Replaces the document's edits since its last commit with this fill, now or soon. */
void gw_filler_start (GwFiller *self, GwPoint seed, guint8 value);

gboolean gw_filler_is_working (GwFiller *self);

/* The first does what is left at once, and the second drops it. Neither emits "finished". */
void gw_filler_finish (GwFiller *self);
void gw_filler_stop (GwFiller *self);
