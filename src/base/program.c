#include "config.h"

#include "base/program.h"

#include <libintl.h>
#include <locale.h>
#include <signal.h>

char *
gw_program_locate (const char *in_build_folder, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  /* Every program is built two folders down. */
  g_autofree char *build = g_canonicalize_filename ("../../..", program != NULL ? program : "/");
  g_autofree char *sign = g_build_filename (build, "meson-info", NULL);

  return g_file_test (sign, G_FILE_TEST_IS_DIR) ? g_build_filename (build, in_build_folder, NULL)
                                                : g_strdup (installed);
}

void
gw_program_set_up (void)
{
  g_autofree char *translations = gw_program_locate ("po", GW_LOCALEDIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* A write past the file-size limit then fails like any other, instead of ending the program. */
  (void) signal (SIGXFSZ, SIG_IGN);
}
