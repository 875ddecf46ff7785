/* Run by the build. Prints the man page's template with the version and an entry for each rule
 * filled in. */
#include "config.h"

#include <stdio.h>

#include "core/rules/rule-table.h"

/* Replaces @placeholder with a list such as "a, b or c". */
static void
fill_in_list (GString *text, const char *placeholder, const char *const *words,
              const char *conjunction)
{
  g_autoptr (GString) list = g_string_new (words[0]);

  for (guint i = 1; words[i] != NULL; i++)
    g_string_append_printf (list, "%s%s", words[i + 1] != NULL ? ", " : conjunction, words[i]);
  g_string_replace (text, placeholder, list->str, 0);
}

static char *
describe_courses (void)
{
  GString *text = g_string_new (NULL);

  for (GwCourse course = GW_COURSE_NONE + 1; course < GW_N_COURSES; course++)
  {
    g_autofree char *values = gw_course_list_values (course);

    g_string_append_printf (text, "%s sets %s.\n", gw_rule_get_choices (GW_RULE_COURSE)[course],
                            values);
  }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
append_entry (GString *entries, GwRule rule)
{
  const GwRuleInfo *info = gw_rule_get_info (rule);
  g_auto (GStrv) algorithms = gw_rule_list_algorithms (rule);

  if (info->kind == GW_RULE_KIND_SWITCH)
    g_string_append_printf (entries, ".TP\n.B --%s\n.TQ\n.B --no-%s\n", info->key, info->key);
  else
    g_string_append_printf (entries, ".TP\n.BI --%s \" %s\"\n", info->key, info->man_value);
  g_string_append_printf (entries, "%s\n", info->man_text);

  if (gw_rule_get_choices (rule) != NULL)
    fill_in_list (entries, "@CHOICES@", gw_rule_get_choices (rule), " or ");
  fill_in_list (entries, "@ALGORITHMS@", (const char *const *) algorithms, " and ");
}

int
main (int argc, char **argv)
{
  g_autofree char *template = NULL;

  if (argc != 2 || !g_file_get_contents (argv[1], &template, NULL, NULL))
  {
    g_printerr ("Usage: make-man-page TEMPLATE\n");
    return EXIT_FAILURE;
  }

  g_autoptr (GString) page = g_string_new (template);
  g_autoptr (GString) entries = g_string_new (NULL);
  g_autofree char *courses = describe_courses ();

  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
    append_entry (entries, rule);
  g_string_replace (entries, "@COURSES@", courses, 0);
  /* A bare - is a hyphen to roff, and could not be pasted into a shell. */
  g_string_replace (entries, "-", "\\-", 0);

  g_string_replace (page, "@RULES@\n", entries->str, 0);
  g_string_replace (page, "@VERSION@", GW_VERSION, 0);
  return fputs (page->str, stdout) != EOF && fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
