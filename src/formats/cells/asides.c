#include "formats/cells/asides.h"

void
gw_asides_note_line (GwAsides *asides, const GwLineTokens *tokens, GwLineKind kind,
                     const GArray *entries)
{
  guint first = asides->is_added->len;
  guint8 is_added = (tokens->topics & (GW_ABOUT_ADDING | GW_ABOUT_TAKING)) == GW_ABOUT_ADDING;

  /* Words begin a new part. In a line with one cell, "path" is no title: it may give a length. */
  if (strchr (tokens->kinds->str, 'w') != NULL)
  {
    asides->is_under_path_title = (tokens->topics & GW_ABOUT_PATH) != 0 && kind != GW_LINE_CELLS;
    asides->has_path_begun = FALSE;
  }
  if (asides->is_under_path_title && entries->len > first)
  {
    asides->path_first = asides->has_path_begun ? asides->path_first : first;
    asides->path_end = entries->len;
    asides->has_path_begun = TRUE;
  }
  while (asides->is_added->len < entries->len)
    g_byte_array_append (asides->is_added, &is_added, 1);
}

/* Whether lines of another kind come among them often enough to be the expansions, and take one of
 * the first cells that were added, as any search does. If not, the program prints nothing else, or
 * its words mislead, as in "at (3, 4), added 2". */
static gboolean
has_takes_among_additions (const GwAsides *asides, const GArray *entries)
{
  const GwListEntry *list = (const GwListEntry *) entries->data;
  GwListEntry first_added[2 * GW_N_DIRECTIONS] = { 0 };
  guint n_added = 0, n_taken = 0;
  gboolean takes_an_added_cell = FALSE;

  for (guint i = 0; i < entries->len; i++)
  {
    if (asides->is_added->data[i] && n_added < G_N_ELEMENTS (first_added))
      first_added[n_added] = list[i];
    n_added += asides->is_added->data[i];
    if (asides->is_added->data[i] || n_added == 0
        || (i >= asides->path_first && i < asides->path_end))
      continue;
    n_taken++;
    for (guint k = 0; k < MIN (n_added, G_N_ELEMENTS (first_added)); k++)
      takes_an_added_cell |=
          first_added[k].first == list[i].first && first_added[k].second == list[i].second;
  }
  return takes_an_added_cell && n_taken >= MAX (2, n_added / (2 * GW_N_DIRECTIONS));
}

void
gw_asides_drop (const GwAsides *asides, GArray *entries, gboolean wants_path)
{
  guint n_in_path = asides->path_end - asides->path_first, n_kept = 0;
  gboolean keeps_only_path = wants_path && n_in_path > 0;
  /* A search expands every cell of its path but the end, so a longer "path" is the search itself.
   */
  gboolean drops_path = entries->len - n_in_path >= MAX (n_in_path, 2) - 1;
  gboolean drops_added = has_takes_among_additions (asides, entries);

  for (guint i = 0; i < entries->len; i++)
  {
    gboolean is_in_path = i >= asides->path_first && i < asides->path_end;

    if (keeps_only_path
            ? is_in_path
            : !(is_in_path && drops_path) && !(asides->is_added->data[i] && drops_added))
      g_array_index (entries, GwListEntry, n_kept++) = g_array_index (entries, GwListEntry, i);
  }
  g_array_set_size (entries, n_kept);
}
