#include "core/check/cell-list.h"

typedef struct
{
  guint count;
  guint first, last; /* positions in the list */
} Wording;

typedef struct
{
  const GwCellList *list;
  const GwMap *map;
  gboolean is_path;
  GwCoordinates coordinates[GW_N_COORDINATES]; /* those to try, the rules' own first */
  guint n_coordinates;
  GPtrArray *readings;
} Finder;

void
gw_cell_list_free (GwCellList *list)
{
  g_array_unref (list->entries);
  g_free (list);
}

static const GwListEntry *
get_entry (const GwCellList *list, guint position)
{
  return &g_array_index (list->entries, GwListEntry, position);
}

static void
free_reading (gpointer data)
{
  GwListReading *reading = data;

  g_array_unref (reading->cells);
  g_array_unref (reading->lines);
  g_free (reading);
}

static GwListReading *
new_reading (const GwCellList *list, GwNotation notation, int wording, guint first)
{
  GwListReading *reading = g_new (GwListReading, 1);

  *reading =
      (GwListReading){ notation, wording, first, g_array_new (FALSE, FALSE, sizeof (GwPoint)),
                       g_array_new (FALSE, FALSE, sizeof (guint)) };
  for (guint i = first; i < list->entries->len; i++)
  {
    const GwListEntry *entry = get_entry (list, i);
    GwPoint cell = gw_notation_read (notation, entry->first, entry->second);

    if (wording != GW_EVERY_WORDING && wording != entry->wording)
      continue;
    g_array_append_val (reading->cells, cell);
    g_array_append_val (reading->lines, entry->line);
  }
  return reading;
}

/* What the text itself says, by its headings or its letters, outranks the rule. */
static void
list_coordinates (Finder *finder)
{
  const GwRules *rules = &finder->map->rules;
  guint allowed = finder->list->coordinates;

  if ((allowed & 1U << rules->coordinates) != 0)
  {
    finder->coordinates[finder->n_coordinates++] = rules->coordinates;
    if (gw_rules_is_chosen (rules, GW_RULE_COORDINATES))
      return;
  }
  for (GwCoordinates other = 0; other < GW_N_COORDINATES; other++)
    if (other != rules->coordinates && (allowed & 1U << other) != 0)
      finder->coordinates[finder->n_coordinates++] = other;
}

/* A start on the diagonal fits both (x, y) and (row, column). The reading that is meant usually
 * stays out of the walls, and comes to the end. */
static int
count_oddities (const GwListReading *reading, const GwMap *map)
{
  gboolean has_end = FALSE;
  int count = 0;

  for (guint i = 0; i < reading->cells->len; i++)
  {
    count += gw_grid_get (map->grid, gw_list_reading_get (reading, i)) == GW_WALL;
    has_end |= gw_point_equal (gw_list_reading_get (reading, i), gw_map_get_end (map));
  }
  return count + !has_end;
}

static void
add_readings (Finder *finder, int wording, guint first)
{
  const GwListEntry *entry = get_entry (finder->list, first);
  const GwMap *map = finder->map;
  guint n_earlier = finder->readings->len;

  for (guint i = 0; i < finder->n_coordinates; i++)
  {
    GwNotation notation = { finder->coordinates[i], map->grid->height };
    GwPoint cell = gw_notation_read (notation, entry->first, entry->second);
    guint place = finder->readings->len;
    GwListReading *reading;

    if (!gw_point_equal (cell, gw_map_get_start (map))
        && !(finder->is_path && gw_point_equal (cell, gw_map_get_end (map))))
      continue;
    reading = new_reading (finder->list, notation, wording, first);
    while (place > n_earlier
           && count_oddities (reading, map)
                  < count_oddities (finder->readings->pdata[place - 1], map))
      place--;
    g_ptr_array_insert (finder->readings, (int) place, reading);
  }
}

/* Returns the commonest. */
static int
count_wordings (const GwCellList *list, Wording wordings[GW_N_WORDINGS + 1])
{
  int commonest = 0;

  for (guint i = 0; i < list->entries->len; i++)
  {
    Wording *wording = &wordings[get_entry (list, i)->wording];

    if (wording->count++ == 0)
      wording->first = i;
    wording->last = i;
  }
  for (int i = 1; i <= GW_N_WORDINGS; i++)
    if (wordings[i].count > wordings[commonest].count)
      commonest = i;
  return commonest;
}

GPtrArray *
gw_cell_list_find_readings (const GwCellList *list, const GwMap *map, gboolean is_path)
{
  Finder finder = { list, map, is_path, .readings = g_ptr_array_new_with_free_func (free_reading) };
  Wording wordings[GW_N_WORDINGS + 1] = { 0 };
  int commonest = count_wordings (list, wordings);
  const Wording *body = &wordings[commonest];
  guint n_heading = 0;
  gboolean is_mixed = body->count < list->entries->len;

  list_coordinates (&finder);
  /* A heading is a few lines, each worded like no other. Where readings fit equally well, the first
   * wins, so the one that leaves out the most of it comes first. */
  while (n_heading + 1 < list->entries->len
         && wordings[get_entry (list, n_heading)->wording].count == 1)
    n_heading++;
  for (guint first = n_heading + 1; first-- > 0;)
    add_readings (&finder, GW_EVERY_WORDING, first);
  /* What is wholly above or below the body is a heading or the path, and so is not the search. */
  for (int i = 0; is_mixed && i <= GW_N_WORDINGS; i++)
    if (wordings[i].count > 0 && (wordings[i].first <= body->last || is_path)
        && wordings[i].last >= body->first)
      add_readings (&finder, i, wordings[i].first);

  if (finder.readings->len == 0)
    g_ptr_array_add (finder.readings,
                     new_reading (list, (GwNotation){ finder.coordinates[0], map->grid->height },
                                  is_mixed ? commonest : GW_EVERY_WORDING, 0));
  return finder.readings;
}
