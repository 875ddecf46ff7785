/* Buffered output, fast enough for millions of numbers and the same in every locale.
 *
 * After a failed write the rest is dropped, and gw_writer_finish() reports the failure. */
#pragma once

#include "base/job.h"
#include "core/grid/cost.h"

typedef struct GwWriter GwWriter;

/* @stream and @job must outlive the writer. */
GwWriter *gw_writer_new (GOutputStream *stream, const GwJob *job);
void gw_writer_free (GwWriter *writer);

void gw_write_char (GwWriter *writer, char character);
void gw_write_text (GwWriter *writer, const char *text);
void gw_write_number (GwWriter *writer, guint64 number);

/* Writes a whole cost as an integer, and any other to six decimal places. */
void gw_write_cost (GwWriter *writer, GwCost cost, GwCost unit);

/* This one is slower, and %f follows the locale. */
void gw_write_printf (GwWriter *writer, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* These return FALSE once anything has failed or the job is cancelled. */
gboolean gw_write_bytes (GwWriter *writer, const void *bytes, gsize length);
gboolean gw_writer_report (GwWriter *writer, goffset done, goffset total);

/* Where to record a failure of the caller's own, or NULL if there has been one already. */
GError **gw_writer_get_error_place (GwWriter *writer);

/* Writes what is still in the buffer, and leaves the stream open. */
gboolean gw_writer_finish (GwWriter *writer, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwWriter, gw_writer_free)
