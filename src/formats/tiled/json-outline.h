/* A Tiled JSON file without its bulk. JSON-GLib makes a node of every number, which for one large
 * layer would take gigabytes, so the values of "data" and "objects" are set aside before it parses
 * the rest. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/tiled/tiled-map.h"

typedef struct
{
  JsonParser *parser;
  JsonObject *root;
  GArray *set_aside; /* of GwText */
} GwJsonOutline;

/* @outline starts as zeros, and is to be cleared after a failure too. @content starts with a brace,
 * and must outlive it. */
gboolean gw_json_outline_parse (GwJsonOutline *outline, GwText content, GwTiledUsage *usage,
                                GError **error);
void gw_json_outline_clear (GwJsonOutline *outline);

/* What was set aside from the member @name, with its brackets or quotes. Empty if nothing was. */
GwText gw_json_outline_get_aside (const GwJsonOutline *outline, JsonObject *object,
                                  const char *name);

/* Calls @visit for each member of the outermost object, with its key and all the text from its
 * value on. Returns whether it came to the object's end. @content may be any bytes. */
typedef void (*GwJsonVisitor) (GwText key, GwText rest, gpointer data);
gboolean gw_json_skim (GwText content, GwJsonVisitor visit, gpointer data);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwJsonOutline, gw_json_outline_clear)
