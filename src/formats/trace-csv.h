/* A search's history as CSV, a row a step. */
#pragma once

#include <gio/gio.h>

#include "core/trace.h"

/* Writes every step computed so far, and leaves @stream open. @progress, which may be NULL, counts
 * steps. */
gboolean gw_trace_write_csv (const GwTrace *trace, GOutputStream *stream,
                             GFileProgressCallback progress, gpointer progress_data,
                             GCancellable *cancellable, GError **error);
