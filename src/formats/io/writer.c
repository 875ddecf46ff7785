#include "formats/io/writer.h"

#define BUFFER_SIZE 65536
#define MAX_DIGITS 20

struct GwWriter
{
  GOutputStream *stream;
  const GwJob *job;
  goffset done, total; /* as last reported */
  GError *error;
  gsize used;
  char buffer[BUFFER_SIZE];
};

GwWriter *
gw_writer_new (GOutputStream *stream, const GwJob *job)
{
  GwWriter *writer = g_new0 (GwWriter, 1);

  writer->stream = stream;
  writer->job = job;
  return writer;
}

void
gw_writer_free (GwWriter *writer)
{
  g_clear_error (&writer->error);
  g_free (writer);
}

gboolean
gw_writer_report (GwWriter *writer, goffset done, goffset total)
{
  writer->done = done;
  writer->total = total;
  return writer->error == NULL && gw_job_report (writer->job, done, total, &writer->error);
}

static void
flush (GwWriter *writer)
{
  if (gw_writer_report (writer, writer->done, writer->total))
    g_output_stream_write_all (writer->stream, writer->buffer, writer->used, NULL,
                               gw_job_get_cancellable (writer->job), &writer->error);
  writer->used = 0;
}

static inline char *
make_room (GwWriter *writer, gsize size)
{
  if (writer->used + size > BUFFER_SIZE)
    flush (writer);
  return writer->buffer + writer->used;
}

void
gw_write_char (GwWriter *writer, char character)
{
  *make_room (writer, 1) = character;
  writer->used++;
}

static inline void
append (GwWriter *writer, const char *bytes, gsize length)
{
  for (gsize size; length > 0; bytes += size, length -= size)
  {
    size = MIN (length, BUFFER_SIZE);
    memcpy (make_room (writer, size), bytes, size);
    writer->used += size;
  }
}

gboolean
gw_write_bytes (GwWriter *writer, const void *bytes, gsize length)
{
  append (writer, bytes, length);
  return gw_writer_report (writer, writer->done, writer->total);
}

void
gw_write_text (GwWriter *writer, const char *text)
{
  append (writer, text, strlen (text));
}

void
gw_write_number (GwWriter *writer, guint64 number)
{
  char *at = make_room (writer, MAX_DIGITS);
  gsize length = 1;

  for (guint64 rest = number; rest >= 10; rest /= 10)
    length++;
  writer->used += length;
  for (; length > 0; number /= 10)
    at[--length] = (char) ('0' + number % 10);
}

void
gw_write_cost (GwWriter *writer, GwCost cost, GwCost unit)
{
  if (cost % unit == 0)
    gw_write_number (writer, cost / unit);
  else
    gw_write_text (writer, gw_cost_for_data (cost, unit));
}

void
gw_write_printf (GwWriter *writer, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gw_write_text (writer, text);
}

GError **
gw_writer_get_error_place (GwWriter *writer)
{
  return writer->error == NULL ? &writer->error : NULL;
}

gboolean
gw_writer_finish (GwWriter *writer, GError **error)
{
  flush (writer);
  if (writer->error == NULL)
    return TRUE;
  g_propagate_error (error, g_error_copy (writer->error));
  return FALSE;
}
