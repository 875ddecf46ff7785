#include "base/error.h"

#include <errno.h>
#include <glib/gi18n.h>

G_DEFINE_QUARK (gw_error_quark, gw_error)

gboolean
gw_fail (GError **error, GwError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (GW_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
gw_fail_memory (GError **error)
{
  return gw_fail (error, GW_ERROR_MEMORY, _ ("There is not enough memory for a map of this size."));
}

gboolean
gw_fail_with_errno (GError **error, int number)
{
  g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (number),
                       g_strerror (number));
  return FALSE;
}

gboolean
gw_fail_without_path (GError **error, const GError *cause)
{
  static const int usual[] = { ENOENT, EACCES, EISDIR, ENOTDIR, ENOSPC, EROFS, ENAMETOOLONG };

  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (g_error_matches (cause, G_IO_ERROR, (int) g_io_error_from_errno (usual[i])))
      return gw_fail_with_errno (error, usual[i]);

  /* The message may quote a URI, which need not be UTF-8. */
  g_autofree char *message = g_utf8_make_valid (cause->message, -1);

  g_set_error_literal (error, cause->domain, cause->code, message);
  return FALSE;
}
