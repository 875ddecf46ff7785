#include "config.h"

#include "formats/writers/losses.h"

#include <glib/gi18n-lib.h>

void
gw_losses_add_if (GPtrArray *losses, gboolean is_lost, const char *sentence)
{
  if (is_lost)
    g_ptr_array_add (losses, g_strdup (sentence));
}

/* By the values in force, whether they were chosen or are automatic. */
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

void
gw_losses_add_settings (const GwMap *map, const char *diagonals, GPtrArray *losses)
{
  GwRules reopened = gw_rules_default ();

  gw_rules_set (&reopened, GW_RULE_DIAGONALS, diagonals, NULL);
  gw_losses_add_if (
      losses, rules_differ (&map->rules, &reopened),
      diagonals != NULL && map->rules.diagonals == GW_DIAGONALS_NEVER
          ? _ ("The search rules are left out, and the map will open with diagonal moves.")
          : _ ("The search rules are left out."));
  gw_losses_add_if (losses, map->comparing, _ ("The comparison with a second search is left out."));
  gw_losses_add_if (losses, g_hash_table_size (map->title) > 0, _ ("The title is left out."));
  gw_losses_add_if (losses, g_hash_table_size (map->note) > 0, _ ("The note is left out."));
}

void
gw_losses_add_for_symbols (const GwMap *map, GPtrArray *losses)
{
  gboolean share_cell = gw_point_is_somewhere (map->end) && gw_point_equal (map->start, map->end);

  gw_losses_add_if (losses, gw_grid_get (map->grid, map->start) > GW_OPEN,
                    _ ("The terrain under the start is left out, so that cell will cost 1."));
  gw_losses_add_if (losses, !share_cell && gw_grid_get (map->grid, map->end) > GW_OPEN,
                    _ ("The terrain under the end is left out, so that cell will cost 1."));
  gw_losses_add_if (losses, share_cell,
                    _ ("The end is left out, because it is on the start’s cell."));
  gw_losses_add_settings (map, NULL, losses);
}
