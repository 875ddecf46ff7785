#include "export/pages.h"

#include <cairo-pdf.h>

#include "base/error.h"

cairo_status_t
gw_write_for_cairo (void *output, const unsigned char *bytes, unsigned int length)
{
  return gw_write_bytes (output, bytes, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

gboolean
gw_check_cairo_status (GwWriter *output, cairo_status_t status)
{
  if (status == CAIRO_STATUS_NO_MEMORY)
    gw_fail_memory (gw_writer_get_error_place (output));
  else if (status != CAIRO_STATUS_SUCCESS)
    g_set_error_literal (gw_writer_get_error_place (output), G_IO_ERROR, G_IO_ERROR_FAILED,
                         cairo_status_to_string (status));
  return status == CAIRO_STATUS_SUCCESS;
}

void
gw_write_pages (const GwPages *pages, GwWriter *output)
{
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (gw_write_for_cairo, output, pages->width, pages->height);
  gboolean goes_on = TRUE;

  for (guint page = 0; page < pages->count && goes_on; page++)
  {
    cairo_t *cr = cairo_create (surface);

    goes_on = gw_check_cairo_status (output, pages->paint (pages->data, cr, page))
              && gw_writer_report (output, page + 1, pages->count + 1);
    cairo_show_page (cr);
    cairo_destroy (cr);
  }
  cairo_surface_finish (surface);
  gw_check_cairo_status (output, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
}

gboolean
gw_pages_write (GOutputStream *stream, gconstpointer pages, const GwJob *job, GError **error)
{
  g_autoptr (GwWriter) output = gw_writer_new (stream, job);

  gw_write_pages (pages, output);
  return gw_writer_finish (output, error);
}
