/* A search's history as CSV, a row a step. */
#pragma once

#include <gio/gio.h>

#include "core/trace.h"

/* Writes every step computed so far, and leaves @stream open. @progress, which may be NULL, counts
 * steps. A row's frontier is that of the side that took the step. */
gboolean gw_trace_write_csv (const GwTrace *trace, gboolean with_frontier, GOutputStream *stream,
                             GFileProgressCallback progress, gpointer progress_data,
                             GCancellable *cancellable, GError **error);
