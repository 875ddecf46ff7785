#include "base/error.h"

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
