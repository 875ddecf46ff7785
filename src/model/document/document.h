/* The map being edited, with its undo history and the file that it belongs to.
 *
 * The map always has a start and an end. Edits gather into one undo step until
 * gw_document_commit().
 *
 * Properties: can-undo, can-redo and has-note.
 *
 * Signals:
 *   replaced       another map has been opened; "changed" follows
 *   resized        the map has another size, perhaps by undo or redo; "changed" follows
 *   changed        anything that a search depends on is different
 *   committed      an undo step has been closed, so a stroke can no longer add to it
 *   state-changed  the name, note or file, or what can be undone or needs saving, may differ
 *   failed (text)  an edit was dropped because memory is short */
#pragma once

#include <gio/gio.h>

#include "core/draw/drawing.h"
#include "core/map/map.h"

#define GW_TYPE_DOCUMENT (gw_document_get_type ())
G_DECLARE_FINAL_TYPE (GwDocument, gw_document, GW, DOCUMENT, GObject)

/* With the default empty map. */
GwDocument *gw_document_new (void);

/* Where a map came from. */
typedef struct
{
  GFile *file;         /* may be NULL */
  gboolean is_native;  /* only then is the file saved over */
  const char *etag;    /* of the file when it was read */
  gboolean is_unsaved; /* the map differs from the file, or would be lost without one */
  /* The GFiles that the map was imported from, which nothing may write over, or NULL. The array
   * never changes, so a worker thread may hold it. */
  GPtrArray *sources;
} GwOrigin;

/* The copy owns what it points to, and its sources are never NULL. */
GwOrigin *gw_origin_copy (const GwOrigin *origin);
void gw_origin_free (GwOrigin *origin);

/* Copies @map, and forgets the history. @origin may be NULL. */
void gw_document_replace (GwDocument *self, const GwMap *map, const GwOrigin *origin);

const GwMap *gw_document_get_map (GwDocument *self);
char *gw_document_dup_name (GwDocument *self);

/* Where the map came from or was last saved. The file may be NULL. */
const GwOrigin *gw_document_get_origin (GwDocument *self);
GFile *gw_document_get_file (GwDocument *self);

/* Changed rules count only for a map that has a file of its own: trying another search on a blank
 * or imported map is not work that anyone wants to be asked about. */
gboolean gw_document_is_modified (GwDocument *self);

/* Leaves the cells under the markers as they are. With @afresh, the drawing replaces all that the
 * open undo step has done, which is how a shape is previewed. */
void gw_document_draw (GwDocument *self, const GwDrawing *drawing, gboolean afresh);

/* The same for a whole grid of the map's size. */
void gw_document_set_grid (GwDocument *self, GwGrid *grid);

/* Takes the grid and the markers of @map, which has this map's size. A wall under a marker is
 * cleared, unless the marker is an end that may be on one. */
void gw_document_set_layout (GwDocument *self, const GwMap *map);

/* The same for one kind of marker. There is at least one, and all are on the map. */
void gw_document_set_markers (GwDocument *self, GwMarker kind, const GwMarkers *markers);

/* Whether a marker of @kind leaves a wall under it standing. */
gboolean gw_document_allows_wall (GwDocument *self, GwMarker kind);

/* Leaves one start and one end, as one undo step. An imported map with no other changes stays
 * unmodified, since the user is only trying a query. */
void gw_document_try_markers (GwDocument *self, GwPoint start, GwPoint end);

void gw_document_commit (GwDocument *self);

/* The grid without the edits since the last commit. */
GwGrid *gw_document_get_committed_grid (GwDocument *self);

/* Takes back the edits since the last commit, and leaves no undo step. */
void gw_document_cancel (GwDocument *self);

/* Opens every cell and puts the markers back where the map opened with them, as one undo step.
 * If a resize has cut a place off, a start and an end go where a new map has them. */
void gw_document_clear (GwDocument *self);

/* As gw_map_new_resized() does it, in one undo step. */
void gw_document_resize (GwDocument *self, int width, int height);

/* One undo step. Space round each text is dropped, and "" removes it. A text that differs from what
 * the user was shown loses its translations, which would no longer match. */
void gw_document_set_text (GwDocument *self, const char *title, const char *note);

void gw_document_set_rules (GwDocument *self, const GwRules *rules);

/* NULL ends the comparison. */
void gw_document_set_comparison (GwDocument *self, const GwRules *second_rules);

gboolean gw_document_can_undo (GwDocument *self);
gboolean gw_document_can_redo (GwDocument *self);
void gw_document_undo (GwDocument *self);
void gw_document_redo (GwDocument *self);

/* The map as it was when a save began, since editing goes on meanwhile. */
typedef struct
{
  GwMap *map;
  guint generation;
  guint revision;
} GwSnapshot;

GwSnapshot *gw_document_take_snapshot (GwDocument *self);
void gw_snapshot_free (GwSnapshot *snapshot);
void gw_document_mark_saved (GwDocument *self, const GwSnapshot *snapshot, GFile *file,
                             const char *etag);
