/* Pages of one size, which can be written as a PDF or sent to a printer. */
#pragma once

#include <cairo.h>

#include "formats/io/writer.h"

#define GW_MAX_PAGES 500

/* It borrows @data. */
typedef struct
{
  guint count;
  double width, height; /* in points */
  cairo_status_t (*paint) (gpointer data, cairo_t *cr, guint page);
  gpointer data;
} GwPages;

/* Errors are left in @output. */
void gw_write_pages (const GwPages *pages, GwWriter *output);

/* The same as a GwWriteFunc. */
gboolean gw_pages_write (GOutputStream *stream, gconstpointer pages, const GwJob *job,
                         GError **error);

/* A cairo_write_func_t for a GwWriter. */
cairo_status_t gw_write_for_cairo (void *output, const unsigned char *bytes, unsigned int length);

/* Records @status in @output if it is an error, and then returns FALSE. */
gboolean gw_check_cairo_status (GwWriter *output, cairo_status_t status);
