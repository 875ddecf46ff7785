/* The stream that Cairo and giflib write to. They cannot pass on why a write failed, and sometimes
 * not even that it did, so the first error is kept here and every later write is refused. */
#pragma once

#include <cairo.h>

#include "base/job.h"

typedef struct
{
  GOutputStream *stream;
  const GwJob *job;
  int percent; /* reported with each write, which is when a cancel is noticed */
  GError *error;
} GwSink;

GwSink gw_sink_open (GOutputStream *stream, const GwJob *job);

/* Returns FALSE once anything has failed. */
gboolean gw_sink_set_progress (GwSink *sink, int percent);

/* This is a cairo_write_func_t. */
cairo_status_t gw_sink_write (void *sink, const unsigned char *bytes, unsigned int length);

/* Records @status if it is an error. Returns FALSE once anything has failed. */
gboolean gw_sink_check (GwSink *sink, cairo_status_t status);

/* Writes what is buffered, releases the sink, and gives its first error. The stream stays open. */
gboolean gw_sink_close (GwSink *sink, GError **error);
