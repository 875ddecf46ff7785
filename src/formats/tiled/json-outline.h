/* Parses the outline of a Tiled JSON file, which is everything except its tiles and objects.
 * JSON-GLib makes a node for every number, which would take gigabytes for one large layer. So the
 * values of "data" and "objects" are set aside as text before it parses the rest. */
#pragma once

#include <json-glib/json-glib.h>

#include "formats/tiled/tiled-map.h"

typedef struct
{
  JsonParser *parser;
  JsonObject *root;
  GArray *set_aside; /* of GwText */
} GwJsonOutline;

/* @outline must start as zeros, and must be cleared even after a failure. @content starts with a
 * brace, and must outlive @outline. */
gboolean gw_json_outline_parse (GwJsonOutline *outline, GwText content, GwTiledParseCost *cost,
                                GError **error);
void gw_json_outline_clear (GwJsonOutline *outline);

/* Returns the text that was set aside from the member @name, with its brackets or quotes. It is
 * empty if nothing was. */
GwText gw_json_outline_get_aside (const GwJsonOutline *outline, JsonObject *object,
                                  const char *name);

/* Calls @visit for each member of the outermost object, with its key and all the text from its
 * value on. Returns whether it came to the object's end. @content may be any bytes. */
typedef void (*GwJsonVisitor) (GwText key, GwText rest, gpointer data);
gboolean gw_json_skim (GwText content, GwJsonVisitor visit, gpointer data);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwJsonOutline, gw_json_outline_clear)
