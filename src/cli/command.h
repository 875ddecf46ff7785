/* One constant descriptor for each command, and what the commands share. The table is in main.c. */
#pragma once

#include <gio/gio.h>

#include "base/error.h"

typedef enum
{
  GW_EXIT_SUCCESS,
  GW_EXIT_NO_PATH,
  GW_EXIT_LENGTHS_DIFFER = GW_EXIT_NO_PATH,
  GW_EXIT_ERROR,
} GwExitStatus;

typedef struct
{
  GOptionContext *options; /* has the summary, the examples, --help and --version already */
  char **arguments;        /* from the command's name on */
  GOutputStream *output;
  gboolean wants_help, wants_version;
} GwInvocation;

typedef struct
{
  const char *name;
  const char *operand;  /* untranslated */
  const char *summary;  /* untranslated */
  const char *examples; /* an indented line each */
  /* Sets @error when it returns GW_EXIT_ERROR. */
  GwExitStatus (*run) (GwInvocation *invocation, GError **error);
} GwCommand;

extern const GwCommand gw_solve_command;
extern const GwCommand gw_trace_command;
extern const GwCommand gw_scenarios_command;
extern const GwCommand gw_render_command;
extern const GwCommand gw_generate_command;
extern const GwCommand gw_convert_command;

/* @arguments starts with the command's name. */
GwExitStatus gw_command_run (const GwCommand *command, char **arguments, GOutputStream *output,
                             GError **error);

/* Parses the options that a command has added, and returns its one operand. NULL means that the
 * command should return *@status at once: after bad usage, --help or --version. */
const char *gw_invocation_parse (GwInvocation *invocation, GwExitStatus *status, GError **error);

/* The same for any number of operands, which the invocation owns. */
char **gw_invocation_parse_operands (GwInvocation *invocation, GwExitStatus *status,
                                     GError **error);

GwExitStatus gw_print_text (GOutputStream *output, const char *text, GError **error);
GwExitStatus gw_print_version (GOutputStream *output, GError **error);

#define gw_usage_error(error, ...) gw_fail (error, GW_ERROR_INVALID, __VA_ARGS__)

/* Says that @error came from writing the results, unless it is one of our own. */
GwExitStatus gw_fail_output (GError **error);

/* A line on standard error, after the program's name. */
void gw_report (const char *message);
