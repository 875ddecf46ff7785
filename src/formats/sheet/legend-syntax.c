#include "formats/sheet/legend-syntax.h"

#include <glib/gi18n.h>

#include "formats/sheet/sheet.h"
#include "formats/sheet/symbol.h"

static const struct
{
  const char *name, *symbol;
} symbol_names[] = { { "space", " " }, { "empty", " " }, { "comma", "," }, { "equals", "=" } };

static const struct
{
  const char *name;
  guint8 role;
} role_names[] = {
  { "wall", GW_WALL },
  { "open", GW_OPEN },
  { "start", GW_ROLE_START },
  { "end", GW_ROLE_END },
};

void
gw_append_legend_entry (GString *legend, const char *text, guint8 role)
{
  g_autofree char *cost = g_strdup_printf ("%d", role);
  const char *name = cost;

  for (gsize i = 0; i < G_N_ELEMENTS (symbol_names); i++)
    text = g_str_equal (text, symbol_names[i].symbol) ? symbol_names[i].name : text;
  for (gsize i = 0; i < G_N_ELEMENTS (role_names); i++)
    name = role == role_names[i].role ? role_names[i].name : name;
  g_string_append_printf (legend, "%s%s=%s", legend->len > 0 ? "," : "", text, name);
}

void
gw_choices_parse_walls (GwChoices *choices, const char *walls)
{
  choices->has_all_walls = TRUE;
  while (*walls != '\0')
  {
    gsize length = MAX (strcspn (walls, ","), 1);
    g_autofree char *key = gw_symbol_key (gw_text_trim ((GwText){ walls, length }));

    gw_choices_set_role (choices, key, GW_WALL);
    walls += length + (walls[length] == ',');
  }
}

static guint8
parse_role (GwText text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (role_names); i++)
    if (gw_text_is (text, role_names[i].name))
      return role_names[i].role;

  g_autofree char *key = g_strndup (text.data, text.length);

  return gw_key_get_cost (key) != 0 ? gw_key_get_cost (key) : GW_ROLE_UNKNOWN;
}

static char *
parse_symbol (GwText text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symbol_names); i++)
    if (gw_text_is (text, symbol_names[i].name))
      text = (GwText){ symbol_names[i].symbol, 1 };
  return gw_symbol_key (text);
}

static gboolean
parse_entry (GwChoices *choices, const char *entry, GError **error)
{
  const char *equals = strrchr (entry, '=');
  const char *excerpt = GW_EXCERPT (gw_text_from_string (entry));
  guint8 role = equals != NULL && equals > entry
                    ? parse_role (gw_text_trim ((GwText){ equals + 1, strlen (equals + 1) }))
                    : GW_ROLE_UNKNOWN;

  if (role == GW_ROLE_UNKNOWN)
    return gw_fail (
        error, GW_ERROR_INVALID,
        _ ("“%s” is not a symbol and its role, such as #=wall. The roles are wall, open, "
           "start, end and the costs 1 to 99. Write space, comma, equals and empty for "
           "those symbols."),
        excerpt);

  GwText name = gw_text_trim (gw_text_between (entry, equals));
  g_autofree char *key = parse_symbol (name);
  gboolean is_other = gw_text_is (name, "other");
  guint8 earlier = !is_other                 ? gw_choices_get_role (choices, key)
                   : choices->has_other_role ? choices->other_role
                                             : GW_ROLE_UNKNOWN;

  if (earlier != GW_ROLE_UNKNOWN && earlier != role)
    return gw_fail (error, GW_ERROR_INVALID,
                    _ ("“%s” gives a symbol a second role. Letter case makes no difference."),
                    excerpt);
  choices->has_other_role |= is_other;
  if (is_other)
    choices->other_role = role;
  else
    gw_choices_set_role (choices, key, role);
  return TRUE;
}

gboolean
gw_choices_parse_legend (GwChoices *choices, const char *legend, GError **error)
{
  g_auto (GStrv) entries = g_strsplit (legend, ",", -1);

  /* An empty string splits into no entries, but must still be refused. */
  if (*legend == '\0')
    return parse_entry (choices, legend, error);
  for (char **entry = entries; *entry != NULL; entry++)
    if (!parse_entry (choices, *entry, error))
      return FALSE;
  return TRUE;
}
