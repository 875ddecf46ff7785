#include "formats/sheet/sheet.h"

#include "base/error.h"

#include <glib/gi18n.h>

#define N_TALLIES 4

GwSheet *
gw_sheet_new (void)
{
  return g_atomic_rc_box_new0 (GwSheet);
}

GwSheet *
gw_sheet_ref (GwSheet *sheet)
{
  return g_atomic_rc_box_acquire (sheet);
}

static void
clear_sheet (gpointer data)
{
  GwSheet *sheet = data;

  for (guint i = 0; i < sheet->n_symbols; i++)
  {
    g_free (sheet->symbols[i].text);
    g_free (sheet->symbols[i].key);
  }
  g_free (sheet->symbols);
  g_free (sheet->cells);
}

void
gw_sheet_unref (GwSheet *sheet)
{
  g_atomic_rc_box_release_full (sheet, clear_sheet);
}

static void
note_first_cell (GwSymbol *symbol, GwPoint cell, const guint *lines)
{
  symbol->line = lines != NULL ? lines[cell.y] : 0;
  symbol->first = cell;
  symbol->count = 1;
}

void
gw_sheet_count_symbols (GwSheet *sheet, const guint *lines)
{
  /* Neighbouring cells often have the same symbol. With one counter for each symbol, every addition
   * would wait for the one before, so the columns take turns among several. */
  g_autofree guint *tallies = g_new0 (guint, (gsize) N_TALLIES * sheet->n_symbols);
  guint8 is_seen[GW_MAX_SYMBOLS] = { 0 };
  const guint16 *cell = sheet->cells;

  for (int y = 0; y < sheet->height; y++)
    for (guint x = 0, width = (guint) sheet->width; x < width; x++, cell++)
      if (G_LIKELY (is_seen[*cell]))
        tallies[*cell * N_TALLIES + x % N_TALLIES]++;
      else
      {
        note_first_cell (&sheet->symbols[*cell], (GwPoint){ (int) x, y }, lines);
        is_seen[*cell] = TRUE;
      }
  for (guint i = 0; i < N_TALLIES * sheet->n_symbols; i++)
    sheet->symbols[i / N_TALLIES].count += tallies[i];
}

int
gw_sheet_find (const GwSheet *sheet, const char *key)
{
  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].count > 0 && g_strcmp0 (sheet->symbols[i].key, key) == 0)
      return (int) i;
  return -1;
}

guint
gw_sheet_count_marks (const GwSheet *sheet, const GwLegend *legend, guint8 role)
{
  guint count = 0;

  for (guint i = 0; i < sheet->n_symbols; i++)
    count += legend->roles[i] == role ? sheet->symbols[i].count : 0;
  return role == GW_ROLE_END && sheet->first_end_counts ? MIN (count, 1) : count;
}

GwMarkers
gw_sheet_find_marks (const GwSheet *sheet, const GwLegend *legend, guint8 role)
{
  guint count = MIN (gw_sheet_count_marks (sheet, legend, role), GW_MAX_MARKERS);
  int first = G_MAXINT;
  GwMarkers marks = { 0 };

  for (guint i = 0; i < sheet->n_symbols; i++)
    if (sheet->symbols[i].count > 0 && legend->roles[i] == role)
      first = MIN (first, sheet->symbols[i].first.y * sheet->width + sheet->symbols[i].first.x);
  for (int i = first; marks.count < count; i++)
    if (legend->roles[sheet->cells[i]] == role)
      marks.cells[marks.count++] = (GwPoint){ i % sheet->width, i / sheet->width };
  return marks;
}

static gboolean
check_mark_count (const GwSheet *sheet, const GwLegend *legend, guint8 role, GError **error)
{
  guint count = gw_sheet_count_marks (sheet, legend, role);

  return count <= GW_MAX_MARKERS
         || gw_fail (
             error, GW_ERROR_LIMIT,
             role == GW_ROLE_START
                 ? _ ("%u cells are marked as starts, but a map can have at most %d. If the "
                      "symbol is no mark, give it another role.")
                 : _ ("%u cells are marked as ends, but a map can have at most %d. If the "
                      "symbol is no mark, give it another role."),
             count, GW_MAX_MARKERS);
}

GwMap *
gw_sheet_build_map (const GwSheet *sheet, const GwLegend *legend, GError **error)
{
  g_autoptr (GwGrid) grid = gw_grid_new (sheet->width, sheet->height, error);
  const guint16 *cell = sheet->cells;
  guint8 values[GW_MAX_SYMBOLS], row[GW_MAX_SIDE];

  if (grid == NULL || !check_mark_count (sheet, legend, GW_ROLE_START, error)
      || !check_mark_count (sheet, legend, GW_ROLE_END, error))
    return NULL;
  for (guint i = 0; i < GW_MAX_SYMBOLS; i++)
    values[i] = legend->roles[i] <= GW_MAX_TERRAIN ? legend->roles[i] : GW_OPEN;
  for (int y = 0; y < sheet->height; y++)
  {
    for (int x = 0, width = sheet->width; x < width; x++)
      row[x] = values[*cell++];
    gw_grid_set_row (grid, y, row);
  }

  GwMap *map = gw_map_new (grid);

  map->starts = gw_sheet_find_marks (sheet, legend, GW_ROLE_START);
  map->ends = gw_sheet_find_marks (sheet, legend, GW_ROLE_END);
  map->scale = sheet->scale;
  /* The published lengths assume this rule. */
  if (sheet->is_moving_ai)
    gw_rules_set (&map->rules, GW_RULE_DIAGONALS, "both-open", NULL);
  return map;
}
