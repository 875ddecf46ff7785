#include <glib/gi18n.h>

#include "cli/command.h"
#include "cli/making-flags.h"
#include "cli/map-output.h"
#include "core/generate/generator.h"

static char *
list_kinds (void)
{
  GString *kinds = g_string_new (NULL);

  for (guint i = 0; i < gw_n_generators; i++)
    g_string_append_printf (kinds, "%s%s", i > 0 ? ", " : "", gw_generators[i]->id);
  return g_string_free (kinds, FALSE);
}

static void
describe_kinds (GOptionContext *options)
{
  g_autoptr (GString) summary = g_string_new (g_option_context_get_summary (options));

  g_string_append_printf (summary, "\n\n%s", _ ("Kinds:"));
  for (guint i = 0; i < gw_n_generators; i++)
    g_string_append_printf (summary, "\n  %-12s%s", gw_generators[i]->id,
                            _ (gw_generators[i]->summary));
  g_option_context_set_summary (options, summary->str);
}

static const GwGenerator *
parse_kind (char **operands, GError **error)
{
  const GwGenerator *generator =
      g_strv_length (operands) == 1 ? gw_generator_find (operands[0]) : NULL;
  g_autofree char *kinds = list_kinds ();

  if (generator == NULL)
    gw_usage_error (error, _ ("Name one of these kinds of map: %s"), kinds);
  return generator;
}

static void
generate (GwInvocation *invocation, GError **error)
{
  g_autofree char *size_text = NULL, *seed_text = NULL, *path = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, (gpointer) &size_text,
      N_ ("The width and the height, in cells"), "WxH" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, (gpointer) &seed_text,
      N_ ("Which map of that kind and size; 1 if not given"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  gint64 width = 0, height = 0;
  guint64 seed = GW_DEFAULT_SEED;

  describe_kinds (invocation->options);
  g_option_context_add_main_entries (invocation->options, entries, NULL);
  gw_map_output_add_option (invocation->options, &path);

  char **operands = gw_invocation_parse_operands (invocation, error);
  const GwGenerator *generator = operands != NULL ? parse_kind (operands, error) : NULL;

  if (generator == NULL || !gw_parse_size (size_text, &width, &height, error)
      || !gw_parse_seed (seed_text, &seed, error))
    return;

  const GwMapWriter *writer = gw_map_output_find_writer (path, error);
  g_autoptr (GwMap) map =
      writer != NULL ? gw_generate (generator, (int) width, (int) height, (guint32) seed, error)
                     : NULL;

  if (map != NULL)
    gw_map_output_write (path, writer, map, error);
}

const GwCommand gw_generate_command = {
  .name = "generate",
  .operand = N_ ("KIND"),
  .summary = N_ ("Make a map from a seed"),
  .examples = "  gridwave-cli generate maze --size 41x31 -o maze.txt\n"
              "  gridwave-cli generate terrain --size 200x120 --seed 7 -o hills.gridwave\n",
  .run = generate,
};
