#include "cli/advice.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "cli/reading-flags.h"
#include "formats/sheet/legend-notices.h"
#include "formats/sheet/legend-syntax.h"
#include "formats/sheet/symbol.h"

#define MAX_ANSWERS 8

/* Frees @sentence. The flags come last, with no full stop, so that they can be copied. */
static gboolean
refuse (const char *cause, char *sentence, GError **error)
{
  g_autofree char *message = g_strdup (cause);

  gw_append_and_free (&message, sentence);
  return gw_fail (error, GW_ERROR_AMBIGUOUS, "%s", message);
}

void
gw_refuse_file (const GError *cause, const GwChoices *choices, GError **error)
{
  if (choices->cell_pixels == GW_CELL_PIXELS_AUTO
      && g_error_matches (cause, GW_ERROR, GW_ERROR_AMBIGUOUS))
    refuse (cause->message, g_strdup_printf (_ ("Try %s"), "--cell-pixels 1"), error);
  else
    g_propagate_error (error, g_error_copy (cause));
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
  char *text = g_strdup (cause);

  if (number == 0 || (!gw_range_is_set (loaded->part.lines) && !loaded->sheet->is_moving_ai))
    return text;
  while (lines.number < number && gw_lines_next (&lines))
    continue;
  gw_append_printf (&text, _ ("The line is “%s”."), GW_EXCERPT (gw_text_trim (lines.line)));
  return text;
}

static gboolean
is_wall_symbol (const GwSheet *sheet, const GwLegend *legend, guint number)
{
  return sheet->symbols[number].count > 0 && legend->roles[number] == GW_WALL
         && !g_str_equal (sheet->symbols[number].key, GW_DRAWN_LINE_KEY);
}

/* As the value of --walls. */
static char *
list_walls (const GwSheet *sheet, const GwLegend *legend)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (is_wall_symbol (sheet, legend, i))
      g_string_append_printf (list, "%s%s", list->len > 0 ? "," : "", sheet->symbols[i].text);
  return g_string_free (list, FALSE);
}

/* A --legend with the walls and the marks of @legend, and the roles that the user has named. Every
 * other symbol is open. */
static char *
suggest_legend (const GwSheet *sheet, const GwLegend *legend, const GwChoices *choices)
{
  g_autoptr (GString) roles = g_string_new (NULL);

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];
    guint8 role = legend->roles[i];
    gboolean is_mark =
        symbol->count > 0 && symbol->count <= GW_MAX_MARKERS && gw_role_is_mark (role);
    gboolean is_named = gw_choices_get_role (choices, symbol->key) != GW_ROLE_UNKNOWN;

    if (is_wall_symbol (sheet, legend, i) || is_mark
        || (is_named && role != GW_OPEN && symbol->count > 0))
      gw_append_legend_entry (roles, symbol->text, role);
  }
  gw_append_legend_entry (roles, "other", GW_OPEN);
  return gw_format_flag ("legend", roles->str);
}

/* Returns NULL if some number is neither a wall nor a valid cost. */
static char *
suggest_costs (const GwSheet *sheet, const GwLegend *legend)
{
  g_autofree char *walls = list_walls (sheet, legend);
  g_autofree char *flag = gw_format_flag ("walls", walls);

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (legend->roles[i] != GW_WALL && gw_key_is_number (sheet->symbols[i].key)
        && gw_key_get_cost (sheet->symbols[i].key) == 0)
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

/* Picks walls for an example: the usual ones and any lines, or else the likeliest symbol. */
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
    else if (guess.roles[i] == GW_ROLE_UNKNOWN
             || (guess.roles[i] <= GW_MAX_TERRAIN && guess.roles[i] != GW_WALL
                 && !gw_choices_name_symbols (choices)))
      guess.roles[i] = GW_OPEN;

  gboolean may_be_costs =
      !choices->has_terrain && gw_legend_find_lost_cost (&guess, sheet, &walled) != NULL;
  g_autofree char *walls = list_walls (sheet, &guess);
  gboolean has_legend = choices->roles != NULL && !choices->has_all_walls;
  g_autofree char *example = NULL;

  /* In a Tiled layer, 0 is no tile. */
  if (sheet->has_tile_ids && choices->roles == NULL && gw_sheet_find (sheet, "0") >= 0)
    example = gw_format_flag ("legend", "0=open,other=wall");
  else if (has_legend || (may_be_costs && weighs_costs) || *walls == '\0')
    example = suggest_legend (sheet, &guess, choices);
  else
    example = gw_format_flag ("walls", walls);

  if (choices->has_terrain)
    return g_strdup_printf (_ ("Costs are whole numbers from 1 to 99. Name the walls with --walls, "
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
  guint line = 0;

  if (gw_legend_check (legend, sheet, &line, &failure))
    return TRUE;

  g_autofree char *cause = quote_line (failure->message, content, loaded, line);

  return refuse (cause, advise_on_unknown (sheet, legend, choices, weighs_costs), error);
}

gboolean
gw_refuse_lost_cost (GwText content, const GwLoadedMap *loaded, const GwLegend *legend,
                     const GwChoices *choices, const GwSymbol *cost, GError **error)
{
  g_autofree char *as_ids = suggest_legend (loaded->sheet, legend, choices);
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
                 g_strdup_printf (_ ("Give each cost a whole number from 1 to 99 with --legend or, "
                                     "for tile ids, use %s"),
                                  as_ids),
                 error);
}
