#include "config.h"

#include "cli/map-input.h"

#include <glib/gi18n.h>

#include "cli/input.h"
#include "core/error.h"
#include "formats/legend.h"
#include "formats/map-file.h"

void
gw_input_flags_add (GwInputFlags *flags, GOptionContext *options)
{
  /* A file name's bytes are taken as they are, so a symbol such as █ survives the C locale. */
  const GOptionEntry entries[] = {
    { "walls", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &flags->walls,
      N_ ("The symbols or numbers that are walls; the others are open"), "A,B,..." },
    { "terrain", 0, 0, G_OPTION_ARG_NONE, &flags->terrain,
      N_ ("Read the numbers 1 to 9 as terrain costs"), NULL },
    { "cell-pixels", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->cell_pixels,
      N_ ("How many pixels wide a picture’s cells are, or auto"), "N" },
    { "layer", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &flags->layer,
      N_ ("The layer of a Tiled map that has the walls"), N_ ("NAME") },
    { "threshold", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->threshold,
      N_ ("The darkest grey, from 0 to 255, that is open in a picture"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (options, entries, GETTEXT_PACKAGE);
}

void
gw_input_flags_clear (GwInputFlags *flags)
{
  g_free (flags->walls);
  g_free (flags->threshold);
  g_free (flags->cell_pixels);
  g_free (flags->layer);
}

static gboolean
check_flags (const GwInputFlags *flags, gint64 *threshold, GError **error)
{
  if (flags->walls != NULL && !g_utf8_validate (flags->walls, -1, NULL))
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, "--walls: %s",
                 _ ("The symbols must be UTF-8 text."));
  else if (flags->threshold != NULL
           && !g_ascii_string_to_signed (flags->threshold, 10, 0, GW_N_GREYS - 1, threshold, NULL))
  {
    g_set_error (error, GW_ERROR, GW_ERROR_INVALID, _ ("“%s” is not a grey level from 0 to 255."),
                 flags->threshold);
    g_prefix_error (error, "--threshold: ");
  }
  else
    return TRUE;
  return FALSE;
}

static void
add_notice (GwLoadedMap *loaded, const char *text)
{
  g_ptr_array_add (loaded->notices, g_strdup (text));
}

static void
notice_idle_flags (GwLoadedMap *loaded, const GwInputFlags *flags)
{
  gboolean is_picture = loaded->sheet != NULL && loaded->sheet->is_picture;

  if (flags->threshold != NULL && !is_picture)
    add_notice (loaded, _ ("--threshold makes no difference, since this is not a picture."));
  if (flags->walls != NULL && is_picture)
    add_notice (loaded, _ ("--walls makes no difference to a picture. Use --threshold."));
  if (flags->walls != NULL && loaded->is_native)
    add_notice (loaded, _ ("--walls makes no difference to a .gridwave file."));
  if (flags->terrain && (is_picture || loaded->is_native))
    add_notice (loaded, _ ("--terrain makes no difference to a picture or a .gridwave file."));
}

static gboolean
has_costly_digit (const GwSheet *sheet)
{
  for (char digit[] = "2"; *digit <= '9'; ++*digit)
    if (gw_sheet_find (sheet, digit) >= 0)
      return TRUE;
  return FALSE;
}

static char *
advise (const GwSheet *sheet, const GwInputFlags *flags, const char *doubt)
{
  if (flags->terrain)
    return g_strdup_printf (
        /* Translators: %s is a sentence that says what is unclear. */
        _ ("%s Costs are whole numbers from 1 to 9. Name the walls with --walls A,B,…"), doubt);
  if (has_costly_digit (sheet))
    return g_strdup_printf (
        /* Translators: %s is a sentence that says what is unclear. */
        _ ("%s Name the walls with --walls A,B,…, and use --terrain if the numbers are costs."),
        doubt);
  /* Translators: %s is a sentence that says what is unclear. */
  return g_strdup_printf (_ ("%s Name the symbols that are walls with --walls A,B,…"), doubt);
}

static gboolean
apply_legend (GwLoadedMap *loaded, const GwInputFlags *flags, int threshold, GError **error)
{
  const GwSheet *sheet = loaded->sheet;
  GwLegend legend = sheet->legend;
  g_autoptr (GError) doubt = NULL;

  if (sheet->is_picture)
    gw_legend_set_threshold (&legend, flags->threshold != NULL ? threshold
                                                               : gw_legend_get_threshold (&legend));
  else if (flags->walls != NULL)
    gw_legend_set_walls (&legend, sheet, flags->walls, flags->terrain, loaded->notices);
  else if (flags->terrain)
    gw_legend_set_costs (&legend, sheet);
  else if (sheet->assumes_one_is_wall)
    add_notice (loaded, _ ("Each 1 was read as a wall. If the walls are 0, use --walls 0."));

  if (!gw_legend_check (&legend, sheet, &doubt))
  {
    g_autofree char *message = advise (sheet, flags, doubt->message);

    g_set_error_literal (error, GW_ERROR, GW_ERROR_AMBIGUOUS, message);
    return FALSE;
  }
  loaded->map = gw_sheet_build_map (sheet, &legend, error);
  return loaded->map != NULL;
}

static GwLoadedMap *
scan (const char *path, const GwInputFlags *flags, GError **error)
{
  g_autoptr (GBytes) bytes = gw_input_read (path, error);

  g_autoptr (GFile) file = g_str_equal (path, "-") ? NULL : g_file_new_for_path (path);
  GwChoices choices = { .walls = flags->walls,
                        .has_terrain = flags->terrain,
                        .layer = flags->layer };

  if (flags->cell_pixels != NULL)
    choices.cell_pixels = g_str_equal (flags->cell_pixels, "auto")
                              ? GW_CELL_PIXELS_AUTO
                              : (int) g_ascii_strtoll (flags->cell_pixels, NULL, 10);

  g_autoptr (GwLoadedMap) loaded =
      bytes != NULL ? gw_map_scan (bytes, file, &choices, NULL, error) : NULL;

  if (loaded == NULL || loaded->question.kind == GW_ASKS_NOTHING)
    return g_steal_pointer (&loaded);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_AMBIGUOUS, loaded->question.text);
  return NULL;
}

GwMap *
gw_input_load_map (const char *path, const GwInputFlags *flags, GError **error)
{
  gint64 threshold = GW_DEFAULT_THRESHOLD;

  if (!check_flags (flags, &threshold, error))
    return NULL;

  g_autoptr (GwLoadedMap) loaded = scan (path, flags, error);

  if (loaded == NULL
      || (loaded->sheet != NULL && !apply_legend (loaded, flags, (int) threshold, error)))
  {
    gw_input_blame (path, error);
    return NULL;
  }
  gw_input_add_companions (loaded->companions);
  notice_idle_flags (loaded, flags);
  gw_input_report (path, loaded->notices);
  return g_steal_pointer (&loaded->map);
}
