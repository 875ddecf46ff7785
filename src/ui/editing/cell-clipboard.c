#include "ui/editing/cell-clipboard.h"

#include "formats/io/file-bytes.h"
#include "formats/writers/result-writers.h"
#include "model/editing/piece-text.h"
#include "ui/compat/dialogs.h"
#include "ui/files/transfer.h"

#include <glib/gi18n.h>

typedef struct
{
  GInputStream *stream;
  GwGrid *piece;
} Paste;

static GdkClipboard *
get_clipboard (GwView *view)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (view));
}

void
gw_copy_cells (GwView *view)
{
  g_autoptr (GwGrid) piece =
      gw_editor_dup_selected_cells (gw_workspace_get_editor (gw_view_get_workspace (view)));

  if (piece == NULL)
    return;

  g_autoptr (GBytes) exact = gw_piece_format (piece, TRUE);
  g_autoptr (GBytes) text = gw_piece_format (piece, FALSE);
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_for_bytes (GW_CELLS_MIME_TYPE, exact),
    gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", text),
    gdk_content_provider_new_for_bytes ("text/plain", text),
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (get_clipboard (view), content);
}

void
gw_copy_path (GwView *view)
{
  GwLaneView lane = gw_playback_get_view (gw_view_get_playback (view), 0);
  const GwPath *path = lane.result != NULL && !lane.stale && !gw_run_is_recording (lane.run)
                           ? gw_result_get_route (lane.result)
                           : NULL;

  if (path == NULL)
  {
    gw_workspace_show_notice (
        gw_view_get_workspace (view),
        gw_rules_flood (&gw_workspace_get_map (gw_view_get_workspace (view))->rules)
            ? _ ("A flood has no one path.")
            : _ ("There is no path to copy until a search has found one."));
    return;
  }

  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (GwWriter) writer = gw_writer_new (stream, NULL);

  gw_write_path_json (writer, path);
  gw_write_char (writer, '\0');
  gw_writer_finish (writer, NULL);
  gdk_clipboard_set_text (get_clipboard (view),
                          g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (stream)));
  gw_workspace_show_notice (gw_view_get_workspace (view), _ ("Path copied"));
}

gboolean
gw_clipboard_has_cells (GwView *view)
{
  return gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (get_clipboard (view)),
                                                GW_CELLS_MIME_TYPE);
}

static gboolean
read_piece (gpointer data, const GwJob *job, GError **error)
{
  Paste *paste = data;
  g_autoptr (GBytes) bytes = gw_read_stream (paste->stream, 0, job, error);

  paste->piece = bytes != NULL ? gw_piece_parse (bytes, job, error) : NULL;
  return paste->piece != NULL;
}

/* A box that has just been dragged out has the pointer at its far corner. */
static GwPoint
choose_corner (GwWorkspace *workspace)
{
  GwBox box = gw_editor_get_selection (gw_workspace_get_editor (workspace));
  GwPoint cell = gw_workspace_get_described_cell (workspace);

  if (!gw_point_is_somewhere (cell))
    cell = gw_workspace_get_cursor (workspace);
  return gw_box_holds (box, cell) ? (GwPoint){ box.left, box.top } : cell;
}

static void
lay_piece (gpointer view, gpointer data, const GError *error)
{
  GwWorkspace *workspace = gw_view_get_workspace (view);

  if (error == NULL)
    gw_editor_paste (gw_workspace_get_editor (workspace), ((Paste *) data)->piece,
                     choose_corner (workspace));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gw_show_error (GTK_WINDOW (gtk_widget_get_root (view)), _ ("Could Not Paste That as Cells"),
                   error->message);
}

static void
free_paste (gpointer data)
{
  Paste *paste = data;

  g_object_unref (paste->stream);
  g_clear_pointer (&paste->piece, gw_grid_unref);
  g_free (paste);
}

static void
on_stream (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  static const GwJobType type = { read_piece, lay_piece, free_paste };
  g_autoptr (GwView) view = data;
  GwWorkspace *workspace = gw_view_get_workspace (view);
  Paste paste = { gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL) };

  /* The window may have closed meanwhile. */
  if (gtk_widget_get_root (GTK_WIDGET (view)) == NULL)
    g_clear_object (&paste.stream);
  else if (paste.stream == NULL)
    gw_workspace_show_notice (workspace, _ ("There are no cells to paste."));
  else
    gw_jobs_start (gw_workspace_get_jobs (workspace), &type, _ ("Pasting…"), view,
                   g_memdup2 (&paste, sizeof paste));
}

void
gw_paste_cells (GwView *view)
{
  gw_read_map_from_clipboard (on_stream, g_object_ref (view));
}
