/* The error domain for everything that a user's input can cause. Messages are translated. */
#pragma once

#include <glib.h>

#define GW_ERROR (gw_error_quark ())

typedef enum
{
  GW_ERROR_INVALID,   /* malformed, or impossible as asked */
  GW_ERROR_AMBIGUOUS, /* could mean several things, and the user must say which */
  GW_ERROR_LIMIT,     /* past a stated limit */
  GW_ERROR_MEMORY,
} GwError;

GQuark gw_error_quark (void);

void gw_set_memory_error (GError **error);
