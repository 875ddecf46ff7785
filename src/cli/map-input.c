#include "config.h"

#include "cli/map-input.h"

#include <glib/gi18n.h>

#include "cli/advice.h"
#include "cli/input.h"
#include "formats/sheet/legend-notices.h"

static void
notice_idle_flag (GwLoadedMap *loaded, const char *flag, gboolean is_given, gboolean applies)
{
  if (is_given && !applies)
    g_ptr_array_add (loaded->notices,
                     g_strdup_printf (_ ("--%s makes no difference to this kind of file."), flag));
}

static void
notice_idle_flags (GwLoadedMap *loaded, const GwReadingFlags *flags)
{
  gboolean is_picture = loaded->sheet != NULL && loaded->sheet->is_picture;
  gboolean has_symbols = loaded->sheet != NULL && !is_picture;
  gboolean is_text = gw_range_is_set (loaded->part.lines);

  notice_idle_flag (loaded, "walls", flags->walls != NULL, has_symbols);
  notice_idle_flag (loaded, "terrain", flags->terrain, has_symbols);
  notice_idle_flag (loaded, "legend", flags->legend != NULL, has_symbols);
  notice_idle_flag (loaded, "lines", flags->lines != NULL, is_text);
  notice_idle_flag (loaded, "columns", flags->columns != NULL, is_text);
  notice_idle_flag (loaded, "split", flags->split != NULL, is_text);
  notice_idle_flag (loaded, "threshold", flags->threshold != NULL, is_picture);
  notice_idle_flag (loaded, "cell-pixels", flags->cell_pixels != NULL, is_picture);
  notice_idle_flag (loaded, "layer", flags->layer != NULL, loaded->layers->len > 0);
}

static void
notice_one_is_wall (GwLoadedMap *loaded, const GwLegend *legend, const GwChoices *choices)
{
  const GwSheet *sheet = loaded->sheet;
  int one = gw_sheet_find (sheet, "1"), zero = gw_sheet_find (sheet, "0");

  if (!sheet->assumes_one_is_wall || legend->roles[one] != GW_WALL || choices->has_other_role
      || gw_choices_get_role (choices, "1") != GW_ROLE_UNKNOWN
      || gw_choices_get_role (choices, "0") == GW_OPEN)
    return;

  const char *other = zero >= 0 ? sheet->symbols[zero].text : "0";

  g_ptr_array_add (
      loaded->notices,
      g_strdup_printf (_ ("Each %s was read as a wall. If the walls are %s, use --walls %s."),
                       sheet->symbols[one].text, other, other));
}

/* @threshold is negative where the picture's own holds. */
static gboolean
apply_legend (GwLoadedMap *loaded, GwText content, const GwChoices *choices, int threshold,
              gboolean weighs_costs, GError **error)
{
  const GwSheet *sheet = loaded->sheet;
  GwLegend legend;

  gw_legend_choose (&legend, sheet, choices);
  if (sheet->is_picture && threshold >= 0)
    gw_legend_set_threshold (&legend, threshold);
  if (!sheet->is_picture
      && !gw_check_symbols (content, loaded, &legend, choices, weighs_costs, error))
    return FALSE;

  const GwSymbol *cost = gw_legend_find_lost_cost (&legend, sheet, choices);

  if (cost != NULL && weighs_costs)
    return gw_refuse_lost_cost (content, loaded, &legend, choices, cost, error);
  if (cost != NULL)
    g_ptr_array_add (loaded->notices,
                     g_strdup (_ ("The numbers were read as open cells, not as terrain. If they "
                                  "are costs, add --terrain.")));
  notice_one_is_wall (loaded, &legend, choices);
  gw_legend_add_notices (&legend, sheet, choices, loaded->notices);
  loaded->map = gw_sheet_build_map (sheet, &legend, error);
  return loaded->map != NULL;
}

static GwLoadedMap *
load (const char *path, const GwChoices *choices, int threshold, gboolean weighs_costs,
      GError **error)
{
  g_autoptr (GFile) file = g_str_equal (path, "-") ? NULL : g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = gw_input_read (path, error);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GwLoadedMap) loaded =
      bytes != NULL ? gw_map_scan (bytes, file, choices, NULL, &cause) : NULL;

  if (cause != NULL)
    gw_refuse_file (cause, choices, error);
  if (loaded == NULL
      || (loaded->question.kind != GW_ASKS_NOTHING
          && !gw_refuse_with_answers (&loaded->question, error))
      || (loaded->sheet != NULL
          && !apply_legend (loaded, gw_text_from_bytes (bytes), choices, threshold, weighs_costs,
                            error)))
    return NULL;
  return g_steal_pointer (&loaded);
}

GwLoadedMap *
gw_input_load_map (const char *path, const GwReadingFlags *flags, GwMapUse use, GError **error)
{
  g_auto (GwChoices) choices = { .replaces_start = use.replaces_start,
                                 .replaces_end = use.replaces_end };
  int threshold = -1;

  if (!gw_reading_flags_parse (flags, &choices, &threshold, error))
    return NULL;

  GwLoadedMap *loaded = load (path, &choices, threshold, use.weighs_costs, error);

  if (loaded == NULL)
  {
    gw_input_blame (path, error);
    return NULL;
  }
  gw_input_add_companions (loaded->companions);
  notice_idle_flags (loaded, flags);
  gw_input_report (path, loaded->notices);
  g_ptr_array_set_size (loaded->notices, 0);
  return loaded;
}
