#include "config.h"

#include "cli/query.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "core/error.h"
#include "formats/map-file.h"
#include "formats/marker.h"

typedef struct
{
  char *value;
  gboolean on, off; /* for a rule that is true or false */
} RuleFlag;

typedef struct
{
  char *from, *to;
  RuleFlag rules[GW_N_RULES];
  GPtrArray *strings; /* that the option entries point to */
} Flags;

/* A rule that is a choice from a list needs none: its help lists the choices. */
static const char *const rule_help[GW_N_RULES] = {
  [GW_RULE_BIDIRECTIONAL] = N_ ("Search from both ends at once"),
  [GW_RULE_ORDER] = N_ ("The order of neighbours, such as up,right,down,left"),
  [GW_RULE_HEURISTIC_WEIGHT] = N_ ("What the heuristic is multiplied by, from 0 to 10"),
};

static void
clear_flags (Flags *flags)
{
  g_free (flags->from);
  g_free (flags->to);
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    g_free (flags->rules[rule].value);
  g_ptr_array_unref (flags->strings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, clear_flags)

static const char *
keep (Flags *flags, char *string)
{
  g_ptr_array_add (flags->strings, string);
  return string;
}

static void
add_option (GOptionContext *options, GOptionEntry entry)
{
  g_option_context_add_main_entries (options, (GOptionEntry[]){ entry, G_OPTION_ENTRY_NULL },
                                     GETTEXT_PACKAGE);
}

static void
add_rule_option (GOptionContext *options, Flags *flags, GwRule rule)
{
  const char *key = gw_rule_get_key (rule), *help = rule_help[rule];
  const char *const *choices = gw_rule_get_choices (rule);
  RuleFlag *flag = &flags->rules[rule];

  if (choices != NULL && g_strv_contains (choices, "true"))
  {
    const char *negated = keep (flags, g_strconcat ("no-", key, NULL));

    add_option (options, (GOptionEntry){ key, 0, 0, G_OPTION_ARG_NONE, &flag->on, help });
    add_option (options, (GOptionEntry){ negated, 0, 0, G_OPTION_ARG_NONE, &flag->off,
                                         N_ ("Turn that off, if the file turns it on") });
    return;
  }
  if (help == NULL && choices != NULL)
    help = keep (flags, g_strjoinv (" | ", (char **) choices));
  add_option (options, (GOptionEntry){ key, 0, 0, G_OPTION_ARG_STRING, (gpointer) &flag->value,
                                       help, N_ ("VALUE") });
}

static void
add_options (GOptionContext *options, Flags *flags)
{
  add_option (options,
              (GOptionEntry){ "from", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->from,
                              N_ ("The start’s column and row, from 0,0 at the top left"), "X,Y" });
  add_option (options, (GOptionEntry){ "to", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->to,
                                       N_ ("The end’s column and row"), "X,Y" });
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    add_rule_option (options, flags, rule);
}

static GwLoadedMap *
load (const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
  {
    g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);

    return gw_map_load_stream (input, NULL, error);
  }

  g_autoptr (GFile) file = g_file_new_for_path (path);

  return gw_map_load (file, NULL, error);
}

static GwMap *
load_and_report (const char *path, GError **error)
{
  g_autofree char *name =
      g_str_equal (path, "-") ? g_strdup (_ ("standard input")) : g_filename_display_name (path);
  g_autoptr (GwLoadedMap) loaded = load (path, error);

  if (loaded == NULL)
  {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }
  for (guint i = 0; i < loaded->notices->len; i++)
  {
    g_autofree char *notice = g_strconcat (name, ": ", loaded->notices->pdata[i], NULL);

    gw_report (notice);
  }
  return g_steal_pointer (&loaded->map);
}

static gboolean
apply_rules (const Flags *flags, GwRules *rules, GError **error)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    const RuleFlag *flag = &flags->rules[rule];
    const char *value = flag->on ? "true" : flag->value;

    if (flag->off)
      value = "false";
    if (value != NULL && !gw_rules_set (rules, rule, value, error))
    {
      g_prefix_error (error, "--%s: ", gw_rule_get_key (rule));
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
apply_marker (const char *flag, const char *value, const GwGrid *grid, GwPoint *marker,
              GError **error)
{
  if (value == NULL || gw_marker_parse (value, grid, marker, error))
    return TRUE;
  g_prefix_error (error, "%s: ", flag);
  return FALSE;
}

static gboolean
check_markers (const GwMap *map, GError **error)
{
  gboolean has_start = gw_point_is_somewhere (map->start);
  gboolean has_end = gw_point_is_somewhere (map->end);
  const char *message = _ ("The map has no start or end. Give them with --from X,Y and --to X,Y.");

  if (has_start && has_end)
    return TRUE;
  if (has_start)
    message = _ ("The map has no end. Give one with --to X,Y.");
  else if (has_end)
    message = _ ("The map has no start. Give one with --from X,Y.");
  g_set_error_literal (error, GW_ERROR, GW_ERROR_INVALID, message);
  return FALSE;
}

GwMap *
gw_query_load (GwInvocation *invocation, GwExitStatus *status, GError **error)
{
  g_auto (Flags) flags = { .strings = g_ptr_array_new_with_free_func (g_free) };

  add_options (invocation->options, &flags);

  const char *path = gw_invocation_parse (invocation, status, error);
  g_autoptr (GwMap) map = path != NULL ? load_and_report (path, error) : NULL;

  if (map == NULL || !apply_rules (&flags, &map->rules, error)
      || !apply_marker ("--from", flags.from, map->grid, &map->start, error)
      || !apply_marker ("--to", flags.to, map->grid, &map->end, error)
      || !check_markers (map, error))
    return NULL;
  return g_steal_pointer (&map);
}
