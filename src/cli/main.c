#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <malloc.h>
#include <unistd.h>

#include "base/program.h"
#include "cli/command.h"

static const GwCommand *const commands[] = {
  &gw_solve_command,  &gw_trace_command,    &gw_scenarios_command,
  &gw_render_command, &gw_generate_command, &gw_convert_command,
};

static GwExitStatus
print_help (GOutputStream *output, GError **error)
{
  g_autoptr (GString) help = g_string_new (NULL);

  g_string_append_printf (help, "%s\n  %s %s\n\n%s\n\n%s\n", _ ("Usage:"), g_get_prgname (),
                          _ ("COMMAND [OPTION…]"), _ ("Search grid maps without a window."),
                          _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (help, "  %-12s%s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (help, "\n%s\n  %-12s%s\n  %-12s%s\n\n%s\n", _ ("Options:"), "-h, --help",
                          _ ("Show this help or, after a command, its options"), "--version",
                          _ ("Show the version"), _ ("Examples:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append (help, commands[i]->examples);
  g_string_append_printf (help, "\n%s\n",
                          _ ("The exit status is 0 for success, 1 for no path or lengths that "
                             "differ, and 2 for an error."));
  return gw_print_text (output, help->str, error);
}

static GwExitStatus
dispatch (char **arguments, GOutputStream *output, GError **error)
{
  const char *first = arguments[0];

  if (first == NULL)
  {
    gw_usage_error (error, _ ("Name a command. See “%s --help”."), g_get_prgname ());
    return GW_EXIT_ERROR;
  }
  if (g_str_equal (first, "--help") || g_str_equal (first, "-h"))
    return print_help (output, error);
  if (g_str_equal (first, "--version"))
    return gw_print_version (output, error);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (first, commands[i]->name))
      return gw_command_run (commands[i], arguments, output, error);

  gw_usage_error (error, _ ("“%s” is not a command. See “%s --help”."), first, g_get_prgname ());
  return GW_EXIT_ERROR;
}

int
main (int argc, char **argv)
{
  gw_program_set_up ();
  g_set_prgname ("gridwave-cli");
#ifdef __GLIBC__
  /* Each of Pango's threads would reserve 64 MiB, and it aborts if a memory cap forbids that. */
  mallopt (M_ARENA_MAX, 1);
#endif
  /* Loading GVfs would slow every run, and wake the session bus, only to open a local path. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  g_autoptr (GOutputStream) output = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  g_autoptr (GError) error = NULL;
  GwExitStatus status = dispatch (argv + MIN (argc, 1), output, &error);

  if (error != NULL)
    gw_report (error->message);
  return (int) status;
}
