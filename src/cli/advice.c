#include "config.h"

#include "cli/advice.h"

#include <glib/gi18n.h>

#include "cli/reading-flags.h"
#include "core/wording.h"
#include "formats/legend-notices.h"
#include "formats/legend-syntax.h"
#include "formats/symbol.h"

#define MAX_ANSWERS 12

/* Takes @sentence. The flags come last, with no full stop, so that they can be copied. */
static gboolean
refuse (const char *cause, char *sentence, GError **error)
{
  g_autofree char *message = g_strdup (cause);

  gw_append_sentence (&message, sentence);
  g_free (sentence);
  g_set_error_literal (error, GW_ERROR, GW_ERROR_AMBIGUOUS, message);
  return FALSE;
}

gboolean
gw_refuse_with_answers (const GwQuestion *question, GError **error)
{
  g_autofree char *answers = NULL;

  for (guint i = 0; i < MIN (question->candidates->len, MAX_ANSWERS); i++)
  {
    g_autofree char *flags =
        gw_reading_flags_describe (&g_array_index (question->candidates, GwChoices, i));
    g_autofree char *earlier = g_steal_pointer (&answers);

    /* Translators: each %s is command-line flags. */
    answers = i > 0 ? g_strdup_printf (_ ("%s or %s"), earlier, flags) : g_strdup (flags);
  }
  /* Translators: %s is command-line flags. Nothing may follow them. */
  return refuse (question->text, answers != NULL ? g_strdup_printf (_ ("Try %s"), answers) : NULL,
                 error);
}

/* Adds the text of a line to a @cause that names it. */
static char *
quote_line (const char *cause, GwText content, const GwLoadedMap *loaded, guint number)
{
  GwLines lines = gw_lines_begin (content);

  if (number == 0 || (!gw_range_is_set (loaded->part.lines) && loaded->sheet->diagonals == NULL))
    return g_strdup (cause);
  while (lines.number < number && gw_lines_next (&lines))
    continue;

  g_autofree char *text = gw_text_excerpt (gw_text_trim (lines.line));
  g_autofree char *sentence = g_strdup_printf (_ ("The line is “%s”."), text);

  return gw_join_sentences (cause, sentence);
}

/* The symbols that are walls, as the value of --walls or of --legend. */
static char *
list_walls (const GwSheet *sheet, const GwLegend *legend, gboolean as_legend)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];

    if (symbol->count == 0 || legend->roles[i] != GW_WALL
        || g_str_equal (symbol->key, GW_DRAWN_LINE_KEY))
      continue;
    g_string_append_printf (list, as_legend ? "%s%s=wall" : "%s%s", list->len > 0 ? "," : "",
                            as_legend ? gw_name_symbol_in_legend (symbol->text) : symbol->text);
  }
  return g_string_free (list, FALSE);
}

static char *
suggest_tile_ids (const GwSheet *sheet, const GwLegend *legend)
{
  g_autofree char *walls = list_walls (sheet, legend, TRUE);
  g_autofree char *roles = g_strconcat (walls, *walls != '\0' ? "," : "", "other=open", NULL);

  return gw_format_flag ("legend", roles);
}

/* NULL if some number that is not a wall is no cost either. */
static char *
suggest_costs (const GwSheet *sheet, const GwLegend *legend)
{
  g_autofree char *walls = list_walls (sheet, legend, FALSE);
  g_autofree char *flag = gw_format_flag ("walls", walls);

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (legend->roles[i] != GW_WALL && gw_key_is_number (sheet->symbols[i].key)
        && g_unichar_digit_value (gw_key_get_character (sheet->symbols[i].key)) < GW_OPEN)
      return NULL;
  return *walls != '\0' ? g_strconcat ("--terrain ", flag, NULL) : g_strdup ("--terrain");
}

/* How much a symbol that has no role looks like a wall: by its name, by filling the border, or by
 * being the less common kind of cell. */
static double
rate_as_wall (const GwSheet *sheet, guint number)
{
  const GwSymbol *symbol = &sheet->symbols[number];
  const guint16 *bottom = sheet->cells + (gsize) (sheet->height - 1) * (gsize) sheet->width;
  double share = (double) symbol->count / sheet->width / sheet->height, on_border = 0;

  if (g_str_equal (symbol->key, "wall")
      || (g_str_equal (symbol->key, "1") && gw_sheet_find (sheet, "0") >= 0))
    return 3;
  for (int x = 0; x < sheet->width; x++)
    on_border += ((sheet->cells[x] == number) + (bottom[x] == number)) / (2.0 * sheet->width);
  if (on_border > 0.7 && share < 0.8)
    return 1 + on_border;
  return MIN (share, 1 - share) - (share > 0.5 ? 0.01 : 0);
}

/* For an example: the usual walls and any lines, or else the likeliest symbol. */
static GwLegend
guess_walls (const GwSheet *sheet, const GwLegend *legend)
{
  GwLegend guess = *legend;
  gboolean has_walls = FALSE, has_bars = gw_sheet_find (sheet, "|") >= 0;
  double best_rating = -1;
  int best = -1;

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];

    if (legend->roles[i] == GW_ROLE_UNKNOWN && has_bars && strlen (symbol->key) == 1
        && strchr ("|-+_", *symbol->key) != NULL)
      guess.roles[i] = GW_WALL;
    /* A lone @ is a player. */
    if (symbol->count == 1 && g_str_equal (symbol->key, "@"))
      guess.roles[i] = GW_OPEN;
    has_walls |= symbol->count > 0 && guess.roles[i] == GW_WALL;
    if (symbol->count > 0 && legend->roles[i] == GW_ROLE_UNKNOWN
        && rate_as_wall (sheet, i) > best_rating)
    {
      best = (int) i;
      best_rating = rate_as_wall (sheet, i);
    }
  }
  if (!has_walls && best >= 0)
    guess.roles[best] = GW_WALL;
  return guess;
}

static char *
advise_on_unknown (const GwSheet *sheet, const GwLegend *legend, const GwChoices *choices,
                   gboolean weighs_costs)
{
  GwLegend guess = guess_walls (sheet, legend);
  GwChoices walled = { .has_all_walls = TRUE };

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (guess.roles[i] == GW_ROLE_UNKNOWN && choices->has_terrain
        && gw_key_is_number (sheet->symbols[i].key))
      guess.roles[i] = GW_WALL;
    else if (guess.roles[i] != GW_WALL && !choices->has_terrain)
      guess.roles[i] = GW_OPEN;

  gboolean may_be_costs =
      !choices->has_terrain && gw_legend_find_lost_cost (&guess, sheet, &walled) != NULL;
  g_autofree char *walls = list_walls (sheet, &guess, FALSE);
  g_autofree char *example = (may_be_costs && weighs_costs) || *walls == '\0'
                                 ? suggest_tile_ids (sheet, &guess)
                                 : gw_format_flag ("walls", walls);

  if (choices->has_terrain)
    return g_strdup_printf (_ ("Costs are whole numbers from 1 to 9. Name the walls with --walls, "
                               "or give any role with --legend, as in %s"),
                            example);
  if (may_be_costs)
    return g_strdup_printf (_ ("Name the walls with --walls, and add --terrain if the numbers are "
                               "costs. Or give any role with --legend. For example: %s"),
                            example);
  return g_strdup_printf (
      _ ("Name the walls with --walls, or give any role with --legend. For example: %s"), example);
}

gboolean
gw_check_symbols (GwText content, const GwLoadedMap *loaded, const GwLegend *legend,
                  const GwChoices *choices, gboolean weighs_costs, GError **error)
{
  const GwSheet *sheet = loaded->sheet;
  g_autoptr (GError) failure = NULL;
  GwDoubt doubt;

  if (gw_legend_check (legend, sheet, &doubt, &failure))
    return TRUE;

  g_autofree char *cause = quote_line (failure->message, content, loaded, doubt.line);
  guint8 role = doubt.role;

  if (role == GW_ROLE_UNKNOWN)
    return refuse (cause, advise_on_unknown (sheet, legend, choices, weighs_costs), error);

  GwPoint first = gw_sheet_find_role (sheet, legend, role);

  return refuse (cause,
                 g_strdup_printf (_ ("If it is no mark, use --walls or --legend. Otherwise choose "
                                     "one cell, as in %s %d,%d"),
                                  role == GW_ROLE_START ? "--from" : "--to", first.x, first.y),
                 error);
}

gboolean
gw_refuse_lost_cost (GwText content, const GwLoadedMap *loaded, const GwLegend *legend,
                     const GwSymbol *cost, GError **error)
{
  g_autofree char *as_ids = suggest_tile_ids (loaded->sheet, legend);
  g_autofree char *as_costs = suggest_costs (loaded->sheet, legend);
  g_autoptr (GError) doubt = NULL;

  gw_fail_at_line (&doubt, GW_ERROR_AMBIGUOUS, cost->line,
                   _ ("“%s” may be a cost, which this search would weigh, but --walls makes it a "
                      "plain open cell."),
                   cost->text);

  g_autofree char *cause = quote_line (doubt->message, content, loaded, cost->line);

  if (as_costs != NULL)
    return refuse (cause,
                   g_strdup_printf (_ ("For costs use %s, and for tile ids %s"), as_costs, as_ids),
                   error);
  return refuse (cause,
                 g_strdup_printf (_ ("Give each cost a whole number from 1 to 9 with --legend or, "
                                     "for tile ids, use %s"),
                                  as_ids),
                 error);
}
