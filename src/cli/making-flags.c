#include "cli/making-flags.h"

#include <glib/gi18n.h>

#include "cli/command.h"
#include "core/grid/grid.h"

gboolean
gw_parse_size (const char *text, gint64 *width, gint64 *height, GError **error)
{
  g_auto (GStrv) sides = g_regex_split_simple ("\\s*[xX×]\\s*", text != NULL ? text : "", 0, 0);

  if (g_strv_length (sides) == 2
      && g_ascii_string_to_signed (sides[0], 10, G_MININT64, G_MAXINT64, width, NULL)
      && g_ascii_string_to_signed (sides[1], 10, G_MININT64, G_MAXINT64, height, NULL))
    return gw_grid_check_size (*width, *height, error);
  return gw_usage_error (
      error, _ ("Give the width and the height, each from 1 to %d, as in --size 40x30."),
      GW_MAX_SIDE);
}

gboolean
gw_parse_seed (const char *text, guint64 *seed, GError **error)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, seed, NULL))
    return TRUE;
  return gw_usage_error (error, _ ("--seed takes a whole number from 0 to %u."), G_MAXUINT32);
}
