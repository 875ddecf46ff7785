#include "core/explain/titles.h"

#include "base/wording.h"
#include "core/explain/rule-words.h"

/* No picture has room for this many characters. */
#define LONGEST_TITLE 300

char *
gw_map_dup_plain_title (const GwMap *map)
{
  const char *title = gw_map_get_title (map);

  return title != NULL ? gw_plain_line (title, LONGEST_TITLE) : NULL;
}

char *
gw_map_dup_plain_note (const GwMap *map)
{
  const char *note = gw_map_get_note (map);
  g_autofree char *head = NULL;

  if (note == NULL || g_utf8_strlen (note, -1) <= GW_MAX_NOTE_LENGTH)
    return g_strdup (note);
  head = g_utf8_substring (note, 0, GW_MAX_NOTE_LENGTH);
  return g_strconcat (head, "…", NULL);
}

char *
gw_lane_list_name (const GwLaneList *list, guint lane)
{
  return gw_rules_name_search (&list->lanes[lane].rules,
                               list->count > 1 ? &list->lanes[1 - lane].rules : NULL);
}
