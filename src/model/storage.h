/* Loading and saving on a worker thread, so that a large map never holds up the window. */
#pragma once

#include "formats/map-file.h"
#include "model/document.h"

/* The map that comes back has both markers, ready for a document. */
void gw_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer data);
GwLoadedMap *gw_load_finish (GAsyncResult *result, GError **error);

/* Saves the map as it is now. Finishing marks the document as saved, up to that moment. */
void gw_save_async (GwDocument *document, GFile *file, GAsyncReadyCallback callback, gpointer data);
gboolean gw_save_finish (GAsyncResult *result, GError **error);
