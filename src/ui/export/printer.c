#include "ui/export/printer.h"

#include <glib/gi18n.h>

#include "export/composer.h"
#include "model/support/signals.h"
#include "ui/compat/dialogs.h"

/* What the pages borrow. The job holds a reference, and then the operation. */
typedef struct
{
  GwExportRequest *request;
  GwPicture picture;
  GwComposer *composer;
  GwWorksheet *worksheet;
  GwPages pages;
} Printout;

static void
clear_printout (gpointer data)
{
  Printout *printout = data;

  g_clear_pointer (&printout->composer, gw_composer_free);
  g_clear_pointer (&printout->worksheet, gw_worksheet_free);
  gw_export_request_free (printout->request);
}

static void
release_printout (gpointer printout)
{
  g_rc_box_release_full (printout, clear_printout);
}

static void
draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, const GwPages *pages)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);
  double height = gtk_print_context_get_height (context);
  double scale = MIN (width / pages->width, height / pages->height);

  cairo_save (cr);
  cairo_translate (cr, (width - pages->width * scale) / 2, (height - pages->height * scale) / 2);
  cairo_scale (cr, scale, scale);
  if (pages->paint (pages->data, cr, (guint) page) != CAIRO_STATUS_SUCCESS)
    gtk_print_operation_cancel (operation);
  cairo_restore (cr);
}

/* Each page is as large as the chosen paper allows. */
static GtkPrintOperation *
new_operation (const GwPages *pages)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();

  gtk_page_setup_set_orientation (setup, pages->width > pages->height
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
  g_object_set (operation, "n-pages", (int) pages->count, "default-page-setup", setup, "unit",
                GTK_UNIT_POINTS, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
  g_signal_connect (operation, "draw-page", G_CALLBACK (draw_page), (gpointer) pages);
  return operation;
}

static gboolean
prepare_pages (gpointer data, const GwJob *job, GError **error)
{
  Printout *printout = data;
  GwExportRequest *request = printout->request;
  GwWorksheetOrder order = gw_export_request_get_worksheet (request);

  if (request->choice.subject == GW_EXPORT_WORKSHEET)
  {
    printout->worksheet = gw_worksheet_new (&order, job, error);
    if (printout->worksheet != NULL)
      printout->pages = gw_worksheet_get_pages (printout->worksheet, request->choice.is_key);
    return printout->worksheet != NULL;
  }

  printout->picture = gw_export_request_get_picture (request);
  if (!gw_picture_run (&printout->picture, &request->lanes, job, error))
    return FALSE;
  printout->composer = gw_composer_new (&printout->picture, TRUE);
  printout->pages = gw_composer_get_pages (printout->composer);
  return TRUE;
}

static void
report_failure (GtkWindow *window, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_show_error (window, _ ("Could Not Print"), error->message);
}

static void
on_done (GtkWindow *window, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  report_failure (window, error);
}

static void
on_prepared (gpointer window, gpointer data, const GError *error)
{
  Printout *printout = data;

  report_failure (window, error);
  if (error != NULL)
    return;

  g_autoptr (GtkPrintOperation) operation = new_operation (&printout->pages);

  g_object_set_data_full (G_OBJECT (operation), "gw-printout", g_rc_box_acquire (printout),
                          release_printout);
  gw_listen (operation, "done", on_done, window);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void
gw_print (GtkWindow *window, GwJobs *jobs, GwExportRequest *request)
{
  static const GwJobType type = { prepare_pages, on_prepared, release_printout };
  Printout *printout = g_rc_box_new0 (Printout);

  printout->request = request;
  gw_jobs_start (jobs, &type, _ ("Preparing the pages…"), window, printout);
}
