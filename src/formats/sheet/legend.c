#include "formats/sheet/legend.h"

#include <glib/gi18n.h>

#include "formats/sheet/symbol.h"

#define MAX_NAMED_SYMBOLS 24

/* The kinds of symbol that a sheet has. Bits are the digits 0 and 1. Drawn cells are symbols that
 * are not numbers and have a usual role, such as # and the dot. */
typedef struct
{
  gboolean has_bits, has_other_numbers, has_drawn_cells, has_markers;
} SymbolKinds;

static SymbolKinds
find_symbol_kinds (const GwSheet *sheet, const GwChoices *choices)
{
  SymbolKinds kinds = { 0 };
  gboolean has_zero = gw_sheet_find (sheet, "0") >= 0;

  for (guint i = GW_BLANK + 1; i < sheet->n_symbols; i++)
  {
    gunichar character = gw_key_get_character (sheet->symbols[i].key);
    guint8 role = gw_symbol_usual_role (character);

    if (character == '0' || character == '1')
      kinds.has_bits = TRUE;
    else if (gw_key_is_number (sheet->symbols[i].key))
      /* A number that the user has named, such as 2 for the start, does not stop 0 and 1 from being
       * bits. */
      kinds.has_other_numbers |=
          !has_zero || gw_choices_get_role (choices, sheet->symbols[i].key) == GW_ROLE_UNKNOWN;
    else if (gw_role_is_mark (role))
      kinds.has_markers = TRUE;
    else if (role != GW_ROLE_UNKNOWN)
      kinds.has_drawn_cells = TRUE;
  }
  return kinds;
}

/* In a Pacman layout, % is a wall and P is the start. The first dot of food is the end, and the
 * other letters are ghosts and capsules on open cells. */
static void
adapt_to_pacman (GwSheet *sheet)
{
  int pacman = gw_sheet_find (sheet, "p"), food = gw_sheet_find (sheet, ".");

  if (pacman < 0 || sheet->symbols[pacman].count != 1 || gw_sheet_find (sheet, "%") < 0)
    return;
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (g_unichar_isalpha (gw_key_get_character (sheet->symbols[i].key)))
      sheet->legend.roles[i] = GW_OPEN;
  sheet->legend.roles[pacman] = GW_ROLE_START;
  if (food >= 0)
    sheet->legend.roles[food] = GW_ROLE_END;
  sheet->first_end_counts = TRUE;
}

/* A map has only one symbol for its floor. If blanks are common enough to be that symbol, a
 * frequent 0, O or dot may really be the walls, so the user is asked. */
static void
doubt_floor_symbols (GwSheet *sheet)
{
  guint n_blanks = sheet->symbols[GW_BLANK].count, n_walls = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
    n_walls += sheet->legend.roles[i] == GW_WALL ? sheet->symbols[i].count : 0;
  for (guint i = GW_BLANK + 1; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];
    gboolean is_dot = g_str_equal (symbol->key, ".");

    if (sheet->legend.roles[i] == GW_OPEN && n_blanks * 8 >= symbol->count && symbol->count > 2
        && (is_dot ? n_walls == 0 && n_blanks * 2 >= symbol->count : symbol->count > 2 * n_walls))
      sheet->legend.roles[i] = GW_ROLE_UNKNOWN;
  }
}

gboolean
gw_costs_look_like_labels (const guint8 *costs, int count)
{
  if (count < 2 || MAX (costs[1], costs[count - 1]) <= GW_MAX_DIGIT_TERRAIN)
    return FALSE;

  int step = costs[count - 1] - costs[count - 2];

  for (int i = 2; i < count; i++)
    if (costs[i] - costs[i - 1] != step)
      return FALSE;
  return ABS (step) == 1;
}

static gboolean
may_have_labels (const GwSheet *sheet, int count, gsize stride)
{
  guint8 costs[GW_MAX_SIDE];

  for (int i = 0; i < count; i++)
    costs[i] = gw_key_get_cost (sheet->symbols[sheet->cells[(gsize) i * stride]].key);
  return gw_costs_look_like_labels (costs, count);
}

void
gw_legend_assign_usual (GwSheet *sheet, gboolean is_table, const GwChoices *choices)
{
  SymbolKinds kinds = find_symbol_kinds (sheet, choices);
  gboolean is_drawn = !is_table || kinds.has_drawn_cells || (kinds.has_markers && !kinds.has_bits);
  /* Tile ids and labels have two digits more often than costs do. */
  gboolean has_dear_costs = kinds.has_drawn_cells && !may_have_labels (sheet, sheet->width, 1)
                            && !may_have_labels (sheet, sheet->height, (gsize) sheet->width);

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];
    gunichar character = gw_key_get_character (symbol->key);
    gboolean is_in_doubt =
        kinds.has_other_numbers
        && (character == '1' || (!is_drawn && gw_key_is_number (symbol->key))
            || (!has_dear_costs && gw_key_get_cost (symbol->key) > GW_MAX_DIGIT_TERRAIN));

    sheet->legend.roles[i] = is_in_doubt ? GW_ROLE_UNKNOWN : gw_key_get_usual_role (symbol->key);
    /* Many maps use these letters for the floor, and others for a single start or finish. */
    if (symbol->count > 1 && (character == 'a' || character == 'b' || character == 'f'))
      sheet->legend.roles[i] = GW_OPEN;
    if (g_str_equal (symbol->key, GW_DRAWN_LINE_KEY))
      sheet->legend.roles[i] = GW_WALL;
    sheet->assumes_one_is_wall |= character == '1' && !is_in_doubt;
  }
  doubt_floor_symbols (sheet);
  adapt_to_pacman (sheet);
}

char *
gw_symbol_quote (const GwSymbol *symbol)
{
  if (*g_utf8_next_char (symbol->text) == '\0')
    return gw_quote_character (symbol->text);
  return g_strdup_printf ("“%s”", GW_EXCERPT (gw_text_from_string (symbol->text)));
}

gboolean
gw_legend_check (const GwLegend *legend, const GwSheet *sheet, guint *line, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint n_unknown = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    if (sheet->symbols[i].count == 0 || legend->roles[i] != GW_ROLE_UNKNOWN)
      continue;
    *line = n_unknown == 0 ? sheet->symbols[i].line : MIN (*line, sheet->symbols[i].line);
    if (n_unknown++ > MAX_NAMED_SYMBOLS)
      continue;

    g_autofree char *quoted = gw_symbol_quote (&sheet->symbols[i]);

    g_string_append_printf (names, "%s%s", n_unknown > 1 ? " " : "",
                            n_unknown > MAX_NAMED_SYMBOLS ? "…" : quoted);
  }
  return n_unknown == 0
         || gw_fail_at_line (error, GW_ERROR_AMBIGUOUS, *line,
                             ngettext ("It is not clear what the symbol %s means.",
                                       "It is not clear what the symbols %s mean.", n_unknown),
                             names->str);
}

void
gw_legend_forget_excess_marks (GwLegend *legend, const GwSheet *sheet)
{
  for (int role = GW_ROLE_START; role <= GW_ROLE_END; role++)
  {
    gboolean has_too_many = gw_sheet_count_marks (sheet, legend, (guint8) role) > GW_MAX_MARKERS;

    for (guint i = 0; has_too_many && i < sheet->n_symbols; i++)
      if (legend->roles[i] == role)
        legend->roles[i] = GW_ROLE_UNKNOWN;
  }
}

static gboolean
is_sure_mark (const GwSymbol *symbol, const GwChoices *choices)
{
  return g_strv_contains ((const char *const[]){ "s", "e", "g", NULL }, symbol->key)
         || gw_choices_get_role (choices, symbol->key) != GW_ROLE_UNKNOWN;
}

/* Only S, E, G and what the user has named can mark one cell of several. Beside another mark, a
 * letter such as F may as well be food. */
static void
settle_repeated_marks (GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                       guint8 role)
{
  gboolean is_replaced = role == GW_ROLE_START ? choices->replaces_start : choices->replaces_end;

  if (gw_sheet_count_marks (sheet, legend, role) <= 1)
    return;
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (legend->roles[i] == role && (is_replaced || !is_sure_mark (&sheet->symbols[i], choices)))
      legend->roles[i] = is_replaced || choices->has_all_walls ? GW_OPEN : GW_ROLE_UNKNOWN;
}

static guint8
choose_role (const GwSheet *sheet, guint number, const GwChoices *choices)
{
  const char *key = sheet->symbols[number].key;
  guint8 named = gw_choices_get_role (choices, key), usual = sheet->legend.roles[number];
  gboolean is_cost = choices->has_terrain && gw_key_is_number (key);
  guint8 cost = gw_key_get_cost (key);

  /* In --legend these words stand for the blank, so a table that has them as cells gets the blank's
   * role for them. */
  if (named == GW_ROLE_UNKNOWN && (g_str_equal (key, "empty") || g_str_equal (key, "space")))
    named = gw_choices_get_role (choices, "");
  if (named != GW_ROLE_UNKNOWN)
    return named;
  if (g_str_equal (key, GW_DRAWN_LINE_KEY))
    return usual;
  if (is_cost && cost != 0)
    return cost;
  if (choices->has_other_role)
    return choices->other_role;
  if (is_cost)
    return GW_ROLE_UNKNOWN;
  return choices->has_all_walls && !gw_role_is_mark (usual) ? GW_OPEN : usual;
}

void
gw_legend_choose (GwLegend *legend, const GwSheet *sheet, const GwChoices *choices)
{
  *legend = sheet->legend;
  if (sheet->is_picture)
    return;
  for (guint i = 0; i < sheet->n_symbols; i++)
    legend->roles[i] = choose_role (sheet, i, choices);
  settle_repeated_marks (legend, sheet, choices, GW_ROLE_START);
  settle_repeated_marks (legend, sheet, choices, GW_ROLE_END);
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

guint8
gw_guess_role (const GwChoices *choices, const char *key)
{
  guint8 named = gw_choices_get_role (choices, key);
  guint8 usual = gw_key_get_usual_role (key);

  if (named != GW_ROLE_UNKNOWN)
    return named;
  if (g_str_equal (key, GW_DRAWN_LINE_KEY))
    return GW_WALL;
  if (usual == GW_WALL && choices->has_terrain && gw_key_is_number (key))
    return GW_OPEN;
  if (usual > GW_MAX_TERRAIN)
    return usual;
  if (choices->has_other_role)
    return choices->other_role;
  return choices->has_all_walls && usual == GW_WALL ? GW_OPEN : usual;
}
