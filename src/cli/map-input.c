#include "cli/map-input.h"

#include <glib/gi18n.h>

#include "cli/advice.h"
#include "cli/input.h"
#include "formats/sheet/legend-notices.h"

static void
add_notice_if_unused (GwLoadedMap *loaded, const char *flag, gboolean is_given, gboolean applies)
{
  if (is_given && !applies)
    gw_add_notice (loaded->notices, _ ("--%s makes no difference to this kind of file."), flag);
}

static void
add_unused_flag_notices (GwLoadedMap *loaded, const GwReadingFlags *flags)
{
  gboolean is_picture = loaded->sheet != NULL && loaded->sheet->is_picture;
  gboolean has_symbols = loaded->sheet != NULL && !is_picture;
  gboolean is_text = gw_range_is_set (loaded->part.lines);

  add_notice_if_unused (loaded, "walls", flags->walls != NULL, has_symbols);
  add_notice_if_unused (loaded, "terrain", flags->terrain, has_symbols);
  add_notice_if_unused (loaded, "legend", flags->legend != NULL, has_symbols);
  add_notice_if_unused (loaded, "lines", flags->lines != NULL, is_text);
  add_notice_if_unused (loaded, "columns", flags->columns != NULL, is_text);
  add_notice_if_unused (loaded, "split", flags->split != NULL, is_text);
  add_notice_if_unused (loaded, "threshold", flags->threshold != NULL, is_picture);
  add_notice_if_unused (loaded, "cell-pixels", flags->cell_pixels != NULL, is_picture);
  add_notice_if_unused (loaded, "layer", flags->layer != NULL, loaded->layers->len > 0);
}

static void
add_one_is_wall_notice (GwLoadedMap *loaded, const GwLegend *legend, const GwChoices *choices)
{
  const GwSheet *sheet = loaded->sheet;
  int one = gw_sheet_find (sheet, "1"), zero = gw_sheet_find (sheet, "0");

  if (!sheet->assumes_one_is_wall || legend->roles[one] != GW_WALL || choices->has_other_role
      || gw_choices_get_role (choices, "1") != GW_ROLE_UNKNOWN
      || gw_choices_get_role (choices, "0") == GW_OPEN)
    return;

  const char *other = zero >= 0 ? sheet->symbols[zero].text : "0";

  gw_add_notice (loaded->notices,
                 _ ("Each %s was read as a wall. If the walls are %s, use --walls %s."),
                 sheet->symbols[one].text, other, other);
}

/* A negative @threshold keeps the one that was found for the picture. */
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
    gw_add_notice (loaded->notices,
                   _ ("The numbers were read as open cells, not as terrain. If they "
                      "are costs, add --terrain."));
  add_one_is_wall_notice (loaded, &legend, choices);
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
      bytes != NULL ? gw_map_file_read (bytes, file, choices, NULL, &cause) : NULL;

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
    gw_blame_file (path, error);
    return NULL;
  }
  gw_input_add_companions (loaded->companions);
  add_unused_flag_notices (loaded, flags);
  gw_warn_each_about_file (path, loaded->notices);
  g_ptr_array_set_size (loaded->notices, 0);
  return loaded;
}
