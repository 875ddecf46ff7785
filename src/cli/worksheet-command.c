#include <glib/gi18n.h>

#include "cli/making-flags.h"
#include "cli/output.h"
#include "cli/query.h"
#include "core/generate/generator.h"
#include "export/picture-format.h"
#include "export/worksheet.h"
#include "formats/io/file-identity.h"

typedef struct
{
  char *output, *key, *steps, *variants, *size, *seed;
} Flags;

static void
clear_flags (Flags *flags)
{
  g_free (flags->output);
  g_free (flags->key);
  g_free (flags->steps);
  g_free (flags->variants);
  g_free (flags->size);
  g_free (flags->seed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, clear_flags)

static gboolean
check_outputs (const Flags *flags, GError **error)
{
  if (flags->output == NULL || gw_picture_format_find (flags->output) != &gw_pdf_picture)
    return gw_usage_error (error, _ ("Name the worksheet with -o, ending in .pdf."));
  if (flags->key == NULL)
    return TRUE;

  g_autoptr (GPtrArray) sheet = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFile) key = g_file_new_for_path (flags->key);

  g_ptr_array_add (sheet, g_file_new_for_path (flags->output));
  if (gw_picture_format_find (flags->key) != &gw_pdf_picture || g_file_equal (key, sheet->pdata[0])
      || gw_file_is_among (key, sheet, NULL))
    return gw_usage_error (error, _ ("Give --key a file of its own, ending in .pdf."));
  return TRUE;
}

/* A count that is too large is left for the worksheet to refuse, with its limit. */
static gboolean
read_count (const char *flag, const char *text, guint *count, GError **error)
{
  guint64 number = 0;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT64, &number, NULL))
    return gw_usage_error (error, _ ("%s takes a whole number, from 1."), flag);
  *count = (guint) MIN (number, G_MAXUINT);
  return TRUE;
}

/* Returns an empty map that holds the rules. */
static GwMap *
read_variants (const Flags *flags, const GwQuery *query, char **operands, GwVariants *variants,
               GError **error)
{
  gint64 width = 0, height = 0;
  guint64 seed = GW_DEFAULT_SEED;
  g_autoptr (GwMap) map = NULL;

  if (operands[0] != NULL || query->from != NULL || query->to != NULL)
    return gw_fail_null (error, GW_ERROR_INVALID,
                         _ ("--variants makes its own maps, so give no map, --from or --to."));
  if (!read_count ("--variants", flags->variants, &variants->count, error)
      || !gw_parse_size (flags->size, &width, &height, error)
      || !gw_parse_seed (flags->seed, &seed, error))
    return NULL;
  *variants = (GwVariants){ variants->count, (int) width, (int) height, (guint32) seed };
  map = gw_map_new_empty (1, 1, error);
  return map != NULL && gw_rule_flags_apply (query->rules, map, error) ? g_steal_pointer (&map)
                                                                       : NULL;
}

static GwMap *
read_map (const Flags *flags, const GwQuery *query, GwInvocation *invocation, char **operands,
          GError **error)
{
  if (flags->size != NULL || flags->seed != NULL)
    return gw_fail_null (error, GW_ERROR_INVALID, _ ("--size and --seed go with --variants."));
  return gw_query_read_map (query, gw_invocation_take_file (invocation, operands, error), TRUE,
                            error);
}

static gboolean
write_pages (const char *path, GwWorksheet *worksheet, gboolean is_key, GError **error)
{
  GwPages pages = gw_worksheet_get_pages (worksheet, is_key);

  return path == NULL || gw_output_write (path, gw_pages_write, &pages, error);
}

static void
make_worksheet (GwInvocation *invocation, GError **error)
{
  g_auto (Flags) flags = { 0 };
  GwWorksheetOrder order = { 0 };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) &flags.output,
      N_ ("The .pdf for the students"), N_ ("FILE") },
    { "key", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &flags.key,
      N_ ("Also write the same pages with the answers"), N_ ("FILE") },
    { "steps", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags.steps,
      N_ ("Ask for only this many steps"), "N" },
    { "no-note", 0, 0, G_OPTION_ARG_NONE, &order.hides_note, N_ ("Leave out the map’s note") },
    { "variants", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags.variants,
      N_ ("In place of a map, make this many, a page each"), "N" },
    { "size", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags.size,
      N_ ("The width and the height of the variants"), "WxH" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags.seed,
      N_ ("Which set of variants; 1 if not given"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GwQuery) query = { 0 };
  char **operands = gw_query_parse (&query, invocation, entries, error);

  if (operands == NULL || !check_outputs (&flags, error)
      || !read_count ("--steps", flags.steps, &order.n_steps, error))
    return;

  g_autoptr (GwMap) map = flags.variants != NULL
                              ? read_variants (&flags, &query, operands, &order.variants, error)
                              : read_map (&flags, &query, invocation, operands, error);

  order.map = map;

  g_autoptr (GwWorksheet) worksheet = map != NULL ? gw_worksheet_new (&order, NULL, error) : NULL;

  if (worksheet != NULL && write_pages (flags.output, worksheet, FALSE, error))
    write_pages (flags.key, worksheet, TRUE, error);
}

const GwCommand gw_worksheet_command = {
  .name = "worksheet",
  .operand = N_ ("[MAP]"),
  .summary = N_ ("Make a search to work on paper, and its key"),
  .examples = "  gridwave-cli worksheet maze.txt --steps 10 -o sheet.pdf --key key.pdf\n"
              "  gridwave-cli worksheet --variants 30 --size 7x5 -o sheet.pdf --key key.pdf\n",
  .run = make_worksheet,
};
