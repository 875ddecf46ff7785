#include "cli/reading-flags.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "formats/sheet/legend-syntax.h"
#include "formats/sheet/sheet.h"

static const char *const split_names[GW_N_SPLITS] = {
  [GW_SPLIT_COMMA] = "comma",   [GW_SPLIT_SEMICOLON] = "semicolon", [GW_SPLIT_TAB] = "tab",
  [GW_SPLIT_SPACES] = "spaces", [GW_SPLIT_NONE] = "none",
};

void
gw_reading_flags_add (GwReadingFlags *flags, GOptionContext *options)
{
  /* Symbols are declared as file names, which GLib does not convert, so █ survives the C locale. */
  const GOptionEntry entries[] = {
    { "walls", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &flags->walls,
      N_ ("The symbols or numbers that are walls; the others are open"), "A,B,..." },
    { "terrain", 0, 0, G_OPTION_ARG_NONE, &flags->terrain,
      N_ ("Read the numbers 1 to 99 as terrain costs"), NULL },
    { "legend", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &flags->legend,
      N_ ("The roles of symbols, as in '#=wall,D=start,S=end,~=5,other=open'"), N_ ("ROLES") },
    { "lines", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->lines,
      N_ ("The lines of a text that are the grid, from 1"), "A-B" },
    { "columns", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->columns,
      N_ ("The columns of its cells that are the grid, from 1"), "A-B" },
    { "split", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->split,
      "comma | semicolon | tab | spaces | none", N_ ("SEPARATOR") },
    { "threshold", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->threshold,
      N_ ("The darkest grey, from 0 to 255, that is open in a picture"), "N" },
    { "cell-pixels", 0, 0, G_OPTION_ARG_STRING, (gpointer) &flags->cell_pixels,
      N_ ("How many pixels wide a picture’s cells are, or auto to find out"), "N" },
    { "layer", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &flags->layer,
      N_ ("The layer of a Tiled map that has the walls"), N_ ("NAME") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (options, entries, NULL);
}

void
gw_reading_flags_clear (GwReadingFlags *flags)
{
  g_free (flags->lines);
  g_free (flags->columns);
  g_free (flags->split);
  g_free (flags->walls);
  g_free (flags->legend);
  g_free (flags->threshold);
  g_free (flags->cell_pixels);
  g_free (flags->layer);
}

#define refuse(error, flag, ...) (gw_usage_error (error, __VA_ARGS__), name_flag (flag, error))

static gboolean
name_flag (const char *flag, GError **error)
{
  g_prefix_error (error, "--%s: ", flag);
  return FALSE;
}

static gboolean
parse_number (const char *text, int least, int most, int *number)
{
  gint64 value;

  if (!g_ascii_string_to_signed (text, 10, least, most, &value, NULL))
    return FALSE;
  *number = (int) value;
  return TRUE;
}

static gboolean
parse_range (const char *flag, const char *text, GwRange *range, GError **error)
{
  if (text == NULL)
    return TRUE;

  g_auto (GStrv) ends = g_strsplit (text, "-", 2);
  int first, last;

  if (ends[0] != NULL && parse_number (ends[0], 1, G_MAXINT, &first)
      && parse_number (ends[ends[1] != NULL], first, G_MAXINT, &last))
  {
    *range = (GwRange){ (guint) first, (guint) last };
    return TRUE;
  }
  return refuse (
      error, flag,
      _ ("“%s” is not a range. Write the first and the last, counting from 1, such as 2-11."),
      text);
}

static gboolean
parse_split (const char *text, GwSplit *split, GError **error)
{
  if (text == NULL)
    return TRUE;
  for (*split = 0; *split < GW_N_SPLITS; ++*split)
    if (split_names[*split] != NULL && g_ascii_strcasecmp (text, split_names[*split]) == 0)
      return TRUE;
  return refuse (error, "split", _ ("“%s” is not one of comma, semicolon, tab, spaces and none."),
                 text);
}

static gboolean
check_utf8 (const char *flag, const char *text, GError **error)
{
  if (text == NULL || g_utf8_validate (text, -1, NULL))
    return TRUE;
  return refuse (error, flag, _ ("The value must be UTF-8 text."));
}

static gboolean
parse_picture_flags (const GwReadingFlags *flags, GwChoices *choices, int *threshold,
                     GError **error)
{
  if (flags->threshold != NULL && !parse_number (flags->threshold, 0, GW_N_GREYS - 1, threshold))
    return refuse (error, "threshold", _ ("“%s” is not a grey level from 0 to 255."),
                   flags->threshold);
  if (flags->cell_pixels != NULL && g_ascii_strcasecmp (flags->cell_pixels, "auto") == 0)
    choices->cell_pixels = GW_CELL_PIXELS_AUTO;
  else if (flags->cell_pixels != NULL
           && !parse_number (flags->cell_pixels, 1, GW_MAX_SIDE, &choices->cell_pixels))
    return refuse (error, "cell-pixels",
                   _ ("“%s” is neither auto nor a number of pixels from 1 to %d."),
                   flags->cell_pixels, GW_MAX_SIDE);
  return TRUE;
}

gboolean
gw_reading_flags_parse (const GwReadingFlags *flags, GwChoices *choices, int *threshold,
                        GError **error)
{
  if (!check_utf8 ("walls", flags->walls, error) || !check_utf8 ("legend", flags->legend, error)
      || !check_utf8 ("layer", flags->layer, error)
      || !parse_range ("lines", flags->lines, &choices->part.lines, error)
      || !parse_range ("columns", flags->columns, &choices->part.columns, error)
      || !parse_split (flags->split, &choices->part.split, error)
      || !parse_picture_flags (flags, choices, threshold, error))
    return FALSE;
  choices->layer = g_strdup (flags->layer);
  choices->has_terrain = flags->terrain;
  if (flags->walls != NULL)
    gw_choices_parse_walls (choices, flags->walls);
  return flags->legend == NULL || gw_choices_parse_legend (choices, flags->legend, error)
         || name_flag ("legend", error);
}

char *
gw_format_flag (const char *name, const char *value)
{
  gboolean is_plain =
      g_regex_match_simple ("^[A-Za-z0-9_,.=-]+$", value, G_REGEX_DOLLAR_ENDONLY, 0);
  g_autofree char *word = is_plain ? g_strdup (value) : g_shell_quote (value);

  return g_strdup_printf ("--%s %s", name, word);
}

char *
gw_reading_flags_describe (const GwChoices *choices)
{
  GwTextPart part = choices->part;
  GString *flags = g_string_new (NULL);

  if (gw_range_is_set (part.lines))
    g_string_append_printf (flags, " --lines %u-%u", part.lines.first, part.lines.last);
  if (gw_range_is_set (part.columns))
    g_string_append_printf (flags, " --columns %u-%u", part.columns.first, part.columns.last);
  if (part.split != GW_SPLIT_AUTOMATIC)
    g_string_append_printf (flags, " --split %s", split_names[part.split]);
  if (choices->layer != NULL)
  {
    g_autofree char *layer = gw_format_flag ("layer", choices->layer);

    g_string_append_printf (flags, " %s", layer);
  }
  return g_strchug (g_string_free (flags, FALSE));
}
