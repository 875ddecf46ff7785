#include "export/captions.h"

#include <glib/gi18n.h>

#include "base/wording.h"
#include "core/explain/rule-words.h"
#include "core/trace/precedence.h"

/* No picture has room for this many characters. */
#define LONGEST_TITLE 300

#define SEPARATOR " · "

char *
gw_caption_title (const GwMap *map)
{
  const char *title = gw_map_get_title (map);

  return title != NULL ? gw_plain_line (title, LONGEST_TITLE) : NULL;
}

char *
gw_caption_lane (const GwLaneList *list, guint lane)
{
  return gw_rules_name_search (&list->lanes[lane].rules,
                               list->count > 1 ? &list->lanes[1 - lane].rules : NULL);
}

static char *
describe_step (const GwLaneView *view)
{
  if (view->result == NULL || view->result->is_cut_short)
    return g_strdup_printf (_ ("Step %'u"), view->step);
  if (view->result->path == NULL)
    return g_strdup_printf (
        ngettext ("No path, after %'u step", "No path, after %'u steps", view->step), view->step);
  return g_strdup_printf (ngettext ("A path of cost %s, after %'u step",
                                    "A path of cost %s, after %'u steps", view->step),
                          gw_cost_text (view->result->cost, view->result->unit), view->step);
}

/* NULL if there are none. */
static const char *
name_numbers (GwNumbers numbers, const GwRules *rules)
{
  if (numbers == GW_NUMBERS_NONE)
    return NULL;
  if (numbers == GW_NUMBERS_ORDER)
    return _ ("Numbers: visiting order");
  if (numbers == GW_NUMBERS_DISTANCE || !gw_rules_use_heuristic (rules))
    return _ ("Numbers: distance");
  return gw_rules_get_main_reason (rules) == GW_REASON_LOWER_H ? _ ("Numbers: h")
                                                               : _ ("Numbers: f = g + h");
}

char *
gw_caption_progress (const GwLaneView *view, GwNumbers numbers)
{
  const GwRules *rules = gw_trace_get_rules (view->trace);
  g_autofree char *progress = describe_step (view);

  return g_strjoin (SEPARATOR, progress, name_numbers (numbers, rules), NULL);
}
