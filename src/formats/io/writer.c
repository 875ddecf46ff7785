#include "formats/io/writer.h"

#define BUFFER_SIZE 65536
#define MAX_DIGITS 20

struct GwWriter
{
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *error;
  gsize used;
  char buffer[BUFFER_SIZE];
};

GwWriter *
gw_writer_new (GOutputStream *stream, GCancellable *cancellable)
{
  GwWriter *writer = g_new0 (GwWriter, 1);

  writer->stream = stream;
  writer->cancellable = cancellable;
  return writer;
}

void
gw_writer_free (GwWriter *writer)
{
  g_clear_error (&writer->error);
  g_free (writer);
}

static void
flush (GwWriter *writer)
{
  if (writer->error == NULL
      && !g_cancellable_set_error_if_cancelled (writer->cancellable, &writer->error))
    g_output_stream_write_all (writer->stream, writer->buffer, writer->used, NULL,
                               writer->cancellable, &writer->error);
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

void
gw_write_text (GwWriter *writer, const char *text)
{
  for (gsize left = strlen (text), size; left > 0; text += size, left -= size)
  {
    size = MIN (left, BUFFER_SIZE);
    memcpy (make_room (writer, size), text, size);
    writer->used += size;
  }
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
gw_write_cost (GwWriter *writer, GwCost cost)
{
  if (cost % GW_COST_STRAIGHT == 0)
    gw_write_number (writer, cost / GW_COST_STRAIGHT);
  else
    gw_write_text (writer, gw_cost_for_data (cost));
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

gboolean
gw_writer_has_failed (const GwWriter *writer)
{
  return writer->error != NULL;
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
