/* Saving a document as a job, without overwriting what the user did not mean to. */
#pragma once

#include "model/document.h"
#include "model/jobs.h"

typedef enum
{
  GW_SAVE_IN_PLACE, /* fails with G_IO_ERROR_WRONG_ETAG if another program has changed the file */
  GW_SAVE_CHOSEN,   /* the user has agreed to replace what is there */
} GwSaveMode;

/* @error is NULL after success. */
typedef void (*GwSavedFunc) (gpointer owner, const GError *error);

/* Saves the map as it is now, and then marks the document as saved up to this moment. A file of
 * another kind is never replaced. */
void gw_save (GwJobs *jobs, GwDocument *document, GFile *file, GwSaveMode mode, GwSavedFunc saved,
              gpointer owner);
