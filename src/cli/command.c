#include "cli/command.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/wording.h"

void
gw_report (const char *message)
{
  /* It may quote a file's name or an argument, which must not steer the terminal. */
  g_autofree char *line = gw_plain_line (message, strlen (message));

  /* g_printerr() would turn quotes and symbols into question marks where no locale is set. */
  (void) fprintf (stderr, "%s: %s\n", g_get_prgname (), line);
}

void
gw_blame_output (GError **error)
{
  if ((*error)->domain != GW_ERROR)
    g_prefix_error (error, "%s: ", _ ("standard output"));
}

void
gw_command_run (const GwCommand *command, GwInvocation *invocation, GError **error)
{
  g_autofree char *examples = g_strdup_printf ("%s\n%s", _ ("Examples:"), command->examples);
  g_autoptr (GOptionContext) options = g_option_context_new (_ (command->operand));
  const GOptionEntry entries[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &invocation->wants_help, N_ ("Show this help") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &invocation->wants_version, N_ ("Show the version") },
    G_OPTION_ENTRY_NULL,
  };

  /* GLib's own --help exits with success whether or not it could be written. */
  g_option_context_set_help_enabled (options, FALSE);
  g_option_context_set_summary (options, _ (command->summary));
  g_option_context_set_description (options, examples);
  g_option_context_add_main_entries (options, entries, NULL);
  invocation->options = options;
  invocation->needs_second_operand = command->has_second_operand;
  command->run (invocation, error);
}

static void
print_help (const GwInvocation *invocation)
{
  g_autofree char *generic = g_option_context_get_help (invocation->options, FALSE, NULL);
  g_autofree char *name = g_strdup_printf ("%s %s", g_get_prgname (), invocation->arguments[0]);
  g_autoptr (GString) help = g_string_new (generic);

  /* GLib's usage line knows nothing of commands. */
  g_string_replace (help, g_get_prgname (), name, 1);
  gw_write_text (invocation->writer, help->str);
}

char **
gw_invocation_parse_operands (GwInvocation *invocation, GError **error)
{
  if (!g_option_context_parse_strv (invocation->options, &invocation->arguments, error))
    return NULL;

  char **operands = invocation->arguments + 1;

  if (g_strcmp0 (operands[0], "--") == 0)
    operands++;
  if (invocation->wants_help)
    print_help (invocation);
  else if (invocation->wants_version)
    gw_write_text (invocation->writer, GW_CLI_VERSION);
  else
    return operands;
  return NULL;
}

static const char *
take_two_operands (GwInvocation *invocation, char **operands, GError **error)
{
  if (g_strv_length (operands) != 2
      || (g_str_equal (operands[0], "-") && g_str_equal (operands[1], "-")))
    return gw_fail_null (
        error, GW_ERROR_INVALID,
        _ ("Name two files. One of them may be - for standard input. See “%s %s --help”."),
        g_get_prgname (), invocation->arguments[0]);
  invocation->second_operand = operands[1];
  return operands[0];
}

const char *
gw_invocation_take_file (GwInvocation *invocation, char **operands, GError **error)
{
  if (operands == NULL)
    return NULL;
  if (invocation->needs_second_operand)
    return take_two_operands (invocation, operands, error);
  if (g_strv_length (operands) == 1)
    return operands[0];
  return gw_fail_null (error, GW_ERROR_INVALID,
                       _ ("Name one file, or - for standard input. See “%s %s --help”."),
                       g_get_prgname (), invocation->arguments[0]);
}

const char *
gw_invocation_parse (GwInvocation *invocation, GError **error)
{
  return gw_invocation_take_file (invocation, gw_invocation_parse_operands (invocation, error),
                                  error);
}
