#include "cli/rule-flags.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "cli/command.h"

typedef struct
{
  char *value;
  gboolean on, off;  /* for a switch */
  char *option_text; /* kept here because GOptionContext does not copy it */
} Flag;

struct GwRuleFlags
{
  Flag rules[GW_N_RULES];
};

static void
add_option (GOptionContext *options, GOptionEntry entry)
{
  g_option_context_add_main_entries (options, (GOptionEntry[]){ entry, G_OPTION_ENTRY_NULL }, NULL);
}

static void
add_rule_option (GOptionContext *options, Flag *flag, GwRule rule)
{
  const GwRuleInfo *info = gw_rule_get_info (rule);
  const char *key = info->key, *help = info->help;

  if (info->kind == GW_RULE_KIND_SWITCH)
  {
    flag->option_text = g_strconcat ("no-", key, NULL);
    add_option (options, (GOptionEntry){ key, 0, 0, G_OPTION_ARG_NONE, &flag->on, help });
    add_option (options, (GOptionEntry){ flag->option_text, 0, 0, G_OPTION_ARG_NONE, &flag->off,
                                         info->help_off });
    return;
  }
  /* The bash completion reads the choices from this. */
  if (help == NULL)
    help = flag->option_text = g_strjoinv (" | ", (char **) gw_rule_get_choices (rule));
  add_option (options, (GOptionEntry){ key, 0, 0, G_OPTION_ARG_STRING, (gpointer) &flag->value,
                                       help, N_ ("VALUE") });
}

static void
describe_courses (GOptionContext *options)
{
  g_autoptr (GString) text = g_string_new (_ ("What each course sets:"));

  for (GwCourse course = GW_COURSE_NONE + 1; course < GW_N_COURSES; course++)
  {
    g_autofree char *values = gw_course_list_values (course);

    g_string_append_printf (text, "\n  %-10s%s", gw_rule_get_choices (GW_RULE_COURSE)[course],
                            values);
  }
  g_string_append_printf (text, "\n\n%s", g_option_context_get_description (options));
  g_option_context_set_description (options, text->str);
}

GwRuleFlags *
gw_rule_flags_new (GOptionContext *options)
{
  GwRuleFlags *flags = g_new0 (GwRuleFlags, 1);

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    add_rule_option (options, &flags->rules[rule], rule);
  describe_courses (options);
  return flags;
}

void
gw_rule_flags_free (GwRuleFlags *flags)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    g_free (flags->rules[rule].value);
    g_free (flags->rules[rule].option_text);
  }
  g_free (flags);
}

/* NULL if the flag was not given. */
static const char *
get_value (const GwRuleFlags *flags, GwRule rule)
{
  const Flag *flag = &flags->rules[rule];

  if (flag->off)
    return "false";
  return flag->on ? "true" : flag->value;
}

/* If the file's choice of @rule is the cause of @refusal, says so and gives a flag that overrules
 * it. */
static char *
suggest_flag (const GwMap *map, GwRule rule, const GError *refusal)
{
  GwRules changed = map->rules;
  g_autoptr (GError) remaining = NULL;

  /* The default algorithm is not suggested, because it does not promise the least cost. */
  gw_rules_set (&changed, rule,
                rule == GW_RULE_ALGORITHM ? gw_algorithm_get_general_purpose ()->id : NULL, NULL);
  if (!gw_rules_check (&changed, map->grid, &remaining)
      && g_str_equal (remaining->message, refusal->message))
    return NULL;

  const char *key = gw_rule_get_key (rule);
  g_autofree char *own = gw_rules_get (&map->rules, rule), *other = gw_rules_get (&changed, rule);
  g_autofree char *flag =
      gw_rule_get_info (rule)->kind == GW_RULE_KIND_SWITCH
          ? g_strconcat (g_str_equal (other, "true") ? "--" : "--no-", key, NULL)
          : g_strconcat ("--", key, " ", other, NULL);

  /* Translators: a rule, its value, and a flag such as --diagonals both-open. */
  return g_strdup_printf (_ ("The map’s file sets %s=%s, which %s overrules."), key, own, flag);
}

static gboolean
check_rules (const GwRuleFlags *flags, const GwMap *map, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autofree char *advice = NULL;

  if (gw_rules_check (&map->rules, map->grid, &refusal))
    return TRUE;
  /* The rules are tried from the last, so that another algorithm is the last resort. */
  for (int rule = GW_N_RULES - 1; rule >= 0 && advice == NULL; rule--)
    if (gw_rules_is_chosen (&map->rules, (GwRule) rule) && get_value (flags, (GwRule) rule) == NULL)
      advice = suggest_flag (map, (GwRule) rule, refusal);
  gw_append_sentence (&refusal->message, advice);
  g_propagate_error (error, g_steal_pointer (&refusal));
  return FALSE;
}

static void
report_unused (const GwRuleFlags *flags, const GwRules *rules)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    const char *reason = gw_rules_explain_unused (rules, rule);

    /* A flag such as --no-bidirectional gets no notice. The search refuses the rule's other values,
     * so the flag may be there to overrule the file. */
    if (reason == NULL || get_value (flags, rule) == NULL
        || gw_rule_get_info (rule)->refuse != NULL)
      continue;

    g_autofree char *fact =
        gw_rule_get_info (rule)->explain_idle != NULL
            ? g_strdup_printf (_ ("--%s has no effect."), gw_rule_get_key (rule))
            /* Translators: a rule such as ties, and a search such as bfs. The reason follows. */
            : g_strdup_printf (_ ("--%s does not affect %s."), gw_rule_get_key (rule),
                               rules->algorithm->id);
    g_autofree char *notice = gw_join_sentences (fact, reason);

    gw_report (notice);
  }
}

gboolean
gw_rule_flags_promise_least_cost (const GwRuleFlags *flags, gboolean by_default)
{
  const char *value = get_value (flags, GW_RULE_ALGORITHM);
  GwRules rules = { 0 };

  if (value == NULL || !gw_rules_set (&rules, GW_RULE_ALGORITHM, value, NULL))
    return by_default;
  return gw_rules_promise_least_cost (&rules);
}

gboolean
gw_rule_flags_apply (const GwRuleFlags *flags, GwMap *map, GError **error)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    const char *value = get_value (flags, rule);

    if (value != NULL && !gw_rules_set (&map->rules, rule, value, error))
    {
      g_prefix_error (error, "--%s: ", gw_rule_get_key (rule));
      return FALSE;
    }
  }
  if (!check_rules (flags, map, error))
    return FALSE;
  if (map->rules.radius.metres > 0 && !gw_scale_check_lengths (&map->scale, error))
  {
    g_prefix_error (error,
                    "%s: ", get_value (flags, GW_RULE_RADIUS) != NULL ? "--radius" : "radius");
    return FALSE;
  }
  report_unused (flags, &map->rules);
  return TRUE;
}
