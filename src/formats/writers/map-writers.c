#include "formats/writers/map-writers.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "formats/io/writer.h"
#include "formats/sheet/legend.h"
#include "formats/writers/grid-rows.h"
#include "formats/writers/gridwave-settings.h"

static gboolean
write_gridwave (GOutputStream *stream, gconstpointer map, const GwJob *job, GError **error)
{
  g_autofree char *settings = gw_gridwave_format_settings (map);

  return gw_write_rows (stream, settings, map,
                        gw_choose_exact_spelling (((const GwMap *) map)->grid), job, error);
}

static void
add_loss_if (GPtrArray *losses, gboolean is_lost, const char *sentence)
{
  if (is_lost)
    g_ptr_array_add (losses, g_strdup (sentence));
}

/* Compares the values in force, whether they were chosen or are automatic. */
static gboolean
rules_differ (const GwRules *a, const GwRules *b)
{
  for (GwRule rule = 0; rule < GW_N_RULES; rule++)
  {
    g_autofree char *in_a = gw_rules_get (a, rule), *in_b = gw_rules_get (b, rule);

    if (!g_str_equal (in_a, in_b))
      return TRUE;
  }
  return FALSE;
}

/* No format but our own holds the rules, the comparison, the title, the note or the scale.
 * @diagonals is the rule that the format is opened with, or NULL if that is the default. */
static void
add_lost_settings (const GwMap *map, const char *diagonals, GPtrArray *losses)
{
  GwRules reopened = gw_rules_default ();

  gw_rules_set (&reopened, GW_RULE_DIAGONALS, diagonals, NULL);
  add_loss_if (losses, rules_differ (&map->rules, &reopened),
               diagonals != NULL && map->rules.diagonals == GW_DIAGONALS_NEVER
                   ? _ ("The search rules are left out, and the map will open with diagonal moves.")
                   : _ ("The search rules are left out."));
  add_loss_if (losses, map->comparing, _ ("The comparison with a second search is left out."));
  add_loss_if (losses, g_hash_table_size (map->title) > 0, _ ("The title is left out."));
  add_loss_if (losses, g_hash_table_size (map->note) > 0, _ ("The note is left out."));
  add_loss_if (losses, map->scale.resolution > 0,
               _ ("The resolution and the origin are left out."));
}

/* Whether some of @markers that is not among @others is on a cell from @least to @most. */
static gboolean
covers (const GwMap *map, const GwMarkers *markers, const GwMarkers *others, guint8 least,
        guint8 most)
{
  for (guint i = 0; i < markers->count; i++)
  {
    guint8 value = gw_grid_get (map->grid, markers->cells[i]);

    if (value >= least && value <= most
        && (others == NULL || !gw_markers_hold (others, markers->cells[i])))
      return TRUE;
  }
  return FALSE;
}

static gboolean
is_in_reading_order (const GwMap *map, const GwMarkers *markers)
{
  for (guint i = 1; i < markers->count; i++)
    if (gw_grid_index (map->grid, markers->cells[i])
        < gw_grid_index (map->grid, markers->cells[i - 1]))
      return FALSE;
  return TRUE;
}

/* In a maze or a table a cell has only one symbol, so a marker hides whatever is under it. */
static void
add_marked_losses (const GwMap *map, GPtrArray *losses)
{
  add_loss_if (losses, covers (map, &map->starts, NULL, GW_OPEN + 1, GW_MAX_TERRAIN),
               _ ("The terrain under the start is left out, so that cell will cost 1."));
  add_loss_if (losses, covers (map, &map->ends, &map->starts, GW_OPEN + 1, GW_MAX_TERRAIN),
               _ ("The terrain under the end is left out, so that cell will cost 1."));
  add_loss_if (losses, gw_markers_overlap (&map->starts, &map->ends),
               _ ("The end is left out, because it is on the start’s cell."));
  add_loss_if (losses, covers (map, &map->ends, NULL, GW_WALL, GW_WALL),
               _ ("An end that is on a wall is left out."));
  add_loss_if (
      losses, !is_in_reading_order (map, &map->starts) || !is_in_reading_order (map, &map->ends),
      _ ("The order of the starts and the ends is left out, so they will be in reading order."));
  add_lost_settings (map, NULL, losses);
}

static void
add_maze_losses (const GwMap *map, GPtrArray *losses)
{
  add_loss_if (losses, map->grid->n_dear > 0, _ ("Costs above 9 are written as 9."));
  add_marked_losses (map, losses);
}

static gboolean
write_moving_ai (GOutputStream *stream, gconstpointer data, const GwJob *job, GError **error)
{
  const GwMap *map = data;
  g_autofree char *header = g_strdup_printf ("type octile\nheight %d\nwidth %d\nmap\n",
                                             map->grid->height, map->grid->width);

  return gw_write_rows (stream, header, map, (GwSpelling){ .symbols = "@." }, job, error);
}

static void
add_moving_ai_losses (const GwMap *map, GPtrArray *losses)
{
  gboolean has_start = map->starts.count > 0;
  gboolean has_end = map->ends.count > 0;

  add_loss_if (losses, map->grid->n_terrain > 0, _ ("Terrain is written as open cells of cost 1."));
  add_loss_if (losses, has_start && has_end, _ ("The start and the end are left out."));
  add_loss_if (losses, has_start && !has_end, _ ("The start is left out."));
  add_loss_if (losses, has_end && !has_start, _ ("The end is left out."));
  add_lost_settings (map, "both-open", losses);
}

static gboolean
write_maze (GOutputStream *stream, gconstpointer map, const GwJob *job, GError **error)
{
  return gw_write_rows (stream, "", map, (GwSpelling){ GW_CELL_SYMBOLS, .has_markers = TRUE }, job,
                        error);
}

/* A first row such as 3,2 above three more rows would be read back as the table's size. Writing it
 * as +3,2 prevents that. */
static gboolean
starts_like_size (const GwMap *map)
{
  const GwGrid *grid = map->grid;
  const guint8 *row = gw_grid_row (grid, 0);

  for (GwPoint cell = { 0, 0 }; cell.x < 2; cell.x++)
    if (gw_markers_hold (&map->starts, cell) || gw_markers_hold (&map->ends, cell))
      return FALSE;
  return grid->width == 2 && MIN (row[0], row[1]) == 2 && MAX (row[0], row[1]) == grid->height - 1;
}

static gboolean
write_table (GOutputStream *stream, gconstpointer data, const GwJob *job, GError **error)
{
  const GwMap *map = data;
  /* In a table that has costs, a 1 could mean a wall or a cost, so walls are written as #. */
  GwSpelling spelling = { map->grid->n_terrain > 0 ? GW_CELL_SYMBOLS : "10", ',',
                          .has_markers = TRUE };
  gboolean needs_sign = starts_like_size (map);

  return gw_write_rows (stream, needs_sign ? "+" : "", map, spelling, job, error);
}

static gboolean
edge_looks_like_labels (const GwMap *map, GwPoint step, int count)
{
  guint8 costs[GW_MAX_SIDE];

  for (int i = 0; i < count; i++)
    costs[i] = gw_grid_get (map->grid, (GwPoint){ i * step.x, i * step.y });
  return gw_costs_look_like_labels (costs, count);
}

/* Costs past 9 are read without a question only among walls or plain cells, which markers may hide.
 */
static gboolean
has_doubtful_costs (const GwMap *map)
{
  const GwGrid *grid = map->grid;

  return grid->n_dear > 0
         && (grid->n_terrain + map->starts.count + map->ends.count
                 >= (guint) (grid->width * grid->height)
             || edge_looks_like_labels (map, (GwPoint){ 1, 0 }, grid->width)
             || edge_looks_like_labels (map, (GwPoint){ 0, 1 }, grid->height));
}

static void
add_table_losses (const GwMap *map, GPtrArray *losses)
{
  const GwGrid *grid = map->grid;
  gboolean has_marker = map->starts.count > 0 || map->ends.count > 0;

  /* Nothing would tell such a table from a level editor's tile numbers. */
  add_loss_if (
      losses,
      (!has_marker && grid->width > 1 && grid->n_terrain == (guint) (grid->width * grid->height))
          || has_doubtful_costs (map),
      _ ("The table cannot say that its numbers are costs."));
  add_marked_losses (map, losses);
}

const GwMapWriter gw_gridwave_writer = { ".gridwave", NULL, write_gridwave };

/* In the order of the Export dialog. */
const GwMapWriter *const gw_map_writers[] = {
  &gw_gridwave_writer,
  &(const GwMapWriter){ ".map", "Moving AI", write_moving_ai, add_moving_ai_losses },
  &(const GwMapWriter){ ".txt", N_ ("Text"), write_maze, add_maze_losses },
  &(const GwMapWriter){ ".csv", "CSV", write_table, add_table_losses },
};
const guint gw_n_map_writers = G_N_ELEMENTS (gw_map_writers);

const GwMapWriter *
gw_map_writer_find (const char *file_name, GError **error)
{
  const char *extension = strrchr (file_name, '.');
  g_autoptr (GString) known = g_string_new (NULL);

  for (gsize i = 0; i < gw_n_map_writers; i++)
  {
    if (extension != NULL && g_ascii_strcasecmp (extension, gw_map_writers[i]->extension) == 0)
      return gw_map_writers[i];
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", gw_map_writers[i]->extension);
  }
  return gw_fail_null (error, GW_ERROR_INVALID,
                       /* Translators: %s is a list such as “.map, .txt, .csv”. */
                       _ ("The name’s ending chooses the format, and must be one of: %s"),
                       known->str);
}

GPtrArray *
gw_map_writer_list_losses (const GwMapWriter *writer, const GwMap *map)
{
  GPtrArray *losses = g_ptr_array_new_with_free_func (g_free);

  if (writer->add_losses != NULL)
    writer->add_losses (map, losses);
  return losses;
}
