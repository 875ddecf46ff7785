#include "formats/tiled/json-outline.h"

#include <glib/gi18n.h>

#define MAX_VALUES 200000

/* JSON-GLib compares a repeated key with all those before it, so a huge object would take quadratic
 * time. */
#define MAX_MEMBERS 10000
#define MAX_COMPARISONS ((gsize) MAX_MEMBERS * (MAX_MEMBERS + 10) / 2)

typedef struct
{
  GwText content;
  const char *end;
  GwTiledParseCost *cost;
  GArray *set_aside;
  GString *outline;
  const char *copied; /* the content before this has been copied or set aside */
  guint depth;
  guint n_members[GW_TILED_MAX_NESTING + 1];
} Scanner;

/* These two start at a quote or a bracket, and return the place after its partner, or NULL. */
static const char *
skip_string (const char *at, const char *end)
{
  while ((at = memchr (at + 1, '"', (gsize) (end - at - 1))) != NULL)
  {
    const char *before = at - 1;

    while (*before == '\\')
      before--;
    if ((at - before) % 2 == 1)
      return at + 1;
  }
  return NULL;
}

static const char *
skip_brackets (const char *at, const char *end)
{
  static const guint8 matters[256] = { ['"'] = 1, ['['] = 1, [']'] = 1, ['{'] = 1, ['}'] = 1 };
  gsize depth = 0;

  do
  {
    while (at < end && !matters[(guchar) *at])
      at++;
    if (at == end)
      return NULL;
    if (*at == '"')
      at = skip_string (at, end);
    else
    {
      depth = *at == '[' || *at == '{' ? depth + 1 : depth - 1;
      at++;
    }
  } while (at != NULL && depth > 0);
  return at;
}

/* If the string that ends before @at is a key, returns the start of its value. Otherwise returns
 * NULL. */
static const char *
find_value (const char *at, const char *end)
{
  at = gw_skip_spaces (at, end);
  if (at == end || *at != ':')
    return NULL;
  at = gw_skip_spaces (at + 1, end);
  return at < end ? at : NULL;
}

gboolean
gw_json_skim (GwText content, GwJsonVisitor visit, gpointer data)
{
  const char *end = content.data + content.length, *at = gw_skip_spaces (content.data, end);

  if (at == end || *at++ != '{')
    return FALSE;
  while (at != NULL && at < end && *at != '}')
    if (*at == '"')
    {
      const char *key = at + 1;
      const char *value = (at = skip_string (at, end)) != NULL ? find_value (at, end) : NULL;

      if (value != NULL)
        visit ((GwText){ key, (gsize) (at - key - 1) }, gw_text_between (value, end), data);
    }
    else
      at = *at == '[' || *at == '{' ? skip_brackets (at, end) : at + 1;
  return at != NULL && at < end;
}

static gboolean
fail_at_line (guint line, GError **error)
{
  return gw_fail_at_line (error, GW_ERROR_INVALID, line, "%s", _ ("The JSON is damaged."));
}

static gboolean
fail_at (const Scanner *scanner, const char *at, GError **error)
{
  return fail_at_line (gw_tiled_find_line (scanner->content, at), error);
}

/* After a bad escape JSON-GLib may end the string elsewhere than we do, and half of a surrogate
 * pair can make it abort. */
static gboolean
has_valid_escapes (const char *at, const char *end)
{
  while ((at = memchr (at, '\\', (gsize) (end - at))) != NULL)
  {
    int unit = gw_parse_unicode_escape (at, end);

    if (strchr ("\"\\/bfnrt", at[1]) != NULL)
      at += 2;
    else if ((unit & 0xFC00) == 0xD800
             && (gw_parse_unicode_escape (at + 6, end) & 0xFC00) == 0xDC00)
      at += 12;
    else if (unit >= 0 && (unit & 0xF800) != 0xD800)
      at += 6;
    else
      return FALSE;
  }
  return TRUE;
}

/* Whether Base64 can be decoded in place. Tiled escapes only its slashes, and the decoder ignores
 * those backslashes. */
static gboolean
escapes_only_slashes (const char *at, const char *end)
{
  for (; (at = memchr (at, '\\', (gsize) (end - at))) != NULL; at++)
    if (at[1] != '/')
      return FALSE;
  return TRUE;
}

static gboolean
copy_up_to (Scanner *scanner, const char *at, GError **error)
{
  if (!gw_tiled_count_bytes (scanner->cost, (gsize) (at - scanner->copied), error))
    return FALSE;
  g_string_append_len (scanner->outline, scanner->copied, at - scanner->copied);
  scanner->copied = at;
  return TRUE;
}

/* Moves *@at past a string. If the string is the key "data" or "objects", its value is skipped too
 * and set aside. The outline gets [n] in its place, where n is its index in set_aside. */
static gboolean
scan_string (Scanner *scanner, const char **at, GError **error)
{
  const char *start = *at, *end = scanner->end;

  if ((*at = skip_string (start, end)) == NULL)
    return gw_tiled_fail_cut_short (error);
  if (!has_valid_escapes (start, *at))
    return fail_at (scanner, start, error);

  GwText string = gw_text_between (start, *at);
  gboolean is_bulky = gw_text_is (string, "\"data\"") || gw_text_is (string, "\"objects\"");
  const char *value = is_bulky ? find_value (*at, end) : NULL;

  if (value == NULL || (*value != '[' && *value != '"'))
    return TRUE;

  const char *after = *value == '[' ? skip_brackets (value, end) : skip_string (value, end);

  if (after == NULL)
    return gw_tiled_fail_cut_short (error);
  if (*value == '"' && !escapes_only_slashes (value, after))
    return TRUE;
  if (!copy_up_to (scanner, value, error))
    return FALSE;

  GwText bulk = gw_text_between (value, after);

  g_string_append_printf (scanner->outline, "[%u]", scanner->set_aside->len);
  g_array_append_val (scanner->set_aside, bulk);
  scanner->cost->json_values += 2;
  scanner->copied = *at = after;
  return TRUE;
}

static gboolean
scan_character (Scanner *scanner, const char *at, GError **error)
{
  switch (*at)
  {
  case '{':
  case '[':
    if (scanner->depth == GW_TILED_MAX_NESTING)
      return gw_tiled_fail_too_deep (error);
    scanner->n_members[++scanner->depth] = 0;
    scanner->cost->json_values++;
    return TRUE;
  case '}':
  case ']':
    scanner->depth--;
    return TRUE;
  case ',':
    scanner->cost->json_values++;
    return TRUE;
  case ':':
    scanner->cost->json_comparisons += scanner->n_members[scanner->depth]++;
    return TRUE;
  default:
    /* JSON-GLib also takes comments and single quotes, which could hide brackets from us. */
    return g_ascii_isalnum (*at) || strchr (" \t\r\n+-.", *at) != NULL
           || fail_at (scanner, at, error);
  }
}

static gboolean
check_cost (const GwTiledParseCost *cost, GError **error)
{
  return (cost->json_values <= MAX_VALUES && cost->json_comparisons <= MAX_COMPARISONS)
         || gw_fail (
             error, GW_ERROR_LIMIT,
             _ ("Apart from tiles and objects, the JSON has more values than the limit of %d, or "
                "%d in one place. Save the map as TMX."),
             MAX_VALUES, MAX_MEMBERS);
}

static gboolean
scan (Scanner *scanner, GError **error)
{
  const char *at = gw_skip_spaces (scanner->content.data, scanner->end);

  do
  {
    if (at == scanner->end)
      return gw_tiled_fail_cut_short (error);
    if (!(*at == '"' ? scan_string (scanner, &at, error) : scan_character (scanner, at++, error))
        || !check_cost (scanner->cost, error))
      return FALSE;
    /* The size limit is checked when text is copied, so copying often stops a huge file early. */
    if (at - scanner->copied > 4096 && !copy_up_to (scanner, at, error))
      return FALSE;
  } while (scanner->depth > 0);
  if (gw_skip_spaces (at, scanner->end) != scanner->end)
    return fail_at (scanner, gw_skip_spaces (at, scanner->end), error);
  return copy_up_to (scanner, at, error);
}

/* Returns the line of the file that became @line of the outline. */
static guint
find_file_line (const Scanner *scanner, guint line)
{
  const char *at = scanner->content.data;

  for (guint next = 0; line > 1 && at < scanner->end;)
    if (next < scanner->set_aside->len
        && at == g_array_index (scanner->set_aside, GwText, next).data)
      at += g_array_index (scanner->set_aside, GwText, next++).length;
    else
      line -= *at++ == '\n';
  return gw_tiled_find_line (scanner->content, at);
}

/* The parser knows its line only while it runs. */
static void
on_error (JsonParser *parser, gpointer error, gpointer line)
{
  *(guint *) line = json_parser_get_current_line (parser);
}

gboolean
gw_json_outline_parse (GwJsonOutline *outline, GwText content, GwTiledParseCost *cost,
                       GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint line = 1;

  outline->set_aside = g_array_new (FALSE, FALSE, sizeof (GwText));
  outline->parser = json_parser_new ();

  Scanner scanner = {
    content, content.data + content.length, cost, outline->set_aside, text, content.data,
  };

  if (!scan (&scanner, error))
    return FALSE;
  g_signal_connect (outline->parser, "error", G_CALLBACK (on_error), &line);
  if (!json_parser_load_from_data (outline->parser, text->str, (gssize) text->len, NULL))
    return fail_at_line (find_file_line (&scanner, line), error);

  JsonNode *root = json_parser_get_root (outline->parser);

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return fail_at_line (1, error);
  outline->root = json_node_get_object (root);
  return TRUE;
}

void
gw_json_outline_clear (GwJsonOutline *outline)
{
  g_clear_object (&outline->parser);
  g_clear_pointer (&outline->set_aside, g_array_unref);
}

GwText
gw_json_outline_get_aside (const GwJsonOutline *outline, JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);
  GwText nothing = { "", 0 };

  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node)
      || json_array_get_length (json_node_get_array (node)) != 1)
    return nothing;
  node = json_array_get_element (json_node_get_array (node), 0);
  if (json_node_get_value_type (node) != G_TYPE_INT64
      || (guint64) json_node_get_int (node) >= outline->set_aside->len)
    return nothing;
  return g_array_index (outline->set_aside, GwText, json_node_get_int (node));
}
