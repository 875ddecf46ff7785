#include "config.h"

#include "base/program.h"

#include <glib.h>
#include <libintl.h>
#include <locale.h>
#include <signal.h>

void
gw_program_set_up (void)
{
  const char *translations = g_getenv ("GRIDWAVE_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations != NULL ? translations : GW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* A write past the file-size limit then fails like any other, instead of ending the program. */
  (void) signal (SIGXFSZ, SIG_IGN);
}
