#include "export/sink.h"

#include "base/error.h"

#define BUFFER_SIZE ((gsize) 64 * 1024)

GwSink
gw_sink_open (GOutputStream *stream, const GwJob *job)
{
  GOutputStream *buffer = g_buffered_output_stream_new_sized (stream, BUFFER_SIZE);

  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (buffer), FALSE);
  return (GwSink){ .stream = buffer, .job = job };
}

gboolean
gw_sink_set_progress (GwSink *sink, int percent)
{
  sink->percent = percent;
  return sink->error == NULL && gw_job_report (sink->job, percent, 100, &sink->error);
}

cairo_status_t
gw_sink_write (void *sink, const unsigned char *bytes, unsigned int length)
{
  GwSink *self = sink;

  return gw_sink_set_progress (self, self->percent)
                 && g_output_stream_write_all (self->stream, bytes, length, NULL,
                                               gw_job_get_cancellable (self->job), &self->error)
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_WRITE_ERROR;
}

gboolean
gw_sink_check (GwSink *sink, cairo_status_t status)
{
  if (sink->error == NULL && status == CAIRO_STATUS_NO_MEMORY)
    gw_fail_memory (&sink->error);
  else if (sink->error == NULL && status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (&sink->error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         cairo_status_to_string (status));
  return sink->error == NULL;
}

gboolean
gw_sink_close (GwSink *sink, GError **error)
{
  g_output_stream_close (sink->stream, gw_job_get_cancellable (sink->job),
                         sink->error == NULL ? &sink->error : NULL);
  g_clear_object (&sink->stream);
  if (sink->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&sink->error));
  return FALSE;
}
