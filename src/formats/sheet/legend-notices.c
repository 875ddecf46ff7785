#include "formats/sheet/legend-notices.h"

#include <glib/gi18n.h>

#include "formats/sheet/symbol.h"

static gboolean
is_named (const GwChoices *choices, const GwSymbol *symbol)
{
  return gw_choices_get_role (choices, symbol->key) != GW_ROLE_UNKNOWN;
}

/* Quotes the symbol that has @role. Returns NULL if that needs no notice, because it is the usual
 * letter, the user named it, the user replaced the mark, or there are several. */
static char *
quote_unusual_mark (const GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                    guint8 role)
{
  gboolean is_start = role == GW_ROLE_START;

  if (gw_sheet_count_marks (sheet, legend, role) > 1)
    return NULL;
  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];

    if (symbol->count > 0 && legend->roles[i] == role && !is_named (choices, symbol)
        && !(is_start ? choices->replaces_start : choices->replaces_end)
        && !g_str_equal (symbol->key, is_start ? "s" : "e"))
      return gw_symbol_quote (symbol);
  }
  return NULL;
}

static void
notice_marks (const GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
              GPtrArray *notices)
{
  g_autofree char *start = quote_unusual_mark (legend, sheet, choices, GW_ROLE_START);
  g_autofree char *end = quote_unusual_mark (legend, sheet, choices, GW_ROLE_END);

  if (start != NULL && end != NULL)
    gw_add_notice (notices, _ ("%s was read as the start, and %s as the end."), start, end);
  else if (start != NULL)
    gw_add_notice (notices, _ ("%s was read as the start."), start);
  else if (end != NULL)
    gw_add_notice (notices, _ ("%s was read as the end."), end);
}

static void
notice_unused_marks (const GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                     GPtrArray *notices)
{
  for (guint i = 0; i < sheet->n_symbols && !choices->has_other_role; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];
    guint8 own = sheet->legend.roles[i];
    gboolean is_lost = (own == GW_ROLE_START && !choices->replaces_start)
                       || (own == GW_ROLE_END && !choices->replaces_end);
    gboolean is_floor = gw_role_is_mark (gw_key_get_usual_role (symbol->key)) && symbol->count > 1
                        && own == GW_OPEN && !sheet->is_moving_ai && !sheet->first_end_counts
                        && !choices->has_all_walls;

    if (legend->roles[i] == GW_OPEN && !is_named (choices, symbol) && (is_lost || is_floor))
      gw_add_notice (notices, _ ("Each “%s” was read as an open cell."), symbol->text);
  }
}

static void
notice_several_marks (const GwLegend *legend, const GwSheet *sheet, GPtrArray *notices)
{
  guint n_starts = gw_sheet_count_marks (sheet, legend, GW_ROLE_START);
  guint n_ends = gw_sheet_count_marks (sheet, legend, GW_ROLE_END);

  if (n_starts > 1 && n_starts <= GW_MAX_MARKERS)
    gw_add_notice (notices, ngettext ("The map has %u start.", "The map has %u starts.", n_starts),
                   n_starts);
  if (n_ends > 1 && n_ends <= GW_MAX_MARKERS)
    gw_add_notice (notices, ngettext ("The map has %u end.", "The map has %u ends.", n_ends),
                   n_ends);
}

static void
notice_absent_symbols (const GwSheet *sheet, const GwChoices *choices, GPtrArray *notices)
{
  g_autoptr (GList) keys = choices->roles != NULL ? g_hash_table_get_keys (choices->roles) : NULL;

  keys = g_list_sort (keys, (GCompareFunc) strcmp);
  for (const GList *key = keys; key != NULL; key = key->next)
  {
    const char *excerpt = GW_EXCERPT (gw_text_from_string (key->data));

    if (gw_sheet_find (sheet, key->data) < 0)
      gw_add_notice (notices, _ ("No cell has the symbol “%s”."), *excerpt != '\0' ? excerpt : " ");
  }
}

void
gw_legend_add_notices (const GwLegend *legend, const GwSheet *sheet, const GwChoices *choices,
                       GPtrArray *notices)
{
  if (sheet->is_picture)
    return;
  notice_absent_symbols (sheet, choices, notices);
  notice_unused_marks (legend, sheet, choices, notices);
  notice_marks (legend, sheet, choices, notices);
  notice_several_marks (legend, sheet, notices);
}

const GwSymbol *
gw_legend_find_lost_cost (const GwLegend *legend, const GwSheet *sheet, const GwChoices *choices)
{
  const GwSymbol *cost = NULL;
  guint n_floors = 0;

  if (sheet->is_picture || sheet->has_tile_ids || !choices->has_all_walls
      || choices->has_other_role)
    return NULL;
  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    const GwSymbol *symbol = &sheet->symbols[i];
    double number;

    if (symbol->count == 0 || legend->roles[i] == GW_WALL || legend->roles[i] > GW_MAX_TERRAIN)
      continue;
    n_floors++;
    if (legend->roles[i] != GW_OPEN || is_named (choices, symbol)
        || !gw_symbol_parse_number (gw_text_from_string (symbol->key), &number))
      continue;
    /* A cost cannot be negative, so these numbers are tile ids. */
    if (number < 0)
      return NULL;
    /* The sheet's own legend gives a digit a cost only if it is drawn among walls and marks. Such a
     * cost matters even if it is the only kind of floor, so it counts twice. */
    n_floors += sheet->legend.roles[i] > GW_OPEN && sheet->legend.roles[i] <= GW_MAX_TERRAIN;
    if (cost == NULL && number != 0 && number != 1)
      cost = symbol;
  }
  return n_floors > 1 ? cost : NULL;
}
