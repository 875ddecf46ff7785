#include "base/error.h"

#include <glib/gi18n.h>

GQuark
gw_error_quark (void)
{
  return g_quark_from_static_string ("gw-error-quark");
}

void
gw_set_memory_error (GError **error)
{
  g_set_error_literal (error, GW_ERROR, GW_ERROR_MEMORY,
                       _ ("There is not enough memory for a map of this size."));
}
