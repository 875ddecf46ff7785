/* Writes the history of a search as CSV, with a row for each step. */
#pragma once

#include "base/job.h"
#include "core/trace/trace.h"

/* Writes every step computed so far, and leaves @stream open. A row's frontier is that of the side
 * that took the step. */
gboolean gw_trace_write_csv (const GwTrace *trace, gboolean with_frontier, GOutputStream *stream,
                             const GwJob *job, GError **error);
