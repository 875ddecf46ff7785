/* Keeps a draft of a document for as long as it has unsaved changes, so that a crash loses at most
 * a few seconds of them. Releasing the recovery removes the draft.
 *
 * Signal: failed (text), the first time in a row that the draft cannot be written. */
#pragma once

#include "model/document/draft.h"
#include "model/support/jobs.h"

#define GW_TYPE_RECOVERY (gw_recovery_get_type ())
G_DECLARE_FINAL_TYPE (GwRecovery, gw_recovery, GW, RECOVERY, GObject)

GwRecovery *gw_recovery_new (GwDocument *document, GwJobs *jobs);

/* Opens an abandoned draft in the document, and carries on with it. */
void gw_recovery_restore (GwRecovery *self, GwDraft *abandoned);

/* For a program that must stop without asking. Writes any unsaved changes at once, and leaves them
 * for the next start. It blocks. */
void gw_recovery_leave_draft (GwRecovery *self);
