#include "ui/files/transfer.h"

#include <glib/gi18n.h>

#include "model/support/signals.h"
#include "ui/compat/file-lists.h"
#include "ui/widgets/simple-action.h"

static gboolean
open_first_file (GwOpener *opener, const GValue *list)
{
  gboolean has_more = FALSE;
  g_autoptr (GFile) file = gw_file_list_dup_first (list, &has_more);

  if (has_more)
    gw_opener_show_notice (opener, _ ("Only the first file is opened."));
  gw_opener_open (opener, file);
  return file != NULL;
}

static void
report_nothing_to_paste (GwOpener *opener)
{
  gw_opener_show_notice (opener, _ ("There is no text, picture or file to paste."));
}

static void
on_files_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwOpener) opener = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value == NULL || !open_first_file (opener, value))
    report_nothing_to_paste (opener);
}

static void
on_content_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwOpener) opener = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (stream != NULL)
    gw_opener_import (opener, gw_import_new_for_stream (stream));
  else
    report_nothing_to_paste (opener);
}

void
gw_read_map_from_clipboard (GAsyncReadyCallback callback, gpointer data)
{
  /* Text comes before pictures, since a spreadsheet offers a picture of its cells as well. JPEG
   * comes last, as it blurs the walls. Each is read as a stream, so that the limits on a file
   * apply. */
  static const char *types[] = { GW_CELLS_MIME_TYPE, "text/plain;charset=utf-8",
                                 "text/plain",       "image/png",
                                 "image/bmp",        "image/gif",
                                 "image/jpeg",       NULL };

  gdk_clipboard_read_async (gdk_display_get_clipboard (gdk_display_get_default ()), types,
                            G_PRIORITY_DEFAULT, NULL, callback, data);
}

static void
activate_paste (GwOpener *opener)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));

  if (gdk_content_formats_contain_gtype (formats, gw_file_list_get_type ()))
    gdk_clipboard_read_value_async (clipboard, gw_file_list_get_type (), G_PRIORITY_DEFAULT, NULL,
                                    on_files_pasted, g_object_ref (opener));
  else
    gw_read_map_from_clipboard (on_content_pasted, g_object_ref (opener));
}

static gboolean
on_drop (GwOpener *opener, const GValue *value)
{
  if (G_VALUE_HOLDS (value, gw_file_list_get_type ()))
    return open_first_file (opener, value);

  char *text = g_value_dup_string (value);

  if (text == NULL)
    return FALSE;

  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, g_free);

  gw_opener_import (opener, gw_import_new_for_stream (stream));
  return TRUE;
}

void
gw_transfer_attach (GtkApplicationWindow *window, GwOpener *opener)
{
  GType types[] = { gw_file_list_get_type (), G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gw_add_action (window, "paste-map", activate_paste, opener);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  gw_listen (target, "drop", on_drop, opener);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
