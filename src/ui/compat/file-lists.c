/* GTK 4.8 can find stray files at the end of a text/uri-list, so that is parsed here. Only inside
 * Flatpak, whose GTK is newer, is its own list needed: it fetches the files through the portal. */
#include "ui/compat/file-lists.h"

static void
on_uris_read (GObject *memory, GAsyncResult *result, gpointer deserializer)
{
  GError *error = NULL;
  gssize size = g_output_stream_splice_finish (G_OUTPUT_STREAM (memory), result, &error);

  if (size < 0)
  {
    gdk_content_deserializer_return_error (deserializer, error);
    return;
  }

  g_autofree char *text =
      g_strndup (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)), (gsize) size);

  g_value_take_boxed (gdk_content_deserializer_get_value (deserializer),
                      g_uri_list_extract_uris (text != NULL ? text : ""));
  gdk_content_deserializer_return_success (deserializer);
}

static void
read_uris (GdkContentDeserializer *deserializer)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  g_output_stream_splice_async (memory, gdk_content_deserializer_get_input_stream (deserializer),
                                G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE, G_PRIORITY_DEFAULT,
                                gdk_content_deserializer_get_cancellable (deserializer),
                                on_uris_read, deserializer);
}

GType
gw_file_list_get_type (void)
{
  static GType type;

  if (type == G_TYPE_INVALID)
  {
    gdk_content_register_deserializer ("text/uri-list", G_TYPE_STRV, read_uris, NULL, NULL);
    type = g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) ? GDK_TYPE_FILE_LIST : G_TYPE_STRV;
  }
  return type;
}

GFile *
gw_file_list_dup_first (const GValue *list, gboolean *has_more)
{
  if (g_value_get_boxed (list) == NULL)
    return NULL;
  if (G_VALUE_HOLDS (list, G_TYPE_STRV))
  {
    char **uris = g_value_get_boxed (list);

    *has_more = g_strv_length (uris) > 1;
    return uris[0] != NULL ? g_file_new_for_uri (uris[0]) : NULL;
  }

  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (list));

  *has_more = g_slist_length (files) > 1;
  return files != NULL ? g_object_ref (files->data) : NULL;
}
