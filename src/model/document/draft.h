/* A folder that holds one window's unsaved map, and says where that map came from.
 *
 * It is locked for as long as it is held, and the kernel drops the lock when the program dies. So a
 * draft that can be locked has been abandoned. These block, and may be called from any thread. */
#pragma once

#include "formats/readers/map-file.h"
#include "model/document/document.h"

typedef struct GwDraft GwDraft;

/* Touches nothing on disk until the first write. */
GwDraft *gw_draft_new (void);
GwDraft *gw_draft_ref (GwDraft *draft);

/* The last reference removes the folder, unless the draft is abandoned. */
void gw_draft_unref (GwDraft *draft);

/* Leaves the folder for the next start to find, as a crash would. */
void gw_draft_abandon (GwDraft *draft);

gboolean gw_draft_write (GwDraft *draft, const GwMap *map, const GwOrigin *origin, const GwJob *job,
                         GError **error);

/* Of GwDraft, each with its map read. One that cannot be read is left where it is. */
GPtrArray *gw_draft_find_abandoned (const GwJob *job);

char *gw_draft_dup_name (const GwDraft *abandoned);

/* Makes an abandoned draft the caller's, and opens it in @document unless that is NULL. */
void gw_draft_claim (GwDraft *abandoned, GwDocument *document);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDraft, gw_draft_unref)
