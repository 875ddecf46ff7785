/* Prints a step, slides or a worksheet through the desktop's print dialog. */
#pragma once

#include <gtk/gtk.h>

#include "ui/export/export-request.h"

/* Takes @request. Its pages are worked out by one of @jobs, before the dialog opens. */
void gw_print (GtkWindow *window, GwJobs *jobs, GwExportRequest *request);
