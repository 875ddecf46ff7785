#include <glib/gi18n.h>

#include "base/program.h"
#include "model/support/jobs.h"
#include "ui/app/application.h"

#define EXIT_TIMEOUT_SECONDS 10

int
main (int argc, char **argv)
{
  g_autoptr (GwApplication) application = NULL;
  int status;

  gw_program_set_up ();
  g_set_application_name (_ ("Gridwave"));

  application = gw_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  gw_jobs_wait_for_all (EXIT_TIMEOUT_SECONDS);
  return status;
}
