#include "config.h"

#include <glib/gi18n.h>

#include "core/program.h"
#include "ui/application.h"

int
main (int argc, char **argv)
{
  g_autoptr (GwApplication) application = NULL;

  gw_program_set_up_language ();
  g_set_application_name (_ ("Gridwave"));

  application = gw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
