#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <malloc.h>
#include <unistd.h>

#include "base/program.h"
#include "cli/command.h"

static const GwCommand *const commands[] = {
  &gw_solve_command,  &gw_trace_command,     &gw_check_command,    &gw_scenarios_command,
  &gw_render_command, &gw_worksheet_command, &gw_generate_command, &gw_convert_command,
};

static void
print_help (GwWriter *writer)
{
  gw_write_printf (writer, "%s\n  %s %s\n\n%s\n\n%s\n", _ ("Usage:"), g_get_prgname (),
                   _ ("COMMAND [OPTION…]"), _ ("Search grid maps without a window."),
                   _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gw_write_printf (writer, "  %-12s%s\n", commands[i]->name, _ (commands[i]->summary));
  gw_write_printf (writer, "\n%s\n  %-12s%s\n  %-12s%s\n\n%s\n", _ ("Options:"), "-h, --help",
                   _ ("Show this help or, after a command, its options"), "--version",
                   _ ("Show the version"), _ ("Examples:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gw_write_text (writer, commands[i]->examples);
  gw_write_printf (
      writer, "\n%s\n",
      _ ("The exit status is 0 for success, 1 for no path, a wrong list or lengths that "
         "differ, and 2 for an error."));
}

static void
dispatch (GwInvocation *invocation, GError **error)
{
  const char *first = invocation->arguments[0];

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (first, commands[i]->name) == 0)
    {
      gw_command_run (commands[i], invocation, error);
      return;
    }
  if (first == NULL)
    gw_usage_error (error, _ ("Name a command. See “%s --help”."), g_get_prgname ());
  else if (g_str_equal (first, "--help") || g_str_equal (first, "-h"))
    print_help (invocation->writer);
  else if (g_str_equal (first, "--version"))
    gw_write_text (invocation->writer, GW_CLI_VERSION);
  else
    gw_usage_error (error, _ ("“%s” is not a command. See “%s --help”."), first, g_get_prgname ());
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
  g_autoptr (GwWriter) writer = gw_writer_new (output, NULL);
  g_autoptr (GError) error = NULL;
  GwInvocation invocation = { NULL, g_strdupv (argv + MIN (argc, 1)), output, writer };

  dispatch (&invocation, &error);
  g_strfreev (invocation.arguments);
  if (error == NULL && !gw_writer_finish (writer, &error))
    gw_blame_output (&error);
  if (error == NULL)
    return invocation.answer_is_no ? 1 : 0;
  gw_report (error->message);
  return 2;
}
