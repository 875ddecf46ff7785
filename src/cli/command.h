/* One constant descriptor for each command, and what the commands share. The table is in main.c. */
#pragma once

#include "config.h"

#include "base/error.h"
#include "formats/io/writer.h"

typedef struct
{
  GOptionContext *options; /* has the summary, the examples, --help and --version already */
  char **arguments;        /* from the command's name on */
  GOutputStream *output;
  GwWriter *writer; /* on @output. main() finishes it, and reports a failure to write */
  gboolean wants_help, wants_version;
  gboolean needs_second_operand;
  const char *second_operand; /* once it has been parsed */
  gboolean answer_is_no;      /* no path, other lengths or a wrong list: the exit status is 1 */
} GwInvocation;

typedef struct
{
  const char *name;
  const char *operand; /* untranslated */
  gboolean has_second_operand;
  const char *summary;  /* untranslated */
  const char *examples; /* an indented line each */
  void (*run) (GwInvocation *invocation, GError **error);
} GwCommand;

extern const GwCommand gw_solve_command;
extern const GwCommand gw_trace_command;
extern const GwCommand gw_check_command;
extern const GwCommand gw_scenarios_command;
extern const GwCommand gw_render_command;
extern const GwCommand gw_worksheet_command;
extern const GwCommand gw_generate_command;
extern const GwCommand gw_convert_command;

void gw_command_run (const GwCommand *command, GwInvocation *invocation, GError **error);

/* Parses the options that a command has added, and returns its first operand. NULL means that the
 * command should return at once: after bad usage, --help or --version. */
const char *gw_invocation_parse (GwInvocation *invocation, GError **error);

/* The same for any number of operands, which the invocation owns. */
char **gw_invocation_parse_operands (GwInvocation *invocation, GError **error);

/* Returns the first of @operands, if the command takes that many. They may be NULL. */
const char *gw_invocation_take_file (GwInvocation *invocation, char **operands, GError **error);

#define GW_CLI_VERSION "gridwave-cli " GW_VERSION "\n"

#define gw_usage_error(error, ...) gw_fail (error, GW_ERROR_INVALID, __VA_ARGS__)

/* Says that @error came from writing the results, unless it is one of our own. */
void gw_blame_output (GError **error);

/* A line on standard error, after the program's name. */
void gw_report (const char *message);
