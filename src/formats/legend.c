#include "config.h"

#include "formats/legend.h"

#include <glib/gi18n-lib.h>

#include "formats/symbol.h"

#define MAX_NAMED_SYMBOLS 24

/* What the symbols of a sheet are, taken together. */
typedef struct
{
  gboolean has_bits, has_other_numbers, has_drawn_cells, has_markers;
} Survey;

/* 0 if the symbol is longer. */
static gunichar
get_character (const GwSymbol *symbol)
{
  if (*symbol->key == '\0')
    return ' ';
  return *g_utf8_next_char (symbol->key) == '\0' ? g_utf8_get_char (symbol->key) : 0;
}

static gboolean
is_number (const GwSymbol *symbol)
{
  return gw_symbol_parse_number ((GwText){ symbol->key, strlen (symbol->key) }, NULL);
}

static gboolean
is_marker (guint8 role)
{
  return role == GW_ROLE_START || role == GW_ROLE_END;
}

static Survey
survey_symbols (const GwSheet *sheet)
{
  Survey survey = { 0 };

  for (guint i = GW_BLANK + 1; i < sheet->n_symbols; i++)
  {
    gunichar character = get_character (&sheet->symbols[i]);
    guint8 role = gw_symbol_usual_role (character);

    if (character == '0' || character == '1')
      survey.has_bits = TRUE;
    else if (is_number (&sheet->symbols[i]))
      survey.has_other_numbers = TRUE;
    else if (is_marker (role))
      survey.has_markers = TRUE;
    else if (role != GW_ROLE_UNKNOWN)
      survey.has_drawn_cells = TRUE;
  }
  return survey;
}

static void
adapt_to_pacman (GwSheet *sheet)
{
  int pacman = gw_sheet_find (sheet, "p"), food = gw_sheet_find (sheet, ".");

  if (pacman < 0 || sheet->symbols[pacman].count != 1 || gw_sheet_find (sheet, "%") < 0)
    return;
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (g_unichar_isalpha (get_character (&sheet->symbols[i])))
      sheet->legend.roles[i] = GW_OPEN;
  sheet->legend.roles[pacman] = GW_ROLE_START;
  if (food >= 0)
    sheet->legend.roles[food] = GW_ROLE_END;
  sheet->first_end_counts = TRUE;
}

void
gw_legend_assign_usual (GwSheet *sheet, gboolean is_table)
{
  Survey survey = survey_symbols (sheet);
  gboolean is_drawn =
      !is_table || survey.has_drawn_cells || (survey.has_markers && !survey.has_bits);

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];
    gunichar character = get_character (symbol);
    gboolean is_in_doubt =
        survey.has_other_numbers && (character == '1' || (!is_drawn && is_number (symbol)));

    sheet->legend.roles[i] = is_in_doubt ? GW_ROLE_UNKNOWN : gw_symbol_usual_role (character);
    sheet->assumes_one_is_wall |= character == '1' && !is_in_doubt;
  }
  adapt_to_pacman (sheet);
}

char *
gw_symbol_quote (const GwSymbol *symbol)
{
  if (*g_utf8_next_char (symbol->text) == '\0')
    return gw_quote_symbol (symbol->text);

  g_autofree char *excerpt = gw_text_excerpt ((GwText){ symbol->text, strlen (symbol->text) });

  return g_strdup_printf ("“%s”", excerpt);
}

static gboolean
check_known (const GwLegend *legend, const GwSheet *sheet, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_unknown = 0, line = G_MAXUINT;

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    if (sheet->symbols[i].count == 0 || legend->roles[i] != GW_ROLE_UNKNOWN)
      continue;
    line = MIN (line, sheet->symbols[i].line);
    if (n_unknown++ > MAX_NAMED_SYMBOLS)
      continue;

    g_autofree char *quoted = gw_symbol_quote (&sheet->symbols[i]);

    g_string_append_printf (names, "%s%s", n_unknown > 1 ? " " : "",
                            n_unknown > MAX_NAMED_SYMBOLS ? "…" : quoted);
  }
  return n_unknown == 0
         || gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, line,
                             ngettext ("It is not clear what the symbol %s means.",
                                       "It is not clear what the symbols %s mean.", n_unknown),
                             names->str);
}

/* The symbol of the second cell that has @role, or NULL. */
static const GwSymbol *
find_second (const GwLegend *legend, const GwSheet *sheet, guint8 role, guint *line)
{
  gboolean has_first = FALSE;

  if (role == GW_ROLE_END && sheet->first_end_counts)
    return NULL;
  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];

    if (symbol->count == 0 || legend->roles[i] != role)
      continue;
    *line = has_first ? symbol->line : symbol->second_line;
    if (has_first || symbol->count > 1)
      return symbol;
    has_first = TRUE;
  }
  return NULL;
}

static gboolean
check_single (const GwLegend *legend, const GwSheet *sheet, guint8 role, GError **error)
{
  guint line = 0;
  const GwSymbol *second = find_second (legend, sheet, role, &line);
  GwPoint first = gw_sheet_find_role (sheet, legend, role);

  return second == NULL
         || gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, line,
                             role == GW_ROLE_START
                                 ? _ ("“%s” is a second start; the first is at %d,%d.")
                                 : _ ("“%s” is a second end; the first is at %d,%d."),
                             second->text, first.x, first.y);
}

gboolean
gw_legend_check (const GwLegend *legend, const GwSheet *sheet, GError **error)
{
  return check_known (legend, sheet, error) && check_single (legend, sheet, GW_ROLE_START, error)
         && check_single (legend, sheet, GW_ROLE_END, error);
}

/* Returns whether more than one cell had @role in @legend. */
static gboolean
replace_if_repeated (GwLegend *legend, const GwSheet *sheet, guint8 role, guint8 replacement)
{
  guint count = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
    count += legend->roles[i] == role ? sheet->symbols[i].count : 0;
  if (count <= 1 || (role == GW_ROLE_END && sheet->first_end_counts))
    return FALSE;
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (legend->roles[i] == role)
      legend->roles[i] = replacement;
  return TRUE;
}

void
gw_legend_init_certain (GwLegend *legend, const GwSheet *sheet)
{
  *legend = sheet->legend;
  replace_if_repeated (legend, sheet, GW_ROLE_START, GW_ROLE_UNKNOWN);
  replace_if_repeated (legend, sheet, GW_ROLE_END, GW_ROLE_UNKNOWN);
}

void
gw_legend_set_costs (GwLegend *legend, const GwSheet *sheet)
{
  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    int cost = g_unichar_digit_value (get_character (&sheet->symbols[i]));

    if (is_number (&sheet->symbols[i]))
      legend->roles[i] = cost >= GW_OPEN ? (guint8) cost : GW_ROLE_UNKNOWN;
  }
}

static void
mark_wall (GwLegend *legend, const GwSheet *sheet, GwText name, GPtrArray *notices)
{
  g_autofree char *key = gw_symbol_key (gw_text_trim (name));
  g_autofree char *excerpt = gw_text_excerpt (name);
  int symbol = gw_sheet_find (sheet, key);

  if (symbol >= 0)
    legend->roles[symbol] = GW_WALL;
  else
    g_ptr_array_add (notices, g_strdup_printf (_ ("No cell has the symbol “%s”."), excerpt));
}

void
gw_legend_set_walls (GwLegend *legend, const GwSheet *sheet, const char *walls, gboolean has_costs,
                     GPtrArray *notices)
{
  gboolean loses_terrain = FALSE, has_tile_ids = FALSE;

  for (guint i = 0; i < sheet->n_symbols; i++)
    legend->roles[i] = is_marker (sheet->legend.roles[i]) ? sheet->legend.roles[i] : GW_OPEN;
  if (has_costs)
    gw_legend_set_costs (legend, sheet);
  while (*walls != '\0')
  {
    /* A comma where a symbol should be is that symbol. */
    gsize length = MAX (strcspn (walls, ","), 1);

    mark_wall (legend, sheet, (GwText){ walls, length }, notices);
    walls += length + (walls[length] == ',');
  }

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    guint8 usual = gw_symbol_usual_role (get_character (&sheet->symbols[i]));

    loses_terrain |= legend->roles[i] == GW_OPEN && usual > GW_OPEN && usual <= GW_MAX_TERRAIN;
    has_tile_ids |= is_number (&sheet->symbols[i]) && sheet->legend.roles[i] == GW_ROLE_UNKNOWN
                    && (usual == GW_OPEN || usual == GW_ROLE_UNKNOWN);
  }
  if (loses_terrain && !has_tile_ids)
    g_ptr_array_add (notices, g_strdup (_ ("The digits were read as open cells, not as terrain. If "
                                           "they are costs, add --terrain.")));
  if (replace_if_repeated (legend, sheet, GW_ROLE_START, GW_OPEN))
    g_ptr_array_add (notices, g_strdup (_ ("There are several starts, so none was used.")));
  if (replace_if_repeated (legend, sheet, GW_ROLE_END, GW_OPEN))
    g_ptr_array_add (notices, g_strdup (_ ("There are several ends, so none was used.")));
}

void
gw_legend_set_threshold (GwLegend *legend, int threshold)
{
  for (int grey = 0; grey < GW_N_GREYS; grey++)
    legend->roles[grey] = grey >= threshold ? GW_OPEN : GW_WALL;
}

int
gw_legend_get_threshold (const GwLegend *legend)
{
  int grey = 0;

  while (grey < GW_N_GREYS && legend->roles[grey] == GW_WALL)
    grey++;
  return grey;
}
