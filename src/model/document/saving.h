/* Saving a document as a job, without overwriting what the user did not mean to. */
#pragma once

#include "model/document/document.h"
#include "model/support/jobs.h"

typedef enum
{
  GW_SAVE_IN_PLACE, /* fails with G_IO_ERROR_WRONG_ETAG if another program has changed the file */
  GW_SAVE_CHOSEN,   /* the user has agreed to replace what is there */
} GwSaveMode;

/* @error is NULL after success, and @warning is then NULL or a sentence for the user. */
typedef void (*GwSavedFunc) (gpointer owner, const GError *error, const char *warning);

/* Saves the map as it is now, and then marks the document as saved up to this moment. A file of
 * another kind, or one that the map was imported from, is never replaced. */
void gw_save (GwJobs *jobs, GwDocument *document, GFile *file, GwSaveMode mode, GwSavedFunc saved,
              gpointer owner);

/* Refuses @file if it is, by any name, among the @sources of a map. It blocks. */
gboolean gw_check_not_source (GFile *file, const GPtrArray *sources, const GwJob *job,
                              GError **error);
